"""Runs an ordinary bug-report script with no GPU, and turns each of its launches into a kernel file."""

import ast
import importlib.util
import runpy
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import triton
from triton.runtime.autotuner import Autotuner
from triton.runtime.jit import JITFunction, create_function_from_signature

from ttfuzz.compiler.driver import StandInDriver
from ttfuzz.compiler.kernel_text import kernel_text
from ttfuzz.compiler.modules import generic_text
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import UnjudgedError, interpret
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.program.kernel_file import names_bound_by
from ttfuzz.program.launch import Launch, data_origin
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import Cause

_MOST_LAUNCHES = 64
_MOST_STEPS = 200_000  # for filling in a launch's results, so that the script can go on
_IMPORT_SECONDS = 120  # for PyTorch, whose start is not the script's time
_MEMORY_FACTOR = 4  # a script's "cuda" tensors live on the host too


def is_script(text: str) -> bool:
    """Tells whether it launches or compiles a kernel itself, and does not just say how to."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return False
    has_signature = any(
        "SIGNATURE" in names_bound_by(node) and not isinstance(node.value, ast.List | ast.Tuple)
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
    )
    if has_signature and any("kernel" in names_bound_by(node) for node in tree.body):
        return False
    callees = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(
        isinstance(each, ast.Subscript) or getattr(each, "attr", "") in ("compile", "warmup") for each in callees
    )


class _Capture:
    def __init__(self, target: str | None, seconds: float) -> None:
        self._fills_in_until = time.process_time() + seconds / 2  # our own work must not use up the script's time
        self.files: dict[str, str] = {}  # by their text without data, so that repeats of a launch count once
        self._target = target
        self._backend = backend_for(Target.parse(target or FALLBACK_TARGET))

    def install(self) -> None:
        """This cannot be undone, so call it in a worker."""
        capture = self

        def run(function: Any, *args: Any, grid: Any, warmup: bool, **keywords: Any) -> Any:
            return capture.launch(function, args, keywords, None if warmup else grid)

        def benchmark(tuner: Any, *args: Any, config: Any, **meta: Any) -> list[float]:
            tuner.fn.run(*args, **meta | config.all_kwargs() | {"_ttfuzz_keeps_memory": True})
            return [1.0, 1.0, 1.0]

        JITFunction.run, Autotuner._bench, triton.compile = run, benchmark, self.compile
        triton.compiler.compile = self.compile
        triton.runtime.driver.set_active(StandInDriver(self._backend.gpu))

    def compile(self, source: Any, target: Any = None, options: dict[str, Any] | None = None) -> None:
        if not isinstance(source, str):
            name = self._target or (f"{target.backend}:{target.arch}" if target else FALLBACK_TARGET)
            self._add(
                kernel_text(source.fn, source.signature, source.constants, source.attrs, options or {}, name), None
            )

    def launch(self, function: Any, args: tuple[Any, ...], keywords: dict[str, Any], grid: Any) -> None:
        from ttfuzz.inputs import host_tensors  # needs torch

        keeps_memory, backend = keywords.pop("_ttfuzz_keeps_memory", False), self._backend.triton
        keywords |= {"debug": True} if function.debug else {}
        bound, specialisation, options = create_function_from_signature(function.signature, function.params, backend)(
            *args, **keywords
        )
        _, signature, constants, attrs = function._pack_args(backend, keywords, bound, specialisation, options)
        given = {name: value for name, value in options.items() if value is not None}
        text = kernel_text(function, signature, constants, attrs, given, self._target or FALLBACK_TARGET)
        sizes = grid(bound) if callable(grid) else grid
        launch, write_back = host_tensors.launch_of(bound, signature, sizes) if sizes else (None, None)
        self._add(text, launch)
        if launch and write_back and not keeps_memory and time.process_time() < self._fills_in_until:
            _fill_in(text, launch, write_back)

    def _add(self, text: str, launch: Launch | None) -> None:
        if text not in self.files and len(self.files) < _MOST_LAUNCHES:
            self.files[text] = text + (f'\n\nLAUNCH = "{data_origin(launch)}"\n' if launch else "")


def _fill_in(text: str, launch: Launch, write_back: Callable[..., None]) -> None:
    """Where this fails the script goes on with its tensors as they were."""
    try:
        kernel = load_kernel(text, "captured.py")
        backend = backend_for(kernel.target)
        module = generic_text(backend.front_end(kernel.source, backend.parse_options(kernel.options)))
        write_back(interpret(mlir_parser.parse_module(module).root, launch, _MOST_STEPS))
    except (UnjudgedError, triton.CompilationError, InputError):
        return
    except (TypeError, ValueError, LookupError, AttributeError):  # or the script would be blamed for them
        raise InternalError(traceback.format_exc()) from None


def _pretend_cuda(target: str | None) -> None:
    if importlib.util.find_spec("torch"):
        from ttfuzz.inputs import host_tensors

        host_tensors.pretend_cuda(Target.parse(target or FALLBACK_TARGET))


def _run_script(path: Path, target: str | None, seconds: float) -> list[str]:
    capture = _Capture(target, seconds)
    capture.install()
    sys.argv, sys.path[:0] = [str(path)], [str(path.parent)]
    try:
        names = runpy.run_path(str(path), run_name="__main__")
        for name, test in list(names.items()) if not capture.files else []:
            if name.startswith("test") and callable(test) and not test.__code__.co_argcount:
                test()
    except (InputError, InternalError):
        raise
    except (Exception, SystemExit) as error:  # after a launch, most likely the script's own comparison
        if isinstance(error, ModuleNotFoundError) and error.name == "torch":
            raise InputError("this script needs PyTorch; `scripts/setup --torch` installs it beside Triton") from None
        if not capture.files:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
            raise InputError(f"{f'line {lines[-1]}: ' if lines else ''}{type(error).__name__}: {error}") from None
    if not capture.files:
        raise InputError("the script ran and launched no kernel")
    return list(capture.files.values())


def captured_kernels(path: Path, target: str | None, limits: Limits | None = None) -> list[str]:
    """Executes the script."""
    limits = limits or Limits()
    memory = _MEMORY_FACTOR * limits.memory
    worker: Worker[Callable[[], Any], Any] = Worker(lambda work: work(), Limits(_IMPORT_SECONDS, memory))
    try:
        if not isinstance(files := worker.call(partial(_pretend_cuda, target)), Death):
            worker.limits = Limits(limits.seconds, memory)
            files = worker.call(partial(_run_script, path.absolute(), target, limits.seconds))
    finally:
        worker.stop()
    if not isinstance(files, Death):
        return list(files)
    if files.exceeded == Cause.TIME:
        raise InputError(f"the script was still running at the time-out of {limits.seconds:g} s; --timeout raises it")
    if files.exceeded:
        raise InputError(f"the script took more than {memory >> 20} MB of memory; --memory raises that")
    raise InputError("the script crashed by itself")
