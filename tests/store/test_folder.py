import pytest

from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_new_files
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Outcome, Reach, Verdict


def finding(title):
    return Finding(
        id="abc",
        signature="s",
        signature_version=1,
        title=title,
        harness="kernel",
        reach=Reach.KERNEL,
        evidence=Outcome(verdict=Verdict.COMPILE_CRASH, stage="ttgir"),
        input_file="kernel.py",
        options={},
        seed=1,
        versions={},
        found_at=0,
        timeout=30,
        memory=2**30,
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "mine", "no campaign.json"),
        ("campaign.json", '{"budget": 5}', "foreign or damaged"),
        ("campaign.json", '{"ttfuzz_campaign_format": 99}', "newer ttfuzz"),
    ],
)
def test_a_foreign_folder_is_refused_and_untouched(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        CampaignFolder.open_or_create(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, content)]


def test_half_written_files_are_invisible(tmp_path):
    (tmp_path / ".partial-1").write_text("{")
    folder = CampaignFolder.open_or_create(tmp_path)
    name = folder.add_entry(Entry("kernel", b"body"))
    (folder.corpus_path("kernel") / ".partial-2").write_text("x")
    assert folder.entry_names("kernel") == [name]
    assert folder.read_entry("kernel", name).body == b"body"


def test_the_first_evidence_of_a_finding_stays(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path)
    folder.add_finding(finding("first"), {"kernel.py": b"1"})
    folder.add_finding(finding("second"), {"kernel.py": b"2"})
    assert folder.findings() == [finding("first")]
    assert [path.name for path in (tmp_path / "findings").iterdir()] == ["abc"]


def test_a_damaged_record_is_named_and_passed_over(tmp_path):
    notices = []
    folder = CampaignFolder.open_or_create(tmp_path, notices.append)
    folder.add_finding(finding("first"), {})
    (folder.finding_path("abc") / "finding.json").write_text("{")
    assert folder.findings() == []
    assert "abc/finding.json" in notices[0]


def test_new_files_are_written_all_or_none(tmp_path):
    (tmp_path / "b.py").write_text("mine")
    with pytest.raises(InputError, match=r"b\.py already exists"):
        write_new_files(tmp_path, {"a.py": "a", "b.py": "b"})
    assert [path.name for path in tmp_path.iterdir()] == ["b.py"]
    write_new_files(tmp_path, {"a.py": "a", "b.py": "mine"})
    assert (tmp_path / "a.py").read_text() == "a"
