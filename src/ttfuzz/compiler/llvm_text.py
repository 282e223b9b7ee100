"""Gets LLVM IR text into Triton's own `llir` stage, for which there is no binding.

That stage translates an MLIR module to LLVM, and then links and optimises the result as the target
needs. Swapping the translation for LLVM's parser puts any IR through exactly that.
"""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, byref, c_bool, c_char_p, c_int, c_size_t, c_void_p

from ttfuzz.compiler.binary.native import function_address
from ttfuzz.coverage import memory
from ttfuzz.coverage.assembler import assemble

_TRANSLATE = "_ZN4mlir23translateModuleToLLVMIRE"
_COPY_BUFFER = "_ZN4llvm12MemoryBuffer16getMemBufferCopyENS_9StringRefERKNS_5TwineE"
_PARSE = "LLVMParseIRInContext"
_VERIFY = "_ZN4llvm12verifyModuleERKNS_6ModuleEPNS_11raw_ostreamEPb"
_STDERR = "_ZN4llvm4errsEv"
_EMPTY_TWINE = bytes(64)


class InvalidIrError(Exception):
    """LLVM's parser or verifier refused the text. The verifier prints its reason to descriptor 2."""


def _parse(text: bytes, context: int) -> int:
    if b"\0" in text:  # this parser takes it for a blank, and the backend's for the end
        raise InvalidIrError("the text holds a NUL byte")
    buffer, module, message = c_void_p(), c_void_p(), c_char_p()
    copy_buffer = CFUNCTYPE(None, c_void_p, c_char_p, c_size_t, c_char_p)(function_address(_COPY_BUFFER))
    copy_buffer(byref(buffer), text, len(text), _EMPTY_TWINE)
    if CFUNCTYPE(c_int, *[c_void_p] * 4)(function_address(_PARSE))(context, buffer, byref(module), byref(message)):
        raise InvalidIrError((message.value or b"").decode(errors="replace"))
    stderr = CFUNCTYPE(c_void_p)(function_address(_STDERR))()
    if CFUNCTYPE(c_bool, *[c_void_p] * 3)(function_address(_VERIFY))(module, stderr, None):
        raise InvalidIrError("the module does not verify")
    return module.value or 0


@contextmanager
def translation_replaced(text: str, on_parsed: Callable[[], object]) -> Iterator[None]:
    """While active, `llvm.to_module` gives this text's module. Raises InvalidIrError on leaving if there is none."""
    errors: list[Exception] = []

    def translate(result: int, _operation: int, context: int) -> int:
        """Returns a `unique_ptr<Module>`, by way of `result`."""
        c_void_p.from_address(result).value = None
        try:
            c_void_p.from_address(result).value = _parse(text.encode(), context)
            on_parsed()
        except Exception as error:  # nothing can be raised through the C++ caller
            errors.append(error)
        return result

    callback = CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p)(translate)
    jump = assemble(("MOV_R64_IMM64", "rax", ctypes.cast(callback, c_void_p).value or 0), ("JMP_RM64", "rax"))
    with memory.writable_code(function_address(_TRANSLATE), len(jump)) as code:
        original, code[:] = code.copy(), list(jump)
    try:
        yield
    finally:
        with memory.writable_code(function_address(_TRANSLATE), len(jump)) as code:
            code[:] = original
        if errors:
            raise errors[0]
