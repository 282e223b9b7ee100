"""Reads the kernels that `fuzz --around` names."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ttfuzz.inputs.files import Request
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.near.parents import Parent, parent_from
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.provenance import Provenance, short_name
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
