"""What one Triton release accepts for one target, in one language. `compiler.capabilities` measures it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from ttfuzz.choices import Choices
from ttfuzz.program.spec import Attr, ProgramSpec
from ttfuzz.store.records import Language


class Overload(NamedTuple):
    """A function of libdevice, with element types that it takes."""

    function: str
    operands: tuple[str, ...]
    result: str


class Capabilities(Struct, frozen=True, kw_only=True):
    target: str
    warp_size: int
    dtypes: tuple[str, ...]
    options: Mapping[str, tuple[Attr, ...]]  # values to draw from, the default first; repeats add weight
    loop_options: tuple[str, ...]  # the keywords of `tl.range`
    dot_precisions: tuple[str, ...]
    smallest_dot: Mapping[str, tuple[int, int, int]]  # M, N and K, by operand type
    supported: Mapping[str, tuple[str, ...]]  # the element types that pass each of the ops' trials, by its name
    libdevice: Mapping[str, tuple[Overload, ...]] = {}  # by the type of the result
    without_ops: tuple[str, ...] = ()  # these two are a profile's wishes
    masks_everything: bool = False
    language: Language = Language.TRITON
    share: int = 1  # of the programs, beside the other targets and languages of a search


def destination(of: Capabilities | ProgramSpec) -> str:
    """Names a target and a language together."""
    return of.target if of.language == Language.TRITON else f"{of.target} {of.language}"


def draw_target(choices: Choices, targets: Sequence[Capabilities]) -> Capabilities:
    by_name = {destination(each): each for each in targets}
    return by_name[choices.favoured({name: each.share for name, each in by_name.items()})]
