"""Real kernels whose results and costs should not move between Triton builds."""

import importlib.util
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.oracles.canary_record import Canary
from ttfuzz.oracles.launcher import find_gpu
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes, write_atomically
from ttfuzz.store.folder import to_json
from ttfuzz.store.records import Verdict

NAMES = ("gemm", "softmax", "reduction", "atomics", "attention", "moe")
_FORMAT = 1
_NOISE_WIDTHS = 4
#: A band is never narrower than this share, since one run's samples understate the noise between runs.
_LEAST_BAND = {"compile_ms": 0.5, "latency_us": 0.1}


class Baseline(Struct, frozen=True):
    ttfuzz_canaries_format: int
    gpu: str
    canaries: list[Canary]


def compared(new: Canary, old: Canary | None) -> Canary:
    """Longer times, new spills and a lower occupancy are failures. Other changes are only noted."""
    if not old or new.outcome != Verdict.OK:
        return new
    worse = []
    for name, least in _LEAST_BAND.items():
        now, before = getattr(new, name), getattr(old, name)
        band = before and max(_NOISE_WIDTHS * (now.noise + before.noise), least * before.median)
        if before and now.median > before.median + band:
            worse.append(f"{name} was {before.median:.1f} ± {band:.1f}")
    worse += [f"it spills {new.spilled_bytes} bytes"] if new.spilled_bytes > old.spilled_bytes else []
    worse += [f"occupancy was {old.occupancy:.0%}"] if new.occupancy < old.occupancy else []
    changes = [
        f"{name} was {getattr(old, name)}"
        for name in ("registers", "shared_bytes")
        if getattr(old, name) != getattr(new, name)
    ]
    outcome = Verdict.PERFORMANCE_PATHOLOGY if worse else Verdict.OK
    return replace(new, outcome=outcome, detail=", ".join(worse + changes))


def _read_baseline(path: Path) -> Baseline:
    try:
        baseline = msgspec.json.decode(read_bytes(path).removeprefix(b"\xef\xbb\xbf"), type=Baseline)
    except (InputError, ValueError) as error:
        raise InputError(f"{path} is not a baseline of the canaries: {error}") from None
    if baseline.ttfuzz_canaries_format > _FORMAT:
        raise InputError(f"{path} has format {baseline.ttfuzz_canaries_format} and needs a newer ttfuzz")
    return baseline


def _measure(name: str) -> Canary:
    from ttfuzz.oracles.canary_runs import measure  # imports torch, which must start CUDA in the worker

    return measure(name)


def run_canaries(path: Path) -> tuple[list[Canary], bool]:
    """Also returns whether the figures were saved as the baseline."""
    baseline, gpu = _read_baseline(path) if path.exists() else None, find_gpu()
    if baseline and baseline.gpu != gpu.name:
        raise InputError(f"{path} was measured on {baseline.gpu}, and this is {gpu.name}; name another --baseline")
    if not importlib.util.find_spec("torch"):
        raise InputError("the canaries need PyTorch with CUDA")
    worker, results = Worker(_measure, Limits(300, 2**37)), []
    try:
        for name in NAMES:
            if isinstance(result := worker.call(name), Death):
                result = Canary(name=name, outcome=Verdict.RUNTIME_CRASH, detail="its process died or hung")
            if result.outcome != Verdict.OK:
                worker.stop()
            results.append(
                compared(
                    result, next((each for each in baseline.canaries if each.name == name), None) if baseline else None
                )
            )
    finally:
        worker.stop()
    if is_saved := not baseline and all(each.outcome == Verdict.OK for each in results):
        write_atomically(path, to_json(Baseline(_FORMAT, gpu.name, results)))
    return results, is_saved
