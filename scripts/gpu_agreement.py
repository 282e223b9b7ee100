#!/usr/bin/env python3
"""Launches generated programs on this machine's NVIDIA GPU and compares them with the reference.

Needs torch with CUDA. It compiles with stock `triton.compile`. Each program that disagrees is written
to the output folder as a kernel file; pass such files back in to run only those.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import triton
from triton.runtime.errors import OutOfResources

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.source import load_kernel
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.data import arguments
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import embedded_spec, kernel_file, kernel_source
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import ProgramSpec

Result = dict[str, Any]


def launch(spec: ProgramSpec) -> Result:
    import torch

    kernel, inputs = load_kernel(kernel_source(spec), "kernel.py"), arguments(spec)
    try:
        compiled = triton.compile(kernel.source, options=kernel.options)
    except Exception:
        return {"result": "not compiled"}
    on_gpu = {
        name: value if isinstance(value, int) else torch.from_numpy(value.view(np.uint8)).cuda()
        for name, value in inputs.items()
    }
    try:
        compiled[spec.grid](*on_gpu.values())
        torch.cuda.synchronize()
    except OutOfResources:
        return {"result": "out of resources"}
    except RuntimeError as error:
        return {"result": "launch failed", "detail": str(error).splitlines()[0]}

    result: Result = {"result": "agrees", "judged": 0, "elements": 0}
    for name, allowed in evaluate(spec).items():
        actual = on_gpu[name].cpu().numpy().view(allowed.dtype.storage)  # type: ignore[union-attr]
        result["judged"] += int(allowed.known.sum())
        result["elements"] += actual.size
        if len(wrong := np.flatnonzero(allowed.violations(actual))):
            first = wrong[0]
            found = f"{name}[{first}] is {actual[first]}, not in [{allowed.low[first]}, {allowed.high[first]}]"
            result |= {"result": "disagrees", "detail": f"{found}; {len(wrong)} of {actual.size} are wrong"}
    return result


@cache
def worker() -> Worker[ProgramSpec, Result]:
    import torch  # noqa: F401 (so that each fork has it already)

    return Worker(launch, Limits(seconds=30, memory=2**35))


def check(spec: ProgramSpec) -> Result:
    result = worker().call(spec)
    if isinstance(result, Death):
        return {"result": "timed out" if result.exceeded else "not compiled"}
    if result["result"] == "launch failed":
        worker().stop()  # a fault spoils the CUDA context
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="kernel files with a SPEC, in place of fresh programs")
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--target", default="cuda:90", help="the GPU's own")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--output", type=Path, default=Path("disagreements"))
    args = parser.parse_args()

    targets = [measure_capabilities(args.target)]
    specs = {path.stem: spec for path in args.files if (spec := embedded_spec(path.read_text()))}
    for index in range(0 if args.files else args.count):
        specs[f"kernel_{args.seed}_{index:05}"] = generate(RandomChoices(f"{args.seed} {index}"), targets)

    totals: Counter[str] = Counter()
    args.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as triton_cache:
        os.environ["TRITON_CACHE_DIR"] = triton_cache
        with ProcessPoolExecutor(args.jobs) as pool:
            for (name, spec), result in zip(specs.items(), pool.map(check, specs.values()), strict=True):
                totals.update({result["result"]: 1, **{key: result.get(key, 0) for key in ("judged", "elements")}})
                if result["result"] in ("disagrees", "launch failed", "timed out"):
                    print(f"{name}: {result['result']}: {result.get('detail', '')}", flush=True)
                    (args.output / f"{name}.py").write_text(kernel_file(spec))
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
