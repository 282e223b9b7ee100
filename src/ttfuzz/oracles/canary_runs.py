"""Runs one canary against PyTorch, and measures it."""

import os
import tempfile
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
import triton

from ttfuzz.device.driver import Gpu
from ttfuzz.device.performance import median_and_noise
from ttfuzz.oracles import canary_kernels
from ttfuzz.oracles.canary_record import Canary, Timing
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict

_COMPILATIONS = 3


class _Problem(NamedTuple):
    grid: tuple[int, ...]
    inputs: tuple[Any, ...]
    expected: Any
    sizes: dict[str, int]
    tolerance: float = 0  # inputs are small integers wherever that makes the result exact


def _integers(*shape: int, dtype: Any = torch.float16) -> Any:
    return torch.randint(-3, 4, shape, device="cuda").to(dtype)


def _gemm() -> _Problem:
    a, b = _integers(2048, 2048), _integers(2048, 2048)
    return _Problem((16, 16), (a, b), a.double() @ b.double(), {"size": 2048, "tile": 128, "depth": 64, "num_warps": 8})


def _softmax() -> _Problem:
    x = torch.randn(8192, 1000, device="cuda")
    return _Problem((8192,), (x,), x.double().softmax(1), {"width": 1000, "tile": 1024}, 1e-6)


def _reduction() -> _Problem:
    x = _integers(2048, 10_000, dtype=torch.float32)
    return _Problem((2048,), (x,), x.double().sum(1), {"width": 10_000, "tile": 1024})


def _atomics() -> _Problem:
    bins, values = torch.randint(0, 4096, (10**6,), device="cuda"), _integers(10**6, dtype=torch.float32)
    expected = torch.zeros(4096, dtype=torch.float64, device="cuda").index_add(0, bins, values.double())
    return _Problem((977,), (bins, values), expected, {"count": 10**6, "tile": 1024})


def _attention() -> _Problem:
    q, k, v = torch.randn(3, 32, 1024, 64, device="cuda").half()
    expected = torch.nn.functional.scaled_dot_product_attention(q.double(), k.double(), v.double())
    return _Problem((16, 32), (q, k, v), expected, {"length": 1024, "width": 64, "tile": 64}, 2e-3)


def _moe() -> _Problem:
    x, weights, tokens = _integers(4096, 1024), _integers(8, 1024, 1024), torch.randperm(4096, device="cuda")
    experts, expected = torch.randint(0, 8, (64,), device="cuda"), torch.empty(4096, 1024, device="cuda").double()
    for rows, expert in zip(tokens.view(64, 64), experts, strict=True):
        expected[rows] = x[rows].double() @ weights[expert].double()
    return _Problem((64, 16), (x, tokens, experts, weights), expected, {"size": 1024, "tile": 64})


_PROBLEMS: dict[str, Callable[[], _Problem]] = {
    each.__name__[1:]: each for each in (_gemm, _softmax, _reduction, _atomics, _attention, _moe)
}


def measure(name: str) -> Canary:
    if not torch.cuda.is_available():
        raise InputError("the canaries need a build of PyTorch with CUDA")
    os.environ.update(TRITON_ALWAYS_COMPILE="1", TRITON_CACHE_DIR=tempfile.gettempdir())
    torch.manual_seed(0)
    problem, kernel, seconds = _PROBLEMS[name](), getattr(canary_kernels, name), []
    out = torch.zeros_like(problem.expected, dtype=torch.float32)
    try:
        for _ in range(1 + _COMPILATIONS):
            kernel.device_caches.clear()
            started = time.perf_counter()
            kernel.warmup(*problem.inputs, out, grid=problem.grid, **problem.sizes)
            seconds.append(time.perf_counter() - started)
    except (triton.CompilationError, RuntimeError) as error:
        return Canary(name=name, outcome=Verdict.COMPILE_CRASH, detail=str(error)[-200:])
    try:
        compiled = kernel[problem.grid](*problem.inputs, out, **problem.sizes)
        error_size = float((out - problem.expected).abs().max())
        times = triton.testing.do_bench(
            lambda: kernel[problem.grid](*problem.inputs, out, **problem.sizes), return_mode="all"
        )
    except RuntimeError as error:
        return Canary(name=name, outcome=Verdict.RUNTIME_CRASH, detail=str(error)[:200])
    threads, is_right = 32 * compiled.metadata.num_warps, error_size <= problem.tolerance
    blocks = Gpu().blocks_per_multiprocessor(compiled.function, threads, compiled.metadata.shared)
    return Canary(
        name=name,
        outcome=Verdict.OK if is_right else Verdict.WRONG_RESULT,
        detail="" if is_right else f"it is off by {error_size:g} from PyTorch",
        compile_ms=Timing(*median_and_noise([1000 * each for each in seconds[1:]])),
        latency_us=Timing(*median_and_noise([1000 * each for each in times])),
        registers=compiled.n_regs,
        spilled_bytes=4 * compiled.n_spills,
        shared_bytes=compiled.metadata.shared,
        occupancy=blocks * threads / torch.cuda.get_device_properties(0).max_threads_per_multi_processor,
    )
