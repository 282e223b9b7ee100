"""Launches a lowered kernel on the emulator."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.device.parameters import parameters
from ttfuzz.device.trial import TensorMap, tensor_maps_in
from ttfuzz.emulator.code import Code
from ttfuzz.emulator.faults import Chance, Site, Suspicions
from ttfuzz.emulator.machine import Device, Machine
from ttfuzz.emulator.memory import GLOBAL_BASE, GlobalMemory
from ttfuzz.emulator.nvidia.tma import encode_map
from ttfuzz.emulator.scheduler import Scheduler
from ttfuzz.emulator.threads import Shape
from ttfuzz.emulator.values import Value, from_bytes
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.launch.arguments import Launch, View
from ttfuzz.numerics.allowed import Array

MOST_STEPS = 4_000_000  # about ten seconds
_THREADS_TOGETHER = 2048
_MOST_VALUE_BYTES = 2**29
_MOST_THREADS_IN_A_CTA = 1024
#: A result is defined even where it would not fit, but NVIDIA's matrix descriptors wrap around at 256 KB.
_MOST_SHARED_BYTES = {"sm": 2**18, "gf": 2**19}


@dataclass(frozen=True)
class Lowered:
    """What the emulator has in place of a binary."""

    module: Module
    arch: str
    warp_size: int
    num_warps: int
    num_ctas: int = 1
    shared_bytes: int = 0
    scratch_bytes: int = 0  # for each CTA
    tensor_maps: tuple[TensorMap, ...] | None = ()  # None for AMD's descriptor arguments

    @staticmethod
    def of(llvm_ir: str, metadata: dict[str, Any]) -> "Lowered":
        """Takes what Triton records for a launch."""
        sizes = (metadata[name] for name in ("arch", "warp_size", "num_warps", "num_ctas", "shared"))
        has_amd_descriptors = metadata["arch"].startswith("gfx") and metadata.get("tensordesc_meta")
        maps = None if has_amd_descriptors else tensor_maps_in(metadata)
        return Lowered(Module(llvm_ir), *sizes, metadata.get("global_scratch_size") or 0, maps)  # type: ignore[call-arg]


#: As floats, the first fill is a NaN, which few sums hide, and the second is large, which few comparisons hide.
CHANCES = (Chance(fill=0xFF, order=1), Chance(fill=0x5A, order=-1))


class Emulation(NamedTuple):
    memory: GlobalMemory
    unwritten_read: Site | None
    has_conflict: bool  # whether threads stored different values to one place at once


def _arguments(lowered: Lowered, launch: Launch, layout: Layout, memory: GlobalMemory) -> list[Value]:
    def tensor_map(encoding: TensorMap, view: View, address: int) -> bytes:
        return memory.allocate(encode_map(encoding, view, address)).to_bytes(8, "little")

    if lowered.tensor_maps is None:
        raise UnjudgedError("a descriptor for TDM")
    scratch = memory.allocate(bytes(lowered.scratch_bytes * lowered.num_ctas * math.prod(launch.grid)))
    addresses = {name: GLOBAL_BASE + place.start for name, place in layout.places.items()}
    types = [each.type for each in lowered.module.kernel.parameters]
    if not (values := parameters(launch, addresses, scratch, lowered.tensor_maps, tensor_map, len(types))):
        raise UnjudgedError("arguments that do not fit the launch")
    return [
        from_bytes(np.frombuffer(each, np.uint8)[None, : type.size], type)
        for each, type in zip(values, types, strict=True)
    ]


def _programs_together(lowered: Lowered) -> int:
    per_cta = lowered.num_warps * lowered.warp_size
    if per_cta > _MOST_THREADS_IN_A_CTA or lowered.shared_bytes > _MOST_SHARED_BYTES[lowered.arch[:2]]:
        raise UnjudgedError("it needs more threads or shared memory than a GPU has")
    # Each line may make a value for each thread, and each warp has stamps on each byte of shared memory.
    stamp_bytes = 16 * lowered.shared_bytes * lowered.num_warps * lowered.num_ctas
    size = lowered.num_ctas * (8 * lowered.module.text.count("\n  %") * per_cta + stamp_bytes)
    if size > _MOST_VALUE_BYTES:
        raise UnjudgedError("it needs too much memory to emulate")
    return max(1, min(_THREADS_TOGETHER // (per_cta * lowered.num_ctas), _MOST_VALUE_BYTES // 4 // (size + 1)))


def emulate(
    lowered: Lowered,
    launch: Launch,
    layout: Layout,
    programs: Sequence[tuple[int, ...]] | None = None,
    most_steps: float = MOST_STEPS,
    chance: Chance = CHANCES[0],
    on_watchpoint: Callable[[int, Array, Array], None] | None = None,
    suspicions: Suspicions | None = None,
) -> Emulation:
    """Runs these programs of the grid, or all. Raises DefectError, or UnjudgedError for anything that it lacks.

    It makes no poison unless `suspicions` asks for that.
    """
    suspicions = suspicions or Suspicions(frozenset(), checks_fences=False)
    memory = GlobalMemory(layout, chance)
    shape = Shape(launch.grid, lowered.num_ctas, lowered.num_warps, lowered.warp_size)
    device = Device(
        lowered.module, lowered.arch, shape, lowered.shared_bytes, memory, chance, suspicions, on_watchpoint
    )
    programs, together = programs or list(product(*map(range, launch.grid))), _programs_together(lowered)
    arguments, codes, unwritten_read = _arguments(lowered, launch, layout, memory), dict[Function, Code](), None
    has_conflict = False
    with np.errstate(all="ignore"):
        for start in range(0, len(programs), together):
            Scheduler(machine := Machine(device, programs[start : start + together], most_steps), codes).run(arguments)
            most_steps = machine.threads.steps_left
            unwritten_read = unwritten_read or next(
                filter(None, (each.unwritten_read for each in machine.tracked)), None
            )
            has_conflict |= memory.has_conflict or any(each.has_conflict for each in machine.tracked)
    return Emulation(memory, unwritten_read, has_conflict)
