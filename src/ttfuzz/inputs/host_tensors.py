"""Lets a script's "cuda" tensors live on the CPU, and reads a launch from them."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from ttfuzz.compiler.targets import Target
from ttfuzz.ir.interpreter import Execution
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import MOST_LAUNCH_BYTES, Launch, Memory, Number, Pointer
from ttfuzz.program.spec import View


def _on_host(value: Any) -> Any:
    is_cuda = (
        value.type == "cuda" if isinstance(value, torch.device) else isinstance(value, str) and value[:4] == "cuda"
    )
    return "cpu" if is_cuda else value


class _HostMode(TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is torch.Tensor.cuda:
            return args[0].clone()
        if getattr(function, "__self__", None) is torch.Tensor.is_cuda:
            return True
        keywords = {name: _on_host(value) for name, value in (kwargs or {}).items()}
        if isinstance(keywords.get("device"), int):
            keywords["device"] = "cpu"
        return function(*map(_on_host, args), **keywords)


def pretend_cuda(target: Target) -> None:
    """This cannot be undone, so call it in a worker."""
    major, minor = divmod(target.arch, 10) if isinstance(target.arch, int) else (9, 0)
    properties = SimpleNamespace(
        name=str(target), major=major, minor=minor, multi_processor_count=4, total_memory=2**36
    )
    answers = {
        **dict.fromkeys(("synchronize", "set_device", "empty_cache", "manual_seed", "manual_seed_all", "init")),
        **{"is_available": True, "current_device": 0, "device_count": 1, "get_device_name": str(target)},
        **{"get_device_capability": (major, minor), "get_device_properties": properties, "is_bf16_supported": True},
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *args, answer=answer, **keywords: answer)
    torch.set_default_device = lambda device: None
    _HostMode().__enter__()


def _bytes_of(tensor: Any) -> Any:
    return torch.empty(0, dtype=torch.uint8).set_(tensor.untyped_storage()).numpy()


def launch_of(
    arguments: dict[str, Any], signature: dict[str, Any], grid: Sequence[int]
) -> tuple[Launch | None, Callable[[Execution], None]]:
    """Gives no launch if its data is too large or of a kind that none can hold. The function copies results back."""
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
            return None, write_back
        if not type_name.startswith(("*", "tensordesc")):
            args[name] = Number(dtype, value)
            continue
        view = View(tuple(value.shape), tuple(value.strides), tuple(value.block_shape)) if type_name[0] == "t" else None
        tensor = value if isinstance(value, torch.Tensor) else value.base
        storage, width = _bytes_of(tensor), DTYPES[dtype].storage.itemsize
        owner = names.setdefault(tensor.untyped_storage().data_ptr(), name)
        storages.setdefault(owner, storage)
        if sum(each.nbytes for each in storages.values()) > MOST_LAUNCH_BYTES or len(storage) % width:
            return None, write_back
        memories.setdefault(owner, Memory(dtype, storage.tobytes()))
        args[name] = Pointer(owner, tensor.storage_offset() * tensor.element_size() // width, view)
    x, y, z = (*map(int, grid), 1, 1)[:3]
    return Launch((x, y, z), memories, args), write_back
