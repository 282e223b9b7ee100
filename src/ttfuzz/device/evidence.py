"""The files that a GPU finding keeps."""

import io
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from ttfuzz.device.driver import GpuInfo
from ttfuzz.device.observe import Fault
from ttfuzz.device.trial import Binary, Trial
from ttfuzz.isolation.child import Child
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.store.folder import to_json


def _sass(binary: Binary) -> bytes | None:
    triton = find_spec("triton")
    bundled = triton and triton.origin and Path(triton.origin).parent / "backends/nvidia/bin"
    if not (program := shutil.which("nvdisasm") or (bundled and shutil.which("nvdisasm", path=bundled))):
        return None
    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        file.write(binary.cubin)
        file.flush()
        return Child([program, "-c", file.name]).wait().stdout or None


def _archive(arrays: dict[str, Array]) -> bytes:
    np.savez_compressed(stream := io.BytesIO(), allow_pickle=False, **arrays)
    return stream.getvalue()


def evidence_files(trial: Trial, binary: Binary, fault: Fault, gpu: GpuInfo) -> dict[str, bytes]:
    """Arrays hold floats as float64."""
    run = trial.runs[fault.run]
    inputs = {name: DTYPES[memory.dtype].decode(memory.array) for name, memory in run.launch.memories.items()}
    outputs = {}
    for name, data in fault.outputs.items():
        allowed = run.expected[name].allowed()
        outputs[name] = allowed.dtype.decode(np.frombuffer(data, allowed.dtype.storage))
        outputs |= {f"{name}.low": allowed.low, f"{name}.high": allowed.high, f"{name}.judged": allowed.known}
    files = {"inputs.npz": _archive(inputs), "outputs.npz": _archive(outputs), "gpu.json": to_json(gpu)}
    files |= {"kernel.ptx": binary.ptx.encode(), "kernel.cubin": binary.cubin}
    sass = _sass(binary)
    return {f"gpu/{name}": data for name, data in (files | ({"kernel.sass": sass} if sass else {})).items()}
