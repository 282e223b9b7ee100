"""Takes the place of Triton's launcher, its autotuner and its benchmarks, and hands each launch to the recorder."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any
from unittest.mock import Mock

import triton
import triton.testing
from triton._C.libtriton import nvidia
from triton.runtime.autotuner import Autotuner
from triton.runtime.jit import JITFunction, create_function_from_signature

from ttfuzz.compiler.driver import Gpu, StandInDriver, benchmark_once
from ttfuzz.compiler.source import Specialised
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Target
from ttfuzz.inputs.capturing.journal import AskedForTarget, Gap, Loss
from ttfuzz.inputs.capturing.recorder import Recorder

_IS_A_TRIAL = "_ttfuzz_is_a_trial"  # a keyword of the autotuner's launches
#: What these ask of the GPU does not change which kernels a script launches.
_MERE_MACHINERY = ("torch.", "ttfuzz.", "triton.runtime", "triton.compiler", "triton.backends", "triton.language")


class _Compiled:
    """Answers a script that looks at a compiled kernel, or launches one."""

    n_regs, n_spills, n_max_threads, function, name = 32, 0, 1024, None, "kernel"
    metadata = SimpleNamespace(shared=1024, num_warps=4, num_stages=1, num_ctas=1)

    def __init__(self, recorder: Recorder, kernel: Specialised | None) -> None:
        self._recorder, self._kernel, self.asm = recorder, kernel, defaultdict[str, str](str)

    def _init_handles(self) -> None:
        pass

    def __getitem__(self, grid: Sequence[int]) -> Callable[..., None]:
        def run(*args: Any, **keywords: Any) -> None:
            if kernel := self._kernel:
                names = [name for name, type in kernel.signature.items() if type != "constexpr"]
                names = names if len(args) == len(names) else kernel.function.arg_names
                self._recorder.record(kernel, dict(zip(names, args, strict=False)), grid)

        return run


def _jit_function(kernel: Any) -> Any:
    """Looks through autotuners and heuristics."""
    return kernel if isinstance(kernel, JITFunction) else _jit_function(kernel.fn)


class Launcher:
    def __init__(self, recorder: Recorder, target: Target) -> None:
        self._recorder, self._backend = recorder, backend_for(target)

    def install(self) -> None:
        recorder, prune = self._recorder, Autotuner.prune_configs

        def run(function: Any, *args: Any, grid: Any, warmup: bool, **keywords: Any) -> Any:
            return self._launch(function, args, keywords, None if warmup else grid)

        def try_out(tuner: Any, *args: Any, config: Any, **meta: Any) -> list[float]:
            keywords = meta | config.all_kwargs()
            if config.pre_hook:
                config.pre_hook(tuner.nargs | keywords)
            tuner.fn.run(*args, **keywords | {_IS_A_TRIAL: True})
            return [1.0, 1.0, 1.0]

        def prune_further(tuner: Any, keywords: dict[str, Any]) -> list[Any]:
            tuner.cache_results = False
            return recorder.sample(prune(tuner, keywords), _jit_function(tuner))

        def first_size(mark: Any, *args: Any, **keywords: Any) -> None:
            for each in mark.benchmarks if isinstance(mark.benchmarks, list | tuple) else [mark.benchmarks]:
                first, *others = each.x_vals
                if others:
                    recorder.journal.write(Gap("each `perf_report` was run at its first size alone"))
                values = first if isinstance(first, list | tuple) else [first] * len(each.x_names)
                for line in each.line_vals:
                    mark.fn(**dict(zip(each.x_names, values, strict=False)), **{each.line_arg: line}, **each.args)

        JITFunction.run, Autotuner._bench, Autotuner.prune_configs = run, try_out, prune_further
        triton.compile = triton.compiler.compile = self._compile
        triton.testing.do_bench = triton.testing.do_bench_cudagraph = benchmark_once
        triton.testing.Mark.run = first_size
        nvidia.cublas.CublasLt = Mock()  # which benchmarks compare with
        triton.runtime.driver.set_active(driver := StandInDriver(Gpu(self._backend.target)))
        self.note_questions(driver, ("get_current_target", "get_device_properties"))

    def note_questions(self, owner: object, names: Sequence[str]) -> None:
        """Notes when the script or a library of its own calls one of these functions, which tell GPUs apart."""

        def noting(answer: Callable[..., Any]) -> Callable[..., Any]:
            def ask(*args: Any, **keywords: Any) -> Any:
                if not sys._getframe(1).f_globals.get("__name__", "").startswith(_MERE_MACHINERY):
                    self._recorder.journal.write(AskedForTarget())
                return answer(*args, **keywords)

            return ask

        for name in names:
            setattr(owner, name, noting(getattr(owner, name)))

    def _compile(
        self, source: Any, target: Any = None, options: dict[str, Any] | None = None, **rest: Any
    ) -> _Compiled:
        if isinstance(source, str):
            self._recorder.journal.write(Loss(f"it compiles the IR in {source}, which `ttfuzz run` takes by itself"))
            return _Compiled(self._recorder, None)
        kernel = Specialised(source.fn, source.signature, source.constants, source.attrs, options or {})
        self._recorder.record(kernel, target=f"{target.backend}:{target.arch}" if target else None)
        return _Compiled(self._recorder, kernel)

    def _launch(self, function: Any, args: tuple[Any, ...], keywords: dict[str, Any], grid: Any) -> _Compiled:
        is_a_trial, backend = keywords.pop(_IS_A_TRIAL, False), self._backend.triton
        keywords |= {"debug": True} if function.debug else {}
        bind = create_function_from_signature(function.signature, function.params, backend)
        bound, specialisation, options = bind(*args, **keywords)
        parsed, signature, constants, attrs = function._pack_args(backend, keywords, bound, specialisation, options)
        # A parameter may be an option too.
        options |= {name: value for name, value in keywords.items() if name in vars(parsed)}
        given = {name: value for name, value in options.items() if value is not None}
        kernel = Specialised(function, signature, constants, attrs, given)
        self._recorder.record(kernel, bound, grid(bound) if callable(grid) else grid, is_a_trial=is_a_trial)
        return _Compiled(self._recorder, kernel)
