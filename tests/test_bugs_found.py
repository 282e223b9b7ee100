"""The docs' tables of bugs say what the regression cases say, and no more than those show."""

import re
import shutil
from collections import Counter
from itertools import permutations

import pytest

from tests.support import ROOT, ttfuzz, ttfuzz_json
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.store.causes import Pattern, are_alike
from ttfuzz.store.records import OracleName
from ttfuzz.triage.identity.signature import signature
from ttfuzz.triage.regress.regressions import case_folders, read_case
from ttfuzz.triage.replay import Replay

CORPUS = ROOT / "tests" / "regressions"


@pytest.fixture
def tables(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    import make_bug_tables

    return make_bug_tables


def test_the_tables_are_made_from_the_cases(tables):
    """`scripts/make_bug_tables.py` mends a page that fails here."""
    pages = {name: (ROOT / name).read_text() for name in tables.PAGES}
    assert [name for name, page in pages.items() if tables.with_tables(page) != page] == []
    linked = re.findall(r"\]\(\.\./tests/regressions/(\w+)\)", "".join(pages.values()))
    assert sorted(linked) == [home.name for home in case_folders(CORPUS)]


def test_a_report_to_file_first_shows_its_cases_script_and_has_no_report_upstream(tables):
    chosen = [each for each in tables.bugs() if each.row.file_first]
    assert sorted(each.row.file_first for each in chosen) == list(range(1, 21))
    for bug in chosen:
        report = (bug.home / "report.md").read_text()
        assert (bug.home / "reproducer.py").read_text() in report
        assert ("on which the script fails" in report) == bug.row.hardware.startswith("fails")
        assert not bug.row.upstream


def test_each_case_that_a_hopper_gpu_can_run_says_what_it_did_there(tables):
    listed = [each for each in tables.bugs() if each.row.table in tables.AT_RUN_TIME]
    assert [each.name for each in listed if each.target in ("cuda:80", "cuda:90") and not each.row.hardware] == []


@pytest.mark.slow
def test_a_campaign_tells_apart_the_bugs_that_share_a_signature(tables, executor):
    """Otherwise the first of them would take the hits of the others, which would then never be filed."""
    kernels = [each for each in tables.bugs() if each.row.table in tables.AT_RUN_TIME and each.input.suffix == ".py"]
    counts = Counter(each.case.signature for each in kernels)
    ends = {
        each.name: Replay(KernelFile(each.input.read_text()), OracleName.VALIDATION).run(executor)
        for each in kernels
        if counts[each.case.signature] > 1
    }
    pairs = [(one, other) for one, other in permutations(ends, 2) if signature(ends[one]) == signature(ends[other])]
    shapes = {pair: [ends[name].shape for name in pair] for pair in pairs}
    assert len(shapes) > 100
    assert [pair for pair, (a, b) in shapes.items() if are_alike(a, b) or Pattern.of(a, a).explains(b)] == []


def test_a_sample_of_the_cases_still_fails_on_the_pinned_triton(tmp_path):
    """`ttfuzz regress` replays them all."""
    cases = {home: read_case(home) for home in case_folders(CORPUS)}
    quick = [home for home, case in cases.items() if case.oracle != OracleName.GPU and "TIMEOUT" not in case.signature]
    for home in quick[::6]:
        shutil.copytree(home, tmp_path / home.name)
    assert {row["status"] for row in ttfuzz_json("regress", tmp_path)} == {"still failing"}


def test_a_report_names_no_folder_of_the_machine_that_wrote_it(tmp_path):
    ttfuzz("reduce", CORPUS / "fp8_sum" / "reduced.py", "-o", tmp_path, "--time", "1s")
    report = (tmp_path / "report.md").read_text()
    assert ("reduced.py:" in report or "kernel.py:" in report, str(CORPUS) in report) == (True, False)
