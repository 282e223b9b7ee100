"""Asks the installed Triton what it supports, so that no table of versions is needed."""

import inspect
from functools import cache
from typing import Any

import triton.language as tl

from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Target
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.spec import Attr

#: The default comes first, and repeats add weight. None leaves an option to Triton.
_OPTION_VALUES: dict[str, tuple[Attr, ...]] = {
    "num_warps": (4, 4, 4, 4, 4, 8, 8, 2, 1, 16),
    "num_stages": (None, None, None, 1, 2, 3, 4),
    "num_ctas": (*[None] * 15, 2),
    "enable_fp_fusion": (True, True, False),
}
_DOT_DTYPES = ("fp16", "bf16", "fp32", "fp64", "i8", "fp8e4nv", "fp8e5")
_ATOMIC_DTYPES = ("i32", "u32", "i64", "u64", "fp16", "bf16", "fp32", "fp64")
_ATOMICS = ("add", "max")
_PROBE = """import triton
import triton.language as tl
SIGNATURE = {{"x": "*{dtype}"}}
@triton.jit
def kernel(x):
    {statement}
"""


def _front_end_accepts(target: Target, dtype: str, statement: str) -> bool:
    kernel = load_kernel(_PROBE.format(dtype=dtype, statement=statement), "probe.py", str(target))
    backend = backend_for(target)
    try:
        backend.front_end(kernel.source, backend.parse_options({}))
    except Exception:
        return False
    return True


def _takes_option(target: Target, name: str, value: Attr) -> bool:
    try:
        return value is None or bool(getattr(backend_for(target).parse_options({name: value}), name) == value)
    except (AttributeError, ValueError):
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
    return Capabilities(
        target=target_name,
        warp_size=target.warp_size,
        dtypes=dtypes,
        options={name: values for name, values in options.items() if len(set(values)) > 1},
        loop_options=tuple(inspect.signature(tl.range).parameters),
        dot_precisions=tuple(defaults.allowed_dot_input_precisions),
        smallest_dot={name: smallest_dot(*[_language_dtype(name)] * 2) for name in _DOT_DTYPES if name in dtypes},
        atomics={
            name: tuple(
                each for each in _ATOMIC_DTYPES if _front_end_accepts(target, each, f"tl.atomic_{name}(x, tl.load(x))")
            )
            for name in _ATOMICS
        },
    )
