"""Reads the kernels that `fuzz --around` names."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import Request
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.near.near_miss import NearMiss
from ttfuzz.inputs.near.parents import Parent, parent_from
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.provenance import Provenance, short_name
from ttfuzz.oracles.emulation import INVENTED, Validation
from ttfuzz.store.errors import InputError, naming
from ttfuzz.triage.input_file import find_input_file


def _parents_in(path: Path, campaign: Path, limits: Limits) -> list[Parent]:
    file = replace(find_input_file(path, campaign, reduced=True), request=Request(limits=limits))
    name = f"finding {file.finding.id}" if file.finding else short_name(path)
    kernels = [each for section in file.sections() for each in section.inputs if isinstance(each, KernelInput)]
    if not kernels:
        raise InputError("near misses are edits of a kernel's Python source, and it has none; for IR, use --import")
    parents = [parent_from(each, Provenance("kernel", name, 0)) for each in kernels]
    if not (editable := [each for each in parents if each.variables()]):
        raise InputError("the front end refuses it, or it sets no variable that an edit could change")
    return editable


def parents_of(paths: Sequence[Path], campaign: Path, limits: Limits) -> list[Parent]:
    """A finding gives its reduced kernel, if it has one. This executes a kernel file or a script."""
    parents = []
    for path in paths:
        with naming(path):
            parents += _parents_in(path, campaign, limits)
    return parents


def why_unjudged(parents: Sequence[Parent], limits: Limits) -> str | None:
    """Names the first kernel that neither fails nor can be judged. Most of its near misses cannot be judged either."""
    with Executor(limits) as executor:
        for parent in {each.provenance: each for each in parents}.values():
            outcome = executor.run(Task(NearMiss(parent.text()), (Validation(),), last_stage="llir"))
            check = outcome.validation
            # Where no script has launched it, invented arguments are all that there is.
            has_no_launch = not parent.provenance.line
            if not outcome.failed and not (check and (check.judged or (has_no_launch and check.reason == INVENTED))):
                reason = check.reason if check else "the compiler refuses it"
                return f"{parent.provenance.file} cannot be judged: {reason}"
    return None
