"""Where shifts run. This pool is the local machine's processes."""

import time
from typing import NamedTuple, Protocol

from ttfuzz.campaign.running.processes import PATIENCE_SECONDS, Shift
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.records import GPU_SHIFT

SHIFT_SECONDS = 30 * 60


class Slot(NamedTuple):
    on_gpu: bool
    worker: str = ""
    seat: int = 0


class ShiftPool(Protocol):
    jobs: int  # that fuzz
    shift_seconds: float

    def free_slots(self) -> list[Slot]: ...

    def start(self, slot: Slot, plan: ShiftPlan) -> None: ...

    def collect(self) -> list[tuple[ShiftPlan, int]]:
        """Returns the shifts that have ended, with their exit codes. What they found is then in the folder."""

    def dismiss(self) -> None:
        """Ends all shifts, and keeps what they found."""


class LocalPool:
    shift_seconds: float = SHIFT_SECONDS

    def __init__(self, jobs: int, gpu_jobs: int, scratch: str) -> None:
        self.jobs = jobs
        self._gpu_jobs = gpu_jobs
        self._scratch = scratch
        self._shifts: list[Shift] = []

    def free_slots(self) -> list[Slot]:
        on_gpu = sum(shift.plan.engine == GPU_SHIFT for shift in self._shifts)
        return [Slot(False)] * (self.jobs - len(self._shifts) + on_gpu) + [Slot(True)] * (self._gpu_jobs - on_gpu)

    def start(self, slot: Slot, plan: ShiftPlan) -> None:
        self._shifts.append(Shift(plan, self._scratch))

    def collect(self) -> list[tuple[ShiftPlan, int]]:
        ended = [shift for shift in self._shifts if shift.is_over()]
        self._shifts = [shift for shift in self._shifts if shift not in ended]
        return [(shift.plan, shift.finish()) for shift in ended]

    def dismiss(self) -> None:
        for shift in self._shifts:
            shift.process.terminate()
        give_up = time.time() + PATIENCE_SECONDS
        while any(shift.process.poll() is None for shift in self._shifts) and time.time() < give_up:
            time.sleep(0.05)
        for shift in self._shifts:
            shift.process.kill()
        while self._shifts:
            self._shifts.pop().finish(PATIENCE_SECONDS)
