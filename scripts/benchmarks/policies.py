"""Which search policies earn their place."""

import argparse
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.common import Figures, ttfuzz, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.search.plan import POLICIES
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import AT_RUN_TIME

_WITH_ALL = "with all"


def _start_from(base: Path, path: Path) -> None:
    """An arm gets the kernel corpus alone, and so has every bug and every parent still to find."""
    for part in ("coverage", "corpus/kernel"):
        shutil.copytree(base / part, path / part)
    shutil.copy(base / "campaign.json", path)


def _arm(path: Path, policy: str, args: argparse.Namespace) -> Figures:
    if args.base:
        _start_from(Path(args.base), path)
    flags = ["--time", 60 * (args.minutes or 10), "--jobs", args.jobs, "--seed", args.seed]
    flags += ["--harness", args.harness] if args.harness else []
    flags += [] if policy == _WITH_ALL else ["--without", policy]
    subprocess.run(ttfuzz("fuzz", path, *flags), check=True, capture_output=True)
    folder = CampaignFolder(path)
    rows = [row for row in finding_rows(folder) if row["reproduced"] != 0]
    at_run_time = {row["group"] for row in rows if row["outcome"] in AT_RUN_TIME}
    return {
        "run_time_groups": len(at_run_time),
        "other_groups": len({row["group"] for row in rows} - at_run_time),
        "unexplained": len(Unexplained(folder)),
        "probes": max(shift.probes_reached for shift in folder.shifts()),
        "inputs": sum(shift.executions for shift in folder.shifts()),
        "cpu_minutes_in_shifts": sum(shift.cpu_seconds for shift in folder.shifts()) / 60,
    }


def ablation(args: argparse.Namespace) -> Figures:
    """The groups of findings after --minutes with all policies, and without each of the --policies."""
    policies = args.policies.split(",") if args.policies else list(POLICIES)
    if unknown := set(policies) - set(POLICIES):
        raise SystemExit(f"unknown policy {min(unknown)!r}")
    arms = [_WITH_ALL, *policies]
    with workspace(args.keep) as home, ThreadPoolExecutor(max(jobs() // args.jobs, 1)) as pool:
        results = pool.map(lambda name: _arm(home / f"{name}-{args.seed}".replace(" ", "-"), name, args), arms)
        return dict(zip(arms, results, strict=True))
