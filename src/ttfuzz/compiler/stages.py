"""Compiles in-process, as `triton.compile` would, with no disk cache."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any

from triton._C.libtriton import ir, llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend
from triton.runtime.driver import driver

from ttfuzz.compiler import passes
from ttfuzz.compiler.driver import Gpu, StandInDriver
from ttfuzz.compiler.modules import EMPTY_MODULE, generic_text, parse_module
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import Kernel
from ttfuzz.compiler.targets import TARGETS, MissingToolError, Target, unknown_target
from ttfuzz.compiler.versions import missing_tool
from ttfuzz.isolation.worker import in_fork
from ttfuzz.store.records import FRONT_END

ASSEMBLY_STAGES = ("ptx", "amdgcn")
BINARY_STAGES = ("cubin", "hsaco")
_DOES_NOT_VERIFY = "error encountered during parsing"
Stages = dict[str, Callable[[Any, dict[str, Any]], Any]]  # in order; each takes the code and the metadata


class InvalidModuleError(Exception):
    """The front end has built IR that does not verify."""


class Backend:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.gpu = GPUTarget(target.backend, target.arch, target.warp_size)
        self.triton = make_backend(self.gpu)
        self.assembly_stage = "ptx" if target.backend == "cuda" else "amdgcn"

    def new_context(self) -> Any:
        context = ir.context()
        ir.load_dialects(context)
        self.triton.load_dialects(context)
        return context

    @contextmanager
    def as_if_on_its_gpu(self) -> Iterator[None]:
        """gsan, `tl.target_info` and some descriptor ops ask the driver. Looking for a real one imports PyTorch."""
        active, driver._active = driver._active, StandInDriver(Gpu(self.target))
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        finally:
            driver._active = active

    def parse_options(self, options: dict[str, Any]) -> Any:
        with self.as_if_on_its_gpu():
            return self.triton.parse_options(dict(options))

    def front_end(self, source: Any, options: Any) -> Any:
        functions, modules = self.triton.get_codegen_implementation(options), self.triton.get_module_map()
        with self.as_if_on_its_gpu():
            return source.make_ir(self.gpu, options, functions, modules, self.new_context())

    def stages(self, options: Any, language: Any = Language.TRITON, first: str | None = None) -> Stages:
        """Returns a language's stock pipeline, from its own first stage unless another is named."""
        stages: Stages = {}
        self.triton.add_stages(stages, options, language)
        return dict(list(stages.items())[list(stages).index(first) if first else 0 :])


def _compiles_for(target: Target) -> bool:
    backend = Backend(target)
    with suppress(Exception):
        return bool(
            lower(
                backend,
                backend.parse_options({}),
                parse_module(EMPTY_MODULE, backend.new_context()),
                "ttir",
                Observer(),
            )
        )
    return False


@cache
def has_target(target: Target) -> bool:
    return str(target) in TARGETS or in_fork(partial(_compiles_for, target), False)


@cache
def backend_for(target: Target) -> Backend:
    if not has_target(target):
        raise unknown_target(str(target))
    if reason := missing_tool(target):
        raise MissingToolError(f"{target} cannot work: {reason}")
    return Backend(target)


class Observer:
    """Is told of each step before it happens, so that a crash can be placed. This one only lets all run."""

    def start_stage(self, stage: str, code: Any) -> bool:
        """`code` is the previous stage's output. Returns whether to go on."""
        return True

    def end_stage(self, stage: str, code: Any) -> None:
        """`code` is its output."""

    def start_llvm(self) -> bool:
        """The module has been translated, and LLVM's optimiser is next. Returns whether to go on."""
        return True

    def optimises_llvm(self) -> bool:
        return True

    def skips(self, step: Pass, module: Any) -> bool:
        return False

    def start_pass(self, step: Pass | None, module: Any) -> None:
        """`step` is None when a pipeline has ended and its stage goes on with other work."""


def run_passes(pipeline: Sequence[Pass], module: Any, observer: Observer) -> None:
    for step in (step for step in pipeline if not observer.skips(step, module)):
        observer.start_pass(step, module)
        step.run(module)
    observer.start_pass(None, module)


class _DeclinedError(Exception):
    """The observer does not want LLVM to run."""


@contextmanager
def _asking_before_llvm(observer: Observer) -> Iterator[None]:
    optimise = llvm.optimize_module

    def ask_first(*args: Any, **keywords: Any) -> Any:
        if not observer.start_llvm():
            raise _DeclinedError
        return optimise(*args, **keywords) if observer.optimises_llvm() else None

    llvm.optimize_module = ask_first
    try:
        with suppress(_DeclinedError):
            yield
    finally:
        llvm.optimize_module = optimise


def lower(
    backend: Backend,
    options: Any,
    code: Any,
    stages: Stages | str,
    observer: Observer,
    run: passes.RunPasses | None = None,
    metadata: dict[str, Any] | None = None,
) -> Any:
    """Runs the stages, or Triton's own from the one named, and returns the last output.

    `run` replaces `run_passes`. `metadata` gets what a launch needs to know. The compiler's exceptions come through.
    """
    stages = backend.stages(options, first=stages) if isinstance(stages, str) else stages
    metadata = {} if metadata is None else metadata
    metadata.update({"target": backend.gpu, **options.__dict__})
    with passes.intercepted(run or partial(run_passes, observer=observer)), _asking_before_llvm(observer):
        for stage, function in stages.items():
            if not observer.start_stage(stage, code):
                break
            observer.end_stage(stage, code := function(code, metadata))
    return code


def first_module(kernel: Kernel, *, with_locations: bool = False) -> str:
    """Returns what the front end makes of it, in generic form."""
    backend = backend_for(kernel.target)
    module = backend.front_end(kernel.source, backend.parse_options(kernel.options))
    return generic_text(module, with_locations=with_locations)


def compile_kernel(kernel: Kernel, observer: Observer, metadata: dict[str, Any] | None = None) -> Any:
    backend = backend_for(kernel.target)
    observer.start_stage(FRONT_END, None)
    options = backend.parse_options(kernel.options)
    stages = backend.stages(options, kernel.source.language)
    try:
        module = backend.front_end(kernel.source, options)
    except RuntimeError as error:
        if str(error) != _DOES_NOT_VERIFY or kernel.source.language != Language.TRITON:
            raise  # Gluon leaves it to the verifier to refuse layouts
        raise InvalidModuleError from None
    return lower(backend, options, module, stages, observer, metadata=metadata)
