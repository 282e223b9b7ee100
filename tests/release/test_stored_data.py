"""What users have stored with a release opens whole."""

import json
import zipfile

import pytest

from tests.campaign.running import campaign as running
from tests.campaign.running import interrupt
from tests.release.releases import ANSWERS, RUN_FIELDS, STORED, assert_holds
from tests.support import ttfuzz, ttfuzz_json, wait_for
from ttfuzz.device.batch import Batch
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.reference import evaluate


@pytest.fixture(params=STORED)
def commit(request):
    return request.param


@pytest.fixture
def campaign(commit, tmp_path):
    with zipfile.ZipFile(STORED[commit] / "campaign.zip") as archive:
        archive.extractall(tmp_path / "campaign")
    return tmp_path / "campaign"


def findings_of(commit):
    """One finding was called known by an entry whose `fixed_in` is its own release."""
    return [
        row | {"state": "new", "link": None, "ready": True} if row["id"] == "6676f5b334" else row
        for row in ANSWERS[commit]["findings"]
    ]


def status_of(commit):
    """The verdicts on kernels have a test of their own."""
    return {name: value for name, value in ANSWERS[commit]["status"].items() if name != "kernels"}


def test_status_and_findings_give_what_the_release_gave(commit, campaign):
    assert_holds(ttfuzz_json("status", campaign), status_of(commit))
    rows = {row["id"]: row for row in ttfuzz_json("findings", campaign)}
    assert rows.keys() == {row["id"] for row in findings_of(commit)}
    for then in findings_of(commit):
        paths = {name: then[name] and str(campaign / then[name]) for name in ("input", "reduced", "report")}
        assert_holds(rows[then["id"]], then | paths)


@pytest.mark.parametrize("commit", ["46444d3"])
def test_a_kernel_that_was_called_sound_from_a_sample_is_unjudged(commit, campaign):
    (then,), (now,) = ANSWERS[commit]["status"]["kernels"], ttfuzz_json("status", campaign)["kernels"]
    assert then["targets"] == {"cuda:90": "sound"}
    assert_holds(now, then | {"targets": {"cuda:90": "unjudged"}})


def test_findings_replay_with_their_signatures(commit, campaign):
    findings = findings_of(commit)
    run = ttfuzz("run", *(row["id"] for row in findings), "--campaign", campaign, "--json")
    rows = list(map(json.loads, run.stdout.splitlines()))
    assert run.returncode == 1, run.stderr
    assert [row["signature"] for row in rows] == [row["signature"] for row in findings]
    assert all(row.keys() >= RUN_FIELDS for row in rows)


def test_every_entry_compiles_and_the_campaign_merges_exports_and_reports(commit, campaign, tmp_path):
    entries = list(campaign.glob("corpus/*/*"))
    assert ttfuzz("run", *entries).stdout.count(": OK") == len(entries) == status_of(commit)["corpus"]
    assert ttfuzz("merge", tmp_path / "copy", campaign).returncode == 0
    assert_holds(ttfuzz_json("status", tmp_path / "copy"), status_of(commit))
    assert ttfuzz("export", campaign, "-o", tmp_path / "kernels").returncode == 0
    assert len(list((tmp_path / "kernels").iterdir())) == len(list(campaign.glob("corpus/kernel/*")))
    assert ttfuzz("report", campaign).returncode == 0
    assert all(row["id"] in (campaign / "report.html").read_text() for row in findings_of(commit))


@pytest.mark.slow
def test_the_campaign_resumes_whole(commit, campaign):
    before, shifts = set(campaign.glob("corpus/*/*")), set(campaign.glob("shifts/*"))
    with running(campaign) as (process, folder):
        wait_for(lambda: len(folder.shifts()) > len(shifts) and folder.shifts()[-1].executions)
        output, errors = interrupt(process)
    assert (process.returncode, errors, output.startswith("Resuming")) == (0, "", True)
    assert before <= set(campaign.glob("corpus/*/*"))
    states = {row["id"]: row["state"] for row in ttfuzz_json("findings", campaign)}
    assert states.items() >= {row["id"]: row["state"] for row in findings_of(commit)}.items()


def test_a_batch_opens_whole(commit):
    batch = Batch(STORED[commit] / "batch.zip")
    trials = [batch.trial(number) for number in range(batch.manifest.trials)]
    assert (batch.manifest.target, batch.manifest.versions["triton"], len(trials)) == ("cuda:90", "3.9.0", 2)
    for trial in trials:
        assert embedded_spec(trial.source)
        assert trial.binaries[0].cubin.startswith(b"\x7fELF")
        assert ".visible .entry" in trial.binaries[0].ptx
        assert all(each.allowed().known.any() for run in trial.runs for each in run.expected.values())


def test_a_generated_kernel_file_keeps_its_program_and_its_meaning(commit):
    text = (STORED[commit] / "generated_kernel.txt").read_text()
    assert kernel_file(spec := embedded_spec(text)) == text
    assert all(allowed.known.any() for allowed in evaluate(spec).values())
