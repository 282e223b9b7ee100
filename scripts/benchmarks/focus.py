"""What aiming is worth: for each pass, a campaign of one job that is focused on it."""

import argparse
import time
from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.common import Figures, LoneShift, workspace
from benchmarks.emulator import jobs
from ttfuzz.campaign import importer
from ttfuzz.campaign.focus.resolve import resolve
from ttfuzz.campaign.focus.scout import route_to
from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.campaign.reporting.status import status
from ttfuzz.compiler.capabilities import usual_targets
from ttfuzz.compiler.source_map import source_map
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.search.aim import probes_in
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Language
from ttfuzz.triage.signature import finding_id


def _place_of(path: Path) -> tuple[str, str] | None:
    """Returns its finding's id, and the pass that fails. After the last pass that is the lowering's output."""
    with Executor(Limits(seconds=10)) as executor:
        outcome = executor.run(kernel_input(path.read_text()))
    lowering = "ConvertTritonAMDGPUToLLVM" if "hip" in (outcome.target or "") else "ConvertTritonGPUToLLVM"
    return (finding_id(outcome), outcome.pass_name or lowering) if outcome.failed else None


def _start(home: Path, name: str, args: argparse.Namespace) -> LoneShift:
    route = route_to(aim := resolve([name]), usual_targets(), tuple(Language))
    folder = CampaignFolder.open_or_create(home / name)
    for entry in importer.seeds("kernel", route.targets, route.languages):
        folder.add_to_inbox(entry)
    aim, seconds = replace(aim, options=route.options), 60 * (args.minutes or 5)
    return LoneShift(
        folder.path, "atheris", args.seed, seconds, focus=aim, targets=route.targets, languages=route.languages
    )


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
            shifts = list(map(partial(_start, home, args=args), names[first : first + jobs()]))
            while sum(shift.goes_on() for shift in shifts):
                time.sleep(1)
        for name in names:
            folder = CampaignFolder(home / name)
            now, probes = status(folder, folder.shifts()), probes_in(resolve([name]).probes)
            figures[name] = {
                "inputs": now.executions,
                "ran_its_code": now.focus_ratio,
                "probes": now.focus_probes,
                "reached": now.focus_probes_reached,
                **({"reached_unfocused": int(np.count_nonzero(unfocused.reached[probes]))} if unfocused else {}),
                "findings_in_it": len(
                    {bug for shift in folder.shifts() if shift.focus for bug in shift.focus.findings}
                ),
            }
        missed = [stem for stem, (bug, name) in expected.items() if not CampaignFolder(home / name).has_finding(bug)]
    return figures | ({"rediscovered": len(expected) - len(missed), "missed": " ".join(missed)} if expected else {})
