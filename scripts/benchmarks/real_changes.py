"""Whether `pull-request` finds real regressions. Each is an upstream fix, taken backwards between two releases."""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.common import Figures, ttfuzz, workspace
from ttfuzz.campaign.focus.diffs import is_a_test
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.compiler.wheels import installed
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
_POLL_SECONDS = 3


class Regression(NamedTuple):
    number: int
    part: str
    build: str
    baseline: str
    shows: str


def _git(checkout: str, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", checkout, *arguments], capture_output=True, check=False).stdout


def _write_change(checkout: str, case: Regression, home: Path, *, has_tests: bool) -> None:
    """Takes the fix back from the release's own files, so that the diff has that release's line numbers."""
    found = _git(checkout, "log", "--all", "--format=%H", "-E", rf"--grep=^[^(]*(\(.*\).*)?\(#{case.number}\)$").split()
    if not found:
        raise InputError(f"{checkout} has no commit of pull request {case.number}")
    fix, release = found[-1].decode(), _TABLE["commits"][case.build]
    (home / "source/lib/Dialect").mkdir(parents=True)
    names = _git(checkout, "diff", "--name-only", f"{fix}^", fix).decode().splitlines()
    for name in (each for each in names if has_tests or not is_a_test(each)):
        paths = [home / side / name for side in ("a", "before", "fixed")]
        for path, commit in zip([*paths, home / "b" / name], (release, f"{fix}^", fix, release), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_git(checkout, "show", f"{commit}:{name}"))
        subprocess.run(["git", "merge-file", "--theirs", *paths], check=False)
    diff = subprocess.run(
        ["git", "diff", "--no-index", "--no-prefix", "a", "b"], cwd=home, capture_output=True, check=False
    )
    (home / "change.diff").write_bytes(diff.stdout)
    subprocess.run(["tar", "x", "-C", home / "source"], input=_git(checkout, "archive", release), check=True)


def _regression_in(campaign: Path, case: Regression) -> dict[str, Any] | None:
    """Two releases differ by many fixes, so only a finding with this one's symptom counts."""
    rows = finding_rows(CampaignFolder(campaign)) if (campaign / "campaign.json").exists() else []
    symptom = "{target} {signature} {title}".format_map  # a signature leaves out the names in a message
    found = (row for row in rows if row["regression"] and re.search(case.shows, symptom(row)))
    return next(found, None)


def _search(case: Regression, home: Path, args: argparse.Namespace) -> Figures:
    """Stops the run as soon as it has the regression."""
    without = [word for each in (args.policies or "").split(",") if each for word in ("--without", each)]
    options = ("--baseline", case.baseline, "--source", "source", "--jobs", 2, "--seed", args.seed, *without)
    command = ttfuzz("pull-request", "change.diff", "--campaign", "campaign", *options)
    paths = [str(installed(case.build)), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment, started, found = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}, time.time(), None
    with (home / "log").open("w") as log:
        run = subprocess.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
        while run.poll() is None and not found and not (args.minutes and time.time() > started + 60 * args.minutes):
            time.sleep(_POLL_SECONDS)
            found = _regression_in(home / "campaign", case)
        seconds = round(time.time() - started)
        run.send_signal(signal.SIGINT)
        run.wait()
    found = found or _regression_in(home / "campaign", case)
    origin = found and (found["kernel"].sentence if found["kernel"] else f"the harness {found['harness']}")
    return {"found": found and f"{found['id']} {found['title']}", "from": origin, "seconds": seconds}


def real_changes(args: argparse.Namespace) -> Figures:
    """Which of 20 real regressions `pull-request` finds. It reads their diffs from the --checkout of Triton."""
    cases, wanted = [Regression(**each) for each in _TABLE["regressions"]], args.only.split(",")
    results = {}
    with workspace(args.keep) as home:
        for case in (each for each in cases if not args.only or {str(each.number), each.part} & {*wanted}):
            _write_change(
                args.checkout, case, own := home.absolute() / str(case.number), has_tests=not args.without_tests
            )
            results[str(case.number)] = result = _search(case, own, args)
            print(case.number, json.dumps(result), file=sys.stderr, flush=True)
    return {"found": sum(bool(each["found"]) for each in results.values()), "of": len(results), **results}
