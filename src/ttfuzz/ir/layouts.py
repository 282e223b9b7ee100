"""Draws legal TritonGPU layouts, as text."""

from dataclasses import dataclass

from ttfuzz.choices import Choices
from ttfuzz.ir.mlir import Operation
from ttfuzz.ir.types import Tile, element_bits


@dataclass(frozen=True)
class Geometry:
    """What every layout in a module has to agree with."""

    target: str
    warps: int
    lanes: int
    ctas: int

    @staticmethod
    def of(module: Operation) -> "Geometry | None":
        """Returns None for a module that is not yet TTGIR."""
        attributes = {name.strip('"'): text or "" for name, text in module.attributes.items()}

        def number(name: str, default: int) -> int:
            return int(attributes.get(f"ttg.{name}", str(default)).partition(":")[0])

        if "ttg.num-warps" not in attributes:
            return None
        target = attributes.get("ttg.target", "").strip('"')
        return Geometry(target, number("num-warps", 4), number("threads-per-warp", 32), number("num-ctas", 1))


def _factors(choices: Choices, product: int, count: int) -> list[int]:
    factors = [1] * count
    favourite = choices.below(count)
    for _ in range(product.bit_length() - 1):
        factors[favourite if choices.percent(40) else choices.below(count)] *= 2
    return factors


def _order(choices: Choices, rank: int) -> list[int]:
    return choices.shuffled(range(rank))


def blocked(choices: Choices, geometry: Geometry, rank: int) -> str:
    per_thread = _factors(choices, choices.pick((1, 1, 2, 4, 4, 8, 16)), rank)
    lanes, warps = _factors(choices, geometry.lanes, rank), _factors(choices, geometry.warps, rank)
    return (
        f"#ttg.blocked<{{sizePerThread = {per_thread}, threadsPerWarp = {lanes}, "
        f"warpsPerCTA = {warps}, order = {_order(choices, rank)}}}>"
    )


def sliced(axis: int, parent: str) -> str:
    return f"#ttg.slice<{{dim = {axis}, parent = {parent}}}>"


def _mma(choices: Choices, geometry: Geometry) -> str:
    warps = _factors(choices, geometry.warps, 2)
    if geometry.lanes == 64:
        version, shape = 3 + ("gfx950" in geometry.target), choices.pick(([32, 32, 8], [16, 16, 16]))
        transposed = choices.pick(("true", "false"))
        fields = f"version = {version}, warpsPerCTA = {warps}, instrShape = {shape}, isTransposed = {transposed}"
        return f"#ttg.amd_mfma<{{{fields}}}>"
    return f"#ttg.nvidia_mma<{{versionMajor = 2, versionMinor = 0, warpsPerCTA = {warps}, instrShape = [16, 8]}}>"


def _linear(choices: Choices, geometry: Geometry, shape: tuple[int, ...]) -> str:
    """Hands each bit of each index to a lane, a warp or a register. Lanes and warps left over replicate."""
    zero = [0] * len(shape)
    bits = [
        [*zero[:axis], 1 << bit, *zero[axis + 1 :]] for axis, n in enumerate(shape) for bit in range(n.bit_length() - 1)
    ]
    lanes, warps = geometry.lanes.bit_length() - 1, geometry.warps.bit_length() - 1
    bases = choices.shuffled(bits + [zero] * max(lanes + warps - len(bits), 0))
    lane, warp, register = bases[:lanes], bases[lanes : lanes + warps], bases[lanes + warps :]
    return f"#ttg.linear<{{register = {register}, lane = {lane}, warp = {warp}, block = []}}>"


def distributed(choices: Choices, geometry: Geometry, tile: Tile) -> str:
    """A layout for a tensor in registers."""
    rank = len(tile.shape)
    has_mma = rank <= 2 and (geometry.lanes == 64 or not geometry.target.startswith("hip"))
    kind = choices.pick(
        ("blocked", "blocked", "slice", "linear", "linear", *(("mma", "mma", "dot_op") if has_mma else ()))
    )
    if kind == "linear":
        return _linear(choices, geometry, tile.shape)
    if kind == "slice":
        return sliced(choices.below(rank + 1), blocked(choices, geometry, rank + 1))
    if kind == "blocked":
        return blocked(choices, geometry, rank)
    layout = _mma(choices, geometry)
    if kind == "dot_op":
        width = choices.pick((4, 8) if geometry.lanes == 64 else (1, 2, 4, 8))
        layout = f"#ttg.dot_op<{{opIdx = {choices.below(2)}, parent = {layout}, kWidth = {width}}}>"
    return layout if rank == 2 else sliced(choices.below(2), layout)


def shared(choices: Choices, geometry: Geometry, tile: Tile) -> str:
    """A layout for a tensor in shared memory."""
    bits = element_bits(tile.element)
    widths = [width for width in (32, 64, 128) if 8 * width <= tile.shape[-1] * bits]
    if (
        geometry.target.startswith("cuda")
        and len(tile.shape) == 2
        and tile.shape[0] >= 8
        and widths
        and choices.percent(40)
    ):
        fields = f"swizzlingByteWidth = {choices.pick(widths)}, transposed = false, elementBitWidth = {bits}"
        return f"#ttg.nvmma_shared<{{{fields}}}>"
    vector, per_phase, phases = (choices.pick((1, 2, 4, 8)) for _ in range(3))
    fields = f"vec = {vector}, perPhase = {per_phase}, maxPhase = {phases}, order = {_order(choices, len(tile.shape))}"
    return f"#ttg.swizzled_shared<{{{fields}}}>"
