"""Commands that take a failure further: `reduce`, `bisect` and `opt`."""

import dataclasses
import re
import shlex
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, counted, print_json, say
from ttfuzz.store.errors import InputError, naming
from ttfuzz.store.files import MOST_INPUT_BYTES, read_bytes, write_new_files
from ttfuzz.store.folder import BISECTION, REDUCTION, CampaignFolder
from ttfuzz.store.records import Bisection, OracleName, Reduction
from ttfuzz.store.text import decode_text

_MOST_TRIED_IN_TURN = 4


def _sizes(record: Reduction) -> str:
    rate = record.reproduction
    sizes = {"statement": record.statements, "op": record.ops, "pass": len(record.passes or ())}
    parts = [counted(count, noun) for noun, count in (sizes | {"earlier input": record.history}).items() if count]
    flaky = f"; flaky, {rate.reproduced} of {rate.tries}" if rate.reproduced < rate.tries else ""
    cut_short = "" if record.is_complete else "; time ran out"
    return f"{', '.join(parts) or 'reduced'} in {record.seconds:g} s{flaky}{cut_short}"


def _reduce_campaign(path: Path, seconds: float, json: bool) -> None:
    from ttfuzz.campaign.running.triage_tasks import cut_short, unreduced
    from ttfuzz.execution.instrument import warm_front_end
    from ttfuzz.store.causes import Unexplained
    from ttfuzz.triage.reducing.sorting import sort_out
    from ttfuzz.triage.reducing.write_up import reduce_finding

    folder, rows = CampaignFolder(path, complain), []
    folder.check_writable()
    warm_front_end()
    for finding in [*unreduced(folder), *cut_short(folder)]:
        result = reduce_finding(folder, finding, seconds)
        rows.append({"id": finding.id, "reduction": result and result.reduced.record})
        if not json:
            say(f"{finding.id}: {_sizes(result.reduced.record) if result else 'does not fail with this Triton'}")
    for hit in Unexplained(folder).hits():
        own = sort_out(folder, hit, seconds)
        record = folder.read_note(own, REDUCTION, Reduction) if own == hit.id else None
        rows.append({"id": own, "reduction": record})
        if not json:
            say(f"{own}: {f'a further bug; {_sizes(record)}' if record else 'one more input has this bug'}")
    if json:
        print_json(rows)
    elif not rows:
        say("Every finding has been reduced.")


def reduce(
    path: Annotated[Path, typer.Argument(metavar="INPUT", help="A finding, a campaign, or a file that `run` takes.")],
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="The folder to write to.", show_default="a finding's own, or ./reduced"),
    ] = None,
    harness: options.Harness = None,
    target: options.OtherTarget = None,
    passes: options.Passes = None,
    after: Annotated[
        list[Path] | None, typer.Option(help="An input that must be compiled first, in the same process. Repeat it.")
    ] = None,
    validate: Annotated[
        bool, typer.Option("--validate", help="Reduce a wrong result. Tried anyway if it compiles.")
    ] = False,
    determinism: Annotated[
        bool, typer.Option("--determinism", help="Reduce a difference between compilations.")
    ] = False,
    gpu: Annotated[bool, typer.Option("--gpu", help="Reduce a failure that shows on this machine's GPU.")] = False,
    tool: options.Tool = None,
    time: Annotated[str, typer.Option(help="For one failure, after which the best so far is kept.")] = "5m",
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    campaign: options.Campaign = options.DEFAULT_FOLDER,
    json: options.Json = False,
) -> None:
    """Shrink a failure and write its report. A kernel file or a script is Python, and this executes it."""
    from ttfuzz.inputs.tool import parse_command
    from ttfuzz.triage.input_file import find_input_file, limits_of
    from ttfuzz.triage.reducing.write_up import failure_of, reduce_finding, saver, write_up

    seconds, limits = options.parse_duration("--time", time), options.parse_limits(timeout, memory)
    request = options.parse_request(harness, target, passes, limits)
    if (path / "campaign.json").exists():
        if output:
            raise InputError("a campaign's findings are reduced in place; leave out -o, or name one finding")
        return _reduce_campaign(path, seconds, json)
    with naming(path):
        subject = find_input_file(path, campaign)
        oracle = OracleName.DETERMINISM if determinism else OracleName.VALIDATION if validate else subject.oracle
        oracle = OracleName.GPU if gpu else OracleName.TOOL if tool else oracle
        subject = dataclasses.replace(subject, tool=parse_command(tool) if tool else ())
        subject = dataclasses.replace(subject, oracle=oracle, earlier=after or subject.earlier, request=request)
        if not subject.can_run() and not gpu:
            raise InputError(
                "it shows only on its GPU; reduce it there, or by rounds of `pack --findings-only` and `check`"
            )
        if subject.folder and subject.finding and not output:
            finding, output = subject.finding, subject.folder.finding_path(subject.finding.id)
            result = reduce_finding(subject.folder, finding, seconds)
        else:
            output = output or Path("reduced")
            if output.is_file() or any(output.glob("reduced.*")):
                raise InputError(f"{output} holds earlier results or is a file; choose another place with -o")
            replay, finding = failure_of(subject, limits_of(subject.finding) if subject.finding else limits)
            if not finding.signature:
                refusal = f", and is refused: {finding.evidence.message}" if finding.evidence.message else ""
                raise InputError(f"nothing to reduce: it does not fail{refusal}")
            others = output / "other-bugs"
            save = saver(lambda: subject.folder or CampaignFolder.open_or_create(others), finding)
            if result := write_up(finding, replay, seconds, save):
                files = result.files | {"report.md": result.report.encode()}
                for_parser = files.get("reduced.parser.mlir")  # under the name that all MLIR has, too
                write_new_files(output, files | ({"reduced.mlir": for_parser} if for_parser is not None else {}))
        if not result:
            raise InputError("nothing to reduce: its failure does not come back with this Triton")
    if json:
        print_json({"signature": finding.signature, "output": str(output), "reduction": result.reduced.record})
    else:
        say(f"{finding.title}")
        say(f"{_sizes(result.reduced.record)}; see {output / 'report.md'}")
        if (output / "other-bugs").exists():
            say(f"Other bugs were met on the way: ttfuzz findings {shlex.quote(str(output / 'other-bugs'))}")


def bisect(
    path: Annotated[Path, typer.Argument(metavar="FINDING", help="A finding, or a file that `run` takes.")],
    triton: Annotated[
        str,
        typer.Option(
            help="Releases, wheels or Python interpreters, oldest first, with commas between; or @FILE with one a line."
        ),
    ],
    target: Annotated[
        list[str] | None,
        typer.Option(
            help=f"{options.TARGET_VALUES} Repeat it to name several.", show_default="all for a kernel, else its own"
        ),
    ] = None,
    validate: Annotated[bool, typer.Option("--validate", help="Look for a wrong result too.")] = False,
    timeout: options.Timeout = "30",
    campaign: options.Campaign = options.DEFAULT_FOLDER,
    json: options.Json = False,
    halve: Annotated[
        bool | None,
        typer.Option(
            "--halve/--all",
            help="Halve the list, or try every build.",
            show_default="halve over four that are no releases",
        ),
    ] = None,
) -> int:
    """Run an input under several Tritons, and name where its bug came in and where it was fixed."""
    from ttfuzz.triage.comparing import bisection, builds
    from ttfuzz.triage.input_file import find_input_file
    from ttfuzz.triage.reports.report_notes import refresh_report

    with naming(listing := Path(triton[1:])) if triton.startswith("@") else nullcontext():
        given = decode_text(read_bytes(listing)).strip().splitlines() if triton.startswith("@") else triton.split(",")
    names = bisection.in_order(list(dict.fromkeys(filter(None, map(str.strip, given)))))
    for name in names or [""]:
        builds.check_name(name)
    are_releases = all(map(builds.RELEASE.fullmatch, names))
    halves = len(names) > _MOST_TRIED_IN_TURN and not are_releases if halve is None else halve
    limits = options.parse_limits(timeout, "4G")
    flags = ["--timeout", str(limits.seconds), *(["--validate"] if validate else [])]
    with naming(path):
        request = options.parse_request(None, None, None, limits)
        subject = dataclasses.replace(find_input_file(path, campaign, reduced=True), request=request)
        first = subject.replay().input
    own, is_kernel = first.target_name(), first.is_source and subject.oracle != OracleName.GPU and not halves
    usual = dict.fromkeys([own, *(options.parse_targets(None) if is_kernel else ())])
    targets = options.parse_targets(target) if target else usual
    build_at = cache(lambda at: builds.prepare(names[at], complain))

    def row_for(target: str | None) -> list[bisection.Cell]:
        def cell_at(at: int) -> bisection.Cell:
            return bisection.run_under(build_at(at), subject.path, target, flags)

        return bisection.halve(len(names), cell_at) if halves else [*map(cell_at, range(len(names)))]

    cells = {each: row_for(each) for each in targets}
    if subject.folder and subject.finding:
        histories = {target or "any target": bisection.history_of(row) for target, row in cells.items()}
        subject.folder.write_note(subject.finding.id, BISECTION, Bisection(histories=histories))
        refresh_report(subject.folder, subject.finding.id)
    if json:
        print_json([{"target": k, "history": bisection.history_of(row), "runs": row} for k, row in cells.items()])
    else:
        tried = [name for name in names if any(cell.triton == name for row in cells.values() for cell in row)]
        table = [["", *tried, ""]]
        for each, ran in cells.items():
            outcomes = {cell.triton: cell.outcome for cell in ran}
            table.append([each or "any", *(outcomes.get(name, "-") for name in tried), bisection.history_of(ran)])
        for row in table:
            say("  ".join(text.ljust(max(len(each[at]) for each in table)) for at, text in enumerate(row)).rstrip())
        for cell in next(iter(cells.values())):
            if cell.detail:
                say(f"{cell.triton}, {cell.target}: {cell.detail[:200]}")
    return int(any(cell.fails for row in cells.values() for cell in row))


def opt(context: typer.Context) -> int:
    """Stand in for triton-opt, which the wheels lack.

    \b
    ttfuzz opt [FILE] [--PASS[=OPTIONS]]... [--pass-pipeline=PIPELINE]
               [-split-input-file] [--mlir-print-op-generic] [-o FILE]
    """
    from ttfuzz.compiler.opt import optimise
    from ttfuzz.ir.pipeline_text import parse_passes

    files, flags, output, words = list[str](), list[str](), "-", iter(context.args)
    for word in words:
        if word in ("-o", "--o"):
            output = next(words, "-")
        elif re.fullmatch("--?pass-pipeline", word):
            flags.append(f"{word}={next(words, '')}")
        else:
            (flags if re.match("-.", word) else files).append(word)
    names = [flag.lstrip("-") for flag in flags]
    if len(files) > 1 or any(name.startswith("verify-diagnostics") for name in names):
        raise InputError("opt takes one input file" if files[1:] else "opt cannot check expected diagnostics")
    passes = [str(each) for each in parse_passes(shlex.join(flags))]
    with naming(path := Path(files[0] if files else "-")):
        data = sys.stdin.buffer.read(MOST_INPUT_BYTES) if str(path) == "-" else read_bytes(path)
        splits, generic = "split-input-file" in names, "mlir-print-op-generic" in names
        text, is_fine = optimise(decode_text(data), passes, splits=splits, generic=generic)
    if output == "-":
        print(text)
    elif is_fine:
        Path(output).write_text(text + "\n")
    return int(not is_fine)
