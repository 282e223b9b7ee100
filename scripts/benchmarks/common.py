"""What the benchmarks share."""

import os
import resource
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ttfuzz.campaign.running.processes import PATIENCE_SECONDS, Shift
from ttfuzz.compiler.binary.native import prepare_probes
from ttfuzz.compiler.capabilities import prepare_capabilities, usual_targets
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Scope
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.isolation.limits import Limits
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Language, ShiftStats

Figures = dict[str, Any]


def stock_front_end(subject: KernelInput) -> tuple[Any, Any, Any]:
    kernel = subject.load()
    backend = backend_for(kernel.target)
    options = backend.parse_options(kernel.options)
    return backend, options, backend.front_end(kernel.source, options)


def ttfuzz(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "ttfuzz", *map(str, arguments)]


def children_cpu_seconds() -> float:
    """Of all descendants that have ended and been waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def summary(runs: list[Any]) -> Any:
    """Figures of one shape, with each number as the median and range over the runs."""
    first = runs[0]
    if isinstance(first, dict):
        return {name: summary([run[name] for run in runs if name in run]) for name in first}
    if not all(isinstance(run, int | float) for run in runs):
        return first if len(runs) == 1 else runs
    median, least, most = (round(pick(runs), 3) for pick in (statistics.median, min, max))
    return median if len(runs) == 1 else {"median": median, "range": [least, most]}


@cache
def _prepare() -> None:
    """Fills the caches, as `fuzz` does."""
    prepare_capabilities(usual_targets(), tuple(Language), len(os.sched_getaffinity(0)))
    prepare_probes(Scope.TRITON)


class LoneShift:
    """One shift with no reductions, and a limit on CPU time once its corpus is loaded. `fields` are its plan's."""

    def __init__(
        self,
        path: Path,
        engine: str,
        seed: int,
        cpu_seconds: float,
        kind: type[Shift] = Shift,
        **fields: Any,
    ) -> None:
        self.folder, self._cpu_seconds, self._seed = CampaignFolder.open_or_create(path), cpu_seconds, seed
        _prepare()
        plan = ShiftPlan(
            name=f"000000-{secrets.token_hex(4)}",
            folder=str(path.absolute()),
            harness="kernel",
            engine=engine,
            targets=usual_targets(),
            languages=tuple(Language),
            scope=None,
            limits=Limits(),
            seed=seed,
            start=(now := time.time()),
            deadline=now + 100 * cpu_seconds,
        )
        self._shift: Shift | None = kind(replace(plan, **fields), tempfile.gettempdir())
        self.history: list[ShiftStats] = []

    def goes_on(self) -> bool:
        """Call it every second or so. It notes the counts, and stops the shift when its time is spent."""
        if not self._shift:
            return False
        if self._shift.is_over():
            raise SystemExit(f"a shift ended early with status {self._shift.finish()}")
        self.history += [each for each in self.folder.shifts() if each.seed == self._seed]
        since_loading = [each.cpu_seconds for each in self.history if each.resume_seconds is not None]
        if since_loading and since_loading[-1] - since_loading[0] >= self._cpu_seconds:
            self._shift.process.terminate()
            self._shift.finish(2 * PATIENCE_SECONDS)
            self._shift = None
        return bool(self._shift)


@contextmanager
def workspace(keep: str | None) -> Iterator[Path]:
    """Where a benchmark's campaigns go. Those that are kept can be merged, so that their findings are not wasted."""
    if keep:
        Path(keep).mkdir(parents=True, exist_ok=True)
        yield Path(tempfile.mkdtemp(prefix="", dir=keep))
    else:
        with tempfile.TemporaryDirectory(prefix="ttfuzz-bench-", ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
