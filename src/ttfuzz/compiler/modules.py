"""Moves MLIR between text and Triton's own modules."""

import ctypes
import os
from functools import cache
from typing import Any

from iced_x86 import Decoder, MemorySize
from triton._C import libtriton

from ttfuzz.compiler.binary.native import function_address, libraries
from ttfuzz.isolation.system import memory_file

EMPTY_MODULE = "module { tt.func public @kernel() { tt.return } }"
_MOST_PROLOGUE_BYTES = 128  # within which the constructor of MLIR's printing flags looks whether there are options
_DESCRIPTOR = 999  # always the same, since its path ends up in debug information


@cache
def _scratch_file(process: int) -> int:
    """Each process has its own, since a fork shares its parent's."""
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


@cache
def _register_printer_options() -> None:
    """Does what `registerAsmPrinterCLOptions` does, which a linker drops if it removes unused code."""
    flags = function_address("_ZN4mlir15OpPrintingFlagsC2Ev") - libraries()[0].base
    code = Decoder(64, libraries()[0].code(flags, _MOST_PROLOGUE_BYTES), ip=flags)
    options = next(
        each.ip_rel_memory_address
        for each in code
        if each.is_ip_rel_memory_operand and each.memory_size == MemorySize.UINT64
    )
    make, delete = (
        function_address(f"_ZN4llvm14object_{role}IN12_GLOBAL__N_117AsmPrinterOptionsEE4call")
        for role in ("creator", "deleter")
    )
    register = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3)
    register(function_address("_ZNK4llvm17ManagedStaticBase21RegisterManagedStatic"))(
        libraries()[0].base + options, make, delete
    )


def _set_generic_form(value: bytes) -> None:
    """No binding offers it, but MLIR's command-line options do."""
    _register_printer_options()
    argv = (ctypes.c_char_p * 3)(b"ttfuzz", b"--mlir-print-op-generic=" + value, b"--mlir-print-local-scope=" + value)
    parse_options = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_int, *[ctypes.c_void_p] * 7)
    parse_options(function_address("_ZN4llvm2cl23ParseCommandLineOptions"))(len(argv), argv, *[None] * 6)


def generic_text(module: Any, *, with_locations: bool = False) -> str:
    """Prints it in generic form, with no aliases."""
    _set_generic_form(b"true")
    try:
        return str(module if with_locations else module.str_nodebug())
    finally:
        _set_generic_form(b"false")
