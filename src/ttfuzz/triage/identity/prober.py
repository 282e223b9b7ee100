"""Runs inputs under probes, for a process that must itself stay without them."""

import atexit
import os
from functools import cache

from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.limits import UNLIMITED, Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.store.errors import InternalError
from ttfuzz.store.records import Outcome
from ttfuzz.triage.replay import Replay


@cache
def _probed() -> tuple[Executor, FeedbackMap]:
    """The warm-up takes what runs only once in a process out of the picture."""
    tasks = [Task(each, last_stage=LOWERING_STAGE) for each in ProgramKind(["cuda:90", "hip:gfx942"]).simplest()]
    feedback = instrument(Scope.TRITON, tasks, lambda notice: None)
    return Executor(Limits(), feedback), feedback


def _serve(request: tuple[Replay, Limits]) -> tuple[Outcome, Hits]:
    (executor, feedback), replay = _probed(), request[0]
    executor.worker.limits = request[1]
    outcome, hits = replay.run(executor, fresh=False), feedback.hits()
    return outcome, hits[hits < feedback.probe_count]


@cache
def _worker_of(process: int) -> Worker[tuple[Replay, Limits], tuple[Outcome, Hits]]:
    """It stays up for all of a process's findings, and dies with it."""
    atexit.register((worker := Worker(_serve, UNLIMITED)).stop)
    return worker


def run_under_probes(replay: Replay, limits: Limits) -> tuple[Outcome, Hits]:
    if isinstance(result := (worker := _worker_of(os.getpid())).call((replay, limits)), Death):
        raise InternalError(f"the probed process died ({result}):\n{worker.stderr()}")
    return result
