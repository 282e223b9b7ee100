"""Programs that add to one tile under a lock, as split-K kernels do. With integers, their order does not matter."""

import math

import numpy as np

from ttfuzz.launch.data import INPUT_STYLES
from ttfuzz.numerics import elementwise
from ttfuzz.program.op import BUFFER, Context, Line, Op, Site, Step
from ttfuzz.program.ops.addresses import times, total
from ttfuzz.program.ops.common import along, keywords

LOCKED_SUM = "locked_sum"
#: `{0}` is the lock, and `{1}` stands for the options.
_TAKING = {"cas": "tl.atomic_cas({0}, 0, 1{1}) == 1", "xchg": "tl.atomic_xchg({0}, 1{1}) != 0"}
_GIVING = {"xchg": "tl.atomic_xchg({0}, 0{1})", "and": "tl.atomic_and({0}, 0{1})", "cas": "tl.atomic_cas({0}, 1, 0{1})"}


def _weight(builder: Context) -> int:
    """The emulator takes a third look at an unchanged lock for a wait, so no loop may be around it."""
    return 2 * (not builder.loop_bounds and math.prod(builder.grid) > 1)


def _build(site: Site) -> None:
    tile = site.free_operand(("i32", "i64", "i8"))
    site.buffer(BUFFER, tile.dtype, tile.size, written=True, data=INPUT_STYLES)
    site.buffer("lock", "i32", 1, written=True, data=("zeros",))
    site.pick("taking", list(_TAKING))
    site.pick("giving", list(_GIVING))
    site.pick("scope", (None, "gpu", "sys"))
    site.flag("is_one_way")
    site.flag("has_barrier")


def _text(line: Line) -> None:
    attrs, tile, lock = line.attrs, line.arg_types[0], line.params["lock"]
    acquiring, releasing = (
        keywords(sem=attrs["is_one_way"] and sem, scope=attrs["scope"]) for sem in ("acquire", "release")
    )
    offsets = (
        times(along(line.arange(size, axis, tile.rank), axis, tile.rank), math.prod(tile.shape[axis + 1 :]))
        for axis, size in enumerate(tile.shape)
    )
    pointer = line.local("address", total(line.params[BUFFER], *offsets))
    with line.indented(f"while {_TAKING[attrs['taking']].format(lock, acquiring)}:"):
        pass
    line.write(f"tl.store({pointer}, tl.load({pointer}) + {line.args[0]})")
    if attrs["has_barrier"]:
        line.write("tl.debug_barrier()")
    line.write(_GIVING[attrs["giving"]].format(lock, releasing))


def _meaning(step: Step) -> None:
    value = step.args[0]
    offsets, everywhere = np.arange(value.low.size).reshape(value.shape), np.full(value.shape, True)
    step.memory(BUFFER).update(offsets, everywhere, lambda old: elementwise.add(old, value), exclusive=False)


OPS = [
    Op(
        name=LOCKED_SUM,
        weight=1,
        stands_alone=_weight,
        build=_build,
        text=_text,
        meaning=_meaning,
        has_effect=True,
        cost=12,
    )
]
