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
from msgspec.structs import replace
from triton.runtime.errors import OutOfResources
from triton.tools.tensor_descriptor import TensorDescriptor

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.source import load_kernel
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.data import arguments
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import embedded_spec, kernel_file, kernel_source
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import Buffer, ProgramSpec, sibling_name

Result = dict[str, Any]


def upload(spec: ProgramSpec) -> tuple[dict[str, Any], list[Any]]:
    """Each buffer's bytes on the GPU, and the kernel's arguments."""
    import torch

    buffers: dict[str, Any] = {}
    values = []
    for (name, value), param in zip(arguments(spec).items(), spec.params.values(), strict=True):
        if isinstance(value, int) or not isinstance(param, Buffer):
            values.append(value)
            continue
        if param.alias_of:
            buffers[name] = buffers[sibling_name(name, param.alias_of)]
        else:
            shift = 0 if param.aligned else value.itemsize
            buffers[name] = torch.from_numpy(np.pad(value.view(np.uint8), (shift, 0))).cuda()[shift:]
        if view := param.view:
            elements = buffers[name].view(getattr(torch, f"int{8 * value.itemsize}"))
            values.append(TensorDescriptor(elements, list(view.shape), list(view.strides), list(view.block)))
        else:
            values.append(buffers[name])
    return buffers, values


def launch(spec: ProgramSpec) -> Result:
    import torch

    triton.set_allocator(lambda size, alignment, stream: torch.empty(size, dtype=torch.int8, device="cuda"))
    kernel = load_kernel(kernel_source(spec), "kernel.py")
    try:
        compiled = triton.compile(kernel.source, options=kernel.options)
    except Exception:
        return {"result": "not compiled"}
    on_gpu, values = upload(spec)
    try:
        compiled[spec.grid](*values)
        torch.cuda.synchronize()
    except OutOfResources:
        return {"result": "out of resources"}
    except RuntimeError as error:
        return {"result": "launch failed", "detail": str(error).splitlines()[0]}

    result: Result = {"result": "agrees", "judged": 0, "elements": 0}
    for name, allowed in evaluate(spec).items():
        actual = on_gpu[name].cpu().numpy().view(allowed.dtype.storage)
        result["judged"] += int(allowed.known.sum())
        result["elements"] += actual.size
        if len(wrong := np.flatnonzero(allowed.violations(actual))):
            first = wrong[0]
            found = f"{name}[{first}] is {allowed.dtype.decode(actual)[first]}, not {allowed.describe(first)}"
            result |= {"result": "disagrees", "detail": f"{found}; {len(wrong)} of {actual.size} are wrong"}
    return result


@cache
def worker() -> Worker[ProgramSpec, Result]:
    import torch  # noqa: F401 (so that each fork has it already)

    return Worker(launch, Limits(seconds=12, memory=2**35))


def check_once(spec: ProgramSpec) -> Result:
    result = worker().call(spec)
    if isinstance(result, Death):
        return {"result": "timed out" if result.exceeded else "not compiled"}
    if result["result"] == "launch failed":
        worker().stop()  # a fault spoils the CUDA context
    return result


def check(spec: ProgramSpec) -> Result:
    """Options must not change a result, so if others make it agree, the compiler is the likelier culprit."""
    result = check_once(spec)
    if result["result"] in ("disagrees", "launch failed"):
        others: list[dict[str, Any]] = [{"num_ctas": None}, {"num_stages": 1}, {"num_warps": 1}, {"num_warps": 8}]
        variants = [(other, replace(spec, options={**spec.options, **other})) for other in others]
        cures = [other for other, variant in variants if variant != spec and check_once(variant)["result"] == "agrees"]
        result["detail"] += f"; agrees with {cures}"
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
