"""Runs each of PyTorch's functions on the CPU, and follows where a machine with a GPU would keep its results."""

import sys
from typing import Any

import torch
import torch.utils._device
from torch.overrides import TorchFunctionMode

from ttfuzz.emulator.host.memory import untouched_bytes
from ttfuzz.host.tensors import ADDRESSED, ON_THE_CPU, is_on_the_cpu, tensors_in
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES

THE_GPU = torch.device("cuda", 0)
_PLACES = {torch.Tensor.device.__get__: THE_GPU, torch.Tensor.is_cuda.__get__: True, torch.Tensor.is_cpu.__get__: False}
_PLACES |= {torch.Tensor.get_device: 0}
_KNOW_THE_TRUTH = ("torch.", "ttfuzz.")
UNFILLED = {torch.empty, torch.empty_like, torch.empty_strided, torch.Tensor.new_empty}
_BLANK = {*UNFILLED, torch.zeros, torch.zeros_like, torch.Tensor.new_zeros}
#: A GPU sums narrow floats in fp32 in these and in their backward passes, and the CPU does not always.
_SUMMING = {torch.matmul, torch.mm, torch.bmm, torch.addmm, torch.baddbmm, torch.Tensor.matmul, torch.Tensor.__matmul__}
_SUMMING |= {getattr(torch.nn.functional, name) for name in ("linear", "layer_norm", "group_norm", "rms_norm")}
_NAMING = (torch.device, torch._C._nn._parse_to)  # they only name a device
_WRAPPING = (torch.as_tensor, torch.asarray)  # on the CPU they share the memory of an array


def _names_the_gpu(value: Any) -> bool:
    return value.type == "cuda" if isinstance(value, torch.device) else isinstance(value, str) and value[:4] == "cuda"


def on_the_cpu(value: Any) -> Any:
    return "cpu" if _names_the_gpu(value) else value


def _goes_to_the_gpu(function: Any, args: Any, keywords: dict[str, Any], is_by_pytorch: bool) -> bool | None:
    """Returns None for a call that names no device. PyTorch's own code names the CPU for any tensor."""
    if function in (torch.Tensor.cuda, torch.Tensor.cpu):
        return function is torch.Tensor.cuda
    device = args[1] if function in (torch.Tensor.to, torch.Tensor.type_as) and args[1:] else None
    device = keywords.get("device", device)
    if isinstance(device, torch.Tensor):
        return not is_on_the_cpu(device) if any(True for _ in tensors_in(device)) else None
    if isinstance(device, int) or _names_the_gpu(device):
        return True
    if not isinstance(device, str | torch.device):
        return None
    return None if is_by_pytorch and function is torch.Tensor.to else is_by_pytorch


def _untouched(function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
    """A tensor of many gigabytes takes no memory until it is written."""
    if "out" in keywords or str(keywords.get("device")) == "meta":
        return None
    shaped = function(*args, **keywords | {"device": "meta"})
    if type(shaped) is not torch.Tensor or shaped.is_sparse or shaped.nbytes <= MOST_LAUNCH_BYTES:
        return None
    storage = torch.frombuffer(untouched_bytes(shaped.untyped_storage().nbytes()), dtype=torch.uint8).untyped_storage()
    result = torch.empty(0, dtype=shaped.dtype, device="cpu").set_(storage, 0, shaped.shape, shaped.stride())
    return result.requires_grad_(shaped.requires_grad)


def _calling_module() -> str:
    """Looks past the modes, of which `with torch.device(...)` adds one."""
    frame = sys._getframe(1)
    while frame.f_code.co_name == "__torch_function__" and frame.f_back:
        frame = frame.f_back
    return str(frame.f_globals.get("__name__"))


def _widened(value: Any) -> Any:
    return value.float() if isinstance(value, torch.Tensor) else value


class Placement(TorchFunctionMode):  # type: ignore[misc]
    def compute(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        """Gets a call that names no GPU any more."""
        if function in _BLANK and (result := _untouched(function, args, keywords)) is not None:
            return result
        if function in _SUMMING and "out" not in keywords and not torch.is_autocast_enabled("cpu"):
            dtypes = {each.dtype for each in tensors_in([*args, *keywords.values()])}
            if dtypes in ({torch.float16}, {torch.bfloat16}):
                wide = {name: _widened(value) for name, value in keywords.items()}
                return function(*map(_widened, args), **wide).to(*dtypes)
        return function(*args, **keywords)

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        given = kwargs or {}
        if function in _NAMING and not torch.compiler.is_compiling():
            return function(*args, **given)
        keywords = {name: on_the_cpu(value) for name, value in given.items() if name != "pin_memory"}
        if isinstance(keywords.get("device"), int):
            keywords["device"] = "cpu"
        own, plain = function, [on_the_cpu(each) for each in args]
        if function in (torch.Tensor.cuda, torch.Tensor.pin_memory) or (
            function is torch.Tensor.to and isinstance(args[1:] and args[1], int)
        ):
            own, plain, keywords = torch.Tensor.to, [args[0], "cpu", *args[2:]], {}
        if torch.compiler.is_compiling():
            return True if function == torch.Tensor.is_cuda.__get__ else own(*plain, **keywords)
        is_by_pytorch = _calling_module().startswith(_KNOW_THE_TRUTH)
        inputs = [*tensors_in(args), *tensors_in([*given.values()])]
        if function in _PLACES:
            return _PLACES[function] if inputs and not (is_by_pytorch or is_on_the_cpu(inputs[0])) else function(*args)
        if function is torch.Tensor.data_ptr:
            ADDRESSED.update(each.untyped_storage() for each in inputs)
        to_the_gpu = _goes_to_the_gpu(function, args, given, is_by_pytorch)
        if given.get("pin_memory") or function is torch.Tensor.pin_memory:  # the GPU can reach such memory
            to_the_gpu = True
        return self._placed(self.compute(own, plain, keywords), function, inputs, to_the_gpu)

    def _placed(self, result: Any, function: Any, inputs: list[Any], to_the_gpu: bool | None) -> Any:
        if not (results := [*tensors_in(result)]) or getattr(function, "__name__", "") == "__get__":
            return result
        if to_the_gpu is None and inputs:
            to_the_gpu = not all(map(is_on_the_cpu, inputs))
        elif to_the_gpu is None:
            to_the_gpu = _names_the_gpu(torch.utils._device.CURRENT_DEVICE)
        elif inputs and result is inputs[0]:
            result = self.compute(torch.clone, [result], {}) if is_on_the_cpu(result) == to_the_gpu else result
            results = [result]
        elif function in _WRAPPING and to_the_gpu:
            result = self.compute(torch.clone, [result], {})
        if not to_the_gpu:
            ON_THE_CPU.update(each.untyped_storage() for each in results)
        return result
