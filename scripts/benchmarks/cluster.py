"""A Dask cluster on loopback against local jobs."""

import argparse
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.common import Figures, children_cpu_seconds, ttfuzz, workspace
from ttfuzz.store.folder import CampaignFolder

_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
_KILL_RUN_SECONDS = 40


@contextmanager
def _two_workers(scheduler_file: Path) -> Iterator[list[subprocess.Popen[bytes]]]:
    import distributed

    with ExitStack() as stack:

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            command = [sys.executable, "-m", "dask", *arguments, *_LOOPBACK, "--scheduler-file", str(scheduler_file)]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
            return process

        start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        with distributed.Client(scheduler_file=str(scheduler_file)) as client:
            client.wait_for_workers(2)
        yield workers


def _fuzz(model: str, path: Path, seconds: float, *arguments: object) -> subprocess.Popen[bytes]:
    if Path(model).exists():
        shutil.copytree(model, path, ignore=shutil.ignore_patterns("shifts"))
    command = ttfuzz("fuzz", path, "--time", f"{seconds:.0f}s", *arguments)
    return subprocess.Popen(command, stdout=subprocess.DEVNULL)


def _executions(path: Path) -> int:
    return sum(shift.executions for shift in CampaignFolder(path).shifts())


def cluster(args: argparse.Namespace) -> Figures:
    """Two Dask workers against `--jobs 2`, for --minutes each from copies of --campaign; then one worker is killed."""
    seconds = 60 * (args.minutes or 10)
    with workspace(args.keep) as home:
        start = children_cpu_seconds()
        _fuzz(args.campaign, home / "local", seconds, "--jobs", 2, "--seed", args.seed).wait()
        local_cpu, local = children_cpu_seconds() - start, _executions(home / "local")
        with _two_workers(scheduler := home / "scheduler.json"):
            _fuzz(args.campaign, home / "dask", seconds, "--cluster", scheduler, "--seed", args.seed).wait()
        dask_cpu, dask = children_cpu_seconds() - start - local_cpu, _executions(home / "dask")
        with _two_workers(scheduler := home / "second-scheduler.json") as workers:
            run = _fuzz(args.campaign, home / "killed", _KILL_RUN_SECONDS, "--cluster", scheduler)
            time.sleep(_KILL_RUN_SECONDS / 2)
            workers[0].kill()
            killed = {"exit_status": run.wait(), "executions": _executions(home / "killed")}
    return {
        "local_per_second": local / seconds,
        "dask_per_second": dask / seconds,
        "ratio": dask / local,
        "ratio_per_cpu_second": (dask / dask_cpu) / (local / local_cpu),
        "with_a_worker_killed": killed,
    }
