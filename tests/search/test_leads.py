from collections import Counter

import numpy as np
import pytest

from tests.campaign.test_changes import SEMANTIC, line_of
from tests.campaign.test_focus import diff_of
from tests.search.test_fuzzer import shift
from tests.support import COPY_KERNEL
from ttfuzz.campaign.focus.resolve import resolve
from ttfuzz.choices import RandomChoices
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.inputs.near.near_miss import NearMiss
from ttfuzz.inputs.near.parents import Parent
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.provenance import Provenance
from ttfuzz.search.beacons import DIFFERENCES
from ttfuzz.search.near.leads import Leads
from ttfuzz.search.near.search import IDIOM, UNEDITED, NearSearch
from ttfuzz.search.plan import Focus, Search
from ttfuzz.search.runner import NO_HITS
from ttfuzz.search.state import States
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome, Verdict


def test_only_inputs_on_which_the_builds_differ_become_leads_and_the_rarest_most():
    feedback = FeedbackMap([], "two builds")
    leads, (common, rare) = Leads(feedback, None), (feedback.first_beacon + each for each in DIFFERENCES[:2])

    def record(name, place):
        leads.record(np.array([place], np.uint32), Parent(name, Provenance(name, "a test", 0), "cuda:90"))

    record("the same", 0)
    assert leads.draw(RandomChoices(0)) is None
    for _ in range(500):
        record("common", common)
    record("rare", rare)
    drawn = Counter(leads.draw(RandomChoices(seed))[1].code for seed in range(100))
    assert drawn.keys() <= {"common", "rare"}
    assert drawn["rare"] > 90


@pytest.mark.parametrize("has_focus", [False, True])
def test_a_focus_on_a_pass_runs_parents_unedited_in_place_of_idioms(tmp_path, has_focus):
    folder, feedback = CampaignFolder.open_or_create(tmp_path), FeedbackMap([], "no probes")
    focus = Focus(names=("a pass",), passes=(), probes=b"", changed=b"", around=b"") if has_focus else None
    plan = Search(engine="atheris", targets=("cuda:90",), scope=None, limits=Limits(), seed=1, focus=focus)
    leads = Leads(feedback, None) if has_focus else None
    search, purposes = NearSearch(plan, folder, feedback, States(folder, "near"), RandomChoices(1), leads), set()
    for _ in range(20):
        search.record(step := search.propose(), Outcome(verdict=Verdict.OK, stage="llir"), NO_HITS, 0.5)
        purposes.add(step.purpose)
    assert purposes & {IDIOM, UNEDITED} == {UNEDITED if has_focus else IDIOM}


@pytest.mark.triton
@pytest.mark.parametrize(
    ("name", "text", "expression"),
    [
        (SEMANTIC, "create_minnumf", "tl.minimum(tl.load(x + tl.arange(0, 64)), 1.0)"),
        ("python/triton/language/standard.py", "return 1 / (1 + ", "tl.sigmoid(tl.load(x + tl.arange(0, 64)))"),
    ],
)
def test_a_changed_line_of_python_counts_only_when_a_kernel_reaches_it(tmp_path, name, text, expression):
    (diff := tmp_path / "change.diff").write_text(diff_of(name, line_of(name.removeprefix("python/triton/"), text)))
    folder, focus = CampaignFolder.open_or_create(tmp_path / "c"), resolve([str(diff)])
    assert focus.statements[0].is_changed

    def reaches(code):
        def run(fuzzer):
            fuzzer.run(NearMiss(code).entry().to_bytes())

        return 0 in shift(folder, str(len(code)), run, engine="atheris", harness="near", focus=focus).focus.statements

    assert not reaches(COPY_KERNEL)
    assert reaches(COPY_KERNEL.replace("tl.load(x + tl.arange(0, 64)) + 1", expression))
