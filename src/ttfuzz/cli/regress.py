"""The `regress` commands."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, print_json, say
from ttfuzz.store.errors import InputError, naming
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import MARK
from ttfuzz.store.records import Mark, Reduction, Reproduction

_DEFAULT_CORPUS = Path("tests/regressions")
_REDUCING_SECONDS = 300
Corpus = Annotated[Path, typer.Argument(metavar="[DIR]", help="The regression corpus, or one case in it.")]

SUMMARY = "Replay a regression corpus (the default), add to it, pin its stages, or launch it."


def replay(
    corpus: Corpus = _DEFAULT_CORPUS,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML to this file.")] = None,
    fail_on_new: Annotated[
        bool, typer.Option("--fail-on-new", help="Exit with 1 only for a bug that came back, or a changed snapshot.")
    ] = False,
    json: options.Json = False,
) -> int:
    """Say which cases still fail, are fixed, or came back."""
    from ttfuzz.triage.regress import regressions

    replays, status = [], 0
    for home in regressions.case_folders(corpus):
        try:
            replays.append(result := regressions.replay(home))
        except (InputError, FileNotFoundError) as error:
            complain(f"{home}: {error}")
            status = 2
            continue
        if not json:
            say(f"{result.status:13}  {result.name}" + (f": {result.detail[:160]}" if result.detail else ""))
    if junit:
        write_atomically(junit, regressions.junit_xml(replays))
    counts = Counter(each.status for each in replays)
    print_json(replays) if json else say(", ".join(f"{count} {name}" for name, count in counts.items()))
    return status or int(any(counts[each] for each in regressions.FAILURES[fail_on_new:]))


def add(
    findings: Annotated[list[Path], typer.Argument(metavar="FINDING...", help="Findings, or files that `run` takes.")],
    corpus: Annotated[Path, typer.Option("-o", "--output", help="The regression corpus.")] = _DEFAULT_CORPUS,
    name: Annotated[str | None, typer.Option(help="Of the case.", show_default="its pass and id")] = None,
    pin: Annotated[bool, typer.Option("--pin", help="Pin each stage's output. The input then need not fail.")] = False,
    campaign: options.Campaign = options.DEFAULT_FOLDER,
    keep_source: Annotated[
        bool, typer.Option("--keep-source", help="Store the kernel as it is written, and reduce only its IR.")
    ] = False,
) -> None:
    """Reduce a finding, and write its lit test and pytest case."""
    from msgspec.structs import replace

    from ttfuzz.isolation.limits import Limits
    from ttfuzz.store.records import Verdict
    from ttfuzz.triage.input_file import find_input_file
    from ttfuzz.triage.reducing.reduction import Reduced
    from ttfuzz.triage.reducing.write_up import failure_of, reduce_finding, stored_reduction, write_up
    from ttfuzz.triage.regress import regressions
    from ttfuzz.triage.regress.regression_files import add_case
    from ttfuzz.triage.reports.scripts import reproducer

    if name and (len(findings) > 1 or not re.fullmatch(r"\w{1,100}", name, re.ASCII)):
        raise InputError("--name is for one finding, and takes letters, digits and underscores")
    for path in findings:
        with naming(path):
            subject, mark, reduced, own_name = find_input_file(path, campaign), Mark(), None, name
            report = ""
            if (folder := subject.folder) and (finding := subject.finding):
                mark, replay = folder.read_note(finding.id, MARK, Mark) or mark, subject.replay()
                if finding.evidence.verdict == Verdict.REJECTED:
                    raise InputError(
                        "it is refused, and does not fail; once it compiles again, add its kernel with --pin"
                    )
                if keep_source:
                    raise InputError("--keep-source is for a kernel file outside a campaign; copy it out first")
                if not (reduced := stored_reduction(folder, finding)):
                    result = reduce_finding(folder, finding, _REDUCING_SECONDS)
                    reduced = result.reduced if result else None
                if (stored := folder.finding_path(finding.id) / regressions.REPORT_FILE).exists():
                    report = stored.read_text(errors="replace")
            else:
                replay, finding = failure_of(subject, Limits())
                if finding.signature:
                    result = write_up(finding, replay, _REDUCING_SECONDS, keeps_source=keep_source)
                    reduced, report = (result.reduced, result.report) if result else (None, "")
                elif pin:
                    finding = replace(finding, title=path.name)
                    own_name = name or re.sub(r"\W", "_", path.stem, flags=re.A)
                else:
                    raise InputError("it does not fail; --pin adds it with snapshots of its stages")
            script = reproducer(replay.input, finding.evidence)
            reduced = reduced or Reduced(replay.input, Reduction(reproduction=Reproduction(0, 1)), script=script)
            written = add_case(corpus, finding, reduced, mark, own_name, report)
            if pin:
                regressions.pin(written[0].parent)
        say(f"Wrote {written[0].parent}: {', '.join(each.name for each in written)}")


def pin(corpus: Corpus = _DEFAULT_CORPUS) -> None:
    """Store what each stage gives now, so that a replay shows the first stage that changes."""
    from ttfuzz.triage.regress import regressions

    for home in regressions.case_folders(corpus):
        with naming(home):
            say(f"{home.name}: pinned {regressions.pin(home)} stages")


def launch(corpus: Corpus = _DEFAULT_CORPUS, jobs: options.Jobs = None) -> int:
    """Run the cases' scripts on this machine's NVIDIA GPU, and note how each ends in its report."""
    from ttfuzz.triage.regress.on_gpu import ScriptEnding, launch_cases

    counts = Counter[ScriptEnding]()
    for home, ending, detail in launch_cases(corpus, jobs or options.cores()):
        say(f"{ending:8}  {home.name}" + (f": {detail[:160]}" if detail else ""))
        counts[ending] += 1
    say(", ".join(f"{count} {name}" for name, count in counts.items()))
    return 2 if counts[ScriptEnding.BROKEN] else int(bool(counts[ScriptEnding.FAILS]))


_COMMANDS = (replay, add, pin, launch)
app = typer.Typer(help=SUMMARY, rich_markup_mode=None)
for command in _COMMANDS:
    app.command(short_help=options.summary_of(command))(command)


def with_default_command(argv: list[str]) -> list[str]:
    own_words = (*(each.__name__ for each in _COMMANDS), "-h", "--help")
    is_bare = argv[:1] == ["regress"] and (argv[1:] or [""])[0] not in own_words
    return ["regress", "replay", *argv[1:]] if is_bare else argv
