"""What probes, crashes and resuming cost."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from benchmarks.common import Figures, stock_front_end
from ttfuzz.campaign.reporting.status import status
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.stages import BINARY_STAGES
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Scope
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.progress import Progress, SharedPosition
from ttfuzz.execution.task import Task, perform
from ttfuzz.inputs.files import read_inputs
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.store.folder import CampaignFolder

CRASHING_KERNEL = Path(__file__).parents[2] / "tests/known_bugs/cast-fp8-to-fp8.py"


def probe_cost(args: argparse.Namespace) -> Figures:
    """Compile time up to PTX as a campaign has it, against Triton's own pipeline in an unpatched process."""
    kind, choices = ProgramKind(DEFAULT_TARGETS), RandomChoices(args.seed)
    campaign: list[Any] = []

    def stock(task: Task) -> None:
        backend, options, code = stock_front_end(cast(Any, task.input))
        metadata = {"target": backend.gpu, **options.__dict__}
        for stage, lower in backend.stages(options).items():
            code = code if stage in BINARY_STAGES else lower(code, metadata)

    def probed(task: Task) -> None:
        if not campaign:
            campaign.extend((SharedPosition(), instrument(Scope(args.scope), kind.warm_up_tasks(), print)))
            Progress.start_llvm = lambda self: True  # type: ignore[method-assign]
            campaign[1].remember(slice(None))  # nothing is new, so ptxas never runs
        campaign[1].clear()
        perform(task, *campaign)

    def timed(compile_task: Callable[[Task], None]) -> Callable[[Task], float | None]:
        def run(task: Task) -> float | None:
            start = time.process_time()
            try:
                compile_task(task)
            except Exception:
                return None
            return time.process_time() - start

        return run

    workers = [Worker(timed(each), Limits(seconds=300, memory=2**35)) for each in (stock, probed)]
    tasks = [Task(kind.generate(choices), thorough=False) for _ in range(args.count)]
    pairs, is_cold = [], True
    for task in tasks:  # in turns, so that both see the same machine
        for warm_up in kind.warm_up_tasks() if is_cold else ():
            [worker.call(warm_up) for worker in workers]
        times = [worker.call(task) for worker in workers]
        is_cold = any(isinstance(each, Death) for each in times)
        pairs += [times] if all(isinstance(each, float) for each in times) else []
    stock_seconds, probed_seconds = map(sum, zip(*pairs, strict=True))
    return {
        "kernels": len(pairs),
        "stock_ms": 1000 * stock_seconds / len(pairs),
        "ratio": probed_seconds / stock_seconds,
    }


def crash_cost(args: argparse.Namespace) -> Figures:
    """Wall time from submitting a crashing kernel to its Outcome, with the fork of the next worker."""
    feedback = instrument(Scope(args.scope), ProgramKind(DEFAULT_TARGETS).warm_up_tasks(), print)
    seconds = []
    with Executor(Limits(), feedback) as executor:
        for _ in range(args.count):
            start = time.perf_counter()
            assert executor.run(read_inputs(CRASHING_KERNEL)[0].inputs[0]).signal
            seconds.append(time.perf_counter() - start)
    return {"median_seconds": statistics.median(seconds), "most_seconds": max(seconds)}


def resume(args: argparse.Namespace) -> Figures:
    """Wall time from the command to the first new input, on a copy of a campaign."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "campaign")
        subprocess.run(["cp", "-r", args.campaign, copy], check=True)
        folder = CampaignFolder(copy)
        entries, start = status(folder, folder.shifts()).corpus, time.time()
        command = [sys.executable, "-m", "ttfuzz", "fuzz", str(copy), "--harness", "kernel", "--time", "25s"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        shifts = [shift for shift in folder.shifts() if shift.started > start]
    return {"entries": entries, "seconds": max(s.started + (s.resume_seconds or float("inf")) - start for s in shifts)}
