"""Computes a script's calls of PyTorch, follows where their values come from, and leaves out what costs too much."""

from typing import Any

import torch

from ttfuzz.host.placement import UNFILLED, Placement
from ttfuzz.inputs.capturing.lineage import LINEAGE, Source
from ttfuzz.inputs.capturing.script_launch import mark_unwritten
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES

_PRODUCTS, _MOST_PRODUCTS = {torch.matmul, torch.mm, torch.Tensor.matmul, torch.Tensor.__matmul__}, 2**30
_COSTLY = {torch.randn, torch.rand, torch.randn_like, torch.zeros, torch.ones, *UNFILLED, *_PRODUCTS}


class Following(Placement):
    def compute(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        if function in _COSTLY and (stand_in := self._stand_in(function, args, keywords)) is not None:
            return stand_in
        result = super().compute(function, args, keywords)
        LINEAGE.follow(getattr(function, "__name__", ""), [*args, *keywords.values()], result)
        if function in UNFILLED and type(result) is torch.Tensor and result.is_cpu:
            mark_unwritten(result)
        return result

    def _stand_in(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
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
        result = super().compute(torch.empty_like, [shaped], {"device": "cpu", "requires_grad": shaped.requires_grad})
        LINEAGE.set(result, Source(doubt=f"a tensor of over {MOST_LAUNCH_BYTES >> 20} MB was not computed"))
        return result
