"""Gets real IR for the lower harnesses from kernels, in a worker of its own, since lowering can crash too."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from triton.compiler.errors import CompilationError

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, Observer, compile_kernel
from ttfuzz.harness.base import KernelFeed
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.program.choices import Choices
from ttfuzz.program.generator import compile_cost, generate
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.profiles import first_within, keeps, restricted
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.profile import Profile

_MOST_COST = 250  # small modules mutate and compile faster, and make better reports
_MOST_FED_COST = 600


class _StopError(Exception):
    """Carries the text that was asked for."""


class _Snapshot(Observer):
    def __init__(self, passes: int | None) -> None:
        self._passes_left = passes

    def start_stage(self, stage: str, code: Any) -> bool:
        if stage in ASSEMBLY_STAGES:
            raise _StopError(code)
        return True

    def start_pass(self, step: Pass | None, module: Any) -> None:
        if step and self._passes_left == 0:
            raise _StopError(generic_text(module))
        if step and self._passes_left is not None:
            self._passes_left -= 1


def _lower(text: str, passes: int | None) -> str | None:
    try:
        compile_kernel(load_kernel(text, "kernel.py"), _Snapshot(passes))
    except _StopError as stop:
        return str(stop)
    except (RuntimeError, CompilationError):
        return None  # the kernel harness is there to report that
    return None


def _to_generic(text: str) -> str | None:
    try:
        return generic_text(parse_module(text, context_for_any_target()))
    except RuntimeError:
        return None


def _reprint_all(texts: Sequence[str]) -> list[str]:
    context, printed = context_for_any_target(), []
    for text in texts:
        try:
            printed.append(str(parse_module(text, context).str_nodebug()))
        except RuntimeError:
            continue
    return printed


class Lowering:
    def __init__(self, targets: Sequence[str], kernels: KernelFeed, profile: Profile | None = None) -> None:
        self._profile = profile
        self._targets = targets
        self._kernels = kernels
        self._worker: Worker[Callable[[], Any], Any] = Worker(lambda work: work(), Limits(seconds=5))
        self.generic_form = lru_cache(maxsize=64)(self._generic_form)

    def next_program(self, choices: Choices) -> ProgramSpec:
        """One that the kernel harness has kept, or else a small fresh one."""
        while spec := self._kernels():
            is_small = compile_cost(spec, measure_capabilities(spec.target)) <= _MOST_FED_COST
            if spec.target in self._targets and is_small and keeps(spec, self._profile):
                return spec
        capabilities = restricted(measure_capabilities(choices.pick(self._targets)), self._profile)
        while True:
            fresh = first_within(self._profile, lambda attempt: generate(choices, [capabilities]))
            if compile_cost(fresh, capabilities) <= _MOST_COST:
                return fresh

    def mlir(self, spec: ProgramSpec, passes: int) -> str | None:
        """In generic form, after that many passes of the stock pipeline."""
        return self._ask(partial(_lower, kernel_source(spec), passes))

    def llvm(self, spec: ProgramSpec) -> str | None:
        return self._ask(partial(_lower, kernel_source(spec), None))

    def custom_forms(self, texts: Sequence[str]) -> list[str]:
        """As Triton prints those that verify."""
        return self._ask(partial(_reprint_all, texts)) or []

    def _generic_form(self, text: str) -> str | None:
        return self._ask(partial(_to_generic, text))

    def _ask(self, work: Callable[[], Any]) -> Any:
        result = self._worker.call(work)
        return None if isinstance(result, Death) else result

    def close(self) -> None:
        self._worker.stop()
