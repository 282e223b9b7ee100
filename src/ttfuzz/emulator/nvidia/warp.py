"""What threads know of their place, what a warp does together, and the barriers and fences."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.floats import greatest_number, least_number, maximum, minimum
from ttfuzz.emulator.llvm.instructions import ATOMICS
from ttfuzz.emulator.llvm.intrinsics import trap
from ttfuzz.emulator.machine import Call, Intrinsic, Machine, nothing
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.talk import ordering_of
from ttfuzz.emulator.threads import Threads
from ttfuzz.emulator.values import Value, immediate
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array

_ALL_LANES = 2**32 - 1
_FENCE = r"fence\.(mbarrier_init.*|(sc|acq_rel|acquire|release)\.\w+)|membar\.\w+"
_FLOAT_REDUCTIONS = {"fmin": least_number, "fmax": greatest_number, "fmin.NaN": minimum, "fmax.NaN": maximum}


def _register(value: Callable[[Threads, int], Array | int]) -> Intrinsic:
    """The function gets the axis too. Triton's CTAs, and its clusters, extend along x alone."""

    def meaning(call: Call) -> Array:
        return np.atleast_1d(value(call.threads, "xyz".find(call.form[0][-1]))).astype(np.uint32)

    return meaning


def _cta_id(threads: Threads, axis: int) -> Array:
    size = threads.shape.cluster_size
    return threads.program_ids[axis] * size + threads.rank if size > 1 and not axis else threads.program_ids[axis]


_REGISTERS: dict[str, Callable[[Threads, int], Array | int]] = {
    r"tid\.[xyz]": lambda threads, axis: 0 if axis else threads.in_cta,
    r"ntid\.[xyz]": lambda threads, axis: 1 if axis else threads.per_cta,
    r"ctaid\.[xyz]": _cta_id,
    r"nctaid\.[xyz]": lambda threads, axis: threads.shape.grid[axis] * (1 if axis else threads.shape.cluster_size),
    r"clusterid\.[xyz]": lambda threads, axis: threads.program_ids[axis],
    r"nclusterid\.[xyz]": lambda threads, axis: threads.shape.grid[axis],
    r"cluster\.ctaid\.[xyz]": lambda threads, axis: 0 if axis else threads.rank,
    r"cluster\.nctaid\.[xyz]": lambda threads, axis: 1 if axis else threads.shape.cluster_size,
    r"cluster\.ctarank": lambda threads, axis: threads.rank,
    r"cluster\.nctarank": lambda threads, axis: threads.shape.cluster_size,
    "laneid": lambda threads, axis: threads.lane,
    "warpsize": lambda threads, axis: threads.warp_size,
}


def _warps(call: Call, members: Array) -> Array:
    if immediate(members) != _ALL_LANES:
        raise UnjudgedError("an instruction for a part of a warp")
    return call.threads.whole_warps()


def _shuffle(call: Call, members: Array, value: Array, distance: Array, limits: Array) -> Value:
    _warps(call, members)
    lane, distance, limits = call.threads.lane, distance.astype(int) & 31, limits.astype(int)
    segment = limits >> 8 & 31
    first = lane & segment
    last, mode = first | limits & 31 & ~segment, call.form["mode"]
    source = (
        lane ^ distance
        if mode == "bfly"
        else first | distance & ~segment
        if mode == "idx"
        else lane + distance
        if mode == "down"
        else lane - distance
    )
    is_inside = source >= last if mode == "up" else source <= last
    result = call.threads.from_lane(value, np.where(is_inside, source, lane))
    return (result, is_inside) if call.form["says"] else result


def _reduce(call: Call, value: Array, members: Array) -> Array:
    _warps(call, members)
    combine = _FLOAT_REDUCTIONS.get(name := call.form["op"] + (call.form["nan"] or "")) or ATOMICS[name]
    lanes = call.threads.by_warp(np.abs(value) if call.form["abs"] else value)
    return call.threads.to_threads(
        reduce(lambda rest, half: combine(rest[:, :half], rest[:, half:]), (16, 8, 4, 2, 1), lanes)[:, 0]
    )


def _vote(call: Call, members: Array, condition: Array) -> Array:
    _warps(call, members)
    ballot = call.threads.ballot(condition)
    return {"ballot": ballot, "any": ballot != 0, "all": ballot == _ALL_LANES}[call.form["mode"]]


def _elect(call: Call, members: Array) -> Value:
    _warps(call, members)
    return np.zeros(1, np.uint32), call.threads.lane == 0


def _barrier(call: Call, name: Array | int = 0, count: Array | None = None) -> None:
    threads = call.threads
    call.machine.barriers.synchronise(name, None if count is None else immediate(threads.spread(count)[threads.mask]))


def _fence_proxy(machine: Machine) -> None:
    machine.clocks.fence_proxy(machine.threads.active_warps())


def _fence(machine: Machine, name: str) -> None:
    """A relaxed arrival after it passes on what came before."""
    machine.clocks.complete(Agent.THREAD, machine.threads.active_warps())
    if machine.memory.talker and (ordering := ordering_of(name.replace("membar", "sc").split("."))):
        machine.memory.talker.fence(ordering)


def _trap(ptx: Ptx) -> None:
    raise ptx.threads.crash("trap")


_NVVM: dict[str, Intrinsic] = {
    **{rf"read\.ptx\.sreg\.{name}": _register(value) for name, value in _REGISTERS.items()},
    r"shfl\.sync\.(?P<mode>bfly|idx|up|down)\.[if]32(?P<says>p)?": _shuffle,
    r"redux\.sync\.(?P<op>add|and|or|xor|[uf]?min|[uf]?max)(?P<abs>\.abs)?(?P<nan>\.NaN)?": _reduce,
    r"vote\.(?P<mode>ballot|any|all)\.sync": _vote,
    r"elect\.sync": _elect,
    r"bar\.warp\.sync": lambda call, members: call.machine.clocks.complete(Agent.THREAD, _warps(call, members)),
    r"barrier\.cta\.sync(\.aligned)?\.(all|count)|barrier0": _barrier,
    r"barrier\.cluster\.arrive(?P<relaxed>\.relaxed)?(\.aligned)?": lambda call: (
        call.machine.barriers.arrive_in_cluster(is_relaxed=bool(call.form["relaxed"]))
    ),
    r"barrier\.cluster\.wait(\.aligned)?": lambda call: call.machine.barriers.wait_for_cluster(),
    r"fence\.proxy\.async(\.shared_cta|\.shared_cluster)?": lambda call: _fence_proxy(call.machine),
    r"fence\.proxy\.(async\.global|tensormap_generic.*)": nothing,
    _FENCE: lambda call: _fence(call.machine, call.form[0]),
    r"setmaxnreg\.(inc|dec)\.sync\.aligned\.u32|griddepcontrol\..*|nanosleep": nothing,
    "trap": trap,
}
INTRINSICS = {rf"llvm\.nvvm\.(?:{name})": meaning for name, meaning in _NVVM.items()}
PTX: dict[str, Meaning] = {
    r"fence\.proxy\.async(\.shared::cta|\.shared::cluster)?": lambda ptx: _fence_proxy(ptx.machine),
    r"fence\.proxy\.(async\.global|tensormap::generic.*)": nothing,
    _FENCE: lambda ptx: _fence(ptx.machine, ptx.form[0]),
    r"griddepcontrol\..*|nanosleep\.u32": nothing,
    "trap": _trap,
}
