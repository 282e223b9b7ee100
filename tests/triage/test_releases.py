import pytest
from msgspec.structs import replace

from tests.support import COPY_KERNEL, KNOWN_BUGS, ttfuzz, ttfuzz_json
from ttfuzz.campaign.reporting.listing import finding_rows, is_news
from ttfuzz.compiler.versions import versions
from ttfuzz.inputs.files import read_inputs
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.known_bugs import KnownBugs
from ttfuzz.store.records import Cause, Reproduction, Sighting, Verdict
from ttfuzz.triage.comparing import releases
from ttfuzz.triage.comparing.bisection import Cell, history_of, in_order
from ttfuzz.triage.filing import describe, file_finding

pytestmark = pytest.mark.triton


def failure(executor, name):
    job = read_inputs(KNOWN_BUGS / name)[0].inputs[-1]
    return job, executor.run(job)


def test_two_harnesses_meet_one_bug_and_the_kernel_becomes_its_input(executor, tmp_path):
    folder, names = CampaignFolder.open_or_create(tmp_path), ("ttir-fp8-to-fp8.ttir", "cast-fp8-to-fp8.py")
    assert len({file_finding(folder, *failure(executor, name), Limits()) for name in (*names, names[0])}) == 1
    (finding,) = folder.findings()
    assert (finding.reach, finding.input_file) == ("kernel", "kernel.py")


def test_findings_of_another_build_are_linked_or_marked_fixed(executor, tmp_path):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    today = describe(job, outcome, Limits())
    for name, text in (("alive", job.text), ("gone", COPY_KERNEL)):
        old = replace(today, id=name, signature="words that have changed", versions={"libtriton": "another"})
        folder.add_finding(old, {"kernel.py": text.encode()})
    for finding in releases.unreplayed(folder):
        releases.replay(folder, finding)
    assert not releases.unreplayed(folder)
    assert file_finding(folder, job, outcome, Limits()) == "alive"
    states = {row["id"]: row["state"] for row in finding_rows(folder)}
    assert states["gone"] == "fixed" != states["alive"]


def test_a_finding_with_a_signature_of_version_1_keeps_its_id_and_its_hits(executor, tmp_path):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    first, later = (replace(outcome, cause=Cause.DIAGNOSTIC, message=f"bad call of @f__{t}") for t in ("Pfp32", "Pi8"))
    old = replace(describe(job, first, Limits()), id="old", signature="bad call of @f__Pfp32", signature_version=1)
    folder.add_finding(old, {"kernel.py": job.text.encode()})
    assert file_finding(folder, job, later, Limits()) == "old"
    assert folder.finding_ids() == ["old"]


def test_marks_and_known_bugs_do_not_count_as_new(executor, tmp_path):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    finding_id = file_finding(folder, job, replace(outcome, message="one.cpp:1: [never] seen? before"), Limits())
    assert is_news(finding_rows(folder)[0], {})
    (tmp_path / "known-bugs.toml").write_text('[[bug]]\nname = "a"\nlink = "here"\nsignatures = ["*[never] seen?*"]')
    (row,) = finding_rows(folder)
    assert (row["state"], row["link"], is_news(row, {})) == ("known", "here", False)
    (row,) = ttfuzz_json("findings", tmp_path, "--mark", finding_id[:4], "confirmed", "--link", "there")
    assert (row["state"], row["link"]) == ("confirmed", "there")
    assert ttfuzz("findings", tmp_path, "--mark", "nothing", "fixed").returncode == 2


def test_history_names_where_a_bug_came_and_went():
    names = in_order(["3.10.0", "3.6.0", "3.9.0", "3.7.1"])
    outcomes = ("OK", "COMPILE_CRASH", "UNKNOWN", "OK")
    cells = [Cell(name, None, outcome, "") for name, outcome in zip(names, outcomes, strict=True)]
    assert history_of(cells) == "came in with 3.7.1, fixed in 3.10.0"


@pytest.mark.parametrize("is_reduced", [False, True])
@pytest.mark.parametrize(
    "then", [{"stage": "ttgir", "pass_name": "Renamed"}, {"verdict": Verdict.COMPILE_TIMEOUT}], ids=["place", "outcome"]
)
def test_a_finding_whose_smallest_input_fails_in_another_way_is_not_fixed(executor, tmp_path, then, is_reduced):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    old = replace(describe(job, replace(outcome, message="other words", **then), Limits()), versions={"libtriton": "x"})
    texts = {"kernel.py": COPY_KERNEL, "reduced/reduced.py": job.text} if is_reduced else {"kernel.py": job.text}
    folder.add_finding(old, {name: text.encode() for name, text in texts.items()})
    # An earlier ttfuzz took it for fixed.
    folder.write_note(old.id, f"builds/{versions()['libtriton']}", Sighting(triton="3", signature=None, replayed_at=1))
    (waiting,) = releases.unreplayed(folder)
    releases.replay(folder, waiting)
    assert finding_rows(folder)[0]["state"] != "fixed"
    assert not releases.unreplayed(folder)


def test_a_finding_that_never_reproduced_is_not_fixed_by_passing(executor, tmp_path):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    old = replace(describe(job, outcome, Limits()), versions={"libtriton": "x"}, reproduction=Reproduction(0, 10))
    folder.add_finding(old, {"kernel.py": COPY_KERNEL.encode()})
    releases.replay(folder, old)
    assert finding_rows(folder)[0]["state"] != "fixed"


def test_a_finding_that_one_build_has_fixed_comes_back_under_the_build_that_found_it(executor, tmp_path):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    name = file_finding(folder, job, outcome, Limits())
    assert not releases.unreplayed(folder)
    folder.write_note(name, "builds/other", Sighting(triton="9.0", signature=None, tries=1, replayed_at=1))
    before = {row["id"]: row["state"] for row in finding_rows(folder)}
    (waiting,) = releases.unreplayed(folder)
    releases.replay(folder, waiting)
    (row,) = finding_rows(folder)
    assert (before[name], row["state"], is_news(row, before)) == ("fixed", "came back", True)


@pytest.mark.parametrize(("triton", "is_known"), [("3.8.0", True), ("3.9.0", False), ("3.10.0+git12ab", False)])
def test_a_known_bug_does_not_match_once_it_is_said_to_be_fixed(tmp_path, triton, is_known):
    (tmp_path / "known-bugs.toml").write_text('[[bug]]\nname = "a"\nfixed_in = "3.9.0"\nsignatures = ["never | seen"]')
    assert bool(KnownBugs(tmp_path).find(["never | seen"], triton)) == is_known


@pytest.mark.parametrize("entry", ["{}bad call of @f__Pfp32", "{}bad call of @other_name", "*call of @f__P*", "*f__P*"])
def test_a_known_bug_with_a_signature_of_version_1_matches(executor, tmp_path, entry):
    folder, (job, outcome) = CampaignFolder.open_or_create(tmp_path), failure(executor, "cast-fp8-to-fp8.py")
    file_finding(folder, job, replace(outcome, cause=Cause.DIAGNOSTIC, message="bad call of @f__Pfp32"), Limits())
    (row,) = finding_rows(folder)
    pattern = entry.format(row["signature"].partition("bad call")[0])
    (tmp_path / "known-bugs.toml").write_text(f"[[bug]]\nname = 'a'\nsignatures = ['{pattern}']")
    assert (row["state"], finding_rows(folder)[0]["state"]) == ("new", "known")


@pytest.mark.parametrize("order", [("old", "new"), ("new", "old")])
def test_merging_files_no_bug_twice_under_two_versions_of_its_signature(executor, tmp_path, order):
    job, outcome = failure(executor, "cast-fp8-to-fp8.py")
    today = describe(job, replace(outcome, cause=Cause.DIAGNOSTIC, message="bad call of @f__Pfp32"), Limits())
    findings = {"new": today, "old": replace(today, id="0123456789", signature="of @f__Pfp32", signature_version=1)}
    for name, finding in findings.items():
        CampaignFolder.open_or_create(tmp_path / name).add_finding(finding, {"kernel.py": job.text.encode()})
    assert ttfuzz("merge", *order, cwd=tmp_path).returncode == 0
    merged = CampaignFolder(tmp_path / order[0])
    assert (
        {merged.known_id(each.id) for each in findings.values()} == {*merged.finding_ids()} == {findings[order[0]].id}
    )
