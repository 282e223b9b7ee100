"""The threads that run together: who they are, and which of them take the current instruction."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ttfuzz.emulator.faults import Defect, DefectError, Site
from ttfuzz.emulator.values import upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

_THREADS_A_STEP = 1024  # so many take about as long as the interpreting does


@dataclass(frozen=True)
class Shape:
    """What a launch has alike in all its programs. Each program is one cluster."""

    grid: tuple[int, int, int]
    cluster_size: int
    warps_per_cta: int
    warp_size: int


@dataclass
class Budget:
    """The steps that a launch may still take. Unlike time, their number is the same in each run."""

    steps: float

    def run_out(self) -> None:
        raise UnjudgedError("too many steps to emulate")


class Threads:
    def __init__(self, shape: Shape, programs: Sequence[tuple[int, ...]], budget: Budget) -> None:
        self._budget, self.programs = budget, programs
        self.shape, self.warp_size = shape, shape.warp_size
        self.per_cta = shape.warps_per_cta * shape.warp_size
        self.ctas = len(programs) * shape.cluster_size
        self.count = self.ctas * self.per_cta
        self.all = upto(self.count)
        self.cta, self.in_cta = np.divmod(self.all, self.per_cta)
        self.warp, self.lane = np.divmod(self.all, self.warp_size)
        self.cluster, self.rank = np.divmod(self.cta, shape.cluster_size)
        self.warp_start = self.all - self.lane
        ids = np.array(programs, np.uint32).T
        self.program_ids = ids[:, self.cluster] if len(programs) > 1 else ids
        self.is_live = np.ones(self.count, bool)
        self.mask: Array = self.is_live
        self.waiting: Array | None = None  # an instruction sets it for those that must take it again later
        self.calls: Site = ()
        self.location = 0

    @property
    def site(self) -> Site:
        return (*self.calls, self.location)

    def crash(self, kind: str, detail: str = "") -> DefectError:
        return DefectError(Defect(Verdict.RUNTIME_CRASH, f"{kind} in {{}}", (self.site,), detail))

    def spend(self, steps: float) -> None:
        """A step is a simple instruction in a few threads."""
        self._budget.steps -= steps * (1 + self.count / _THREADS_A_STEP)
        if self._budget.steps < 0:
            self._budget.run_out()

    def wait(self, waiting: Array) -> None:
        self.waiting = waiting if waiting.any() else None

    def active(self, condition: Array | None = None) -> Array:
        return (self.mask if condition is None else self.mask & condition).nonzero()[0]

    def active_warps(self) -> Array:
        return np.flatnonzero(self.by_warp(self.mask).any(1))

    def whole_warps(self) -> Array:
        """Returns the active warps, for an instruction that all their threads must take together."""
        if len(warps := self.active_warps()) * self.warp_size != np.count_nonzero(self.mask):
            raise UnjudgedError("a warp that has diverged at an instruction for all its threads")
        return warps

    def spread(self, value: Array) -> Array:
        """Returns it with an element for each thread."""
        return value if value.shape[-1] == self.count else np.repeat(value, self.count, -1)

    def by_warp(self, value: Array) -> Array:
        return self.spread(value).reshape(-1, self.warp_size)

    def to_threads(self, per_warp: Array) -> Array:
        return np.repeat(per_warp, self.warp_size)

    def from_lane(self, value: Array, lane: Array) -> Array:
        """Gives each thread the value of one lane of its own warp."""
        return self.spread(value)[..., self.warp_start + lane]

    def first_active_lane(self) -> Array:
        return self.to_threads(self.by_warp(self.mask).argmax(1))

    def ballot(self, condition: Array) -> Array:
        packed = np.packbits(self.by_warp(condition & self.mask), axis=1, bitorder="little")
        return self.to_threads(packed.view(f"u{self.warp_size // 8}")[:, 0])

    def scattered(self, rows: Array, owners: Array) -> Array:
        """Returns a row for each thread, from those of some. The others get zeros."""
        if len(owners) == self.count:
            return rows
        result = np.zeros((self.count, *rows.shape[1:]), rows.dtype)
        result[owners] = rows
        return result
