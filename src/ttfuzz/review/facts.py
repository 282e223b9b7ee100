"""What is known of a value in a kernel without running it."""

import ast
import operator
from dataclasses import dataclass, field, replace
from typing import Any

Shape = tuple[int | None, ...]
#: Tags pass from operands to results. A parameter's name is a tag too.
PROGRAM_ID, TILE_LOOP, RUN_TIME, ARRAY = "<program id>", "<loop over tiles>", "<run time>", "<array>"
MAXIMUM, SHIFTED, RAW_EXP, RAW_EXP_SUM = "<maximum>", "<shifted>", "<raw exp>", "<sum of raw exps>"
_FOLDS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}
_WIDTHS = ("fp16", "bf16", "fp32", "fp64")


@dataclass(frozen=True)
class Fact:
    tags: frozenset[str] = frozenset()
    dtype: str | None = None  # for a pointer, of what it points to
    shape: Shape | None = None
    value: Any = None  # a constant, or a tuple of Facts
    bases: frozenset[str] = frozenset()  # the parameters that it may point into
    is_block: bool = False  # a block pointer or a descriptor
    steps: tuple[str, ...] = ()  # for each `arange` in it, "unit", "known" or "unknown"

    @property
    def items(self) -> tuple["Fact", ...]:
        return self.value if isinstance(self.value, tuple) else ()

    def tagged(self, *tags: str) -> "Fact":
        return replace(self, tags=self.tags | set(tags))


@dataclass(frozen=True)
class Call:
    """Of a function of `tl`, by that or as a method, whose receiver is then the first argument."""

    node: ast.expr
    name: str
    args: tuple[Fact, ...]
    keywords: dict[str, Fact] = field(default_factory=dict)
    in_loop: bool = False
    is_used: bool = True
    pointer_key: object = None  # equal for two accesses at the same place

    def argument(self, position: int, *names: str) -> Fact | None:
        """Returns None also if it is given as None."""
        by_name = next(filter(None, map(self.keywords.get, names)), None)
        found = self.args[position] if position < len(self.args) else by_name
        return None if found == NONE else found

    @property
    def first(self) -> Fact:
        return self.args[0] if self.args else next(iter(self.keywords.values()), Fact())


NONE = Fact(value="None")


def _broadcast(one: Shape | None, other: Shape | None) -> Shape | None:
    if one is None or other is None:
        return one or other or None
    rank = max(len(one), len(other))
    pairs = zip((1,) * (rank - len(one)) + one, (1,) * (rank - len(other)) + other, strict=True)
    return tuple(b if a == 1 else a for a, b in pairs)


def _promoted(facts: tuple[Fact, ...]) -> str | None:
    """Unknown if a value of unknown type takes part."""
    dtypes = [each.dtype for each in facts if each.value is None]
    if None in dtypes or not dtypes:
        return None
    floats = [each for each in _WIDTHS if each in dtypes]
    if floats:
        return floats[-1]
    return max(filter(None, dtypes), key=lambda name: int("0" + name[1:] * name[1:].isdigit()))


def merged(*facts: Fact) -> Fact:
    """Gives the fact of an elementwise operation, or of values that meet after a branch."""
    shape: Shape | None = ()
    for each in facts:
        shape = _broadcast(shape, each.shape)
    pointers = [each for each in facts if each.bases]
    return Fact(
        tags=frozenset().union(*(each.tags for each in facts)),
        dtype=next((each.dtype for each in pointers if each.dtype), None) if pointers else _promoted(facts),
        shape=shape,
        bases=frozenset().union(*(each.bases for each in facts)),
        is_block=any(each.is_block for each in facts),
    )


def binary(op: ast.operator, left: Fact, right: Fact) -> Fact:
    result = merged(left, right)
    if type(op) in _FOLDS and isinstance(left.value, int) and isinstance(right.value, int) and right.value:
        return replace(result, value=_FOLDS[type(op)](left.value, right.value) % 2**64, shape=())
    if isinstance(op, ast.Add | ast.Sub):
        # A parameter of unknown type may be a pointer. Of two, the first is, unless only the second has a type.
        pointer = right if not left.bases or (right.bases and right.dtype and not left.dtype) else left
        result = replace(result, steps=(left.steps + right.steps)[:4], bases=pointer.bases)
        return result.tagged(SHIFTED) if isinstance(op, ast.Sub) and MAXIMUM in right.tags else result
    result = replace(result, bases=frozenset())
    if isinstance(op, ast.Mod):  # wrapped offsets stay inside
        return replace(result, tags=result.tags - {PROGRAM_ID, TILE_LOOP}, steps=left.steps)
    if isinstance(op, ast.Mult) and bool(left.steps) != bool(right.steps):
        lanes, factor = (left, right) if left.steps else (right, left)
        kind = "unknown" if RUN_TIME in factor.tags or factor.value is None else "known"
        return replace(result, steps=lanes.steps if factor.value == 1 else (kind,) * len(lanes.steps))
    return result
