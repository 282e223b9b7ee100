"""Runs a program under Triton's own interpreter, as a second opinion on the reference."""

import linecache
import os
from functools import cache

import numpy as np
import triton
import triton.language as tl
from triton.runtime import interpreter

from ttfuzz.program.buffers import arguments
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.spec import Buffer

MOST_ELEMENTS = 1024  # it runs combiners once per element


def is_trustworthy(spec):
    """The interpreter computes bf16 as integers, rounds fp8 wrongly, and cannot add fp16 atomically everywhere."""
    types = spec.types
    if any("bf16" in type.dtype or "fp8" in type.dtype for type in types.values()):
        return False
    if any(isinstance(param, Buffer) and param.view for param in spec.params.values()):
        return False
    if any(value.type.size > MOST_ELEMENTS for value in spec.main.values()):
        return False
    return not any(node.op == "atomic_add" and types[node.args[0]].dtype == "fp16" for node in spec.main.walk())


_interpreted = cache(interpreter.InterpretedFunction)


class _Pointer:
    def __init__(self, array, dtype):
        self.array, self.dtype = array, dtype

    def data_ptr(self):
        return self.array.ctypes.data


def interpret(spec):
    """Patches `triton.language` for good, so call it in a worker."""
    os.environ["TRITON_INTERPRET"] = "1"
    triton.knobs.runtime.interpret = True
    for module in (tl, tl.standard, tl.random):  # what was decorated before the switch
        for name, member in list(vars(module).items()):
            if isinstance(member, triton.JITFunction):
                setattr(module, name, _interpreted(member.fn))
    # These two copy torch tensors to the host and back.
    interpreter.GridExecutor._init_args_hst = lambda self, args, kwargs: (list(args), kwargs)
    interpreter.GridExecutor._restore_args_dev = lambda *args: None

    text, names = kernel_source(spec), {"__name__": "interpreted"}
    linecache.cache["interpreted.py"] = (len(text), None, text.splitlines(keepends=True), "interpreted.py")
    exec(compile(text, "interpreted.py", "exec"), names)
    inputs = arguments(spec)
    values = [
        value if isinstance(value, int) else _Pointer(value, tl.str_to_ty(names["SIGNATURE"][name][1:], None))
        for name, value in inputs.items()
    ]
    with np.errstate(all="ignore"):
        names["kernel"][spec.grid](*values)
    return inputs
