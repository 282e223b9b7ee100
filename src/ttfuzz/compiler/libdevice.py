"""Asks a back end's libdevice which element types each of its functions takes and gives."""

import inspect
from typing import Any

import triton.language as tl
from triton.language import core
from triton.language.extra import libdevice

from ttfuzz.compiler.stages import Backend
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.capabilities import Overload

_DTYPE_NAMES = {getattr(tl, dtype.language_name): name for name, dtype in DTYPES.items() if not dtype.is_pointer}


class _Call:
    """Takes the place of `extern_elementwise` and its result."""

    def __init__(
        self, library: str, path: str, args: list[Any], symbols: dict[Any, Any], *more: Any, **keywords: Any
    ) -> None:
        self.results = {operands: result for operands, (symbol, result) in symbols.items()}

    def to(self, dtype: Any, **keywords: Any) -> "_Call":
        self.results = dict.fromkeys(self.results, dtype)
        return self


def _overloads_of(name: str, function: Any) -> list[Overload]:
    arity = len(inspect.signature(getattr(libdevice, name)).parameters)
    try:
        results = function(*[None] * arity, _semantic=object()).results
    except (AttributeError, TypeError):  # it is more than a table of symbols
        return []
    return [
        Overload(name, tuple(_DTYPE_NAMES[each] for each in operands), _DTYPE_NAMES[result])
        for operands, result in results.items()
        if len(operands) == arity
    ]


def overloads(backend: Backend) -> tuple[Overload, ...]:
    module = backend.triton.get_module_map()[libdevice.__name__]
    names = [name for name, each in vars(libdevice).items() if inspect.isfunction(each) and hasattr(module, name)]
    usual, core.extern_elementwise = core.extern_elementwise, _Call
    try:
        return tuple(each for name in names for each in _overloads_of(name, getattr(module, name)))
    finally:
        core.extern_elementwise = usual
