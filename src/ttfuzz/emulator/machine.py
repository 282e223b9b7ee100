"""The state of a few clusters that run together, and the tables in which instructions have their meaning."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from ttfuzz.emulator.barriers import Barriers
from ttfuzz.emulator.clocks import Clocks
from ttfuzz.emulator.faults import Chance, Suspicions
from ttfuzz.emulator.global_memory import GlobalMemory
from ttfuzz.emulator.memory import Memory
from ttfuzz.emulator.races import TrackedMemory
from ttfuzz.emulator.talk import Conversation, Talker
from ttfuzz.emulator.threads import Budget, Shape, Threads
from ttfuzz.emulator.values import Value
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.ir.llvm.types import aligned
from ttfuzz.numerics.allowed import Array

_Meaning = TypeVar("_Meaning")
_Unit = TypeVar("_Unit")
_RESERVED_SHARED_BYTES = 1024  # on NVIDIA's GPUs, before the kernel's own


@dataclass
class Device:
    """What all clusters of one launch share."""

    module: Module
    arch: str  # as in `sm90` or `gfx942`
    shape: Shape
    shared_bytes: int
    memory: GlobalMemory
    chance: Chance
    suspicions: Suspicions
    conversation: Conversation | None  # if programs talk, and each then has a machine of its own
    on_watchpoint: Callable[[int, Array, Array], None] | None = None  # gets its number, and elements with their indices
    constants: dict[str, Value] = field(default_factory=dict)  # that any machine has evaluated
    makes_poison: bool = True  # at the places that `suspicions` allows; it must be alike in all launches of one code

    @property
    def is_amd(self) -> bool:
        return self.arch.startswith("gfx")


class Machine:
    def __init__(self, device: Device, programs: Sequence[tuple[int, ...]], budget: Budget) -> None:
        self.device, self.threads = device, Threads(device.shape, programs, budget)
        self.clocks = Clocks(self.threads)
        device.memory.attach(self.threads, self.clocks)
        self.barriers = Barriers(self.threads, self.clocks)
        self.tracked: list[TrackedMemory] = []
        shared = self.track("shared memory", aligned(device.shared_bytes, 16))
        base = 0 if device.is_amd else _RESERVED_SHARED_BYTES
        talker = Talker(device.conversation, self.threads, self.clocks) if device.conversation else None
        self.memory = Memory(self.threads, self.clocks, device.memory, shared, base, device.shared_bytes, talker)
        self.result_time = 0  # an instruction sets it if its result is not there until a wait
        self.exit_checks: list[Callable[[], None]] = [self.memory.check_exits]
        self._units: dict[Callable[[Machine], Any], Any] = {}

    def track(self, name: str, bytes_per_cta: int) -> TrackedMemory:
        device = self.device
        self.tracked.append(
            TrackedMemory(name, bytes_per_cta, device.chance, self.threads, self.clocks, device.suspicions, device.arch)
        )
        return self.tracked[-1]

    def unit(self, make: Callable[["Machine"], _Unit]) -> _Unit:
        """Returns state that only some instructions have, and makes it at its first use."""
        if make not in self._units:
            self._units[make] = make(self)
        return self._units[make]


class Call(NamedTuple):
    """An intrinsic's meaning gets this, and then the operands."""

    machine: Machine
    form: re.Match[str]  # of its name, by its row's pattern
    instruction: Instruction
    function: Function  # that holds the instruction

    @property
    def threads(self) -> Threads:
        return self.machine.threads


Intrinsic = Callable[..., Value]


def pure(function: Callable[..., Value]) -> Intrinsic:
    return lambda call, *operands: function(*operands)


def nothing(*anything: object) -> None:
    """The meaning of a hint, and of a fence whose order the emulator keeps anyway."""


class Table(Generic[_Meaning]):
    """Rows of a pattern and a meaning. A name must match in full, so an unknown modifier is an unknown instruction."""

    def __init__(self, *parts: dict[str, _Meaning], suffix: str = "") -> None:
        self.rows = {pattern + suffix: meaning for part in parts for pattern, meaning in part.items()}
        self.find = cache(self._find)

    def _find(self, name: str) -> tuple[re.Match[str], _Meaning]:
        for pattern, meaning in self.rows.items():
            if form := re.fullmatch(pattern, name):
                return form, meaning
        raise UnjudgedError(f"the instruction {name}")
