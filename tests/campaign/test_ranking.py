import json
import time

import pytest
from msgspec.structs import replace

from tests.store.test_folder import finding
from tests.support import ttfuzz
from ttfuzz.campaign.reporting.groups import groups_of
from ttfuzz.campaign.reporting.listing import finding_rows, ready_to_file
from ttfuzz.store.causes import KnownCause
from ttfuzz.store.folder import EXPLANATION, MARK, REDUCTION, CampaignFolder
from ttfuzz.store.records import (
    Cause,
    Explanation,
    Mark,
    Outcome,
    Reach,
    Reduction,
    Reproduction,
    Shape,
    State,
    Verdict,
)

SPECIALISED = b"def kernel():\n    for i in tl.range(0, 4, warp_specialize=True):\n        pass\n"
ALWAYS = Reproduction(3, 3)


def made(name, verdict=Verdict.COMPILE_CRASH, rate=ALWAYS, pass_name="Pass", **fields):
    evidence = Outcome(verdict=verdict, stage="ttgir", target="cuda:90", pass_name=pass_name)
    return replace(finding(name), id=name, evidence=evidence, reproduction=rate, **fields)


@pytest.fixture
def folder(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path)
    for each in (
        made("never", Verdict.WRONG_RESULT, Reproduction(0, 3)),
        made("ir", Verdict.WRONG_RESULT, reach=Reach.PIPELINE),
        made("unsupported"),
        made("flaky", rate=Reproduction(2, 10)),
        made("crash", found_at=time.time()),
        made("fault", Verdict.RUNTIME_CRASH),
        made("race", Verdict.SANITIZER_FAILURE),
        made("wrong", Verdict.WRONG_RESULT),
        made("invalid", Verdict.WRONG_RESULT),
    ):
        folder.add_finding(each, {"kernel.py": SPECIALISED if each.id == "unsupported" else b""})
    folder.write_note("invalid", MARK, Mark(state=State.INVALID))
    return folder


def test_findings_are_ranked_as_a_maintainer_would(folder):
    rows = finding_rows(folder)
    assert " ".join(row["id"] for row in rows) == "wrong race fault crash flaky unsupported ir never invalid"
    assert "Blackwell" in rows[5]["outside_support"]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--since", "1h"], ["crash"]),
        (["--outcome", "runtime-crash", "--outcome", "SANITIZER_FAILURE"], ["race", "fault"]),
        (["--state", "invalid"], ["invalid"]),
    ],
)
def test_the_list_can_be_filtered(folder, flags, expected):
    assert [row["id"] for row in json.loads(ttfuzz("findings", folder.path, "--json", *flags).stdout)] == expected


def test_one_of_a_group_is_ready_to_file_until_any_of_it_has_a_link(folder):
    alike = Explanation(suspects=("f at a.cpp:1",), traits=("dot",), rare_functions=("f",))
    for name in ("crash", "flaky"):
        folder.write_note(name, REDUCTION, Reduction(reproduction=ALWAYS))
        folder.write_note(name, EXPLANATION, alike)
    assert [row["id"] for row in ready_to_file(finding_rows(folder))] == ["crash"]
    assert "9 findings in 8 groups; 1 new and ready to file" in ttfuzz("status", folder.path).stdout
    folder.write_note("flaky", MARK, Mark(state=State.CONFIRMED, link="https://tracker.example/1"))
    assert not ready_to_file(finding_rows(folder))


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        (
            "'scf.for' op using value defined outside the region",
            "'tt.split' op using value defined outside the loop",
            True,
        ),
        (
            "'a.b' op LHS split along K should be 1, but got 2",
            "'a.b' op RHS split along K should be 1, but got 2",
            True,
        ),
        ("failed to legalize operation 'tt.trans' here", "failed to legalize operation 'tt.dot' here", False),
    ],
)
def test_diagnostics_of_one_pass_are_grouped_before_reducing_if_they_start_alike(one, other, are_one):
    findings = [
        replace(each, evidence=replace(each.evidence, cause=Cause.DIAGNOSTIC, message=message))
        for each, message in ((made("a"), one), (made("b"), other))
    ]
    assert groups_of(findings, {}, {})["b"] == ("a" if are_one else "b")


def test_a_fault_in_the_lowering_is_grouped_by_its_layout_and_not_by_its_op():
    causes = {
        name: KnownCause(
            signature=f"RUNTIME_CRASH | lowering | misaligned access in a {op}", shape=Shape(marks=(layout,))
        )
        for name, op, layout in (("a", "load", "padded"), ("b", "store", "padded"), ("c", "load", "swizzled"))
    }
    assert groups_of([*map(made, causes)], {}, causes) == {"a": "a", "b": "a", "c": "c"}


def test_findings_with_unlike_clues_or_of_unlike_kinds_stay_apart():
    one = Explanation(suspects=("f at a.cpp:1", "g at a.cpp:9"), traits=("dot", "fp16"), rare_functions=("f",))
    other = Explanation(suspects=("h at b.cpp:1", "i at b.cpp:2"), traits=("scan",), rare_functions=("h",))
    findings = [
        made("a"),
        made("b", pass_name="Other"),
        made("c"),
        made("d", Verdict.WRONG_RESULT, pass_name="Third"),
        made("e"),
        made("f", Verdict.WRONG_RESULT),
    ]
    groups = groups_of(findings, {"a": one, "b": one, "c": other, "d": one, "f": one}, {})
    assert groups == {"a": "a", "b": "a", "c": "c", "d": "d", "e": "e", "f": "a"}
