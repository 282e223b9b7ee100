"""The record that declares an op. docs/programs.md shows how to add one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.spec import Type

if TYPE_CHECKING:
    from ttfuzz.program.builder import Builder
    from ttfuzz.program.emitter import Line
    from ttfuzz.program.reference import Step
    from ttfuzz.program.site import Site


@dataclass(frozen=True, kw_only=True)
class Op:
    name: str  # stored in corpora: never rename it or change its meaning
    weight: int
    #: The guard: whether the op can yield this type here. None for an op that is only a statement.
    yields: "Callable[[Builder, Type], bool] | None"
    #: The type rule: asks the site for attributes and operands that give the site's result type.
    build: "Callable[[Site], object]"
    #: The Triton expression, or None if the op wrote its own lines.
    text: "Callable[[Line], str | None]"
    meaning: "Callable[[Step], Allowed | tuple[Allowed, ...] | None]"
    #: The guard and weight for using it as a statement, without a result.
    stands_alone: "Callable[[Builder], int] | None" = None
    is_leaf: bool = False  # it needs no operand, so it can end an expression
    has_effect: bool = False
    cost: int = 1  # compile time per element and thread, relative to an addition
