"""Whether a long campaign keeps its memory and its speed."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.common import Figures
from benchmarks.paced import PACE_LOG

_SAMPLE_SECONDS, _PERIODS = 10, 6


def _megabytes(supervisor: psutil.Process) -> float:
    """Proportional set size, so that pages which forks share count once."""
    total = 0
    for process in (supervisor, *supervisor.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 2**20


def _speed(records: list[dict[str, Any]], inputs: set[str]) -> tuple[float, float]:
    """Inputs a CPU-second, and the machine's own time for fixed work."""
    seconds = sum(
        statistics.mean(record["costs"][name] for record in records if name in record["costs"]) for name in inputs
    )
    return len(inputs) / seconds, statistics.mean(record["machine"] for record in records)


def endurance(args: argparse.Namespace) -> Figures:
    """Memory over a campaign of --minutes, and its speed on a fixed sample in the first and last quarter."""
    seconds, start = 60 * (args.minutes or 90), time.time()
    command = ["-m", "benchmarks.paced", "fuzz", args.campaign, f"--time={seconds:.0f}s", f"--seed={args.seed}"]
    campaign = psutil.Popen([sys.executable, *command, "--jobs=2"], stdout=sys.stderr, stdin=subprocess.DEVNULL)
    periods: list[list[float]] = [[] for _ in range(_PERIODS)]
    while campaign.poll() is None and (elapsed := time.time() - start) < seconds:
        periods[int(_PERIODS * elapsed / seconds)].append(_megabytes(campaign))
        time.sleep(_SAMPLE_SECONDS)
    if campaign.wait():
        sys.exit("the campaign failed")
    memory = {
        "median_megabytes_by_sixth": [round(statistics.median(period)) for period in periods],
        "most_megabytes_by_sixth": [round(max(period)) for period in periods],
    }
    log = Path(args.campaign, PACE_LOG)
    records = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    first = [record for record in records if 0 <= record["at"] - start <= seconds / 4]
    last = [record for record in records if record["at"] - start >= 3 * seconds / 4]
    inputs = set.intersection(*({name for record in part for name in record["costs"]} for part in (first, last)))
    if not inputs:
        return memory  # too short a run to have timed the sample in both quarters
    (first_speed, first_machine), (last_speed, last_machine) = _speed(first, inputs), _speed(last, inputs)
    return memory | {
        "first_quarter_inputs_per_cpu_second": first_speed,
        "last_quarter_inputs_per_cpu_second": last_speed,
        "ratio": last_speed / first_speed,
        "machine_speed_ratio": first_machine / last_machine,
    }
