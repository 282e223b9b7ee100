"""What the benchmarks share."""

import resource
import statistics
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob

Figures = dict[str, Any]


def stock_front_end(job: Job) -> tuple[Any, Any, Any]:
    assert isinstance(job, KernelJob)
    kernel = load_kernel(job.text, job.filename)
    backend = backend_for(kernel.target)
    options = backend.parse_options(kernel.options)
    return backend, options, backend.front_end(kernel.source, options)


def ttfuzz(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "ttfuzz", *map(str, arguments)]


def children_cpu_seconds() -> float:
    """Of all descendants that have ended and been waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def spread(values: Iterable[float], digits: int = 2) -> dict[str, float]:
    ordered = sorted(values)
    figures = {"median": statistics.median(ordered), "least": ordered[0], "most": ordered[-1]}
    return {name: round(value, digits) for name, value in figures.items()}


@contextmanager
def workspace(keep: str | None) -> Iterator[Path]:
    """Where a benchmark's campaigns go. Those that are kept can be merged, so that their findings are not wasted."""
    if keep:
        Path(keep).mkdir(parents=True, exist_ok=True)
        yield Path(tempfile.mkdtemp(prefix="", dir=keep))
    else:
        with tempfile.TemporaryDirectory(prefix="ttfuzz-bench-", ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
