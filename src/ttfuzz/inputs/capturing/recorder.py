"""Takes the place of Triton's launcher, and writes each launch down as a kernel file."""

import math
import os
import pickle
import re
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO, NamedTuple, TypeVar
from unittest.mock import Mock

import triton
import triton.testing
from msgspec.structs import replace
from triton._C.libtriton import nvidia
from triton.runtime.autotuner import Autotuner
from triton.runtime.jit import JITFunction, create_function_from_signature

from ttfuzz.compiler.driver import StandInDriver, benchmark_once
from ttfuzz.compiler.kernel_text import kernel_text
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for, first_module
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.ir.interpreter import Execution, UnjudgedError, interpret, sample_of
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import Launch, data_origin
from ttfuzz.program.provenance import Provenance
from ttfuzz.store.errors import InputError, InternalError

MOST_LAUNCHES, MOST_OF_A_KERNEL, MOST_CONFIGURATIONS = 256, 16, 4
_MOST_STEPS = 100_000  # for filling in a launch's results, so that the script can go on
_MOST_PROGRAMS = 512
_IS_A_TRIAL = "_ttfuzz_is_a_trial"  # a keyword of the autotuner's launches, which must leave memory as it was
Item = TypeVar("Item")


class Captured(NamedTuple):
    code: str  # a kernel file with neither of the next two, by which repeats are known
    provenance: Provenance
    origin: str | None
    note: str | None

    @property
    def text(self) -> str:
        return f"{self.code}{self.provenance.assignment()}\n" + (
            f'\n\nLAUNCH = "{self.origin}"\n' if self.origin else ""
        )


class Specialised(NamedTuple):
    """A kernel as `ASTSource` and `triton.compile` take it."""

    function: Any
    signature: dict[str, Any]
    constants: dict[tuple[int, ...], Any]
    attrs: dict[tuple[int, ...], Any]
    options: dict[str, Any]


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """Returns the first, the last, and others evenly between them."""
    return list(items) if len(items) <= count else [items[at * (len(items) - 1) // (count - 1)] for at in range(count)]


def provenance_of(function: Any, script: Path) -> Provenance:
    """A kernel that was generated as the script ran is placed at the script's line."""
    code = function.fn.__code__
    path = Path(code.co_filename)
    line = code.co_firstlineno + next((at for at, each in enumerate(function.raw_src) if re.match(r"\s*def ", each)), 0)
    if not path.is_file() or any(part.startswith("ttfuzz-inductor-") for part in path.parts):
        lines = [frame.lineno for frame in traceback.extract_stack() if frame.filename == str(script)]
        path, line = script, (lines or [1])[-1] or 1
    path = Path(os.path.abspath(path))  # noqa: PTH100
    return Provenance(
        code.co_name, str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path), line
    )


class _Compiled:
    """Answers a script that looks at a compiled kernel, or launches one."""

    n_regs, n_spills, n_max_threads, function, name = 32, 0, 1024, None, "kernel"
    metadata = SimpleNamespace(shared=1024, num_warps=4, num_stages=1, num_ctas=1)

    def __init__(self, recorder: "Recorder", kernel: Specialised | None) -> None:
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


class Recorder:
    """Each record is written at once, so that a script that dies or never ends loses none."""

    def __init__(self, script: Path, target: str | None, seconds: float, output: BinaryIO) -> None:
        self._script, self._target, self._output = script, target, output
        self._fills_in_until = time.process_time() + seconds / 2  # our own work must not use up the script's time
        self._backend = backend_for(Target.parse(target or FALLBACK_TARGET))
        self._has_launch: dict[str, bool] = {}  # by their code
        self._counts, self._notes = Counter[Provenance](), set[str]()
        self._has_true_data = True  # until a launch's results are missing

    @property
    def count(self) -> int:
        return len(self._has_launch)

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.add(text)
            self._write(text)

    def _write(self, record: Captured | str) -> None:
        self._output.write(pickle.dumps(record))
        self._output.flush()

    def install(self) -> None:
        recorder, prune = self, Autotuner.prune_configs

        def run(function: Any, *args: Any, grid: Any, warmup: bool, **keywords: Any) -> Any:
            return recorder._launch(function, args, keywords, None if warmup else grid)

        def try_out(tuner: Any, *args: Any, config: Any, **meta: Any) -> list[float]:
            keywords = meta | config.all_kwargs()
            if config.pre_hook:
                config.pre_hook(tuner.nargs | keywords)
            tuner.fn.run(*args, **keywords | {_IS_A_TRIAL: True})
            return [1.0, 1.0, 1.0]

        def prune_further(tuner: Any, keywords: dict[str, Any]) -> list[Any]:
            tuner.cache_results = False
            return recorder.sample(prune(tuner, keywords), tuner.base_fn.__name__)

        def first_size(mark: Any, *args: Any, **keywords: Any) -> None:
            recorder.note("each `perf_report` was run at its first size alone")
            for each in mark.benchmarks if isinstance(mark.benchmarks, list | tuple) else [mark.benchmarks]:
                first = each.x_vals[0]
                sizes = dict(
                    zip(each.x_names, first if isinstance(first, list | tuple) else [first] * 99, strict=False)
                )
                for line in each.line_vals:
                    mark.fn(**sizes, **{each.line_arg: line}, **each.args)

        JITFunction.run, Autotuner._bench, Autotuner.prune_configs = run, try_out, prune_further
        triton.compile = triton.compiler.compile = self._compile
        triton.testing.do_bench = triton.testing.do_bench_cudagraph = benchmark_once
        triton.testing.Mark.run = first_size
        nvidia.cublas.CublasLt = Mock()  # which benchmarks compare with
        triton.runtime.driver.set_active(StandInDriver(self._backend.gpu))

    def sample(self, configurations: Sequence[Item], name: str) -> list[Item]:
        if len(configurations) > MOST_CONFIGURATIONS:
            self.note(f"took {MOST_CONFIGURATIONS} of the {len(configurations)} autotuning configurations of {name}")
        return spread(configurations, MOST_CONFIGURATIONS)

    def _compile(
        self, source: Any, target: Any = None, options: dict[str, Any] | None = None, **rest: Any
    ) -> _Compiled:
        if isinstance(source, str):
            return _Compiled(self, None)
        kernel = Specialised(source.fn, source.signature, source.constants, source.attrs, options or {})
        self.record(kernel, target=f"{target.backend}:{target.arch}" if target else None)
        return _Compiled(self, kernel)

    def _launch(self, function: Any, args: tuple[Any, ...], keywords: dict[str, Any], grid: Any) -> _Compiled:
        is_a_trial, backend = keywords.pop(_IS_A_TRIAL, False), self._backend.triton
        keywords |= {"debug": True} if function.debug else {}
        bind = create_function_from_signature(function.signature, function.params, backend)
        bound, specialisation, options = bind(*args, **keywords)
        parsed, signature, constants, attrs = function._pack_args(backend, keywords, bound, specialisation, options)
        options |= {
            name: value for name, value in keywords.items() if name in vars(parsed)
        }  # a parameter may be one too
        given = {name: value for name, value in options.items() if value is not None}
        kernel = Specialised(function, signature, constants, attrs, given)
        self.record(kernel, bound, grid(bound) if callable(grid) else grid, is_a_trial=is_a_trial)
        return _Compiled(self, kernel)

    def record(
        self,
        kernel: Specialised,
        arguments: dict[str, Any] | None = None,
        grid: Sequence[int] | None = None,
        *,
        target: str | None = None,
        is_a_trial: bool = False,
        is_tuned: bool = False,
    ) -> None:
        """Without a grid, the kernel is only compiled."""
        provenance = replace(provenance_of(kernel.function, self._script), is_tuned=is_tuned or is_a_trial)
        try:
            code = kernel_text(*kernel, self._target or target or FALLBACK_TARGET)
        except InputError as error:
            self._has_true_data = False
            return self.note(f"passed over {provenance.place}: {error}")
        launch, write_back, note, is_filled = None, None, None, False
        if grid and arguments is not None:
            from ttfuzz.inputs import host_tensors  # needs torch

            if not math.prod(grid):
                return self._keep(Captured(code, provenance, None, None))
            launch, write_back, note = host_tensors.read_launch(arguments, kernel.signature, grid)
        is_new = not self._has_launch.get(code) and self._has_room(code, provenance)
        if launch and (is_new or not is_a_trial) and time.process_time() < self._fills_in_until:
            is_whole = not is_a_trial and math.prod(launch.grid) <= _MOST_PROGRAMS
            if run := _interpreted(code, launch, is_whole=is_whole):
                note = self._own_fault(run, launch)
                if is_filled := is_whole and not note:
                    assert write_back
                    write_back(run)
        self._has_true_data &= is_filled or is_a_trial or not grid
        if is_new:
            self._keep(Captured(code, provenance, data_origin(launch) if launch else None, note))

    def _own_fault(self, run: Execution, launch: Launch) -> str | None:
        """Addresses held in tensors mean nothing here, and indices that we failed to compute are not the user's."""
        is_true = self._has_true_data or all(DTYPES[each.dtype].is_float for each in launch.memories.values())
        stray = next((each for each in run.strays if "outside all" not in each), None)
        return f"its own launch {stray}, which is a bug of the kernel or its caller" if stray and is_true else None

    def _has_room(self, code: str, provenance: Provenance) -> bool:
        if code not in self._has_launch and self.count >= MOST_LAUNCHES:
            self.note(f"kept the first {MOST_LAUNCHES} distinct launches")
        elif code not in self._has_launch and self._counts[provenance] >= MOST_OF_A_KERNEL:
            self.note(f"kept the first {MOST_OF_A_KERNEL} distinct launches of {provenance.kernel}")
        else:
            return True
        return False

    def _keep(self, captured: Captured) -> None:
        is_first = captured.code not in self._has_launch
        if (is_first and self._has_room(captured.code, captured.provenance)) or captured.origin:
            self._counts[captured.provenance] += is_first
            self._has_launch[captured.code] = bool(captured.origin)
            self._write(captured)


def _interpreted(text: str, launch: Launch, *, is_whole: bool) -> Execution | None:
    """Where this fails the script goes on with its tensors as they were."""
    try:
        module = module_from(first_module(load_kernel(text, "captured.py")))
        return interpret(module, launch, _MOST_STEPS, None if is_whole else sample_of(launch.grid, 2))
    except (UnjudgedError, triton.CompilationError, InputError, RuntimeError):
        return None
    except (TypeError, ValueError, LookupError, AttributeError):  # or the script would be blamed for them
        raise InternalError(traceback.format_exc()) from None
