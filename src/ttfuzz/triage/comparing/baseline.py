"""Another build of Triton to compare with, in a process that stays up."""

import dataclasses
import shutil
import sys
import sysconfig
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from ttfuzz.compiler.capabilities import measure_capabilities, prepare_capabilities
from ttfuzz.compiler.stages import has_target
from ttfuzz.compiler.targets import Target
from ttfuzz.compiler.versions import build_id, triton_folder, triton_version
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.plugins import load_plugins
from ttfuzz.execution.task import Task
from ttfuzz.inputs import lowering
from ttfuzz.inputs.unusable import unusable_targets
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import BaselineResult, Cause, Language, Measures, OracleName, Outcome, Reproduction, Verdict
from ttfuzz.triage.comparing.builds import RELEASE, Build, check_name, prepare
from ttfuzz.triage.comparing.measures import Needs, measure, needs_of
from ttfuzz.triage.replay import Replay

_TRIES, _TRIES_IF_FLAKY = 3, 30
_LEAST_RATE = 0.3  # of a flaky bug, below which passing so often may be luck
_SLOWDOWN = 3  # by which the baseline must be within a limit that an input exceeds


def pair_of(baseline_id: str) -> str:
    return f"{build_id()}-{baseline_id}"


class ThisBuild:
    """Answers for the installed Triton. Make it in a process that compiles nothing itself."""

    def __init__(self) -> None:
        self._executor, self._measurer = Executor(Limits()), Worker(measure, Limits())
        self._assembler = Worker(needs_of, Limits())

    def run(self, replay: Replay, limits: Limits) -> Outcome:
        self._executor.worker.limits = limits
        return replay.run(self._executor)

    def perform(self, task: Task, limits: Limits) -> Outcome:
        self._executor.worker.limits = limits
        return self._executor.run(task)

    def first_ir(self, subject: Input) -> str | None:
        return lowering.first_mlir_of(subject)

    def measure(self, subject: Input) -> Measures | None:
        return None if isinstance(found := self._measurer.call(subject), Death) else found

    def needs(self, subject: Input, limits: Limits) -> Needs | None:
        self._assembler.limits = limits
        return None if isinstance(found := self._assembler.call(subject), Death) else found

    def capabilities(self, targets: Sequence[str], languages: Sequence[Language], jobs: int) -> list[Capabilities]:
        """Leaves out the targets that it cannot compile for."""
        known = [each for each in targets if has_target(Target.parse(each))]
        usable = sorted(set(known) - unusable_targets(known).keys())
        prepare_capabilities(usable, languages, jobs)
        return [measure_capabilities(target, language) for target in usable for language in languages]

    def close(self) -> None:
        self._executor.worker.stop()
        self._measurer.stop()
        self._assembler.stop()


def _afresh(subject: Input) -> Input:
    """Drops what it has cached, such as a program's text, which another release may word otherwise."""
    return dataclasses.replace(subject)


class Baseline:
    def __init__(self, build: Build) -> None:
        self.name, self._is_a_release = build.name, bool(RELEASE.fullmatch(build.name))
        self._connection, theirs = Pipe()
        self._child = build.start(__name__, [str(theirs.fileno())], [theirs.fileno()])
        theirs.close()
        try:
            self.triton, self.build_id, self._folder = self._connection.recv()
        except (EOFError, ConnectionError):
            build.require_triton(self._child.wait())
            advice = "if it is another version of Python, install ttfuzz there"
            raise InputError(
                f"{build.name} cannot serve as a baseline ({advice}): {self._child.last_words()}"
            ) from None

    def likeness(self) -> str | None:
        """Says so if no regression can show, since both builds are the same."""
        if self.is_this_build():
            return f"the baseline {self.name} is this very build, in {triton_folder()}, so no regression can show"
        is_a_copy = self.build_id == build_id()
        return f"this build is an unchanged copy of the baseline {self.name}" if is_a_copy else None

    def is_this_build(self) -> bool:
        """The release that the environment itself has installed counts too, though its files lie elsewhere."""
        is_installed = triton_folder().parent == Path(sysconfig.get_path("platlib")).resolve()
        return self._folder == triton_folder() or (self._is_a_release and is_installed and self.build_id == build_id())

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

    def _outcome_of(self, method: str, work: Replay | Task, limits: Limits) -> Outcome:
        """An input that it cannot take, as for a target that it lacks, is REJECTED."""
        try:
            outcome: Outcome = self._ask(method, dataclasses.replace(work, input=_afresh(work.input)), limits)
        except InputError as error:
            return Outcome(verdict=Verdict.REJECTED, stage="frontend", message=str(error))
        return outcome

    def run(self, replay: Replay, limits: Limits) -> Outcome:
        return self._outcome_of("run", dataclasses.replace(replay, history=tuple(map(_afresh, replay.history))), limits)

    def perform(self, task: Task, limits: Limits) -> Outcome:
        """Unlike a replay, it gets a worker that earlier inputs have warmed."""
        return self._outcome_of("perform", task, limits)

    def first_ir(self, subject: Input) -> str | None:
        with suppress(InputError):
            found: str | None = self._ask("first_ir", _afresh(subject))
            return found
        return None

    def measure(self, subject: Input) -> Measures | None:
        with suppress(InputError):
            found: Measures | None = self._ask("measure", _afresh(subject))
            return found
        return None

    def needs(self, subject: Input, limits: Limits) -> Needs | None:
        with suppress(InputError):
            found: Needs | None = self._ask("needs", _afresh(subject), limits)
            return found
        return None

    def capabilities(self, targets: Sequence[str], languages: Sequence[Language], jobs: int) -> list[Capabilities]:
        found: list[Capabilities] = self._ask("capabilities", targets, languages, jobs)
        return found

    def judge(
        self, replay: Replay, failure: Outcome, limits: Limits, rate: Reproduction | None = None
    ) -> BaselineResult:
        """A failure is a regression only if the baseline is seen to get the same input right, time after time.

        A refusal is one if the baseline compiles the input, unless it is then seen to get it wrong.
        """
        if is_refusal := failure.verdict == Verdict.REJECTED:
            replay = dataclasses.replace(replay, oracle=OracleName.VALIDATION)
        replay = dataclasses.replace(replay, blames=False)
        share = rate.reproduced / max(rate.tries, 1) if rate else 1
        if is_limit := failure.is_past_a_limit:
            limits = Limits(limits.seconds / _SLOWDOWN, max(limits.memory // _SLOWDOWN, 2**30))
        # A stray pointer may depend on the heap's layout, which all tries share, so they can all pass by one chance.
        is_stray = failure.cause == Cause.SIGNAL
        may_be_luck = share < (1 if is_stray else _LEAST_RATE)
        is_once = is_limit or is_refusal or may_be_luck
        for _ in range(1 if is_once else _TRIES if share == 1 and not is_stray else _TRIES_IF_FLAKY):
            if (outcome := self.run(replay, limits)).verdict != Verdict.OK:
                break
        is_unjudged = bool(outcome.validation and not outcome.validation.agrees and not is_refusal)
        says_nothing = outcome.verdict == Verdict.OK and (is_unjudged or may_be_luck)
        return BaselineResult(
            triton=self.triton,
            library_hash=self.build_id,
            name=self.name,
            outcome=outcome.verdict,
            message=outcome.validation.reason if outcome.validation else outcome.message,
            is_regression=None if says_nothing else outcome.verdict == Verdict.OK,
            replayed_at=time.time(),
        )


def open_baseline(name: str, notify: Callable[[str], None]) -> Baseline:
    check_name(name := name if Path(name).exists() else shutil.which(name) or name, "--baseline")
    return Baseline(prepare(name if RELEASE.fullmatch(name) else str(Path(name).absolute()), notify))


def main() -> None:
    """Runs under the baseline's interpreter."""
    connection, build = Connection(int(sys.argv[1])), ThisBuild()
    load_plugins()  # whose inputs it may be sent
    connection.send((triton_version(), build_id(), triton_folder()))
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
