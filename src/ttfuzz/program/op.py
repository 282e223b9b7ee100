"""The record that declares an op, and all that its rules are given. docs/programs.md shows how to add one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ttfuzz.numerics.dtypes import DType
from ttfuzz.program.context import Context, Nesting
from ttfuzz.program.line import Line, Loop
from ttfuzz.program.site import BUFFER, Site
from ttfuzz.program.spec import Type
from ttfuzz.program.step import Meaning, Step

__all__ = ["BUFFER", "Context", "FeatureTest", "Line", "Loop", "Nesting", "Op", "Site", "Step"]


class FeatureTest(NamedTuple):
    """A statement that the installed front end is asked about, for each element type of these kinds.

    It may use `x`, a pointer to that type, and `v`, a tile of 32 elements of it.
    """

    statement: str
    kinds: Callable[[DType], bool] = lambda dtype: dtype.name == "i32"
    needs_hardware: bool = False  # so the front end accepts it for targets that ptxas then refuses it for
    on: Callable[[str], object] = lambda target: True  # Gluon's front end takes any vendor's ops for any target


@dataclass(frozen=True, kw_only=True)
class Op:
    name: str  # stored in corpora: never rename it or change its meaning
    weight: int
    #: The guard: whether the op can yield this type here. None for an op that is only a statement.
    yields: Callable[[Context, Type], bool] | None = None
    #: The type rule: asks the site for attributes and operands that give the site's result type.
    build: Callable[[Site], object]
    #: The Triton expression, or None if the op wrote its own lines.
    text: Callable[[Line], str | None]
    meaning: Meaning
    #: The guard and weight for using it as a statement, without a result.
    stands_alone: Callable[[Context], int] | None = None
    is_leaf: bool = False  # it needs no operand, so it can end an expression
    is_essential: bool = False  # it is in every program's swarm, so that any program can be finished
    has_effect: bool = False
    #: By a name under which `Capabilities.supported` gives the answer. If all fail, the op is never used.
    trials: Mapping[str, FeatureTest] = field(default_factory=dict)
    #: Are asked in the same way, and only choose between spellings.
    spellings: Mapping[str, FeatureTest] = field(default_factory=dict)
    cost: int = 1  # compile time per element and thread, relative to an addition
