"""A job with an oracle around it. Reducers swap the job inside and keep the oracle."""

from dataclasses import dataclass
from typing import ClassVar

from ttfuzz.harness.job import Job
from ttfuzz.store.records import Oracle, Outcome, Reach


@dataclass(frozen=True)
class Checked(Job):
    inner: Job
    oracle: ClassVar[Oracle]

    def file(self) -> tuple[str, bytes]:
        return self.inner.file()

    def target_name(self) -> str | None:
        return self.inner.target_name()

    def reach(self, outcome: Outcome) -> Reach:
        return self.inner.reach(outcome)


def unchecked(job: Job) -> Job:
    return job.inner if isinstance(job, Checked) else job


def oracle_of(job: Job) -> Oracle:
    return job.oracle if isinstance(job, Checked) else Oracle.COMPILER
