"""Puts the emulated GPU in place, before pytest imports any of the user's code."""

import importlib.util
import os
from typing import Any

import pytest

from ttfuzz.compiler.targets import Target
from ttfuzz.compiler.wheels import provide_triton
from ttfuzz.store.errors import InputError
from ttfuzz.testing.session import Session


def _install(target: Target, session: Session, seconds: float) -> None:
    import torch
    import triton.testing
    from triton._C.libtriton import amd, nvidia

    from ttfuzz.compiler.driver import Gpu
    from ttfuzz.compiler.stages import backend_for
    from ttfuzz.host.driver import EmulatedDriver
    from ttfuzz.host.inductor import Inductor
    from ttfuzz.host.pytorch import pretend_cuda

    def needing_a_gpu(what: str) -> Any:
        return lambda *args, **keywords: session.skip(f"{what} needs a real GPU")

    def library(name: str) -> type:
        methods = {"__init__": lambda *args: None, "__getattr__": lambda *args: needing_a_gpu(name)}
        return type(name, (), methods)

    backend_for(target)
    pretend_cuda(gpu := Gpu.full_size(target))
    (driver := EmulatedDriver(gpu, session, seconds)).install()
    Inductor(driver).install()
    torch.cuda._lazy_init = needing_a_gpu("this function of PyTorch")
    torch.cuda.CUDAGraph.__new__ = needing_a_gpu("a CUDA graph")
    nvidia.cublas.CublasLt = library("cuBLAS")
    if hasattr(amd, "hipblas"):
        amd.hipblas.HipblasLt = library("hipBLAS")
    triton.testing.Mark.run = lambda *args, **keywords: None  # a report of timings would say nothing here


def start(config: pytest.Config, options: Any) -> Session:
    try:
        target = Target.parse(options.emulate)
        if os.environ.get("TRITON_INTERPRET", "0") not in ("0", ""):
            raise InputError("TRITON_INTERPRET is set, so nothing would be compiled; unset it")
        if not importlib.util.find_spec("torch"):
            raise InputError("it needs PyTorch, in any build; `pip install torch` installs it")
        if not options.emulate_timeout > 0:
            raise InputError("--emulate-timeout must be above 0")
        provide_triton()
        _install(target, session := Session(config, target, options.emulate_blame), options.emulate_timeout)
    except InputError as error:
        raise pytest.UsageError(f"--emulate: {error}") from None
    return session
