"""Stands in for a GPU's driver, where Triton or a script asks one a question."""

import sys
from typing import Any

from ttfuzz.compiler.targets import Target

MOST_SHARED_MEMORY = 232448


def benchmark_once(work: Any, *args: Any, quantiles: Any = None, **options: Any) -> float | list[float]:
    work()
    return [1.0] * len(quantiles) if quantiles and len(quantiles) > 1 else 1.0


class StandInDriver:
    def __init__(self, target: Any) -> None:
        self.get_current_target = lambda: target
        self.get_current_device = lambda: 0
        self.get_current_stream = lambda device=0: 0
        self.get_active_torch_device = lambda: sys.modules["torch"].device("cpu")
        self.get_benchmarker = lambda: benchmark_once
        self.get_device_interface = lambda: sys.modules["torch"].cuda
        self.utils, self._target = self, Target(target.backend, target.arch)

    def get_device_properties(self, device: int) -> dict[str, int]:
        sizes = {"max_shared_mem": self._target.shared_bytes, "warpSize": self._target.warp_size}
        return {"multiprocessor_count": 4, "max_num_regs": 65536, **sizes}
