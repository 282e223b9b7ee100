"""How much of Triton a checkout's own tests reach, in the probes by which a campaign is measured."""

import os
import subprocess
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from benchmarks.common import Figures, children_cpu_seconds
from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.coverage.feedback import union, unpack_hits
from ttfuzz.store.folder import CampaignFolder


def _counts(report: Path) -> Figures:
    suite = next(ElementTree.parse(report).iter("testsuite")).attrib
    tests, failures, errors, skipped = (int(suite[name]) for name in ("tests", "failures", "errors", "skipped"))
    return {"passed": tests - failures - errors - skipped, "failed": failures + errors, "skipped": skipped}


def suite(args: Namespace) -> Figures:
    """The probes that pytest reaches on --tests, beside those of --campaign if that exists."""
    from benchmarks.suite_plugin import HITS_FOLDER  # it needs pytest, as no other benchmark does

    probes, before = len(source_map().offsets), children_cpu_seconds()
    with tempfile.TemporaryDirectory() as scratch:
        home, report = Path(scratch, "hits"), Path(scratch, "report.xml")
        home.mkdir()
        # A kernel that comes from Triton's cache reaches nothing.
        environment = os.environ | {HITS_FOLDER: str(home), "TRITON_CACHE_DIR": str(Path(scratch, "cache"))}
        parallel = ["-n", str(args.jobs)] if args.jobs > 1 else []
        options = ["-q", "--tb=no", "-p", "benchmarks.suite_plugin", f"--junitxml={report}", *parallel]
        command = [sys.executable, "-m", "pytest", *options, *args.tests]
        status = subprocess.run(command, env=environment, stdout=sys.stderr, check=False).returncode
        if status not in (0, 1):
            sys.exit(f"pytest did not run the tests to their end (exit status {status}), so nothing is counted")
        reached = union((unpack_hits(path.read_bytes(), probes) for path in home.iterdir()), probes)
        figures = _counts(report)
    figures |= {"cpu_seconds": children_cpu_seconds() - before, "probes": probes, "reached": len(reached)}
    if Path(args.campaign).exists():
        if not (fuzzed := source_coverage(CampaignFolder(Path(args.campaign)))):
            sys.exit(f"{args.campaign} has no coverage of this build of Triton; the tests reach {len(reached)} probes")
        in_campaign, in_both = np.count_nonzero(fuzzed.reached), np.count_nonzero(fuzzed.reached[reached])
        figures |= {"reached_by_the_campaign": int(in_campaign), "reached_by_both": int(in_both)}
    return figures
