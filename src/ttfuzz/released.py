"""The jobs and harnesses of released versions, in terms of today's inputs and oracles. Only `moved` names this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.inputs import lowering
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.llvm import LlvmInput
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.inputs.program import Program, gpu_variants, kernel_input
from ttfuzz.inputs.registry import kind_named
from ttfuzz.inputs.text import TextInput
from ttfuzz.oracles.determinism import Determinism
from ttfuzz.oracles.on_gpu import GpuLaunch
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.program.choices import Choices
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.search.stages import Stages
from ttfuzz.store.entry import Entry

_OF_A_TASK = {name: name for name in ("thorough", "trace_folder", "last_stage")} | {"only_if_new": "judges_only_new"}


def unchecked(job: Input | Task) -> Input:
    return Task.of(job).input


def _job(make: Callable[..., Any], base: type) -> Any:
    """Returns a class that makes an input or a task, and that `isinstance` takes."""

    class Job(type):
        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, base)

        def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
            settings = {new: keywords.pop(old) for old, new in _OF_A_TASK.items() if old in keywords}
            made = make(*arguments, **keywords)
            return replace(Task.of(made), **settings) if settings else made

    return Job(base.__name__, (), {})


def _judged(oracle: Callable[..., Any]) -> Any:
    return _job(lambda inner, *rest, **keywords: Task(unchecked(inner), (oracle(*rest, **keywords),)), Task)


KernelJob = _job(kernel_input, KernelInput)
PassesJob, LlvmJob, ParserJob = (_job(each, each) for each in (MlirInput, LlvmInput, TextInput))
Validated, Repeated, OnGpu = map(_judged, (PassValidation, Determinism, GpuLaunch))
expectations, compile_script, output_of = (
    lambda job, *rest, method=method: getattr(unchecked(job), method)(*rest)
    for method in ("expectations", "script", "output_ir")
)


def variant_files(spec: ProgramSpec, choices: Choices) -> list[str]:
    return [each.text for each in gpu_variants(Program(spec), choices)]


class Harness:
    """Takes and gives bytes."""

    def __init__(self, name: str, *arguments: Any, **keywords: Any) -> None:
        self._kind = kind = kind_named(name)(*arguments, **keywords)
        self.name, self.scope, self.targets, self.close = name, kind.scope, kind.targets, lowering.stop
        self.check, self.warm_up_jobs, self.vary = kind.from_entry, kind.warm_up_tasks, Stages(kind).vary

    def decode(self, data: bytes) -> Any:
        subject = self._kind.decode(data)
        return subject.program() or getattr(subject, "case", None) or subject.text

    def canonical(self, data: bytes) -> Entry:
        return self._kind.decode(data).entry()

    def simplest(self) -> Sequence[bytes]:
        return [*map(self._kind.encode, self._kind.simplest())]

    def generate(self, choices: Choices) -> bytes:
        return self._kind.encode(self._kind.generate(choices))

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        kind = self._kind
        return kind.encode(kind.mutate(kind.decode(data), choices, kind.decode(donor) if donor else None))

    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        return map(self._kind.encode, self._kind.trimmed(self._kind.decode(data), choices))

    def job(self, data: bytes, *, thorough: bool) -> Input | Task:
        return self._kind.decode(data) if thorough else Task(self._kind.decode(data), thorough=False)

    def traits(self, data: bytes) -> frozenset[str]:
        return self._kind.decode(data).traits()


HARNESSES = {name: partial(Harness, name) for name in ("kernel", "parser", "passes", "llvm", "tool")}
KernelHarness, ParserHarness, PassesHarness, LlvmHarness, ToolHarness = HARNESSES.values()
