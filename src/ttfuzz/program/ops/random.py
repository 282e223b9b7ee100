"""Counter-based random numbers: Philox 4x32, from Salmon et al., "Parallel random numbers: as easy as 1, 2, 3"."""

import math
from collections.abc import Callable

import numpy as np

from ttfuzz.numerics import casts
from ttfuzz.numerics import elementwise as real
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DTYPES, FLOAT32, INT32
from ttfuzz.numerics.rounding import NEAREST, approximate
from ttfuzz.program.op import Op, Site, Step
from ttfuzz.program.ops.common import INDEX, RANGE

_MULTIPLIERS, _KEY_STEPS, _WORD = (0xD2511F53, 0xCD9E8D57), (0x9E3779B9, 0xBB67AE85), 2**32 - 1


def _philox(step: Step) -> list[Allowed]:
    seed, offsets = step.args
    key, wide = [int(seed.low) >> shift & _WORD for shift in (0, 32)], offsets.low.astype(np.int64).view(np.uint64)
    zero = np.zeros_like(wide)
    words = [wide & _WORD, wide >> 32 if offsets.dtype.bits > 32 else zero, zero, zero]
    for _ in range(step.attrs["rounds"]):
        first, second = words[0] * _MULTIPLIERS[0], words[2] * _MULTIPLIERS[1]
        words = [second >> 32 ^ words[1] ^ key[0], second & _WORD, first >> 32 ^ words[3] ^ key[1], first & _WORD]
        key = [(each + increment) & _WORD for each, increment in zip(key, _KEY_STEPS, strict=True)]
    return [Allowed.exactly(DTYPES["u32"], word, offsets.known & seed.known) for word in words]


def _number(value: float) -> Allowed:
    return Allowed.exactly(FLOAT32, np.float32(value))


def _uniform(word: Allowed) -> Allowed:
    bits = word.low.astype(np.int32)
    magnitude = Allowed.exactly(INT32, np.where(bits < 0, ~bits, bits), word.known)
    return real.multiply(casts.cast(magnitude, FLOAT32), _number((1 - 2**-24) / 2**31))  # stays below 1


def _normal(words: list[Allowed]) -> Allowed:
    """Box and Muller's transform."""
    first = real.monotone(np.maximum, NEAREST, _uniform(words[0]), _number(1e-7))
    square = real.multiply(real.monotone(np.log, approximate(4, atol=2**-20), first), _number(-2))
    angle = real.multiply(_uniform(words[1]), _number(math.tau))
    return real.multiply(real.monotone(np.sqrt, approximate(3), square), real.periodic(np.cos, angle))


def _build(site: Site) -> None:
    site.pick("rounds", (2, 3, 3, 7, 10))
    site.operand(INDEX)
    site.operand(*map(site.type.with_dtype, ("i32", "i32", "i64")), suggested=RANGE)


def _op(name: str, dtype: str, from_words: Callable[[list[Allowed]], Allowed], cost: int) -> Op:
    return Op(
        name=name,
        weight=1 if dtype == "fp32" else 4,
        yields=lambda builder, type: type.dtype == dtype,
        build=_build,
        text=lambda line: f"tl.{name}({', '.join(line.args)}, {line.attrs['rounds']})",
        meaning=lambda step: from_words(_philox(step)),
        cost=cost,
    )


OPS = [
    _op("randint", "u32", lambda words: words[0], cost=40),
    _op("rand", "fp32", lambda words: _uniform(words[0]), cost=40),
    _op("randn", "fp32", _normal, cost=100),
]
