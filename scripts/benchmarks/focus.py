"""What aiming is worth: for each pass, a campaign of one job that is focused on it."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.common import Figures, LoneShift, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign import importer
from ttfuzz.campaign.focus.resolve import resolve
from ttfuzz.campaign.focus.scout import route_to
from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.campaign.reporting.status import status
from ttfuzz.campaign.running.time_shares import TimeShares
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.compiler.capabilities import usual_targets
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.search.aim import probes_in
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Language
from ttfuzz.triage.identity.signature import finding_id


def _place_of(path: Path) -> tuple[str, str] | None:
    """Returns its finding's id, and the pass that fails. After the last pass that is the lowering's output."""
    with Executor(Limits(seconds=10)) as executor:
        outcome = executor.run(kernel_input(path.read_text()))
    lowering = "ConvertTritonAMDGPUToLLVM" if "hip" in (outcome.target or "") else "ConvertTritonGPUToLLVM"
    return (finding_id(outcome), outcome.pass_name or lowering) if outcome.failed else None


def _shifts(home: Path, name: str, args: argparse.Namespace) -> Iterator[LoneShift]:
    """Starts one for each harness in turn, with the share of the time that a campaign gives it."""
    route = route_to(aim := resolve([name]), usual_targets(), tuple(Language))
    folder, seconds = CampaignFolder.open_or_create(home / name), 60 * (args.minutes or 5)
    shares = TimeShares(route.harnesses, seconds)
    aimed: Figures = {"targets": route.targets, "languages": route.languages}
    for at in range(len(route.harnesses)):
        harness, own_seconds = shares.take(seconds)
        for entry in importer.seeds(harness, route.targets, route.languages, route.taken_by(aim)):
            folder.add_to_inbox(entry)
        seed = 10 * args.seed + at
        yield LoneShift(folder.path, "atheris", seed, own_seconds, harness=harness, focus=route.taken_by(aim), **aimed)


def _run(queues: list[Iterator[LoneShift]]) -> None:
    running = {queue: next(queue) for queue in queues}
    while running:
        time.sleep(1)
        following = {queue: shift if shift.goes_on() else next(queue, None) for queue, shift in running.items()}
        running = {queue: shift for queue, shift in following.items() if shift}


def focus(args: argparse.Namespace) -> Figures:
    """Each of the --passes, and of those that fail on the --expect files, for --minutes; --base is an unfocused run."""
    files = sorted(Path(args.expect).glob("*.py")) if args.expect else []
    places = dict(zip(files, in_workers(_place_of, files, jobs()), strict=True))
    expected = {path.stem: place for path, place in places.items() if place}
    names = list(dict.fromkeys([*(name for _, name in expected.values()), *filter(None, args.passes.split(","))]))
    unfocused = source_coverage(CampaignFolder(Path(args.base))) if args.base else None
    figures: Figures = {}
    source_map()
    with workspace(args.keep) as home:
        for first in range(0, len(names), jobs()):
            _run([_shifts(home, name, args) for name in names[first : first + jobs()]])
        for name in names:
            folder = CampaignFolder(home / name)
            now, probes = status(folder, folder.shifts()), probes_in(resolve([name]).probes)
            figures[name] = {
                "inputs": {harness: each.executions for harness, each in now.harnesses.items()},
                "ran_its_code": now.focus_ratio,
                "kernels_that_did": status(folder, folder.shifts()[:1]).focus_ratio,
                "probes": now.focus_probes,
                "reached": now.focus_probes_reached,
                **({"reached_unfocused": int(np.count_nonzero(unfocused.reached[probes]))} if unfocused else {}),
                "findings_in_it": len(
                    {bug for shift in folder.shifts() if shift.focus for bug in shift.focus.findings}
                ),
            }
        missed = [stem for stem, (bug, name) in expected.items() if not CampaignFolder(home / name).has_finding(bug)]
    return figures | ({"rediscovered": len(expected) - len(missed), "missed": " ".join(missed)} if expected else {})
