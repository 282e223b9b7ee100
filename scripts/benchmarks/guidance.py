"""What feedback is worth, and which engine makes more of it."""

import argparse
import shutil
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.aborts import only_aborts
from benchmarks.common import Figures, LoneShift, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign import importer
from ttfuzz.compiler.capabilities import usual_targets
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.search.plan import POLICIES
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Cause, ShiftStats, Verdict
from ttfuzz.triage.identity.signature import finding_id
from ttfuzz.triage.input_file import input_file_of, limits_of

_CHECKPOINTS = (1 / 5, 1 / 2, 1)  # of the CPU time
_WITH_SEEDS = "+seeds"  # after an engine's name; `fuzz` starts from them unless it is blind


class _Arm:
    """One campaign. Its name is an engine, perhaps with `+seeds`, and then `/POLICY` for each that is switched off."""

    def __init__(self, path: Path, name: str, seed: int, cpu_seconds: float, job_count: int, base: str | None) -> None:
        engine, *without = name.split("/")
        if unknown := set(without) - set(POLICIES):
            raise SystemExit(f"unknown policy {min(unknown)!r}")
        if base:
            shutil.copytree(base, path, ignore=shutil.ignore_patterns("shifts", "inbox", "search"))
        self.folder, self._seconds = CampaignFolder.open_or_create(path), cpu_seconds / job_count
        self._known = set(self.folder.finding_ids())
        for entry in importer.seeds("kernel", usual_targets()) if engine.endswith(_WITH_SEEDS) else ():
            self.folder.add_to_inbox(entry)
        start = partial(LoneShift, path, engine.removesuffix(_WITH_SEEDS), without=tuple(without))
        self.shifts = [start(1000 * seed + job, self._seconds) for job in range(job_count)]

    def _stats(self, share: float) -> list[ShiftStats]:
        """Returns each shift's counts after this share of its time, which starts when its corpus is loaded."""
        histories = [[each for each in shift.history if each.resume_seconds is not None] for shift in self.shifts]
        return [
            next(
                (each for each in history if each.cpu_seconds - history[0].cpu_seconds >= share * self._seconds),
                history[-1],
            )
            for history in histories
        ]

    def probes(self, share: float = 1) -> int:
        return max(each.probes_reached for each in self._stats(share))

    def bugs(self, share: float = 1) -> set[str]:
        return {name for each in self._stats(share) for name in each.hits} - self._known

    def inputs(self, share: float = 1) -> int:
        return sum(each.executions for each in self._stats(share))


def _run(arms: Sequence[_Arm]) -> None:
    while sum(shift.goes_on() for arm in arms for shift in arm.shifts):
        time.sleep(1)


def _reproduces(named: tuple[Path, str]) -> bool:
    """A hang is taken on trust, since it was given the whole time-out."""
    folder = CampaignFolder(named[0])
    if not (finding := folder.finding(named[1])) or finding.evidence.cause == Cause.TIME:
        return bool(finding)
    with Executor(limits_of(finding)) as executor:
        replay = input_file_of(folder, finding).replay()
        return replay.alone().run(executor).failed or replay.run(executor).failed


def failure_id_of(path: Path) -> str | None:
    with Executor(Limits(seconds=10)) as executor:
        outcome = executor.run(kernel_input(path.read_text()))
    return finding_id(outcome) if outcome.failed else None


def guidance(args: argparse.Namespace) -> Figures:
    """Probes and distinct bugs that reproduce over --minutes of CPU time an arm, with the --engines side by side."""
    seconds, names = 60 * (args.minutes or 30), args.engines.split(",")
    with workspace(args.keep) as home:
        arms = {
            name: _Arm(home / name.replace("/", "_"), name, args.seed, seconds, args.jobs, args.base) for name in names
        }
        _run(list(arms.values()))
        found = [(arm.folder.path, bug) for arm in arms.values() for bug in arm.bugs()]
        real = {each for each, is_real in zip(found, in_workers(_reproduces, found, jobs()), strict=True) if is_real}
        wrong = {each for each in real if _verdict(*each) != Verdict.COMPILE_CRASH}
    files = sorted(Path(args.expect).glob("*.py")) if args.expect else []
    expected = dict(zip(files, in_workers(failure_id_of, files, jobs()), strict=True))
    figures: Figures = {"reachable_probes": int(np.count_nonzero(~only_aborts()))}
    blind = next((arm for name, arm in arms.items() if name.startswith("blind")), None)
    for name, arm in arms.items():
        figures[name] = {
            f"{share * seconds:.0f} s": {
                "probes": arm.probes(share),
                "bugs": sum((arm.folder.path, bug) in real for bug in arm.bugs(share)),
                "that_are_no_crash": sum((arm.folder.path, bug) in wrong for bug in arm.bugs(share)),
                "inputs": arm.inputs(share),
            }
            for share in _CHECKPOINTS
        }
        if blind and arm is not blind:
            shares = (each / 100 for each in range(101) if arm.probes(each / 100) >= blind.probes())
            figures[name]["share_of_time_to_match_blind"] = next(shares, float("inf"))
        if expected:
            missed = [path.stem for path, bug in expected.items() if bug and bug not in arm.bugs()]
            figures[name] |= {
                "rediscovered": sum(map(bool, expected.values())) - len(missed),
                "missed": " ".join(missed),
            }
    return figures


def _verdict(path: Path, bug: str) -> Verdict | None:
    return finding.evidence.verdict if (finding := CampaignFolder(path).finding(bug)) else None
