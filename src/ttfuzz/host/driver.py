"""A driver for Triton whose GPU is the emulator. Triton compiles, caches and tunes as it does on a real one."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NoReturn, Protocol, TypeVar

import torch
import triton
import triton.testing
from triton.compiler.compiler import CompiledKernel
from triton.runtime import _allocation
from triton.runtime.errors import OutOfResources

from ttfuzz.compiler.binary.resources import resources_of
from ttfuzz.compiler.driver import Gpu, StandInDriver, benchmark_once
from ttfuzz.compiler.source import Specialised
from ttfuzz.compiler.targets import MOST_THREADS
from ttfuzz.emulator.faults import DefectError
from ttfuzz.emulator.host.launch import HostRun
from ttfuzz.host.arguments import host_launch
from ttfuzz.host.kernel import LoadedKernel
from ttfuzz.ir.interpreter import UnjudgedError

_MOST_PROGRAMS = (2**31 - 1, 2**16 - 1, 2**16 - 1)  # along each axis, on NVIDIA's GPUs
_DELIBERATE = ("trap", "failed assertion")
Item = TypeVar("Item")


class Audience(Protocol):
    """Is told what becomes of each launch."""

    def start(self, kernel: str) -> None: ...

    def report_progress(self, kernel: str, ended: int, programs: int) -> None: ...

    def warn(self, defect: str) -> None: ...

    def fail(self, defect: str) -> NoReturn: ...

    def skip(self, reason: str) -> NoReturn: ...


class EmulatedDriver(StandInDriver):
    def __init__(self, gpu: Gpu, audience: Audience, seconds: float) -> None:
        """One launch may take so many seconds."""
        super().__init__(gpu)
        self._audience, self._seconds = audience, seconds
        self._is_a_trial = self._is_by_inductor = False
        self.launcher_cls = lambda source, metadata: partial(self._launch, source.signature, metadata)
        self.get_benchmarker = lambda: self._benchmark

    def install(self) -> None:
        load = CompiledKernel._init_handles

        def load_for_the_emulator(compiled: Any) -> None:
            load(compiled)
            compiled.function = compiled.function or LoadedKernel(compiled.asm, compiled.metadata._asdict())

        def from_the_binary(name: str) -> property:
            """Reading it takes as long as a small launch, and few callers ask."""
            return property(lambda compiled: getattr(resources_of(compiled.kernel), name), lambda *ignored: None)

        CompiledKernel._init_handles = load_for_the_emulator
        CompiledKernel.n_regs, CompiledKernel.n_spills = map(from_the_binary, ("registers", "spills"))
        triton.testing.do_bench = triton.testing.do_bench_cudagraph = self._benchmark
        triton.runtime.driver._default = self  # which a test may go back to
        triton.runtime.driver.set_active(self)

    def load_binary(self, name: str, binary: bytes, shared: int, device: int) -> tuple[object, None, int, int, int]:
        return name, None, 0, 0, MOST_THREADS

    def unload_module(self, module: object) -> None:
        pass

    @contextmanager
    def _launching(self, *, is_a_trial: bool, is_by_inductor: bool = False) -> Iterator[None]:
        usual = self._is_a_trial, self._is_by_inductor
        self._is_a_trial, self._is_by_inductor = is_a_trial, is_by_inductor
        try:
            yield
        finally:
            self._is_a_trial, self._is_by_inductor = usual

    def _benchmark(self, work: Callable[[], object], *args: Any, **options: Any) -> float | list[float]:
        """All take the same time, so an autotuner chooses its first configuration that fits."""
        with self._launching(is_a_trial=True):
            return benchmark_once(work, *args, **options)

    def sample(self, configurations: Sequence[Item], function: Any) -> list[Item]:
        """With `record`, it takes Inductor's launches."""
        return list(configurations)[::-1]

    def record(
        self,
        kernel: Specialised,
        arguments: dict[str, Any] | None = None,
        grid: Sequence[int] | None = None,
        *,
        is_a_trial: bool = False,
        is_tuned: bool = False,
    ) -> None:
        assert arguments is not None
        assert grid
        compiled = triton.compile(kernel.source(), options=kernel.options)
        try:
            with self._launching(is_a_trial=is_a_trial, is_by_inductor=True):
                compiled[(*grid, 1, 1)[:3]](*map(arguments.get, kernel.signature))
        except OutOfResources:
            if not is_a_trial:
                raise

    def _launch(self, signature: dict[Any, Any], metadata: Any, *given: Any) -> None:
        __tracebackhide__ = True
        grid, (stream, kernel, _, description, on_entry, on_exit), values = given[:3], given[3:9], given[9:]
        if min(grid) < 0 or (
            self.gpu.target.backend == "cuda" and any(map(int.__gt__, map(int, grid), _MOST_PROGRAMS))
        ):
            raise RuntimeError(f"Triton Error [CUDA]: invalid argument; no GPU takes a grid of {grid}")
        if size := getattr(metadata, "global_scratch_size", 0) * math.prod(grid) * metadata.num_ctas:
            _allocation._allocator.get()(size, metadata.global_scratch_align, stream)  # a GPU needs one to be set
        if on_entry:
            on_entry(description)
        if math.prod(grid):
            self._emulate(kernel, signature, values, grid)
        if on_exit:
            on_exit(description)

    def _emulate(
        self, kernel: LoadedKernel, signature: dict[Any, Any], values: Sequence[Any], grid: Sequence[int]
    ) -> None:
        __tracebackhide__ = True
        audience = self._audience
        audience.start(kernel.name)
        try:
            with torch._C.DisableTorchFunction():
                given = host_launch(
                    signature, values, grid, makes_pointers=kernel.makes_pointers, is_strict=not self._is_by_inductor
                )
            run = HostRun(
                kernel.lowered, kernel.habits, given, self._seconds, partial(audience.report_progress, kernel.name)
            )
            if self._is_a_trial:
                run.try_out(is_undone=self._is_by_inductor)  # which would have tuned on copies
            else:
                run.run()
        except UnjudgedError as error:
            problem, is_a_defect = f"{kernel.name} cannot be emulated: {error}", False
        except DefectError as error:
            problem, is_a_defect = kernel.describe(error.defect), True
            if error.defect.kind.startswith(_DELIBERATE):  # a test may expect it
                raise RuntimeError(f"device-side assert triggered in {problem}") from None
        else:
            if minor := run.suspicions.minor_defect:
                audience.warn(kernel.describe(minor))
            return
        (audience.fail if is_a_defect else audience.skip)(problem)
