"""Launches a lowered kernel on the emulator."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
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
from ttfuzz.emulator.talk import Conversation
from ttfuzz.emulator.threads import Shape
from ttfuzz.emulator.values import Value, from_bytes
from ttfuzz.ir.interpreter import UnjudgedError, every_program
from ttfuzz.ir.interpreter.turns import OTHER_TURNS
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.launch.arguments import Launch, View
from ttfuzz.numerics.allowed import Array

MOST_STEPS = 4_000_000  # about ten seconds
_THREADS_TOGETHER = 2048
_MOST_VALUE_BYTES = 2**29
_MOST_THREADS_IN_A_CTA = 1024
_SPARE_ROUNDS = 4  # in which nothing changes, beyond all the pauses of the source, before a wait counts as endless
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


class Talk(NamedTuple):
    """How the programs have talked before any pass."""

    pauses: tuple[int, ...]
    has_races: bool


def _conversation(talk: Talk, launch: Launch, layout: Layout) -> Conversation:
    cell_bytes = min((each.array.itemsize for each in launch.memories.values()), default=1)
    count = math.prod(launch.grid)
    return Conversation(layout, cell_bytes, count, len(talk.pauses) + _SPARE_ROUNDS * count, not talk.has_races)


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


def _programs_together(lowered: Lowered, waiting: int) -> int:
    """So many programs may be `waiting` for others, and keep their values meanwhile."""
    per_cta = lowered.num_warps * lowered.warp_size
    if per_cta > _MOST_THREADS_IN_A_CTA or lowered.shared_bytes > _MOST_SHARED_BYTES[lowered.arch[:2]]:
        raise UnjudgedError("it needs more threads or shared memory than a GPU has")
    # Each line may make a value for each thread, and each warp has stamps on each byte of shared memory.
    stamp_bytes = 16 * lowered.shared_bytes * lowered.num_warps * lowered.num_ctas
    size = lowered.num_ctas * (8 * lowered.module.text.count("\n  %") * per_cta + stamp_bytes)
    if size * (1 + waiting) > _MOST_VALUE_BYTES:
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
    talk: Talk | None = None,
) -> Emulation:
    """Runs these programs of the grid, or all. Raises DefectError, or UnjudgedError for anything that it lacks.

    It makes no poison unless `suspicions` asks for that.
    """
    suspicions = suspicions or Suspicions(frozenset(), checks_fences=False)
    memory = GlobalMemory(layout, chance)
    shape = Shape(launch.grid, lowered.num_ctas, lowered.num_warps, lowered.warp_size)
    conversation = _conversation(talk, launch, layout) if talk else None
    device = Device(
        lowered.module,
        lowered.arch,
        shape,
        lowered.shared_bytes,
        memory,
        chance,
        suspicions,
        conversation,
        on_watchpoint,
    )
    together = _programs_together(lowered, len(set(talk.pauses)) if talk else 0)
    chosen = programs or every_program(launch.grid)
    arguments, codes = _arguments(lowered, launch, layout, memory), dict[Function, Code]()
    unwritten_reads, conflicts, spent = list[Site](), list[bool](), 0.0

    def run(some: Sequence[tuple[int, ...]]) -> None:
        nonlocal spent
        machine = Machine(device, some, allowed := most_steps - spent)
        Scheduler(machine, codes).run(arguments)
        spent += allowed - machine.threads.steps_left if math.isfinite(allowed) else 0
        unwritten_reads.extend(each.unwritten_read for each in machine.tracked if each.unwritten_read)
        conflicts.extend(each.has_conflict for each in machine.tracked)

    with np.errstate(all="ignore"):
        if talk and conversation:
            conversation.turns.run(partial(run, [each]) for each in chosen)
            if tuple(conversation.turns.pauses) != talk.pauses:
                raise UnjudgedError(OTHER_TURNS)
        else:
            for start in range(0, len(chosen), together):
                run(chosen[start : start + together])
    return Emulation(memory, next(iter(unwritten_reads), None), memory.has_conflict or any(conflicts))
