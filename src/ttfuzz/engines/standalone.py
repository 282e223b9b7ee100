"""A harness as an ordinary fuzz target with no campaign: for Atheris, or for AFL++'s tools if they start it."""

import os
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from ttfuzz.choices import RandomChoices
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.engines import libfuzzer
from ttfuzz.engines.afl_server import MAP_VARIABLE, ForkServer, Mutator, Report
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.progress import SharedPosition
from ttfuzz.execution.task import CompilerError, Task, perform
from ttfuzz.inputs.files import is_kernel_file
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.kinds.registry import AnyKind, kind_named
from ttfuzz.inputs.unusable import usable_default_targets
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.system import die_with_parent
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.search.runner import NO_HITS, Runner
from ttfuzz.search.stages import Stages
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import FRONT_END, PARSE, Language, Verdict
from ttfuzz.store.text import decode_text

ALL_PROBES, HIDE_FAILURES = "--all-probes", "--hide-failures"
#: Executes hand-written kernel files. It is only for tools that do not change their inputs.
KERNEL_FILES = "--kernel-files"


def _written_kernel(data: bytes) -> KernelFile | None:
    with suppress(InputError):
        if is_kernel_file(text := decode_text(data)) and not embedded_spec(text):
            return KernelFile(text)
    return None


def _run_atheris(kind: AnyKind, feedback: FeedbackMap, argv: list[str]) -> None:
    """There is one process: libFuzzer owns the corpus folder, and the first crash ends the run."""
    position = SharedPosition()

    def run(data: bytes) -> Hits:
        task = Task(kind.decode(data), thorough=False)
        feedback.clear()
        try:
            perform(task, position, feedback)
        except CompilerError as error:
            if error.verdict != Verdict.REJECTED and position.get().stage not in (FRONT_END, PARSE):
                # Only the diagnostic tells a refusal from a bug, and this process's descriptor 2 is the user's.
                with Executor(Limits()) as executor:
                    if executor.run(task).failed:
                        raise
            return NO_HITS
        hits = feedback.hits()
        feedback.remember(hits)
        return hits

    libfuzzer.fuzz(argv, Stages(kind), run, feedback.size)


def _run_afl(kind: AnyKind, feedback: FeedbackMap, arguments: list[str]) -> None:
    die_with_parent(signal.SIGKILL)
    with Executor(Limits(), feedback) as executor:
        executor.worker.retries_kills = False
        runner, kept = Runner(kind, feedback, executor), set[int]()

        def run(data: bytes, thorough: bool) -> Report:
            thorough = thorough or hash(data) in kept  # AFL++ runs what it keeps again, and compares
            written = _written_kernel(data) if KERNEL_FILES in arguments and kind.draws_programs else None
            try:
                outcome, hits = runner.run(
                    Task(written or kind.decode(data), thorough=thorough or bool(written)), lambda outcome: True
                )
            except InputError as error:
                print(f"ttfuzz: a kernel file does not load: {error}", file=sys.stderr)
                return Report(NO_HITS)
            if outcome.failed and HIDE_FAILURES not in arguments:
                return Report(feedback.hits(), signal.Signals[outcome.signal or "SIGABRT"])
            if thorough or feedback.is_new(hits):
                kept.add(hash(data))
            feedback.remember(hits)
            return Report(hits)

        files = [Path(each) for each in arguments if not each.startswith("--")]
        mutator = Mutator(Stages(kind), RandomChoices(os.getpid()))
        ForkServer(feedback.size, executor.worker.pid, mutator).serve(run, files[0] if files else None)


def main(harness_name: str, argv: list[str] | None = None) -> None:
    argv = argv or sys.argv
    notify = partial(print, file=sys.stderr)
    kind = kind_named(harness_name)(usable_default_targets(notify), languages=tuple(Language))
    warm_up, retire = kind.warm_up_tasks(), ALL_PROBES not in argv
    feedback = instrument(kind.scope, warm_up, notify, retire=retire)
    if MAP_VARIABLE in os.environ:
        _run_afl(kind, feedback, argv[1:])
    else:
        _run_atheris(kind, feedback, argv)


if __name__ == "__main__":
    main(sys.argv[1], [sys.argv[0], *sys.argv[2:]])
