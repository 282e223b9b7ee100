"""Benchmarks. Each prints one line of JSON. Times are CPU times unless named otherwise."""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ttfuzz.campaign.status import status
from ttfuzz.compiler.native import Scope
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import BINARY_STAGES, backend_for
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.compiler.versions import triton_version
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import read_inputs
from ttfuzz.harness.instrument import instrument
from ttfuzz.harness.job import Job, Progress, SharedPosition, perform
from ttfuzz.harness.kernel import KernelHarness, KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.llvm import LlvmHarness
from ttfuzz.harness.passes import PassesHarness
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Verdict

Figures = dict[str, Any]
CRASHING_KERNEL = Path(__file__).parent.parent / "tests/known_bugs/cast-fp8-to-fp8.py"


def _stock_front_end(job: Job) -> tuple[Any, Any, Any]:
    assert isinstance(job, KernelJob)
    kernel = load_kernel(job.text, job.filename)
    backend = backend_for(kernel.target)
    options = backend.parse_options(kernel.options)
    return backend, options, backend.front_end(kernel.source, options)


def validity(args: argparse.Namespace) -> Figures:
    """The share of programs that pass Triton's front end."""
    harness, choices = KernelHarness(DEFAULT_TARGETS), RandomChoices(args.seed)
    fresh = [harness.generate(choices) for _ in range(args.count)]
    mutated = fresh
    for _ in range(3):
        mutated = [harness.mutate(harness.mutate(data, choices), choices, choices.pick(fresh)) for data in mutated]
    raw = [random.Random(index).randbytes(choices.below(1000)) for index in range(args.count)]

    def passes(data: bytes) -> bool:
        try:
            return bool(_stock_front_end(harness.job(data, thorough=False)))
        except Exception:
            return False

    worker = Worker(passes, Limits())
    groups = {"fresh": fresh, "mutated": mutated, "random_bytes": raw}
    return {name: statistics.mean(worker.call(data) is True for data in group) for name, group in groups.items()}


def ir_validity(args: argparse.Namespace) -> Figures:
    """The share of `passes` and `llvm` mutants that pass the verifier."""
    figures = {}
    for harness in (PassesHarness(DEFAULT_TARGETS), LlvmHarness(DEFAULT_TARGETS)):
        choices, valid = RandomChoices(args.seed), 0
        pool = [harness.generate(choices) for _ in range(20)]
        with Executor(Limits(seconds=5)) as executor:
            for _ in range(args.count):
                mutant = harness.mutate(
                    choices.pick(pool), choices, choices.pick(pool) if choices.percent(25) else None
                )
                outcome = executor.run(harness.job(mutant, thorough=True))
                valid += outcome.valid
                pool += [mutant] * (outcome.verdict == Verdict.OK)
        harness.close()
        figures[harness.name] = valid / args.count
    return figures


def probe_cost(args: argparse.Namespace) -> Figures:
    """Compile time up to PTX as a campaign has it, against Triton's own pipeline in an unpatched process."""
    harness, choices = KernelHarness(DEFAULT_TARGETS), RandomChoices(args.seed)
    campaign: list[Any] = []

    def stock(job: Job) -> None:
        backend, options, code = _stock_front_end(job)
        metadata = {"target": backend.gpu, **options.__dict__}
        for stage, lower in backend.stages(options).items():
            code = code if stage in BINARY_STAGES else lower(code, metadata)

    def probed(job: Job) -> None:
        if not campaign:
            campaign.extend((SharedPosition(), instrument(Scope(args.scope), harness.warm_up_jobs(), print)))
            Progress.start_llvm = lambda self: True  # type: ignore[method-assign]
            campaign[1].remember(slice(None))  # nothing is new, so ptxas never runs
        campaign[1].clear()
        perform(job, *campaign)

    def timed(compile_job: Callable[[Job], None]) -> Callable[[Job], float | None]:
        def run(job: Job) -> float | None:
            start = time.process_time()
            try:
                compile_job(job)
            except Exception:
                return None
            return time.process_time() - start

        return run

    workers = [Worker(timed(each), Limits(seconds=300, memory=2**35)) for each in (stock, probed)]
    jobs = [harness.job(harness.generate(choices), thorough=False) for _ in range(args.count)]
    pairs, is_cold = [], True
    for job in jobs:  # in turns, so that both see the same machine
        for warm_up in harness.warm_up_jobs() if is_cold else ():
            [worker.call(warm_up) for worker in workers]
        times = [worker.call(job) for worker in workers]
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
    feedback = instrument(Scope(args.scope), KernelHarness(DEFAULT_TARGETS).warm_up_jobs(), print)
    seconds = []
    with Executor(Limits(), feedback) as executor:
        for _ in range(args.count):
            start = time.perf_counter()
            assert executor.run(read_inputs(CRASHING_KERNEL)[0].jobs[0]).signal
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


def main() -> None:
    benchmarks = {
        each.__name__.replace("_", "-"): each for each in (validity, ir_validity, probe_cost, crash_cost, resume)
    }
    listing = "\n".join(f"{name:12} {each.__doc__}" for name, each in benchmarks.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scope", choices=list(Scope), default=Scope.TRITON)
    parser.add_argument("--campaign", default="ttfuzz-campaign")
    args = parser.parse_args()
    figures = benchmarks[args.benchmark](args)
    rounded = {name: round(value, 3) if isinstance(value, float) else value for name, value in figures.items()}
    print(json.dumps({"benchmark": args.benchmark, "triton": triton_version(), **rounded}))


if __name__ == "__main__":
    main()
