"""Layouts of tensors in registers, as text. Choices of 0 give the plainest of each kind."""

from collections.abc import Callable, Sequence

from ttfuzz.choices import Choices
from ttfuzz.program.gluon import hardware
from ttfuzz.program.op import Context, FeatureTest
from ttfuzz.program.spec import Shape

_MOST_REPLICATED = 2**12  # elements of a dot operand, which several warps hold at once
SPELLINGS = {
    "warp_bases": FeatureTest(
        "a: gl.constexpr = gl.amd.AMDWMMALayout(1, True, warp_bases=[[0, 1]])", on=hardware.wmma_version
    )
}


def doublings(count: int) -> int:
    return count.bit_length() - 1


def draw_order(c: Choices, rank: int) -> list[int]:
    """The fastest axis comes first."""
    row_major = list(reversed(range(rank)))
    return c.shuffled(row_major) if c.percent(40) else row_major


def spread(c: Choices, count: int, room: list[int], order: Sequence[int], overlap: int = 5) -> list[int]:
    """Factors `count` over the axes and takes it from their room. What finds no room holds copies."""
    factors = [1] * len(room)
    for _ in range(doublings(count)):
        roomy = [axis for axis in order if room[axis] > 1]
        axis = c.pick(order[::-1]) if not roomy or c.percent(overlap) else c.pick(roomy) if c.percent(50) else roomy[0]
        factors[axis], room[axis] = 2 * factors[axis], room[axis] // 2
    return factors


def unit_bases(shape: Shape, order: Sequence[int]) -> list[list[int]]:
    axes = range(len(shape))
    return [[(each == axis) << bit for each in axes] for axis in order for bit in range(doublings(shape[axis]))]


def blocked(c: Choices, builder: Context, shape: Shape, vector: int = 0, *, whole: bool = False) -> str:
    """With a `vector`, each thread has that many neighbours along the last axis, which may be the `whole` of it."""
    room, order = list(shape), draw_order(c, len(shape))
    if vector:
        order, room[-1] = sorted(order, key=lambda axis: axis != len(shape) - 1), room[-1] // vector
    own = [*[1] * (len(shape) - 1), vector] if vector else spread(c, c.pick((1, 2, 4, 4, 8, 16)), room, order)
    lanes, warps = (spread(c, count, room, order[whole:]) for count in (builder.capabilities.warp_size, builder.warps))
    return f"gl.BlockedLayout({own}, {lanes}, {warps}, {order})"


def linear(c: Choices, builder: Context, shape: Shape) -> str:
    bases = c.shuffled(unit_bases(shape, draw_order(c, len(shape))))

    def take(count: int) -> list[list[int]]:
        return [bases.pop(0) if bases and not c.percent(6) else [0] * len(shape) for _ in range(doublings(count))]

    lanes, warps = take(builder.capabilities.warp_size), take(builder.warps)
    return f"gl.DistributedLinearLayout({bases}, {lanes}, {warps}, [], {list(shape)})"


def sliced(c: Choices, builder: Context, shape: Shape) -> str:
    axis = c.below(len(shape) + 1)
    parent = (*shape[:axis], c.pick((1, 2, 4, 8)), *shape[axis:])
    return f"gl.SliceLayout({axis}, {KINDS[c.pick(kinds_for(builder, parent, slices=False))](c, builder, parent)})"


def warp_grid(c: Choices, warps: int, shape: Shape, tile: Shape, overlap: int = 5) -> list[int]:
    return spread(c, warps, [size // each for size, each in zip(shape, tile, strict=True)], (0, 1), overlap)


def mma_v2(c: Choices, builder: Context, shape: Shape) -> str:
    return f"gl.NVMMADistributedLayout([2, 0], {warp_grid(c, builder.warps, shape, (16, 8))}, [16, 8])"


def mma_v3(c: Choices, builder: Context, shape: Shape, depth: int = 16) -> str:
    down, across = warp_grid(c, builder.warps // 4, shape, (64, 8), overlap=0)
    columns = max(min(shape[1] // across, 256) // c.pick((1, 1, 1, 2, 4)), 8)
    return f"gl.NVMMADistributedLayout([3, 0], {[4 * down, across]}, {[16, columns, depth]})"


def mfma(c: Choices, builder: Context, shape: Shape, instruction: Shape) -> str:
    version = hardware.mfma_version(builder.capabilities.target)
    warps = warp_grid(c, builder.warps, shape, instruction[:2])
    tiles = f", tiles_per_warp={c.pick(([2, 2], [1, 2], [2, 1]))}" if c.percent(12) else ""
    return f"gl.amd.AMDMFMALayout({version}, {list(instruction)}, {not c.percent(40)}, {warps}{tiles})"


def wmma(c: Choices, builder: Context, shape: Shape, depth: int) -> str:
    version, grid = hardware.wmma_version(builder.capabilities.target), warp_grid(c, builder.warps, shape, (16, 16))
    warps = unit_bases(tuple(grid), (1, 0)) if builder.supports("warp_bases") else grid
    return f"gl.amd.AMDWMMALayout({version}, {not c.percent(40)}, {warps}, instr_shape={[16, 16, depth]})"


def _fits_warp_groups(builder: Context, shape: Shape) -> bool:
    return hardware.has_wgmma(builder.capabilities.target) and builder.warps % 4 == 0


def matrix(c: Choices, builder: Context, shape: Shape) -> str:
    """The layout of a matrix unit's result."""
    target = builder.capabilities.target
    if hardware.mfma_version(target):
        return mfma(c, builder, shape, c.pick(((16, 16, 16), (32, 32, 8))))
    if version := hardware.wmma_version(target):
        return wmma(c, builder, shape, 32 if version == 3 else 16)
    return (mma_v3 if _fits_warp_groups(builder, shape) and c.percent(50) else mma_v2)(c, builder, shape)


def dot_operand(c: Choices, builder: Context, shape: Shape) -> str:
    target, side = builder.capabilities.target, c.below(2)
    if hardware.compute_capability(target):
        return f"gl.DotOperandLayout({side}, {mma_v2(c, builder, shape)}, {c.pick((2, 1, 4, 8))})"
    widths = {0: (4, 8), 1: (16,), 2: (8,), 3: (8,)}[hardware.wmma_version(target)]
    return f"gl.DotOperandLayout({side}, {matrix(c, builder, shape)}, {c.pick(widths)})"


KINDS: dict[str, Callable[[Choices, Context, Shape], str]] = {
    each.__name__: each for each in (blocked, linear, sliced, matrix, dot_operand)
}


def kinds_for(builder: Context, shape: Shape, *, slices: bool = True) -> list[str]:
    """Repeats add weight."""
    target = builder.capabilities.target
    kinds = ["blocked"] * 6 + ["linear"] * 2 + ["sliced"] * (slices and len(shape) < 4) * (3 if len(shape) == 1 else 1)
    if len(shape) == 2 and (
        hardware.is_ampere_or_later(target) or hardware.mfma_version(target) or hardware.wmma_version(target)
    ):
        kinds += ["matrix"] * 2 + ["dot_operand"] * (shape[0] * shape[1] <= _MOST_REPLICATED)
    return kinds
