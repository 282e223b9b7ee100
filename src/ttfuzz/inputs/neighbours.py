"""Programs that are one edit away from another, for a lifted test and for a GPU to run beside it."""

from collections.abc import Iterator

from msgspec.structs import replace

from ttfuzz.choices import Choices
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.program.builder import rebuild
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.shrink.programs import repaired, simplified


def retargeted(spec: ProgramSpec, target: str) -> ProgramSpec:
    return spec if spec.target == target else repaired(replace(spec, target=target))


def _each(edit: str, spec: ProgramSpec) -> Iterator[ProgramSpec]:
    editing = Editing(spec, targets={spec.target: measure_capabilities(spec.target, spec.language)})
    return (repaired(draft()) for draft in EDITS[edit].walk(editing))


def nearest(spec: ProgramSpec, target: str) -> list[ProgramSpec]:
    """Those that keep the most of its ops come first."""
    near = [retargeted(spec, target), *_each("double", spec), *_each("set_option", spec), *simplified(spec)]
    return sorted(near, key=lambda each: len(spec.ops - each.ops))


def with_the_same_ops(spec: ProgramSpec, choices: Choices) -> list[ProgramSpec]:
    """Gives it under two other options, without hints, with its memory laid out anew, and with dead code."""
    editing, capabilities = Editing(spec, choices), measure_capabilities(spec.target, spec.language)
    near = [
        *choices.shuffled(_each("set_option", spec))[:2],
        EDITS["drop_hints"].sample(editing, choices),
        rebuild(EDITS["redraw_accesses"].at(editing, None), choices, capabilities, fuel=0),
        EDITS["add_dead_code"].sample(editing, choices),
    ]
    return [each for each in near if each and each != spec]
