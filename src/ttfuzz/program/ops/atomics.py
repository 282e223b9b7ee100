"""Atomic operations. As a statement one may be contended; with a result it is not, or the order would show."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ttfuzz.launch.data import INPUT_STYLES, OUTPUT_STYLES
from ttfuzz.numerics import elementwise, sums
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.rounding import NEAREST
from ttfuzz.program.op import BUFFER, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.access import build_pointer_access, lanes, tile_of
from ttfuzz.program.ops.addresses import pointer_and_mask, times
from ttfuzz.program.ops.common import Kinds, along, full, integers, keywords, numbers, supported
from ttfuzz.program.ops.memory import read, write, write_text

Combine = Callable[[Allowed, Allowed], Allowed]


def _sum(old: Allowed, value: Allowed) -> Allowed:
    if not value.dtype.is_float:
        return elementwise.integer(np.add, old, value)
    return sums.add(old, Allowed(value.dtype, value.low, value.high, value.known))


def _extreme(ufunc: np.ufunc, old: Allowed, value: Allowed) -> Allowed:
    result = elementwise.monotone(ufunc, NEAREST, old, value)
    return result.judged_only(result.low == result.low)  # floats are compared by their bits, so a NaN may win or lose


#: The operations whose order does not matter.
COMBINERS: dict[str, tuple[Kinds, Combine]] = {
    "add": (numbers, _sum),
    "max": (numbers, partial(_extreme, np.maximum)),
    "min": (numbers, partial(_extreme, np.minimum)),
    "and": (integers, partial(elementwise.integer, np.bitwise_and)),
    "or": (integers, partial(elementwise.integer, np.bitwise_or)),
    "xor": (integers, partial(elementwise.integer, np.bitwise_xor)),
}


def update(step: Step, combine: Combine, *, exclusive: bool) -> Allowed:
    """Returns the old values."""
    value = step.args[0]
    memory, offsets, active, certain = lanes(step, tile_of(value))
    old = memory.update(offsets, active, lambda old: combine(old, value).judged_only(certain), exclusive=exclusive)
    return old.judged_only(certain)


def _build_ordering(site: Site, orderings: tuple[str, ...], *, exclusive: bool) -> None:
    site.pick("sem", (None, "relaxed", "relaxed", *orderings))
    site.pick("scope", (None, None, "gpu", "sys", *["cta"] * exclusive))


def _ordering_text(line: Line) -> str:
    return keywords(sem=line.attrs["sem"], scope=line.attrs["scope"])


def _read_modify_write(kind: str, kinds: Kinds, combine: Combine, weight: int = 1) -> Op:
    name = f"atomic_{kind}"

    def build(site: Site) -> None:
        tile = site.operand(site.type) if site.result_types else site.free_operand(site.builder.supports(name))
        exclusive = bool(site.result_types) or kind not in COMBINERS
        build_pointer_access(site, tile, exclusive=exclusive, written=True, data=INPUT_STYLES)
        _build_ordering(site, ("acquire", "release", "acq_rel"), exclusive=exclusive)

    def meaning(step: Step) -> Allowed | None:
        old = update(step, combine, exclusive=bool(step.node.results) or kind not in COMBINERS)
        return old if step.node.results else None

    return Op(
        name=name,
        weight=1,
        yields=supported(name),
        stands_alone=lambda builder: weight,
        build=build,
        text=lambda line: write_text(name, line, _ordering_text(line)),
        meaning=meaning,
        has_effect=True,
        trials={name: FeatureTest(f"tl.{name}(x, tl.load(x))", kinds)},
        cost=12,
    )


def _build_compare_and_swap(site: Site) -> None:
    """It takes no mask, so it has a plain layout of its own."""
    site.operand(site.type)
    site.pick("expected", (1, 0))
    _build_ordering(site, ("acquire", "release", "acq_rel"), exclusive=True)
    counts = (*site.builder.grid, *site.builder.loop_bounds)
    site.attrs["steps"] = tuple(int(np.prod(counts[:driver])) * site.type.size for driver in range(len(counts)))
    site.buffer(BUFFER, site.type.dtype, int(np.prod(counts)) * site.type.size, written=True, data=("binary",))


def _compare_and_swap_text(line: Line) -> str:
    tile, value = line.type, line.args[0]
    terms = [line.params[BUFFER], *(f"{n} * {step}" for n, step in zip(line.drivers, line.attrs["steps"], strict=True))]
    for axis, size in enumerate(tile.shape):
        terms.append(
            times(along(line.arange(size, axis, tile.rank), axis, tile.rank), math.prod(tile.shape[axis + 1 :]))
        )
    expected = full(line, line.attrs["expected"])
    return f"tl.atomic_cas({' + '.join(terms)}, {expected}, {value}{_ordering_text(line)})"


def _compare_and_swap_meaning(step: Step) -> Allowed:
    value, expected = step.args[0], Allowed.exactly(step.type.element, step.attrs["expected"])
    offsets = np.arange(step.type.size).reshape(value.shape) + np.dot(step.drivers, step.attrs["steps"])

    def swap(old: Allowed) -> Allowed:
        return select(elementwise.compare(np.equal, old, expected), value, old)

    return step.memory(BUFFER).update(np.asarray(offsets), np.full(value.shape, True), swap, exclusive=True)


def _build_load(site: Site) -> None:
    build_pointer_access(site, site.type, exclusive=False, written=False, data=INPUT_STYLES)
    _build_ordering(site, ("acquire",), exclusive=True)


def _load_text(line: Line) -> str:
    pointer, mask = pointer_and_mask(line, line.type)
    return f"tl.atomic_load({pointer}{f', {mask}' if mask else ''}{_ordering_text(line)})"


def _build_store(site: Site) -> None:
    tile = site.free_operand(site.builder.supports("atomic_store"))
    build_pointer_access(site, tile, exclusive=True, written=True, data=OUTPUT_STYLES)
    _build_ordering(site, ("release",), exclusive=True)


OPS = [
    *(_read_modify_write(kind, *row, weight=3 if kind == "add" else 1) for kind, row in COMBINERS.items()),
    _read_modify_write("xchg", numbers, lambda old, value: value),
    Op(
        name="atomic_cas",
        weight=2,
        yields=supported("atomic_cas"),
        build=_build_compare_and_swap,
        text=_compare_and_swap_text,
        meaning=_compare_and_swap_meaning,
        has_effect=True,
        trials={"atomic_cas": FeatureTest("tl.atomic_cas(x, tl.load(x), tl.load(x))", numbers)},
        cost=16,
    ),
    Op(
        name="atomic_load",
        weight=1,
        yields=supported("atomic_load"),
        build=_build_load,
        text=_load_text,
        meaning=read,
        trials={"atomic_load": FeatureTest("tl.atomic_load(x)", numbers)},
        cost=8,
    ),
    Op(
        name="atomic_store",
        weight=1,
        stands_alone=lambda builder: 1,
        build=_build_store,
        text=lambda line: write_text("atomic_store", line, _ordering_text(line)),
        meaning=write,
        has_effect=True,
        trials={"atomic_store": FeatureTest("tl.atomic_store(x, tl.load(x))", numbers)},
        cost=8,
    ),
]
