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
from ttfuzz.launch.provenance import Provenance
from ttfuzz.search.beacons import DIFFERENCES
from ttfuzz.search.near.leads import Leads
from ttfuzz.store.folder import CampaignFolder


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
