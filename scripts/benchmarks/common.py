"""What the benchmarks share."""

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
