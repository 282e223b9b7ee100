"""Stands in for a GPU's driver, where Triton or a script asks one a question."""

import sys
from typing import Any, NamedTuple

from triton.backends.compiler import GPUTarget

from ttfuzz.compiler.targets import Target

#: So few make a persistent kernel go round its loop on little data.
FEW_PROCESSORS = 4
#: A well-known GPU of each target, with its number of multiprocessors or compute units.
_MODELS = {
    "cuda:70": ("Tesla V100", 80),
    "cuda:75": ("Tesla T4", 40),
    "cuda:80": ("NVIDIA A100", 108),
    "cuda:86": ("NVIDIA A10", 72),
    "cuda:89": ("NVIDIA L40S", 142),
    "cuda:90": ("NVIDIA H100", 132),
    "cuda:100": ("NVIDIA B200", 148),
    "cuda:103": ("NVIDIA B300", 148),
    "cuda:120": ("NVIDIA GeForce RTX 5090", 170),
    "hip:gfx90a": ("AMD Instinct MI210", 104),
    "hip:gfx942": ("AMD Instinct MI300X", 304),
    "hip:gfx950": ("AMD Instinct MI350X", 256),
    "hip:gfx1100": ("AMD Radeon RX 7900 XTX", 48),
}
_USUAL_PROCESSORS = 64


class Gpu(NamedTuple):
    target: Target
    processors: int = FEW_PROCESSORS

    @staticmethod
    def full_size(target: Target) -> "Gpu":
        return Gpu(target, _MODELS.get(str(target), ("", _USUAL_PROCESSORS))[1])

    @property
    def name(self) -> str:
        return _MODELS.get(str(self.target), (str(self.target),))[0]

    @property
    def capability(self) -> tuple[int, int]:
        arch = self.target.arch
        return divmod(arch, 10) if isinstance(arch, int) else (int(arch[3:-2]), int(arch[-2]))


def benchmark_once(work: Any, *args: Any, quantiles: Any = None, **options: Any) -> float | list[float]:
    work()
    return [1.0] * len(quantiles) if quantiles and len(quantiles) > 1 else 1.0


class StandInDriver:
    def __init__(self, gpu: Gpu) -> None:
        target = GPUTarget(gpu.target.backend, gpu.target.arch, gpu.target.warp_size)
        self.gpu, self.utils = gpu, self
        self.get_current_target = lambda: target
        self.get_current_device = lambda: 0
        self.set_current_device = lambda device: None
        self.get_current_stream = lambda device=0: 0
        self.get_device_capability = lambda device=0: gpu.capability
        self.get_active_torch_device = lambda: sys.modules["torch"].device("cuda", 0)
        self.get_benchmarker = lambda: benchmark_once
        self.get_device_interface = lambda: sys.modules["torch"].cuda

    def get_device_properties(self, device: int) -> dict[str, int | str]:
        target = self.gpu.target
        sizes = {"max_shared_mem": target.shared_bytes, "warpSize": target.warp_size, "max_num_regs": 65536}
        of_amd = {"arch": target.arch, "max_threads_per_sm": 2048, "cooperativeLaunch": 1}
        return {"multiprocessor_count": self.gpu.processors, **sizes, **(of_amd if target.backend == "hip" else {})}
