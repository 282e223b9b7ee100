"""The `lift` command."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import counted, say
from ttfuzz.store.errors import InputError, naming
from ttfuzz.store.files import write_new_files
from ttfuzz.store.records import OracleName, Verdict

if TYPE_CHECKING:
    from ttfuzz.execution.input import Input
    from ttfuzz.inputs.files import Section


def _what_is_left_out(sections: Sequence["Section"], chosen: "Input") -> list[str]:
    from ttfuzz.inputs.roles import Launchable

    remarks = [f"Not all of the script was run: {loss}." for each in sections for loss in each.losses]
    if sections[1:]:
        number = next(each.section for each in sections if any(subject is chosen for subject in each.inputs))
        provenance = Launchable.of(chosen).provenance()
        what, own = ("launches", f" ({provenance.place})") if provenance else ("sections", "")
        remarks.append(
            f"Of {len(sections):,} {what}, this test has only number {number}{own}, and leaves the others out."
        )
    if gap := chosen.gap():
        remarks.append(f"It does not stand for all that the script does with this kernel: {gap}.")
    return remarks


def lift(
    path: Annotated[Path, typer.Argument(metavar="INPUT", help="A finding, a crash file, or a file that `run` takes.")],
    output: Annotated[Path, typer.Option("-o", "--output", help="The pytest file to write.")],
    style: Annotated[str, typer.Option(help="function, or module for a ModelNew(torch.nn.Module).")] = "function",
    autotune: Annotated[bool, typer.Option("--autotune", help="List configurations in triton.autotune.")] = False,
    harness: options.Harness = None,
    target: options.OtherTarget = None,
    passes: options.Passes = None,
    time: Annotated[str, typer.Option(help="For reducing, after which the best so far is kept.")] = "2m",
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    campaign: options.Campaign = options.DEFAULT_FOLDER,
) -> None:
    """Write a failure as a standalone GPU differential test. This executes a kernel file or a script."""
    from msgspec.structs import replace

    from ttfuzz.triage.input_file import find_input_file
    from ttfuzz.triage.lifting.lift import lift
    from ttfuzz.triage.reducing.write_up import failure_of, stored_reduction, write_up

    is_module = options.parse_choice("style", style, ("function", "module")) == "module"
    limits = options.parse_limits(timeout, memory)
    request = options.parse_request(harness, target, passes, limits)
    seconds = options.parse_duration("--time", time)
    if output.exists():
        raise InputError(f"{output} already exists; choose another place to write to")
    with naming(path):
        subject = dataclasses.replace(find_input_file(path, campaign), request=request)
        finding = subject.finding
        reduced = stored_reduction(subject.folder, finding) if subject.folder and finding else None
        if finding and (reduced or subject.oracle == OracleName.GPU):
            replay, remarks = subject.replay(), []
        else:
            subject = dataclasses.replace(subject, already_read=subject.sections())
            replay, seen = failure_of(subject, limits)
            remarks = _what_is_left_out(subject.sections(), replay.input)
            if seen.signature:
                finding, result = seen, write_up(seen, replay, seconds)
                reduced = result.reduced if result else None
            elif not finding and seen.evidence.verdict == Verdict.REJECTED:
                raise InputError(f"nothing to lift: Triton refuses it: {seen.evidence.message}")
            finding = finding or replace(seen, title=f"{path.name} compiles, and must compute the right values")
        lifted = lift(
            finding, replay.input, reduced, target=request.target, module=is_module, autotune=autotune, remarks=remarks
        )
    write_new_files(output.parent, {output.name: lifted.text})
    say(f"Wrote {output}, with {counted(lifted.launches, 'launch')}: {finding.title}")
    for note in lifted.notes:
        say(note)
