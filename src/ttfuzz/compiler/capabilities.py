"""Asks the installed Triton what it supports, so that no table of versions is needed."""

import hashlib
import inspect
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
import triton.language as tl

from ttfuzz.compiler.native import libraries
from ttfuzz.compiler.source import Kernel, load_kernel
from ttfuzz.compiler.stages import Observer, backend_for, compile_kernel
from ttfuzz.compiler.targets import Target
from ttfuzz.isolation.worker import in_fork
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import Attr
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import cache_folder, write_atomically

#: The default comes first, and repeats add weight. None leaves an option to Triton.
_OPTION_VALUES: dict[str, tuple[Attr, ...]] = {
    "num_warps": (*[4] * 10, 8, 8, 8, 8, 2, 2, 1, 1, 16, 32),
    "num_stages": (None, None, None, None, 1, 2, 3, 4, 5),
    "num_ctas": (*[None] * 20, 2, 2, 4),
    "maxnreg": (*[None] * 20, 128, 168),
    "enable_fp_fusion": (True, True, False),
    "sanitize_overflow": (False, False, False, None),  # its checks cost the front end much, and are mostly dead
    "debug": (*[None] * 24, True),
    "waves_per_eu": (*[None] * 6, 1, 2, 4),
    "matrix_instr_nonkdim": (None, None, None, 16, 32),
    "kpack": (None, None, None, 2),
    "allow_flush_denorm": (*[None] * 9, True),
    "schedule_hint": (*[None] * 14, "attention"),
}
_DOT_DTYPES = ("fp16", "bf16", "fp32", "fp64", "i8", *(name for name, dtype in DTYPES.items() if dtype.is_fp8))
_TRIAL = """import triton
import triton.language as tl
from triton.language.extra import libdevice
SIGNATURE = {{"x": "*{dtype}"}}
@triton.jit
def kernel(x):
    v = tl.load(x + tl.arange(0, 32))
    {statement}
"""
_Supported = dict[str, tuple[str, ...]]
_Trials = dict[str, tuple[str, list[str], bool]]  # a statement, its element types, and whether ptxas must agree


def _ptxas_refuses(kernel: Kernel) -> bool:
    try:
        compile_kernel(kernel, Observer())
    except Exception as error:
        return "not supported on .target" in str(error) or "requires .target" in str(error)
    return False


def _accepts(target: Target, dtype: str, statement: str, needs_hardware: bool) -> bool:
    kernel = load_kernel(_TRIAL.format(dtype=dtype, statement=statement), "trial.py", str(target))
    backend = backend_for(target)
    try:
        backend.front_end(kernel.source, backend.parse_options({}))
    except Exception:
        return False
    # A whole compilation may crash, and leaves state behind.
    return not (needs_hardware and in_fork(partial(_ptxas_refuses, kernel), False))


def _try_each(target: Target, trials: _Trials) -> _Supported:
    return {
        name: tuple(dtype for dtype in candidates if _accepts(target, dtype, statement, needs_hardware))
        for name, (statement, candidates, needs_hardware) in trials.items()
    }


def _run_trials(target: Target, dtypes: tuple[str, ...]) -> _Supported:
    """They take a second for each target, so the answers are cached until the front end or a trial changes."""
    trials = {
        name: (trial.statement, [each for each in dtypes if trial.kinds(DTYPES[each])], trial.needs_hardware)
        for op in OPS.values()
        for name, trial in op.trials.items()
    }
    sources = [(path.name, path.stat().st_mtime_ns) for path in sorted(Path(tl.__file__).parent.glob("*.py"))]
    key = hashlib.sha256(repr((str(target), trials, _TRIAL, sources)).encode()).hexdigest()[:16]
    path = cache_folder() / f"{libraries()[0].hash}-trials-{key}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=_Supported)
    # On a GPU host the front end starts the CUDA driver, and no later fork of that process could use the GPU.
    if not (supported := in_fork(partial(_try_each, target, trials), None)):
        raise InternalError(f"Triton's front end crashed on a trivial kernel for {target}")
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(supported))
    return supported


def _takes_option(target: Target, name: str, value: Attr) -> bool:
    try:
        return value is None or bool(getattr(backend_for(target).parse_options({name: value}), name) == value)
    except (AttributeError, ValueError, AssertionError):
        return False


def _language_dtype(name: str) -> Any:
    return getattr(tl, DTYPES[name].language_name)


@cache
def measure_capabilities(target_name: str) -> Capabilities:
    target = Target.parse(target_name)
    backend = backend_for(target)
    defaults = backend.parse_options({})
    dtypes = tuple(name for name, dtype in DTYPES.items() if not dtype.is_fp8 or name in defaults.supported_fp8_dtypes)
    smallest_dot = backend.triton.get_codegen_implementation(defaults)["min_dot_size"]
    options = {
        name: tuple(value for value in values if _takes_option(target, name, value))
        for name, values in _OPTION_VALUES.items()
    }
    options["num_warps"] = tuple(n for n in options["num_warps"] if isinstance(n, int) and n * target.warp_size <= 1024)
    return Capabilities(
        target=target_name,
        warp_size=target.warp_size,
        dtypes=dtypes,
        options={name: values for name, values in options.items() if len(set(values)) > 1},
        loop_options=tuple(inspect.signature(tl.range).parameters),
        dot_precisions=tuple(defaults.allowed_dot_input_precisions),
        smallest_dot={name: smallest_dot(*[_language_dtype(name)] * 2) for name in _DOT_DTYPES if name in dtypes},
        supported=_run_trials(target, dtypes),
    )
