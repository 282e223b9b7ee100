"""A harness as an ordinary fuzz target with no campaign: for Atheris, or for AFL++'s tools if they start it."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.engines import libfuzzer
from ttfuzz.engines.afl_server import MAP_VARIABLE, ForkServer, Mutator, Report
from ttfuzz.engines.runner import NO_HITS, Runner
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import is_kernel_file
from ttfuzz.harness.instrument import instrument
from ttfuzz.harness.job import CompilerError, Job, SharedPosition, perform
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.registry import HARNESSES, AnyHarness
from ttfuzz.harness.worker import die_with_parent
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import decode_python
from ttfuzz.store.records import FRONT_END, PARSE, Verdict

ALL_PROBES, HIDE_FAILURES = "--all-probes", "--hide-failures"
#: Executes hand-written kernel files. It is only for tools that do not change their inputs.
KERNEL_FILES = "--kernel-files"


def _written_kernel(data: bytes) -> Job | None:
    with suppress(InputError):
        if is_kernel_file(text := decode_python(data)) and not embedded_spec(text):
            return KernelJob(text)
    return None


def _run_atheris(harness: AnyHarness, feedback: FeedbackMap, argv: list[str]) -> None:
    """One process: libFuzzer owns the corpus folder, and the first crash ends the run."""
    position = SharedPosition()

    def run(data: bytes) -> Hits:
        job = harness.job(data, thorough=False)
        feedback.clear()
        try:
            perform(job, position, feedback)
        except CompilerError as error:
            if error.verdict != Verdict.REJECTED and position.get().stage not in (FRONT_END, PARSE):
                # Only the diagnostic tells a refusal from a bug, and this process's descriptor 2 is the user's.
                with Executor(Limits()) as executor:
                    if executor.run(job).failed:
                        raise
            return NO_HITS
        hits = feedback.hits()
        feedback.remember(hits)
        return hits

    libfuzzer.fuzz(argv, harness, run, feedback.size)


def _run_afl(harness: AnyHarness, feedback: FeedbackMap, arguments: list[str]) -> None:
    die_with_parent(signal.SIGKILL)
    with Executor(Limits(), feedback) as executor:
        executor.worker.retries_kills = False
        runner, kept = Runner(harness, feedback, executor), set[int]()

        def run(data: bytes, thorough: bool) -> Report:
            thorough = thorough or hash(data) in kept  # AFL++ runs what it keeps again, and compares
            written = _written_kernel(data) if KERNEL_FILES in arguments and harness.name == "kernel" else None
            try:
                outcome, hits = runner.run(
                    data, thorough=thorough, is_known=lambda outcome: True, check=lambda job: written or job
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
        mutator = Mutator(harness, RandomChoices(os.getpid()))
        ForkServer(feedback.size, executor.worker.pid, mutator).serve(run, files[0] if files else None)


def main(harness_name: str, argv: list[str] | None = None) -> None:
    argv = argv or sys.argv
    harness = HARNESSES[harness_name](DEFAULT_TARGETS)
    warm_up, retire = harness.warm_up_jobs(), ALL_PROBES not in argv
    feedback = instrument(harness.scope, warm_up, lambda notice: print(notice, file=sys.stderr), retire=retire)
    if MAP_VARIABLE in os.environ:
        _run_afl(harness, feedback, argv[1:])
    else:
        _run_atheris(harness, feedback, argv)


if __name__ == "__main__":
    main(sys.argv[1], [sys.argv[0], *sys.argv[2:]])
