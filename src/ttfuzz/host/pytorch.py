"""Makes PyTorch look as if it had the target's GPU."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial, partialmethod
from types import SimpleNamespace
from typing import Any

import torch
import torch.utils._device

from ttfuzz.compiler.driver import Gpu
from ttfuzz.host.placement import Placement, on_the_cpu
from ttfuzz.host.tensors import ON_THE_CPU

_ROCM_VERSION, _CUDA_VERSION = "7.0.0", "13.0"
_MEMORY_BYTES = 2**36
#: These tell one GPU of a vendor from another.
QUESTIONS = ("get_device_name", "get_device_capability", "get_device_properties")
#: What `torch.accelerator` calls some functions of `torch.cuda`.
_ACCELERATOR = {
    **{name: name for name in ("synchronize", "empty_cache", "current_stream", "memory_allocated", "memory_reserved")},
    **{"device": "device_index", "set_device": "set_device_index", "current_device": "current_device_index"},
}


class _Anything(nullcontext[Any]):
    """Stands for a device guard, a stream or an event."""

    cuda_stream = 0

    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__()

    def synchronize(self, *args: Any) -> None:
        pass

    record = wait = wait_stream = wait_event = synchronize

    def elapsed_time(self, other: Any) -> float:
        return 1.0


class _Generator(torch.Generator):  # type: ignore[misc]
    def __new__(cls, device: Any = "cpu") -> Any:
        return torch._C.Generator(on_the_cpu(device))


def _guard_of_another_release(name: str) -> Callable[..., Any]:
    """A file that a newer Inductor wrote names checks of its own arguments that this PyTorch lacks."""
    if not name.startswith(("assert_", "copy_if_")):
        raise AttributeError(f"this PyTorch has no {name}; install the release that wrote this file")
    return lambda checked, *args, **keywords: checked


def _answer_as(gpu: Gpu) -> None:
    target, (major, minor) = gpu.target, gpu.capability
    sizes = {"multi_processor_count": gpu.processors, "total_memory": _MEMORY_BYTES, "warp_size": target.warp_size}
    sizes |= {"L2_cache_size": 2**25, "max_threads_per_multi_processor": 2048, "regs_per_multiprocessor": 2**16}
    sizes |= dict.fromkeys(("shared_memory_per_block_optin", "shared_memory_per_multiprocessor"), target.shared_bytes)
    properties = SimpleNamespace(name=gpu.name, major=major, minor=minor, gcnArchName=str(target.arch), **sizes)
    answers = {
        **dict.fromkeys(("synchronize", "set_device", "empty_cache", "manual_seed", "manual_seed_all", "init")),
        **dict.fromkeys(("set_rng_state", "reset_peak_memory_stats", "set_stream")),
        **dict.fromkeys(("current_device", "memory_allocated", "max_memory_allocated", "memory_reserved"), 0),
        **{"is_available": True, "device_count": 1, "get_device_name": gpu.name, "is_bf16_supported": True},
        **{"get_device_capability": (major, minor), "get_device_properties": properties},
        **{"mem_get_info": (_MEMORY_BYTES,) * 2, "get_rng_state": torch.get_rng_state()},
        **{"current_stream": _Anything(), "default_stream": _Anything(), "is_current_stream_capturing": False},
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *args, answer=answer, **keywords: answer)
    for name in ("device", "device_of", "_DeviceGuard", "stream", "Stream", "Event"):
        setattr(torch.cuda, name, type(name, (_Anything,), {}))
    for own, generic in _ACCELERATOR.items():
        setattr(torch.accelerator, generic, partial(getattr(torch.cuda, own)))  # Dynamo wants two objects
    if target.backend == "hip":
        torch.version.hip, torch.version.cuda = torch.version.hip or _ROCM_VERSION, None
    else:
        torch.version.hip, torch.version.cuda = None, torch.version.cuda or _CUDA_VERSION


def _keep_away_from_cuda() -> None:
    """These reach for a GPU by other ways than the functions that a mode sees."""
    from_numpy, start_autocast = torch.from_numpy, torch.autocast.__init__
    factories = torch.utils._device._device_constructors()

    def from_numpy_on_the_cpu(array: Any) -> Any:
        ON_THE_CPU.add((tensor := from_numpy(array)).untyped_storage())
        return tensor

    def autocast(self: Any, device_type: str, dtype: Any = None, *args: Any, **keywords: Any) -> None:
        dtype = dtype or (torch.float16 if device_type == "cuda" else None)
        start_autocast(self, on_the_cpu(device_type), dtype, *args, **keywords)

    torch.from_numpy, torch.autocast.__init__, torch.Generator = from_numpy_on_the_cpu, autocast, _Generator
    # The mode of `set_default_device` runs after ours, which has already heeded that.
    torch.utils._device._device_constructors = lambda: factories if torch._C._len_torch_function_stack() else set()
    torch.cpu.set_stream = lambda stream: None
    torch.accelerator.is_available = lambda: False
    torch.accelerator.current_accelerator = lambda *args, **keywords: None
    torch._C._cuda_getCurrentRawStream = lambda device: 0
    torch._C._dynamo.guards.__getattr__ = _guard_of_another_release
    torch._C._dynamo.guards._empty_strided_cuda = lambda size, stride, dtype: torch.empty_strided(
        size, stride, dtype=dtype
    )


def pretend_cuda(gpu: Gpu, mode: type[Placement] = Placement) -> None:
    """This cannot be undone."""

    def in_the_mode(function: Callable[..., Any]) -> Callable[..., Any]:
        def wrapped(*args: Any, **keywords: Any) -> Any:
            with mode():
                return function(*args, **keywords)

        return wrapped

    def start_thread(thread: threading.Thread, start: Callable[[threading.Thread], None]) -> None:
        """PyTorch keeps a mode for one thread alone."""
        thread.run = in_the_mode(thread.run)  # type: ignore[method-assign]
        start(thread)

    _answer_as(gpu)
    _keep_away_from_cuda()
    threading.Thread.start = partialmethod(start_thread, threading.Thread.start)  # type: ignore[method-assign,assignment]
    backward = torch.autograd.function.BackwardCFunction
    backward.apply = in_the_mode(backward.apply)  # PyTorch leaves the mode for a backward pass
    mode().__enter__()
