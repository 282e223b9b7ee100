"""What a campaign has found, beside the bugs that are known."""

import argparse
from collections import Counter
from pathlib import Path

import bug_rows
from benchmarks.common import Figures
from benchmarks.emulator import jobs
from benchmarks.guidance import failure_id_of
from benchmarks.triage import triaged
from ttfuzz.campaign.reporting.listing import finding_rows, firsts_of_groups
from ttfuzz.campaign.reporting.rewrites import rewrite_lists
from ttfuzz.isolation.worker import in_workers
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import AT_RUN_TIME


def run_time_bugs(args: argparse.Namespace) -> Figures:
    """The --campaign's wrong results, races and faults, and the rows marked † that `triage` puts into their groups."""
    folder = CampaignFolder(Path(args.campaign))
    rows = [row for row in finding_rows(folder) if row["outcome"] in AT_RUN_TIME and row["reproduced"] != 0]
    ids, groups = {row["id"] for row in rows}, {row["group"] for row in rows}
    marked = {each.name: each.input for each in bug_rows.run_time_bugs() if not each.row.is_met}
    filed = triaged(list(marked.values()), args.keep, folder.path)
    met = [name for name, row in zip(marked, filed, strict=True) if row["finding"] in ids or row["group"] in groups]
    lists = rewrite_lists(folder)
    return {
        "cpu_minutes": sum(shift.cpu_seconds for shift in folder.shifts()) / 60,
        "groups": len(groups),
        "groups_by_harness": dict(Counter(first["harness"] for first, _ in firsts_of_groups(rows))),
        "unexplained": len(Unexplained(folder)),
        "marked_rows": len(marked),
        "marked_rows_met": len(met),
        "not_met": " ".join(name for name in marked if name not in met),
        "rewrites_fired": len(lists.with_parent) + len(lists.without_parent) if lists else 0,
        "rewrites_with_a_parent": len(lists.with_parent) if lists else 0,
    }


def rediscovered(args: argparse.Namespace) -> Figures:
    """Of the signatures with which the kernel files in --expect fail, those that the --campaign has found."""
    folder, files = CampaignFolder(Path(args.campaign)), sorted(Path(args.expect).glob("*.py"))
    ids = dict(zip(files, in_workers(failure_id_of, files, jobs()), strict=True))
    missed = [path.stem for path, id in ids.items() if id and not folder.finding(id)]
    return {
        "cpu_minutes": sum(shift.cpu_seconds for shift in folder.shifts()) / 60,
        "failing": sum(map(bool, ids.values())),
        "rediscovered": sum(map(bool, ids.values())) - len(missed),
        "missed": " ".join(missed),
    }
