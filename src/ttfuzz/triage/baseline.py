"""Another build of Triton to compare with, in a process that stays up."""

import dataclasses
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from ttfuzz.compiler.versions import versions
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import BaselineResult, Cause, Measures, Outcome, Reproduction, Verdict
from ttfuzz.triage.builds import Build, check_name, prepare
from ttfuzz.triage.measures import measure
from ttfuzz.triage.replay import Replay

_TRIES, _TRIES_IF_FLAKY = 3, 30
_LEAST_RATE = 0.3  # of a flaky bug, below which passing so often may be luck
_SLOWDOWN = 3  # by which the baseline must be within a limit that an input exceeds


class ThisBuild:
    """Answers for the installed Triton. Make it in a process that compiles nothing itself."""

    def __init__(self) -> None:
        self._executor, self._measurer = Executor(Limits()), Worker(measure, Limits())

    def run(self, replay: Replay, limits: Limits) -> Outcome:
        self._executor.worker.limits = limits
        return replay.run(self._executor)

    def measure(self, subject: Input) -> Measures | None:
        return None if isinstance(found := self._measurer.call(subject), Death) else found

    def close(self) -> None:
        self._executor.worker.stop()
        self._measurer.stop()


def _afresh(subject: Input) -> Input:
    """Drops what it has cached, such as a program's text, which another release may word otherwise."""
    return dataclasses.replace(subject)


class Baseline:
    def __init__(self, build: Build) -> None:
        self._connection, theirs = Pipe()
        self._child = build.start(__name__, [str(theirs.fileno())], [theirs.fileno()])
        theirs.close()
        try:
            self.triton, self.library_hash = self._connection.recv()
        except (EOFError, ConnectionError):
            build.require_triton(self._child.wait())
            advice = "if it is another version of Python, install ttfuzz there"
            raise InputError(
                f"{build.name} cannot serve as a baseline ({advice}): {self._child.last_words()}"
            ) from None

    def __enter__(self) -> "Baseline":
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(OSError):
            self._connection.send(None)  # our forks hold the connection too, so closing it would not do
        self._connection.close()
        self._child.wait(2)

    def _ask(self, method: str, *arguments: object) -> Any:
        try:
            self._connection.send((method, arguments))
            answer = self._connection.recv()
        except (EOFError, ConnectionError):
            raise InternalError(f"the baseline's process has ended:\n{self._child.wait(2).output[-3000:]}") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def run(self, replay: Replay, limits: Limits) -> Outcome:
        """An input that it cannot take, as for a target that it lacks, is REJECTED."""
        replay = dataclasses.replace(replay, input=_afresh(replay.input), history=tuple(map(_afresh, replay.history)))
        try:
            outcome: Outcome = self._ask("run", replay, limits)
        except InputError as error:
            return Outcome(verdict=Verdict.REJECTED, stage="frontend", message=str(error))
        return outcome

    def measure(self, subject: Input) -> Measures | None:
        with suppress(InputError):
            found: Measures | None = self._ask("measure", _afresh(subject))
            return found
        return None

    def judge(
        self, replay: Replay, failure: Outcome, limits: Limits, rate: Reproduction | None = None
    ) -> BaselineResult:
        """A failure is a regression only if the baseline is seen to get the same input right, time after time."""
        share = rate.reproduced / max(rate.tries, 1) if rate else 1
        if is_limit := failure.cause in (Cause.TIME, Cause.MEMORY):
            limits = Limits(limits.seconds / _SLOWDOWN, max(limits.memory // _SLOWDOWN, 2**30))
        for _ in range(1 if is_limit else _TRIES if share == 1 else _TRIES_IF_FLAKY):
            if (outcome := self.run(replay, limits)).verdict != Verdict.OK:
                break
        is_unjudged = bool(outcome.validation and not outcome.validation.judged)
        says_nothing = outcome.verdict == Verdict.OK and (is_unjudged or share < _LEAST_RATE)
        return BaselineResult(
            triton=self.triton,
            library_hash=self.library_hash,
            outcome=outcome.verdict,
            message=outcome.validation.reason if outcome.validation else outcome.message,
            is_regression=None if says_nothing else outcome.verdict == Verdict.OK,
            replayed_at=time.time(),
        )


def open_baseline(name: str, notify: Callable[[str], None]) -> Baseline:
    check_name(name := name if Path(name).exists() else shutil.which(name) or name, "--baseline")
    return Baseline(prepare(name, notify))


def main() -> None:
    """Runs under the baseline's interpreter."""
    connection, build = Connection(int(sys.argv[1])), ThisBuild()
    connection.send((versions()["triton"], versions()["libtriton"]))
    try:
        while request := connection.recv():
            try:
                connection.send(getattr(build, request[0])(*request[1]))
            except (InputError, InternalError) as error:
                connection.send(error)
    except (EOFError, ConnectionError):
        return
    finally:
        build.close()
