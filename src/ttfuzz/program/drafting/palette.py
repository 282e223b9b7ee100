"""The few types and ops that one program favours.

Values can only be shared where types coincide, and a rare op shows its bugs only where the common
ones do not crowd it out (swarm testing).
"""

from collections.abc import Iterable
from dataclasses import dataclass

from ttfuzz.choices import Choices
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.languages import ops_of
from ttfuzz.program.op import Op
from ttfuzz.program.site import EXTENTS
from ttfuzz.program.spec import Type

_EXTENT_WEIGHTS = {16: 5, 32: 6, 64: 6, 128: 4, 8: 3, 4: 2, 2: 2, 1: 2, 256: 1, 512: 1, 1024: 1}
_DTYPE_WEIGHTS = {"fp32": 12, "fp16": 8, "i32": 6, "bf16": 4}
_OTHER_DTYPE_WEIGHT = 2
_OP_FACTORS = (1, 0, 0, 0, 1, 1, 1, 6)
assert set(_EXTENT_WEIGHTS) == set(EXTENTS)


@dataclass(frozen=True)
class Palette:
    dtypes: tuple[str, ...]
    extents: tuple[int, ...]
    op_factors: dict[str, int]  # of the weights; 0 for an op that is not in the swarm

    def affinity(self, type: Type) -> int:
        return (1 + 15 * (type.dtype.removeprefix("*") in self.dtypes)) * (
            1 + 15 * all(size in self.extents for size in type.shape)
        )


def is_supported(op: Op, capabilities: Capabilities) -> bool:
    return op.name not in capabilities.without_ops and (
        not op.trials or any(map(capabilities.supported.get, op.trials))
    )


def draw_dtype(choices: Choices, capabilities: Capabilities) -> str:
    dtypes = sorted(capabilities.dtypes, key=lambda name: -_DTYPE_WEIGHTS.get(name, 0))
    return choices.weighted(dtypes, [_DTYPE_WEIGHTS.get(name, _OTHER_DTYPE_WEIGHT) for name in dtypes])


def draw_extent(choices: Choices) -> int:
    return choices.weighted(list(_EXTENT_WEIGHTS), list(_EXTENT_WEIGHTS.values()))


def draw_palette(choices: Choices, capabilities: Capabilities, present: Iterable[Type] = ()) -> Palette:
    """`present` holds the types of a program that is being changed."""
    types = [type for type in present if type.dtype in capabilities.dtypes]
    count = 1 if types else 2 + choices.below(2)
    dtypes = [*sorted({type.dtype for type in types}), *(draw_dtype(choices, capabilities) for _ in range(count))]
    extents = [*sorted({size for type in types for size in type.shape}), *(draw_extent(choices) for _ in range(count))]
    factors = {
        name: 1 if op.is_essential else choices.pick(_OP_FACTORS) * is_supported(op, capabilities)
        for name, op in ops_of(capabilities.language).items()
    }
    return Palette(tuple(dtypes), tuple(extents), factors)
