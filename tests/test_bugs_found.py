"""docs/bugs-found.md says no more than its regression cases show."""

import re
import shutil

from tests.support import ROOT, ttfuzz_json
from ttfuzz.store.records import OracleName
from ttfuzz.triage.regress.regressions import case_folders, read_case

CORPUS = ROOT / "tests" / "regressions"


def test_each_listed_bug_has_a_case_and_each_case_is_listed():
    linked = re.findall(r"\]\(\.\./tests/regressions/(\w+)\)", (ROOT / "docs/bugs-found.md").read_text())
    assert sorted(linked) == [home.name for home in case_folders(CORPUS)]


def test_a_sample_of_the_cases_still_fails_on_the_pinned_triton(tmp_path):
    """`ttfuzz regress` replays them all."""
    cases = {home: read_case(home) for home in case_folders(CORPUS)}
    quick = [home for home, case in cases.items() if case.oracle != OracleName.GPU and "TIMEOUT" not in case.signature]
    for home in quick[::6]:
        shutil.copytree(home, tmp_path / home.name)
    assert {row["status"] for row in ttfuzz_json("regress", tmp_path)} == {"still failing"}
