"""One finding for each bug, also where two share a signature."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT, ttfuzz, ttfuzz_json
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.causes import CAUSE, KnownCause, Pattern, Unexplained, are_alike
from ttfuzz.store.findings import store_finding
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Failure, OracleName, Shape, ShiftStats, Verdict
from ttfuzz.triage.filing import describe, file_finding, known_id_of
from ttfuzz.triage.identity.signature import finding_key, id_of
from ttfuzz.triage.replay import Replay

NEAR_MISSES = Path(__file__).with_name("near_misses")
REGRESSIONS = ROOT / "tests" / "regressions"
SUM = Shape(ways=("next",), marks=("reduce",), details=("reduce to subf",))


def triage(campaign, *paths, status=1):
    run = ttfuzz("triage", *paths, "--campaign", campaign, "--json")
    assert run.returncode == status, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def wrong(shape):
    failure = Failure(
        oracle=OracleName.VALIDATION, verdict=Verdict.WRONG_RESULT, kind="wrong", pass_name="P", shape=shape
    )
    return failure.outcome("cuda:90", "ttgir")


def filed(folder, shape):
    return file_finding(folder, KernelFile(f"{COPY_KERNEL}# {shape}\n"), wrong(shape), Limits())


@pytest.fixture
def folder(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path / "campaign")
    cause = KnownCause(signature=finding_key(wrong(SUM)), shape=SUM, patterns=(Pattern.of(SUM, SUM),))
    folder.write_note(filed(folder, SUM), CAUSE, cause)
    return folder


def test_a_hit_with_all_that_a_bug_needs_is_only_counted(folder):
    larger = replace(SUM, marks=("dot", "reduce"), details=("load to dot", *SUM.details))
    assert [filed(folder, larger), known_id_of(folder, wrong(larger))] == folder.finding_ids() * 2
    assert not len(Unexplained(folder))


@pytest.mark.parametrize("other", [replace(SUM, details=("reduce to addf",)), replace(SUM, ways=("next", "swapped"))])
def test_a_hit_that_lacks_a_part_or_takes_another_way_is_kept_and_not_steered_from(folder, other):
    assert known_id_of(folder, wrong(other)) is None
    assert [filed(folder, other), filed(folder, other)] == Unexplained(folder).ids() * 2
    assert "1 failure still to sort out" in ttfuzz("status", folder.path).stdout


def test_only_a_few_alike_hits_wait_and_their_counts_follow_them(folder):
    ids = [filed(folder, replace(SUM, details=(f"edge {at}",))) for at in range(6)]
    waiting = Unexplained(folder)
    assert set(ids) == set(waiting.ids())
    assert len(waiting) == 3
    times = {"started": 0, "updated": 1}
    stats = ShiftStats(harness="kernel", engine="blind", seed=0, triton="3", coverage_key="", probes=0, **times)
    folder.write_shift("only", replace(stats, hits=dict.fromkeys(ids, 2)))
    for hit in waiting.hits():
        waiting.join(hit, *folder.finding_ids())
    assert [row["count"] for row in ttfuzz_json("findings", folder.path)] == [6]


def test_merging_keeps_two_bugs_that_got_one_id_in_two_campaigns(folder, tmp_path):
    other = CampaignFolder.open_or_create(tmp_path / "other")
    assert [filed(other, replace(SUM, ways=("swapped",)))] == folder.finding_ids()
    for _ in range(2):
        assert ttfuzz("merge", folder.path, other.path).returncode == 0
        assert len(folder.findings()) == 2


def test_reduced_kernels_are_alike_whatever_makes_their_data():
    loop = Shape(marks=("next",))
    assert are_alike(loop, Shape(marks=("dot", "next")))
    assert not are_alike(loop, Shape(marks=("next", "swapped")))
    assert not are_alike(Shape(marks=("dot",)), Shape(marks=("reduce",)))


def shape_of_case(executor, name):
    kernel = KernelFile((REGRESSIONS / name / "reduced.py").read_text())
    return Replay(kernel, OracleName.VALIDATION).run(executor).shape


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("inner_loop_start_misaligned", "the cuda back end"),
        ("comprehension_variable_leaks", "a name that hides another"),
        ("narrow_unsigned_loop_bound", "a bound from an extsi"),
        ("amd_narrow_offset_multiplied_out", "a narrow offset from a muli"),
    ],
)
def test_a_shape_holds_what_sets_its_bug_apart(executor, name, mark):
    assert mark in shape_of_case(executor, name).marks


@pytest.fixture(scope="module")
def triaged(tmp_path_factory):
    home = tmp_path_factory.mktemp("triaged")
    (home / "right.py").write_text(COPY_KERNEL)
    names = ("summed_maximum", "subtracted_sum", "swapped_sums")
    return home / "c", triage(home / "c", *(NEAR_MISSES / f"{name}.py" for name in names), home / "right.py")


def test_two_bugs_of_one_pass_are_two_findings_and_one_bug_is_one(triaged):
    maximum, subtracted, swapped, right = triaged[1]
    assert maximum["signature"] == swapped["signature"]
    assert maximum["finding"] == subtracted["finding"] == id_of(maximum["signature"])
    assert swapped["group"] == swapped["finding"] != maximum["group"]
    assert [each["new"] for each in triaged[1]] == [True, False, True, None]
    assert (right["outcome"], right["finding"], right["group"]) == ("OK", None, None)
    assert [row["ready"] for row in ttfuzz_json("findings", triaged[0])] == [True, True]


def test_it_says_that_a_campaign_has_a_bug_already(triaged, tmp_path):
    shutil.copytree(triaged[0], tmp_path / "c")
    missing = tmp_path / "missing.py"
    run = ttfuzz("triage", missing, REGRESSIONS / "alternating_sums_in_loop/reduced.py", "--campaign", tmp_path / "c")
    assert (run.returncode, run.stderr.count("\n"), str(missing) in run.stderr) == (2, 1, True)
    assert f"a bug that the campaign has, {triaged[1][2]['finding']}" in run.stdout


def test_a_report_leads_with_a_script_that_shows_the_bug_with_no_gpu_too(triaged, tmp_path):
    text = Path(triaged[1][2]["report"]).read_text()
    assert text.count("\n") < 120
    assert text.index("def kernel(") < text.index("**Observed**") < text.index("```mlir")
    assert "**Workaround:**" in text
    (tmp_path / "pasted.py").write_text(text.partition("```python\n")[2].partition("```")[0])
    assert ttfuzz_json("run", "--validate", tmp_path / "pasted.py")["signature"] == triaged[1][2]["signature"]


def test_a_lifted_test_of_a_small_kernel_is_small(triaged, tmp_path):
    assert ttfuzz("lift", triaged[1][0]["finding"], "--campaign", triaged[0], "-o", tmp_path / "test_it.py").stdout
    assert (tmp_path / "test_it.py").stat().st_size < 12_000


@pytest.mark.slow
def test_check_lists_both_bugs_of_one_pass(tmp_path):
    paths = (NEAR_MISSES / "subtracted_sum.py", NEAR_MISSES / "swapped_sums.py")
    rows = ttfuzz_json("check", *paths, "--emulator", "-o", tmp_path / "c")["findings"]
    assert (len(rows), len({row["signature"] for row in rows})) == (2, 1)


@pytest.mark.slow
def test_a_gate_fails_for_a_second_bug_in_a_pass_that_has_a_finding(tmp_path):
    triage(tmp_path / "c", NEAR_MISSES / "subtracted_sum.py")
    folder, second = CampaignFolder(tmp_path / "c"), KernelFile((NEAR_MISSES / "swapped_sums.py").read_text())
    with Executor(Limits()) as executor:
        own = file_finding(folder, second, Replay(second, OracleName.VALIDATION).run(executor), Limits())
    run = ttfuzz("fuzz", folder.path, "--time", "2s", "--jobs", 1, "--harness", "parser", "--fail-on-new")
    assert (run.returncode, folder.has_finding(own), len(Unexplained(folder))) == (1, True, 0), run.stderr


@pytest.mark.slow
def test_reducing_does_not_slide_to_the_other_bug_of_a_kernel_that_has_two(tmp_path):
    one, two = triage(tmp_path / "c", NEAR_MISSES / "descriptor_in_if.py", NEAR_MISSES / "two_descriptor_bugs.py")
    assert one["signature"] == two["signature"]
    assert one["group"] != two["group"]


@pytest.mark.parametrize(
    "name", ["negative_range_remainder", pytest.param("pipeline_dot_and_sum", marks=pytest.mark.slow)]
)
def test_a_finding_of_an_earlier_release_keeps_its_id_and_its_mark(executor, tmp_path, name):
    path, folder = REGRESSIONS / name / "reduced.py", CampaignFolder.open_or_create(tmp_path / "c")
    subject = KernelFile(path.read_text())
    then = Replay(subject, OracleName.VALIDATION).run(executor).failure.formerly.outcome("cuda:90")
    old = store_finding(folder, replace(describe(subject, then, Limits()), signature_version=2), dict([subject.file()]))
    assert finding_key(then) == json.loads((path.parent / "case.json").read_text())["signature"]
    ttfuzz("findings", folder.path, "--mark", old, "confirmed")
    (row,) = triage(folder.path, path)
    assert (row["finding"], row["state"], row["new"], folder.finding_ids()) == (old, "confirmed", False, [old])


def test_a_list_of_known_bugs_with_an_earlier_signature_still_matches(tmp_path):
    home = REGRESSIONS / "negative_range_remainder"
    signature = json.loads((home / "case.json").read_text())["signature"]
    (tmp_path / "known.toml").write_text(f'[[bug]]\nname = "old"\nsignatures = ["{signature}"]\n')
    rows = triage(
        tmp_path / "c", home / "reduced.py", KNOWN_BUGS / "cast-fp8-to-fp8.py", "--known", tmp_path / "known.toml"
    )
    assert rows[0]["signature"] != signature
    assert [(row["state"], bool(row["reduced"])) for row in rows] == [("known", True)] * 2
