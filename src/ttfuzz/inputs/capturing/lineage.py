"""Follows each tensor of a script back to the launch that it comes from, and knows which hold no real results."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch

from ttfuzz.host.tensors import tensors_in

#: These hand a tensor's values to Python. The first kind can become the arguments of a later launch.
_GIVES_NUMBERS = {"item", "tolist", "numpy", "__array__", "__int__", "__float__", "__index__"}
_GIVES_TRUTH = {"__bool__", "is_nonzero", "allclose", "equal"}
_ROUNDING = "its values differ by no more than rounding, which a GPU does otherwise"


class Source(NamedTuple):
    launch: int = 0  # the number of the last launch that it depends on, from 1
    doubt: str | None = None  # why its values are not those that a GPU would hold
    is_from_empty: bool = False


def _joined(sources: Iterable[Source]) -> Source:
    result = Source()
    for each in sources:
        is_from_empty = result.is_from_empty or each.is_from_empty
        result = Source(max(result.launch, each.launch), result.doubt or each.doubt, is_from_empty)
    return result


def differ_only_by_rounding(one: Any, other: Any) -> bool:
    tensors = [*tensors_in((one, other))]
    if len(tensors) != 2 or one.shape != other.shape or not all(each.is_floating_point() for each in tensors):
        return False
    coarsest = max((torch.finfo(each.dtype) for each in tensors), key=lambda info: info.eps)
    units = 2 if coarsest.bits <= 16 else 64  # narrow floats are summed in fp32, so only their last rounding counts
    one, other = one.detach().double(), other.detach().double()
    return bool(one.numel() and (one - other).abs().max() <= units * coarsest.eps * other.abs().max())


class Lineage:
    def __init__(self) -> None:
        self._sources = WeakKeyDictionary[Any, Source]()
        self._unseen = Source()  # of tensors that were made out of sight, as a backward pass makes them
        self.looked_at = Source()  # what Python has read since the last launch
        self.doubt_of_scalars: str | None = None

    def start_test(self) -> None:
        self._unseen, self.looked_at, self.doubt_of_scalars = Source(), Source(), None

    def of(self, *values: Any) -> Source:
        sources = [self._sources.get(each.untyped_storage(), self._unseen) for each in tensors_in(values)]
        return _joined(sources)

    def set(self, value: Any, source: Source) -> None:
        for tensor in tensors_in(value):
            self._sources[tensor.untyped_storage()] = source
        self._unseen = _joined((self._unseen, source))._replace(is_from_empty=False)

    def doubt_all(self, reason: str) -> None:
        """Call it after a launch that may have written anywhere."""
        for storage, source in list(self._sources.items()):
            self._sources[storage] = source._replace(doubt=source.doubt or reason)
        self._unseen = self._unseen._replace(doubt=reason)

    def follow(self, name: str, arguments: list[Any], result: Any) -> None:
        """Takes a call of one of PyTorch's functions."""
        if name in _GIVES_NUMBERS or name in _GIVES_TRUTH:
            source = self.of(*arguments)
            if result is False and source.launch and arguments[1:] and differ_only_by_rounding(*arguments[:2]):
                source = source._replace(doubt=source.doubt or _ROUNDING)
            self.looked_at = source if source.launch or source.doubt else self.looked_at
            if name in _GIVES_NUMBERS:
                self.doubt_of_scalars = self.doubt_of_scalars or source.doubt
        elif name.endswith("_like") or name.startswith("new_"):
            self.set(result, Source())
        elif name != "__get__":  # an attribute such as `grad` is not made from its owner
            made_from = arguments[:1] if name.endswith("_as") else arguments
            self.set(arguments[0] if name == "__setitem__" else result, self.of(*made_from))

    def excuse(self, actual: Any, expected: Any) -> str | None:
        """Says why it shows nothing that these two are not close."""
        source = self.of(actual, expected)
        return source.doubt or (_ROUNDING if source.launch and differ_only_by_rounding(actual, expected) else None)


LINEAGE = Lineage()
