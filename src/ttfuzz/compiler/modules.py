"""Moves MLIR between text and Triton's own modules."""

import ctypes
import os
from functools import cache
from typing import Any

from triton._C import libtriton

from ttfuzz.compiler.native import function_address
from ttfuzz.isolation.system import memory_file

EMPTY_MODULE = "module { tt.func public @kernel() { tt.return } }"
_DESCRIPTOR = 999  # always the same, since its path ends up in debug information


@cache
def _scratch_file(process: int) -> int:
    """One for each process, since a fork shares its parent's."""
    os.dup2(file := memory_file("module"), _DESCRIPTOR, inheritable=False)
    os.close(file)
    return _DESCRIPTOR


def parse_module(text: str | bytes, context: Any) -> Any:
    """Verifies too. Raises RuntimeError, after MLIR has printed why to descriptor 2."""
    data, file = text.encode() if isinstance(text, str) else text, _scratch_file(os.getpid())
    os.ftruncate(file, os.pwrite(file, data, 0))
    module = libtriton.ir.parse_mlir_module(f"/proc/self/fd/{file}", context)  # the binding takes only a path
    module.context = context
    return module


def context_for_any_target() -> Any:
    context = libtriton.ir.context()
    for owner in (libtriton.ir, libtriton.nvidia, libtriton.amd):
        owner.load_dialects(context)
    return context


def _set_generic_form(value: bytes) -> None:
    """No binding offers it, but MLIR's command-line options do."""
    ctypes.CFUNCTYPE(None)(function_address("_ZN4mlir27registerAsmPrinterCLOptionsEv"))()
    argv = (ctypes.c_char_p * 3)(b"ttfuzz", b"--mlir-print-op-generic=" + value, b"--mlir-print-local-scope=" + value)
    parse_options = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p, ctypes.c_char_p)
    parse_options(function_address("LLVMParseCommandLineOptions"))(len(argv), argv, b"")


def generic_text(module: Any, *, with_locations: bool = False) -> str:
    """In generic form, with no aliases."""
    _set_generic_form(b"true")
    try:
        return str(module if with_locations else module.str_nodebug())
    finally:
        _set_generic_form(b"false")
