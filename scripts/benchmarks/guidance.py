"""What feedback is worth, and which engine makes more of it."""

import argparse
import time
from pathlib import Path

from benchmarks.common import Figures, LoneShift, workspace
from ttfuzz.campaign import importer
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import ShiftStats

_CHECKPOINTS = (1 / 6, 1 / 3, 2 / 3, 1)  # of the CPU time
_WITH_SEEDS = "+seeds"  # after an engine's name; `fuzz` starts from them unless it is blind


def _start(path: Path, engine: str, seed: int, cpu_seconds: float) -> LoneShift:
    folder = CampaignFolder.open_or_create(path)
    for entry in importer.seeds("kernel", DEFAULT_TARGETS) if engine.endswith(_WITH_SEEDS) else ():
        folder.add_to_inbox(entry)
    return LoneShift(path, engine.removesuffix(_WITH_SEEDS), seed, cpu_seconds)


def _by(history: list[ShiftStats], cpu_seconds: float) -> Figures:
    stats = next(each for each in history if each.cpu_seconds >= cpu_seconds)
    return {"probes": stats.probes_reached, "bugs": len(stats.hits), "inputs": stats.executions}


def guidance(args: argparse.Namespace) -> Figures:
    """Probes and distinct bugs over --minutes of CPU time, for the engines and the blind generator at once."""
    seconds = 60 * (args.minutes or 30)
    with workspace(args.keep) as home:
        shifts = {engine: _start(home / engine, engine, args.seed, seconds) for engine in args.engines.split(",")}
        while sum(shift.goes_on() for shift in shifts.values()):
            time.sleep(1)
    figures: Figures = {}
    for engine, shift in shifts.items():
        figures[engine] = {f"{share * seconds:.0f} s": _by(shift.history, share * seconds) for share in _CHECKPOINTS}
        if engine != "blind" and "blind" in shifts:
            goal = _by(shifts["blind"].history, seconds)["probes"]
            shares = (each.cpu_seconds / seconds for each in shift.history if each.probes_reached >= goal)
            figures[engine]["share_of_time_to_match_blind"] = next(shares, float("inf"))
    return figures
