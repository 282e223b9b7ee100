"""Kernels that differ from one in a single respect: a type, an option, an op, the warps or the target."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from ttfuzz.compiler.targets import DEFAULT_TARGETS, MissingToolError
from ttfuzz.inputs.neighbours import retargeted
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.edits import Editing, settings, simplifying, types
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.shrink.programs import repaired
from ttfuzz.source import Source
from ttfuzz.source.simplifying import bypass_call, clear_flag, plain_dtype

TARGET, WARPS, FEATURE = "target", "num_warps", "feature"
Kernel = TypeVar("Kernel")
Contrasting = tuple[str, str, str, Kernel]  # the fields of a Contrast
_PLAIN_OPS = re.compile("load|store|constant|arange|argument|add|broadcast.*|expand_dims|program_id")
_PLAIN_OPTIONS = {"enable_fp_fusion": True, "sanitize_overflow": False}
_PLAIN_CALLS = re.compile("load|store|arange|program_id|to|zeros|full|constexpr|range")
_MOST_OPS = 5


def other_warps(own: int) -> list[int]:
    return [each for each in (1, 2, 4, 8, 16) if each != own and (each <= 8 or own >= 8)]


def _drafts(e: Editing) -> Iterator[Contrasting[ProgramSpec]]:
    for old, new in types.plain_dtype.sites(e):
        if DTYPES[old].is_float == DTYPES[new].is_float:
            yield FEATURE, old, "", types.plain_dtype.at(e, (old, new))
    for node, name in simplifying.clear_flag.sites(e):
        yield FEATURE, f"{name}=True", "", simplifying.clear_flag.at(e, (node, name))
    for name, value in e.spec.options.items():
        if name != WARPS and value not in (None, _PLAIN_OPTIONS.get(name)):
            yield FEATURE, f"{name}={value}", "", settings.drop_option.at(e, name)
    if isinstance(warps := e.spec.options.get(WARPS), int):
        for count in other_warps(warps):
            yield WARPS, str(warps), str(count), settings.set_option.at(e, (WARPS, count))


def of_program(spec: ProgramSpec) -> Iterator[Contrasting[ProgramSpec]]:
    """Leaves out those for which the builder has had to change the ops too."""
    editing = Editing(spec)
    unusual = [node for node in simplifying.load_instead.sites(editing) if not _PLAIN_OPS.fullmatch(node.op)]
    for node in unusual[:_MOST_OPS]:
        without = repaired(simplifying.load_instead.at(editing, node))
        if node.op not in without.ops:
            yield FEATURE, f"`{node.op}`", "", without
    for aspect, own, value, draft in _drafts(editing):
        other = repaired(draft)
        if other != spec and other.ops >= spec.ops - {"cast"}:
            yield aspect, own, value, other
    for target in (each for each in DEFAULT_TARGETS if each != spec.target):
        with suppress(MissingToolError):
            other = retargeted(spec, target)
            if other.ops >= spec.ops:
                yield TARGET, spec.target, target, other


def of_text(text: str) -> Iterator[Contrasting[str]]:
    """Some of these do not compile, and then say nothing."""
    source = Source(text)
    unusual = [call for call in bypass_call.sites(source) if not _PLAIN_CALLS.fullmatch(call.name)]
    for call in unusual[:_MOST_OPS]:
        yield FEATURE, f"`{call.name}`", "", bypass_call.at(source, call)
    yield from ((FEATURE, name, "", plain_dtype.at(source, name)) for name in plain_dtype.sites(source))
    yield from ((FEATURE, f"{flag}=True", "", clear_flag.at(source, flag)) for flag in clear_flag.sites(source))
