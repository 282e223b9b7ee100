"""Where shifts run. This crew is the local machine's processes."""

import time
from typing import NamedTuple, Protocol

from ttfuzz.campaign.children import PATIENCE_SECONDS, Shift
from ttfuzz.engines.session import ShiftPlan
from ttfuzz.store.records import GPU_SHIFT

SHIFT_SECONDS = 30 * 60


class Vacancy(NamedTuple):
    on_gpu: bool
    worker: str = ""
    seat: int = 0


class Crew(Protocol):
    jobs: int  # that fuzz
    shift_seconds: float

    def vacancies(self) -> list[Vacancy]: ...

    def start(self, vacancy: Vacancy, plan: ShiftPlan) -> None: ...

    def collect(self) -> list[tuple[ShiftPlan, int]]:
        """The shifts that have ended, with their exit codes. What they found is then in the campaign's folder."""

    def dismiss(self) -> None:
        """Ends all shifts, and keeps what they found."""


class LocalCrew:
    shift_seconds: float = SHIFT_SECONDS

    def __init__(self, jobs: int, gpu_jobs: int, scratch: str) -> None:
        self.jobs = jobs
        self._gpu_jobs = gpu_jobs
        self._scratch = scratch
        self._shifts: list[Shift] = []

    def vacancies(self) -> list[Vacancy]:
        on_gpu = sum(shift.plan.engine == GPU_SHIFT for shift in self._shifts)
        return [Vacancy(False)] * (self.jobs - len(self._shifts) + on_gpu) + [Vacancy(True)] * (self._gpu_jobs - on_gpu)

    def start(self, vacancy: Vacancy, plan: ShiftPlan) -> None:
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
