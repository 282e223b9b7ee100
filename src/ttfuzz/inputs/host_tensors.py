"""Lets a script's "cuda" tensors live on the CPU, and reads a launch from them."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from ttfuzz.compiler.driver import MOST_SHARED_MEMORY
from ttfuzz.compiler.targets import Target
from ttfuzz.ir.interpreter import Execution
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import MOST_LAUNCH_BYTES, Launch, Memory, Number, Pointer
from ttfuzz.program.spec import View

WriteBack = Callable[[Execution], None]  # copies a launch's results to the script's tensors
_IS_CUDA = torch.Tensor.is_cuda.__get__
_UNFILLED = {torch.empty, torch.empty_like, torch.empty_strided, torch.Tensor.new_empty}
_PRODUCTS, _MOST_PRODUCTS = {torch.matmul, torch.mm, torch.Tensor.matmul, torch.Tensor.__matmul__}, 2**30
_COSTLY = {torch.randn, torch.rand, torch.randn_like, torch.zeros, torch.ones, *_UNFILLED, *_PRODUCTS}


def _on_host(value: Any) -> Any:
    is_cuda = (
        value.type == "cuda" if isinstance(value, torch.device) else isinstance(value, str) and value[:4] == "cuda"
    )
    return "cpu" if is_cuda else value


class _HostMode(TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is torch.Tensor.cuda:
            return args[0].clone()
        if function == _IS_CUDA:
            return True
        keywords = {name: _on_host(value) for name, value in (kwargs or {}).items()}
        if isinstance(keywords.get("device"), int):
            keywords["device"] = "cpu"
        args = [_on_host(each) for each in args]
        if function in _COSTLY and not torch.compiler.is_compiling():
            return _cheaply(function, args, keywords)
        return function(*args, **keywords)


def _cheaply(function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
    """Benchmarks make tensors that no launch can keep, and products that would take the CPU minutes."""
    if function in _PRODUCTS:
        is_small = len(args) != 2 or args[0].numel() * args[1].shape[-1] < _MOST_PRODUCTS or keywords
        if is_small:
            return function(*args, **keywords)
        return torch.zeros_like(function(*(each.to("meta") for each in args)), device="cpu")
    if (
        "out" not in keywords
        and (shaped := function(*args, **keywords | {"device": "meta"})).nbytes > MOST_LAUNCH_BYTES
    ):
        return torch.empty_like(shaped, device="cpu", requires_grad=shaped.requires_grad)
    result = function(*args, **keywords)
    if function in _UNFILLED:
        result.untyped_storage().fill_(0)  # so that a launch is the same each time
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


def pretend_cuda(target: Target) -> None:
    """This cannot be undone, so call it in a worker."""
    major, minor = divmod(target.arch, 10) if isinstance(target.arch, int) else (9, 0)
    sizes = {"multi_processor_count": 4, "total_memory": 2**36, "warp_size": target.warp_size, "L2_cache_size": 2**25}
    sizes |= dict.fromkeys(("shared_memory_per_block_optin", "shared_memory_per_multiprocessor"), MOST_SHARED_MEMORY)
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
    torch._C._cuda_getCurrentRawStream = lambda device: 0
    torch._C._dynamo.guards._empty_strided_cuda = lambda size, stride, dtype: torch.empty_strided(
        size, stride, dtype=dtype
    )
    for owner, name in ((torch, "allclose"), (torch.testing, "assert_close")):  # no GPU has computed the results
        setattr(owner, name, lambda *args, **keywords: True)
    backward = torch.autograd.function.BackwardCFunction
    backward.apply = _on_the_host(backward.apply)  # PyTorch leaves the mode for a backward pass
    torch.set_num_threads(1)
    torch.default_generator.manual_seed(0)
    _HostMode().__enter__()


def _bytes_of(tensor: Any) -> Any:
    return torch.empty(0, dtype=torch.uint8).set_(tensor.untyped_storage()).numpy()


def launch_of(
    arguments: dict[str, Any], signature: dict[str, Any], grid: Sequence[int]
) -> tuple[Launch | None, WriteBack]:
    return read_launch(arguments, signature, grid)[:2]


def read_launch(
    arguments: dict[str, Any], signature: dict[str, Any], grid: Sequence[int]
) -> tuple[Launch | None, WriteBack, str | None]:
    """Gives no launch, and says why, if its data is too large or of a kind that none can hold."""
    memories, args = dict[str, Memory](), dict[str, Pointer | Number]()
    names, storages = dict[int, str](), dict[str, Any]()

    def write_back(run: Execution) -> None:
        for name, content in run.contents.items():
            middle = content.low / 2 + content.high / 2 if content.dtype.is_float else content.low
            with np.errstate(all="ignore"):
                np.copyto(
                    storages[name].view(content.dtype.storage), content.dtype.encode(middle), where=run.written[name]
                )

    for name, value in arguments.items():
        type_name = signature[name]
        if type_name == "constexpr":
            continue
        dtype = (
            type_name.removeprefix("tensordesc<").partition("[")[0].lstrip("*k") if isinstance(type_name, str) else ""
        )
        dtype = "i1" if dtype == "u1" else dtype
        if dtype not in DTYPES:
            return None, write_back, f"its own launch is not used, since {name} has the type {type_name}"
        if not type_name.startswith(("*", "tensordesc")):
            args[name] = Number(dtype, value.item() if isinstance(value, torch.Tensor) else value)
            continue
        view = View(tuple(value.shape), tuple(value.strides), tuple(value.block_shape)) if type_name[0] == "t" else None
        tensor = value if isinstance(value, torch.Tensor) else value.base
        storage, width = _bytes_of(tensor), DTYPES[dtype].storage.itemsize
        owner = names.setdefault(tensor.untyped_storage().data_ptr(), name)
        storages.setdefault(owner, storage)
        if sum(each.nbytes for each in storages.values()) > MOST_LAUNCH_BYTES or len(storage) % width:
            return None, write_back, f"its own launch is not used, since its data is past {MOST_LAUNCH_BYTES >> 20} MB"
        memories.setdefault(owner, Memory(dtype, storage.tobytes()))
        args[name] = Pointer(owner, tensor.storage_offset() * tensor.element_size() // width, view)
    x, y, z = (*map(int, grid), 1, 1)[:3]
    return Launch((x, y, z), memories, args), write_back, None
