"""The determinism oracle: an input must compile to the same code whatever else its process does."""

import pickle
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ttfuzz.compiler.source import Kernel, load_kernel
from ttfuzz.compiler.stages import Observer, backend_for
from ttfuzz.harness.checked import Checked
from ttfuzz.harness.job import CompilerError, Job, Progress, SharedPosition, perform
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.worker import in_fork
from ttfuzz.store.records import DETAILS, PARSE, VALIDATION, Oracle, Validation, Verdict

Outputs = dict[str, str]  # of each stage, in order; a binary in hexadecimal
_THREADS = 3
_NAME = re.compile(r"(?:[%^#!]|\$L__|\.LBB)[\w.$]+")
_DEBUG_INFORMATION = re.compile(
    r"(?m) ?loc\(.*\)|^#loc.*\n|^\s*\.(loc|file)\s.*\n|,? !dbg !\d+|^!\d+ = .*\n|(//|;\s).*"
)


class Difference(NamedTuple):
    stage: str
    only_names: bool
    line: str


def _text(code: Any) -> str:
    return code.hex() if isinstance(code, bytes) else str(code)


class _Recorder(Observer):
    def __init__(self) -> None:
        self.outputs: Outputs = {}

    def end_stage(self, stage: str, code: Any) -> None:
        self.outputs[stage] = _text(code)


@dataclass(frozen=True)
class _Recorded(Checked):
    recorder: _Recorder

    def compile(self, progress: Progress) -> None:
        progress.watcher = self.recorder
        self.inner.compile(progress)


def stage_outputs(job: Job, history: Sequence[Job] = ()) -> Outputs:
    """In this process, and as far as the job gets."""
    recorder = _Recorder()
    for each in (*history, _Recorded(job, recorder)):
        with suppress(CompilerError):
            perform(each, SharedPosition(), None)
    return recorder.outputs


def _plain_outputs(kernel: Kernel) -> Outputs:
    """With none of our hooks, which are not for threads."""
    backend, outputs = backend_for(kernel.target), {}
    options = backend.parse_options(kernel.options)
    code, metadata = backend.front_end(kernel.source, options), {"target": backend.gpu, **options.__dict__}
    for stage, function in backend.stages(options).items():
        outputs[stage] = _text(code := function(code, metadata))
    return outputs


def _in_threads(job: KernelJob, history: Sequence[Job]) -> list[Outputs]:
    jobs = [*(each for each in history if isinstance(each, KernelJob)), *[job] * _THREADS]
    kernels = [load_kernel(each.text, each.filename, each.target) for each in jobs]
    with ThreadPoolExecutor(_THREADS) as pool:
        futures = [pool.submit(_plain_outputs, kernel) for kernel in kernels]
    return [future.result() for future in futures[-_THREADS:] if not future.exception()]


def _in_another_process(job: Job) -> list[Outputs]:
    command = [sys.executable, "-P", "-m", __name__]
    run = subprocess.run(command, input=pickle.dumps(job), capture_output=True, check=False)
    return [] if run.returncode else [pickle.loads(run.stdout)]


def _without_names(text: str) -> str:
    numbers: dict[str, int] = {}
    bare = _NAME.sub(lambda name: f"%{numbers.setdefault(name[0], len(numbers))}", _DEBUG_INFORMATION.sub("", text))
    return " ".join(bare.split())


def first_difference(old: Outputs, new: Outputs) -> Difference | None:
    for stage, text in old.items():
        if (other := new.get(stage, "")) != text:
            pairs = zip([*text.splitlines(), ""], [*other.splitlines(), ""], strict=False)
            before, after = next(((a.strip(), b.strip()) for a, b in pairs if a != b), ("", ""))
            line = f"`{before[:80]}` became `{after[:80]}`" if "\n" in text else "the bytes differ"
            return Difference(stage, _without_names(text) == _without_names(other), line)
    return None


@dataclass(frozen=True)
class Repeated(Checked):
    """All compiling is done in forks, so it needs a worker in which nothing has been compiled."""

    history: tuple[Job, ...] = ()
    ways: tuple[str, ...] = ("again", "after other inputs", "in threads", "in another process")
    oracle = Oracle.DETERMINISM

    def compile(self, progress: Progress) -> None:
        job, history = self.inner, self.history
        ways: dict[str, Callable[[], list[Outputs]]] = {
            "again": lambda: [stage_outputs(job)],
            "after other inputs": lambda: [stage_outputs(job, history)],
            "in threads": lambda: _in_threads(job, history) if isinstance(job, KernelJob) else [],
            "in another process": partial(_in_another_process, job),
        }
        progress.target = job.target_name()
        progress.publish(VALIDATION)
        alone = in_fork(partial(stage_outputs, job), Outputs())
        for way in self.ways if alone else ():
            results = in_fork(ways[way], list[Outputs]())
            if way == "after other inputs" and len(history) > 1:
                results += in_fork(lambda: [stage_outputs(job, history[::-1])], list[Outputs]())
            if difference := next(filter(None, (first_difference(alone, each) for each in results)), None):
                progress.publish(difference.stage)
                names = ", in names only" * difference.only_names
                message = f"the output differs when compiled {way}{names}{DETAILS}{difference.line}"
                raise CompilerError(message, Verdict.NON_DETERMINISM)
        progress.validation = Validation(bool(alone), "" if alone else "it does not compile")
        progress.publish(next(reversed(alone), PARSE))


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(stage_outputs(pickle.loads(sys.stdin.buffer.read()))))
