"""Layouts of shared memory, as text. Choices of 0 give the plainest of each kind."""

import math
from collections.abc import Callable

from ttfuzz.choices import Choices
from ttfuzz.program.gluon.layouts import draw_order, unit_bases
from ttfuzz.program.spec import Shape, Type

_SWIZZLED_ROWS = 8  # after which a matrix unit's pattern repeats


def swizzled(c: Choices, type: Type, window: Shape, order: list[int] | None = None, least_vector: int = 1) -> str:
    """Its pattern lies within the `window`, since a slice may not cut one."""
    order = order or draw_order(c, type.rank)
    width, height = window[order[0]], window[order[1]] if order[1:] else 1
    vector = max(min(c.pick((1, 2, 4, 8, 8, 16)), width), least_vector)
    phases = max(min(c.pick((1, 2, 4, 8, 8, 16)), width // vector, height), 1)
    return f"gl.SwizzledSharedLayout({vector}, {min(c.pick((1, 1, 2, 4)), height // phases)}, {phases}, {order})"


def padded(c: Choices, type: Type, window: Shape, order: list[int] | None = None, least_vector: int = 1) -> str:
    order = order or draw_order(c, type.rank)
    interval = max(type.shape[order[0]] * c.pick((1, 1, 2, 4)) // c.pick((1, 1, 1, 2)), least_vector, 2)
    padding = max(c.pick((128, 128, 128, 256, 256, 512, 64, 32)) // type.element.bits, least_vector, 1)
    pairs = [[interval, padding], *([[4 * interval, 16]] if c.percent(15) else [])]
    return f"gl.PaddedSharedLayout.with_identity_for({pairs}, {list(type.shape)}, {order})"


def swizzle_widths(type: Type, *, transposed: bool = False) -> list[int]:
    """Lists them in bytes, the widest first."""
    width = type.shape[0 if transposed else -1]
    is_tall = type.rank > 1 and type.size // width >= _SWIZZLED_ROWS
    return [each for each in (128, 64, 32) if is_tall and each * 8 <= width * type.element.bits]


def nvmma_text(type: Type, swizzle: int, *, transposed: bool = False, fp4_padded: bool = False) -> str:
    options = ", transposed=True" * transposed + ", fp4_padded=True" * fp4_padded
    return f"gl.NVMMASharedLayout({swizzle}, {type.element.bits}, {type.rank}{options})"


def nvmma(c: Choices, type: Type, window: Shape) -> str:
    transposed = type.rank == 2 and c.percent(30)
    swizzle = c.pick([*swizzle_widths(type.with_shape(window), transposed=transposed), 0])
    return nvmma_text(type, swizzle, transposed=transposed)


def linear(c: Choices, type: Type, window: Shape) -> str:
    bases = unit_bases(type.shape, draw_order(c, type.rank))
    bases = c.shuffled(bases) if c.percent(30) else bases
    for at in range(1, len(bases) if window == type.shape else 0):
        if c.percent(25):  # adding an earlier basis keeps it one to one
            bases[at] = [a ^ b for a, b in zip(bases[at], bases[c.below(at)], strict=True)]
    return f"gl.SharedLinearLayout({bases})"


KINDS: dict[str, Callable[[Choices, Type, Shape], str]] = {
    each.__name__: each for each in (swizzled, padded, nvmma, linear)
}


def kinds_for(type: Type, window: Shape) -> list[str]:
    """Repeats add weight."""
    is_matrix = (
        type.rank > 1
        and type.element.bits <= 32
        and min(window[-1], math.prod(window[:-1]), window[0]) >= _SWIZZLED_ROWS
    )
    return ["swizzled"] * 4 + ["padded"] * 2 + ["nvmma"] * 3 * is_matrix + ["linear"] * 2 * (type.size > 1)
