"""The determinism oracle: an input must compile to the same code whatever else its process does."""

import pickle
import re
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from ttfuzz.compiler.source import Kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.execution.compilation import Artefact, Compilation, as_text
from ttfuzz.execution.oracle import AGREES, Input, Oracle
from ttfuzz.execution.plugins import load_plugins
from ttfuzz.execution.task import collect
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.worker import in_fork
from ttfuzz.store.records import Failure, Judgement, OracleName, Verdict

Outputs = dict[str, str]  # of each stage, in order; a binary in hexadecimal
_THREADS = 3
_STAND_INS = ("cuda:90", "hip:gfx942")
_NAME = re.compile(r"(?:[%^#!]|\$L__|\.LBB)[\w.$]+")
DEBUG_INFORMATION = re.compile(
    r"(?m) ?loc\(.*\)|^#loc.*\n|^\s*\.(loc|file)\s.*\n|,? !dbg !\d+|^!\d+ = .*\n|(//|;[ \t]).*"
)


class Difference(NamedTuple):
    stage: str
    only_names: bool
    line: str


def stage_outputs(subject: Input, history: Sequence[Input] = ()) -> Outputs:
    """Compiles in this process, as far as the input gets."""
    for earlier in history:
        collect(earlier, Compilation())
    return dict(collect(subject, Compilation({Artefact.STAGE_OUTPUTS})).artefacts.get(Artefact.STAGE_OUTPUTS, {}))


def _plain_outputs(kernel: Kernel) -> Outputs:
    """Compiles with none of our hooks, which are not for threads."""
    backend, outputs = backend_for(kernel.target), {}
    options = backend.parse_options(kernel.options)
    code, metadata = backend.front_end(kernel.source, options), {"target": backend.gpu, **options.__dict__}
    for stage, function in backend.stages(options, kernel.source.language).items():
        outputs[stage] = as_text(code := function(code, metadata))
    return outputs


def _in_threads(subject: Input, history: Sequence[Input]) -> list[Outputs]:
    kernels = [each.load() for each in (*history, *[subject] * _THREADS) if isinstance(each, KernelInput)]
    with ThreadPoolExecutor(_THREADS) as pool:
        futures = [pool.submit(_plain_outputs, kernel) for kernel in kernels]
    return [future.result() for future in futures[-_THREADS:] if not future.exception()]


def _in_another_process(subject: Input) -> list[Outputs]:
    run = Child([sys.executable, "-P", "-m", __name__], given=pickle.dumps(subject)).wait()
    return [] if run.code else [pickle.loads(run.stdout)]


def _without_names(text: str) -> str:
    numbers: dict[str, int] = {}
    bare = _NAME.sub(lambda name: f"%{numbers.setdefault(name[0], len(numbers))}", DEBUG_INFORMATION.sub("", text))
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
class Determinism(Oracle):
    history: tuple[Input, ...] = ()
    ways: tuple[str, ...] = ("again", "after other inputs", "in threads", "in another process")
    name = OracleName.DETERMINISM
    runs_first = takes_history = True

    @classmethod
    def for_campaign(cls) -> None:
        return None  # the follow-up process checks a sample

    @classmethod
    def for_replay(cls, failure: Failure | None, history: Sequence[Input]) -> Self:
        return cls(tuple(history))

    @classmethod
    def usual_history(cls) -> list[Input]:
        return [*ProgramKind(_STAND_INS).simplest()]  # any kernel sets off what compiling leaves behind

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure:
        history = self.history
        ways: dict[str, Callable[[], list[Outputs]]] = {
            "again": lambda: [stage_outputs(subject)],
            "after other inputs": lambda: [stage_outputs(subject, history)],
            "in threads": partial(_in_threads, subject, history),
            "in another process": partial(_in_another_process, subject),
        }
        if not (alone := in_fork(partial(stage_outputs, subject), Outputs())):
            return Judgement(False, "it does not compile")
        for way in self.ways:
            if way == "in threads" and not isinstance(subject, KernelInput):
                continue
            if not (results := in_fork(ways[way], list[Outputs]())):
                return Judgement(False, f"it does not compile {way}")
            if way == "after other inputs" and len(history) > 1:
                results += in_fork(lambda: [stage_outputs(subject, history[::-1])], list[Outputs]())
            if found := next(filter(None, (first_difference(alone, each) for each in results)), None):
                kind = f"the output differs when compiled {way}{', in names only' if found.only_names else ''}"
                verdict = Verdict.NON_DETERMINISM
                return Failure(oracle=self.name, verdict=verdict, kind=kind, detail=found.line, stage=found.stage)
        return AGREES


if __name__ == "__main__":
    load_plugins()
    sys.stdout.buffer.write(pickle.dumps(stage_outputs(pickle.loads(sys.stdin.buffer.read()))))
