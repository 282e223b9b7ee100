"""Real kernels whose results and costs should not move between Triton builds."""

import importlib.util
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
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


class Timing(Struct, frozen=True):
    median: float
    noise: float


class Canary(Struct, frozen=True, kw_only=True):
    name: str
    outcome: Verdict = Verdict.OK
    detail: str = ""
    compile_ms: Timing | None = None
    latency_us: Timing | None = None
    registers: int = 0
    spilled_bytes: int = 0
    shared_bytes: int = 0
    occupancy: float = 0

    def summary(self) -> str:
        if not self.compile_ms or not self.latency_us:
            return self.detail
        latency = f"{self.latency_us.median:.1f} ± {self.latency_us.noise:.1f} µs"
        times = f"compile {self.compile_ms.median:.0f} ms, latency {latency}"
        resources = f"{self.registers} registers, {self.shared_bytes} B shared, occupancy {self.occupancy:.0%}"
        return "; ".join(filter(None, (times, resources, self.detail)))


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
    return replace(
        new, outcome=Verdict.PERFORMANCE_PATHOLOGY if worse else Verdict.OK, detail=", ".join(worse + changes)
    )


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
