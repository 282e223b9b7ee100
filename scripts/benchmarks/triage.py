"""How far triage keeps up with a campaign, how well it groups and points at causes, and how fast findings are read."""

import argparse
import json
import shutil
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from benchmarks.common import Figures, children_cpu_seconds, ttfuzz, workspace
from benchmarks.emulator import jobs
from bug_rows import run_time_bugs
from ttfuzz.campaign.reporting.groups import groups_of
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.inputs.files import Request
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import REDUCTION, CampaignFolder
from ttfuzz.store.records import Explanation, Finding, Reduction
from ttfuzz.triage.input_file import InputFile
from ttfuzz.triage.reducing.write_up import failure_of, write_up

_REDUCING_SECONDS = 20
_MANY = 1000
#: As a signature names what bugs-found.md says in words.
_PLACES = {
    "front end": "frontend",
    "after TTGIR": "lowering to LLVM",
    "warp specialisation": "TritonGPUAutomaticWarpSpecialization",
    "loop-invariant code motion": "TritonLoopInvariantCodeMotion",
}


def triage(args: argparse.Namespace) -> Figures:
    """What `fuzz` leaves reduced after --minutes on --jobs, and the CPU time that all but its shifts took."""
    seconds = 60 * (args.minutes or 10)
    with workspace(args.keep) as home:
        before, started = children_cpu_seconds(), time.monotonic()
        command = ttfuzz("fuzz", home / "c", "--time", seconds, "--jobs", args.jobs, "--seed", args.seed)
        subprocess.run(command, check=True, capture_output=True)
        wall, cpu, folder = time.monotonic() - started, children_cpu_seconds() - before, CampaignFolder(home / "c")
        rows = finding_rows(folder)
        real = [row for row in rows if row["reproduced"] != 0]
        notes = {row["id"]: folder.read_note(row["id"], REDUCTION, Reduction) for row in real if row["reduced"]}
        groups = {row["group"] for row in real}
        ended = {row["group"] for row in real if (note := notes.get(row["id"])) and note.is_complete}
        return {
            "findings": len(rows),
            "groups": len({row["group"] for row in rows}),
            "unconfirmed": sum(not row["tries"] for row in rows),
            "unexplained": len(Unexplained(folder)),
            "groups_reduced": len({row["group"] for row in real if row["reduced"]}) / len(groups),
            "groups_reduced_to_the_end": len(ended) / len(groups),
            "cpu_share_outside_shifts": 1 - sum(shift.cpu_seconds for shift in folder.shifts()) / cpu,
            "overtime": wall / seconds - 1,
        }


def triaged(paths: Sequence[Path], keep: str | None, base: Path | None = None) -> list[dict[str, Any]]:
    """Files them in a new campaign, or in a copy of `base`."""
    with workspace(keep) as home:
        if base:
            shutil.copytree(base, home / "c", ignore=shutil.ignore_patterns("corpus", "coverage", "inbox"))
        command = ttfuzz("triage", *paths, "--campaign", home / "c", "--json")
        return [
            json.loads(line) for line in subprocess.run(command, check=False, capture_output=True).stdout.splitlines()
        ]


def identity(args: argparse.Namespace) -> Figures:
    """How `triage` groups the kernels in --expect, whose labels.json names the bug of each file."""
    labels = json.loads(Path(args.expect, "labels.json").read_text())
    paths, before = (
        sorted(each for each in Path(args.expect).rglob("*.py") if each.name in labels),
        children_cpu_seconds(),
    )
    groups = defaultdict[str | None, Counter[str]](Counter)
    for row in triaged(paths, args.keep):
        groups[row["group"]][labels[Path(row["input"]).name]] += 1
    passing = groups.pop(None, Counter()).total()
    leaders = [each.most_common(1)[0] for each in groups.values()]
    return {
        "kernels": len(paths),
        "bugs": len(set(labels.values())),
        "groups": len(groups),
        "bugs_that_lead_a_group": len({bug for bug, _ in leaders}),
        "misfiled": len(paths) - passing - sum(count for _, count in leaders),
        "not_failing": passing,
        "cpu_seconds": children_cpu_seconds() - before,
    }


def blame(args: argparse.Namespace) -> Figures:
    """Whether `triage` keeps the wrong results, races and faults of bugs-found.md apart, and names their passes."""
    listed = {each.name: each.where for each in run_time_bugs()}
    rows = triaged([each.input for each in run_time_bugs()], args.keep)
    named = dict(
        zip(listed, (row["signature"].split(" | ")[1] if row["finding"] else None for row in rows), strict=True)
    )
    missed = [name for name, place in listed.items() if named[name] != _PLACES.get(place, place.removesuffix("Pass"))]
    return {
        "rows": len(listed),
        "failing": sum(bool(row["finding"]) for row in rows),
        "groups": len({row["group"] for row in rows} - {None}),
        "pass_named": len(listed) - len(missed),
        "not_named": "; ".join(f"{name}: {named[name]}" for name in missed),
    }


def _explained(named: tuple[Path, str | None]) -> tuple[Finding, Explanation] | None:
    subject = InputFile(named[0], request=Request(target=named[1]), tries_validation=True)
    try:
        replay, finding = failure_of(subject, Limits(10))
    except InputError:
        return None
    result = write_up(finding, replay, _REDUCING_SECONDS) if finding.signature else None
    return (replace(finding, id=named[0].stem), result.reduced.explanation) if result else None


def _is_named(function: str, suspects: tuple[str, ...]) -> bool:
    return any(f"::{each.partition(' at ')[0]}".endswith(f"::{function}") for each in suspects)


def causes(args: argparse.Namespace) -> Figures:
    """For the public bugs in --expect: whether a fixed function is named, and how their labels' duplicates group."""
    root, fixes = Path(args.expect), json.loads(Path(__file__).with_name("fixes.json").read_text())["bugs"]
    labels = {Path(name).stem: each for name, each in json.loads((root / "crashes/expected.json").read_text()).items()}
    files = [
        (path, fixes.get(path.stem, {}).get("target")) for path in sorted(root.glob("*/*.*")) if path.suffix != ".json"
    ]
    found = {each[0].id: each for each in in_workers(_explained, files, jobs()) if each}
    if args.keep:
        Path(args.keep).write_bytes(msgspec.json.encode(found))
    group_of = groups_of([each[0] for each in found.values()], {name: each[1] for name, each in found.items()}, {})
    bug_of = {name: fixes[name]["fix"] if name in fixes else name for name in found}
    pairs = list(combinations(found, 2))
    duplicates = [
        (a, b)
        for a, b in pairs
        if bug_of[a] == bug_of[b] or (a in labels and labels[a]["bug"] == labels.get(b, {}).get("bug"))
    ]

    def releases(name: str) -> object:
        return [each["outcome"] == "ok" for each in labels[name]["results"].values()]

    together = [(a, b) for a, b in pairs if group_of[a] == group_of[b]]
    mixed = {group_of[a] for a, b in together if a in labels and b in labels and releases(a) != releases(b)}
    named = {
        name: any(_is_named(each, found[name][1].suspects) for each in fix["functions"])
        for name, fix in fixes.items()
        if name in found
    }
    return {
        "bugs_with_a_fix": len(named),
        "fixed_function_named": sum(named.values()),
        "not_named": " ".join(name for name, is_named in named.items() if not is_named),
        "duplicate_pairs": len(duplicates),
        "in_one_group": sum(pair in together for pair in duplicates),
        "groups": len(set(group_of.values())),
        "groups_that_mix_releases": len(mixed),
        "grouped": " ".join("+".join(pair) for pair in together),
    }


def listing(args: argparse.Namespace) -> Figures:
    """Seconds for `status`, `findings` and `report`, with the --campaign's findings copied up to a thousand."""
    with workspace(None) as home:
        folder = CampaignFolder(Path(shutil.copytree(args.campaign, home / "c")))
        own = folder.findings()
        for number in range(len(own), _MANY):
            finding, name = own[number % len(own)], f"{number:010x}"
            shutil.copytree(folder.finding_path(finding.id), folder.finding_path(name))
            folder.update_finding(replace(finding, id=name), {})
        figures: Figures = {}
        for command in ("status", "findings", "report"):
            started = time.monotonic()
            subprocess.run(ttfuzz(command, folder.path), check=True, capture_output=True)
            figures[command] = time.monotonic() - started
    return figures
