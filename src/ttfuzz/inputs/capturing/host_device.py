"""Makes PyTorch look as if it had the target's GPU, while a script's "cuda" tensors live on the CPU."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import partialmethod
from types import SimpleNamespace
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from ttfuzz.compiler.targets import Target
from ttfuzz.inputs.capturing.host_launch import mark_unwritten
from ttfuzz.inputs.capturing.lineage import LINEAGE, Source
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES

_ROCM_VERSION = "7.0.0"
#: These tell one GPU of a vendor from another.
QUESTIONS = ("get_device_name", "get_device_capability", "get_device_properties")
_IS_CUDA = torch.Tensor.is_cuda.__get__
_UNFILLED = {torch.empty, torch.empty_like, torch.empty_strided, torch.Tensor.new_empty}
_PRODUCTS, _MOST_PRODUCTS = {torch.matmul, torch.mm, torch.Tensor.matmul, torch.Tensor.__matmul__}, 2**30
_COSTLY = {torch.randn, torch.rand, torch.randn_like, torch.zeros, torch.ones, *_UNFILLED, *_PRODUCTS}


def _on_host(value: Any) -> Any:
    names_cuda = isinstance(value, str) and value[:4] == "cuda"
    is_cuda = value.type == "cuda" if isinstance(value, torch.device) else names_cuda
    return "cpu" if is_cuda else value


class _HostMode(TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is torch.Tensor.cuda:
            function, args, kwargs = torch.clone, args[:1], None
        if function == _IS_CUDA:
            return True
        keywords = {name: _on_host(value) for name, value in (kwargs or {}).items()}
        if isinstance(keywords.get("device"), int):
            keywords["device"] = "cpu"
        args = [_on_host(each) for each in args]
        if torch.compiler.is_compiling():
            return function(*args, **keywords)
        if function in _COSTLY and (stand_in := _stand_in(function, args, keywords)) is not None:
            return stand_in
        result = function(*args, **keywords)
        LINEAGE.follow(getattr(function, "__name__", ""), [*args, *keywords.values()], result)
        if function in _UNFILLED and type(result) is torch.Tensor and result.is_cpu:
            mark_unwritten(result)
        return result


def _stand_in(function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
    """Benchmarks make tensors that no launch can keep, and products that would take the CPU minutes."""
    if function in _PRODUCTS:
        if len(args) != 2 or keywords or args[0].numel() * args[1].shape[-1] < _MOST_PRODUCTS:
            return None
        result = torch.zeros_like(function(*(each.to("meta") for each in args)), device="cpu")
        result = result + 0 * sum(each[(0,) * each.ndim] for each in args)  # so that a backward pass gets through
        LINEAGE.set(result, Source(doubt="a large matrix product of PyTorch's was not computed"))
        return result
    if "out" in keywords or str(keywords.get("device")) == "meta":
        return None
    if (shaped := function(*args, **keywords | {"device": "meta"})).nbytes <= MOST_LAUNCH_BYTES:
        return None
    result = torch.empty_like(shaped, device="cpu", requires_grad=shaped.requires_grad)
    LINEAGE.set(result, Source(doubt=f"a tensor of over {MOST_LAUNCH_BYTES >> 20} MB was not computed"))
    return result


class _Anything(nullcontext[Any]):
    """Stands for a device guard, a stream or an event."""

    cuda_stream = 0

    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__()

    def synchronize(self, *args: Any) -> None:
        pass

    record = wait = wait_stream = synchronize

    def elapsed_time(self, other: Any) -> float:
        return 1.0


def _on_the_host(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(*args: Any, **keywords: Any) -> Any:
        with _HostMode():
            return function(*args, **keywords)

    return wrapped


def _start_on_the_host(thread: threading.Thread, start: Callable[[threading.Thread], None]) -> None:
    """PyTorch keeps a mode for one thread alone."""
    thread.run = _on_the_host(thread.run)  # type: ignore[method-assign]
    start(thread)


def _guard_of_another_release(name: str) -> Callable[..., Any]:
    """A file that a newer Inductor wrote names checks of its own arguments that this PyTorch lacks."""
    if not name.startswith(("assert_", "copy_if_")):
        raise AttributeError(f"this PyTorch has no {name}; install the release that wrote this file")
    return lambda checked, *args, **keywords: checked


def pretend_cuda(target: Target) -> None:
    """This cannot be undone, so call it in a worker."""
    major, minor = divmod(target.arch, 10) if isinstance(target.arch, int) else (9, 0)
    sizes = {"multi_processor_count": 4, "total_memory": 2**36, "warp_size": target.warp_size, "L2_cache_size": 2**25}
    sizes |= dict.fromkeys(("shared_memory_per_block_optin", "shared_memory_per_multiprocessor"), target.shared_bytes)
    properties = SimpleNamespace(name=str(target), major=major, minor=minor, gcnArchName=str(target.arch), **sizes)
    answers = {
        **dict.fromkeys(("synchronize", "set_device", "empty_cache", "manual_seed", "manual_seed_all", "init")),
        **dict.fromkeys(("set_rng_state", "reset_peak_memory_stats", "set_stream")),
        **dict.fromkeys(("current_device", "memory_allocated", "max_memory_allocated"), 0),
        **{"is_available": True, "device_count": 1, "get_device_name": str(target), "is_bf16_supported": True},
        **{"get_device_capability": (major, minor), "get_device_properties": properties, "mem_get_info": (2**36,) * 2},
        **{"get_rng_state": torch.get_rng_state(), "current_stream": _Anything(), "is_current_stream_capturing": False},
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *args, answer=answer, **keywords: answer)
    for name in ("device", "_DeviceGuard", "stream", "Stream", "Event"):
        setattr(torch.cuda, name, type(name, (_Anything,), {}))
    torch.cpu.set_stream, torch.set_default_device = lambda stream: None, lambda device: None
    # A CUDA build of PyTorch would look for its driver behind these two.
    torch.accelerator.is_available = lambda: False
    torch.accelerator.current_accelerator = lambda *args, **keywords: None
    torch._C._cuda_getCurrentRawStream = lambda device: 0
    torch._C._dynamo.guards.__getattr__ = _guard_of_another_release
    torch._C._dynamo.guards._empty_strided_cuda = lambda size, stride, dtype: torch.empty_strided(
        size, stride, dtype=dtype
    )
    if target.backend == "hip":
        torch.version.hip, torch.version.cuda = torch.version.hip or _ROCM_VERSION, None
    else:
        torch.version.hip = None
    threading.Thread.start = partialmethod(_start_on_the_host, threading.Thread.start)  # type: ignore[method-assign,assignment]
    backward = torch.autograd.function.BackwardCFunction
    backward.apply = _on_the_host(backward.apply)  # PyTorch leaves the mode for a backward pass
    torch.set_num_threads(1)
    torch.default_generator.manual_seed(0)
    _HostMode().__enter__()
