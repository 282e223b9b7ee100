"""Finds tensors among arguments, and knows which of them the pretended GPU can reach."""

from collections.abc import Iterator
from typing import Any
from weakref import WeakSet

import torch

#: Storages that a machine with a GPU would hold in the CPU's memory. All others count as the GPU's.
ON_THE_CPU = WeakSet[Any]()
#: Storages whose address Python has asked for, so that a table of pointers may name them.
ADDRESSED = WeakSet[Any]()


def tensors_in(value: Any) -> Iterator[Any]:
    """Leaves out the stand-ins with which PyTorch traces a graph, since they have no memory."""
    if isinstance(value, list | tuple):
        yield from (tensor for each in value for tensor in tensors_in(each))
    elif type(value) in (torch.Tensor, torch.nn.Parameter) and value.is_cpu and torch._C._has_storage(value):
        yield value


def tensors_among(arguments: Any) -> list[Any]:
    """Takes a kernel's, and also finds those inside descriptors, tuples and `triton.reinterpret`."""
    if isinstance(arguments, tuple | list):
        return [tensor for each in arguments for tensor in tensors_among(each)]
    if isinstance(arguments, torch.Tensor):
        return [arguments]
    return tensors_among(arguments.base) if hasattr(arguments, "base") else []


def is_on_the_cpu(tensor: Any) -> bool:
    return tensor.untyped_storage() in ON_THE_CPU
