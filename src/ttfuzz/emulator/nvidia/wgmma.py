"""Hopper's asynchronous MMA, in which each of a warpgroup's four warps has 16 rows."""

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.floats import FORMATS, numbers
from ttfuzz.emulator.machine import Intrinsic, Machine, nothing
from ttfuzz.emulator.nvidia.mma import INPUT, accumulated, accumulator_fragments, input_fragment
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.nvidia.tiles import Tile, read_tile
from ttfuzz.emulator.values import immediate, signed

_ROWS, _WARPGROUP = 16, 4


def _multiply(ptx: Ptx) -> None:
    form, machine, threads = ptx.form, ptx.machine, ptx.threads
    warps, size = threads.whole_warps(), FORMATS[form["a"]].itemsize
    readers, is_in_registers = warps * threads.warp_size, len(ptx.operands[1]) > 1
    options = [int(signed(ptx.get(at))[0]) for at in range(4, len(ptx.operands))]
    signs, transposes = options[:2], options[2:] or [0]
    left_descriptors, right_descriptors = (threads.spread(ptx.get(at))[readers] for at in (1, 2))
    if is_in_registers:
        left = input_fragment(ptx, 1, form["a"], 2)[warps]
    else:
        first_rows = threads.in_cta[readers] // threads.warp_size % _WARPGROUP * _ROWS
        left_tile = Tile(left_descriptors, readers, _ROWS, size, bool(transposes[0]), first_rows)
        left = numbers(read_tile(machine, left_tile), form["a"])
    right_tile = Tile(right_descriptors, readers, int(form["n"]), size, bool(transposes[-1]))
    right = numbers(read_tile(machine, right_tile), form["b"])
    sums = threads.scattered(accumulator_fragments(np.prod(signs) * left @ right.swapaxes(1, 2)), threads.active())
    if (accumulates := ptx.get(3).astype(bool)).any():
        sums = sums + np.where(accumulates[:, None], numbers(ptx.rows(0, 4), form["d"]), 0)
    ptx.put_rows(accumulated(sums, form["d"], saturates="satfinite" in form[0]))
    machine.result_time = machine.clocks.now


def _wait(machine: Machine, most_pending: int) -> None:
    """One warp's wait covers its whole warpgroup. Triton relies on that, and so do CUTLASS's pipelines."""
    clocks, threads = machine.clocks, machine.threads
    clocks.await_groups(Agent.MMA, most_pending)
    known, warps = clocks.of(Agent.MMA), threads.active_warps()
    places = clocks.place[warps]
    first = places - warps % threads.shape.warps_per_cta % _WARPGROUP
    peers = warps[:, None], first[:, None] + np.arange(_WARPGROUP)
    known[peers] = np.maximum(known[peers], known[warps, places][:, None])


PTX: dict[str, Meaning] = {
    r"wgmma\.mma_async\.sync\.aligned\.m64n(?P<n>\d+)k\d+(\.satfinite)?"
    rf"\.(?P<d>f16|f32|s32)\.(?P<a>{INPUT})\.(?P<b>{INPUT})(\.satfinite)?": _multiply,
    r"wgmma\.wait_group\.sync\.aligned": lambda ptx: _wait(ptx.machine, ptx.number(0)),
}
INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.nvvm\.wgmma\.fence\.sync\.aligned": nothing,
    r"llvm\.nvvm\.wgmma\.commit_group\.sync\.aligned": lambda call: call.machine.clocks.commit(Agent.MMA),
    r"llvm\.nvvm\.wgmma\.wait_group\.sync\.aligned": lambda call, most: _wait(call.machine, immediate(most)),
}
