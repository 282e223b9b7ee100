"""Pins the release c66089f: its documented names, flags and JSON, and the files that it wrote.

`c66089f/` holds that commit's own output. Never change this test or those files to make a later release pass.
"""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from tests.campaign.running import campaign as running
from tests.campaign.running import interrupt
from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT, ttfuzz, ttfuzz_json, wait_for

STORED = Path(__file__).with_name("c66089f")
ANSWERS = json.loads((STORED / "answers.json").read_text())
KERNEL = (STORED / "generated_kernel.txt").read_text()
RUN_FIELDS = {"input", "section", "outcome", "target", "stage", "pass", "message", "signal", "frames", "signature"}


@pytest.fixture
def campaign(tmp_path):
    with zipfile.ZipFile(STORED / "campaign.zip") as archive:
        archive.extractall(tmp_path / "campaign")
    return tmp_path / "campaign"


def assert_holds(now, then):
    """Later releases may add fields."""
    for name, value in then.items():
        if isinstance(value, dict) and value:
            assert_holds(now[name], value)
        else:
            assert (name, now[name]) == (name, value)


def test_every_command_keeps_its_flags(monkeypatch, capsys):
    from ttfuzz.cli.main import main

    for command, flags in ANSWERS["flags"].items():
        monkeypatch.setattr(sys, "argv", ["ttfuzz", *command.split(), "--help"])
        with pytest.raises(SystemExit) as ending:
            main()
        assert ending.value.code == 0
        assert set(flags.split()) <= set(re.findall(r"(?<!\w)--?[\w-]+", capsys.readouterr().out)), command


def test_status_and_findings_give_what_the_release_gave(campaign):
    assert_holds(ttfuzz_json("status", campaign), ANSWERS["status"])
    rows = {row["id"]: row for row in ttfuzz_json("findings", campaign)}
    assert rows.keys() == {row["id"] for row in ANSWERS["findings"]}
    for then in ANSWERS["findings"]:
        paths = {name: then[name] and str(campaign / then[name]) for name in ("input", "reduced", "report")}
        assert_holds(rows[then["id"]], then | paths)


def test_findings_replay_with_their_signatures(campaign):
    run = ttfuzz("run", *(row["id"] for row in ANSWERS["findings"]), "--campaign", campaign, "--json")
    rows = list(map(json.loads, run.stdout.splitlines()))
    assert run.returncode == 1, run.stderr
    assert [row["signature"] for row in rows] == [row["signature"] for row in ANSWERS["findings"]]
    assert all(row.keys() >= RUN_FIELDS for row in rows)


def test_every_entry_compiles_and_the_campaign_merges_exports_and_reports(campaign, tmp_path):
    entries = list(campaign.glob("corpus/*/*"))
    assert ttfuzz("run", *entries).stdout.count(": OK") == len(entries) == 12
    assert ttfuzz("merge", tmp_path / "copy", campaign).returncode == 0
    assert_holds(ttfuzz_json("status", tmp_path / "copy"), ANSWERS["status"])
    assert ttfuzz("export", campaign, "-o", tmp_path / "kernels").returncode == 0
    assert len(list((tmp_path / "kernels").iterdir())) == 3
    assert ttfuzz("report", campaign).returncode == 0
    assert all(row["id"] in (campaign / "report.html").read_text() for row in ANSWERS["findings"])


def test_the_campaign_resumes_whole(campaign):
    before, shifts = set(campaign.glob("corpus/*/*")), set(campaign.glob("shifts/*"))
    with running(campaign) as (process, folder):
        wait_for(lambda: len(folder.shifts()) > len(shifts) and folder.shifts()[-1].executions)
        output, errors = interrupt(process)
    assert (process.returncode, errors, output.startswith("Resuming")) == (0, "", True)
    assert before <= set(campaign.glob("corpus/*/*"))
    states = {row["id"]: row["state"] for row in ttfuzz_json("findings", campaign)}
    assert states.items() >= {row["id"]: row["state"] for row in ANSWERS["findings"]}.items()


def test_a_batch_opens_whole():
    from ttfuzz.device.batch import Batch

    batch = Batch(STORED / "batch.zip")
    trials = [batch.trial(number) for number in range(batch.manifest.trials)]
    assert (batch.manifest.target, batch.manifest.versions["triton"], len(trials)) == ("cuda:90", "3.9.0", 2)
    assert KERNEL in [trial.source for trial in trials]
    for trial in trials:
        assert trial.binaries[0].cubin.startswith(b"\x7fELF")
        assert ".visible .entry" in trial.binaries[0].ptx
        assert all(each.allowed().known.any() for run in trial.runs for each in run.expected.values())


def test_run_under_an_oracle_keeps_its_fields(tmp_path):
    (tmp_path / "copy.py").write_text(COPY_KERNEL)
    row = ttfuzz_json("run", tmp_path / "copy.py", "--validate")
    assert row.keys() >= RUN_FIELDS
    assert_holds(row, {"outcome": "OK", "target": "cuda:90", "judged": True, "unjudged_because": None})


def test_a_generated_kernel_file_keeps_its_program_and_its_meaning():
    from ttfuzz.program.kernel_file import embedded_spec, kernel_file
    from ttfuzz.program.reference import evaluate

    spec = embedded_spec(KERNEL)
    assert kernel_file(spec) == KERNEL
    assert all(allowed.known.any() for allowed in evaluate(spec).values())


def test_the_documented_strategy_draws_kernels():
    from ttfuzz.program.kernel_file import kernel_source
    from ttfuzz.strategies import program_specs

    @settings(max_examples=3)
    @given(program_specs(["cuda:90"]))
    def check(spec):
        assert "@triton.jit\ndef kernel(" in kernel_source(spec)

    check()


def test_the_documented_op_can_be_declared():
    from ttfuzz.program.op import Op
    from ttfuzz.program.ops import OPS
    from ttfuzz.program.ops.common import anything, of_kind

    mirror = Op(
        name="mirror",
        weight=2,
        yields=of_kind(anything, least_rank=1),
        build=lambda site: (site.pick("axis", range(site.type.rank)), site.operand(site.type)),
        text=lambda line: f"tl.flip({line.args[0]}, {line.attrs['axis']})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.flip(part, step.attrs["axis"])),
    )
    assert type(mirror) is type(OPS["add"])


def test_the_ir_library_parses_and_prints():
    from ttfuzz.ir.mlir import print_module
    from ttfuzz.ir.mlir_parser import parse_module

    generic = ttfuzz("opt", KNOWN_BUGS / "ttir-fp8-to-fp8.ttir", "--mlir-print-op-generic").stdout
    assert '"tt.fp_to_fp"' in print_module(parse_module(generic))


def test_a_program_compiles_judges_and_reads_a_campaign_by_the_old_names(campaign):
    from ttfuzz.campaign.listing import finding_rows
    from ttfuzz.campaign.status import status
    from ttfuzz.harness.executor import Executor
    from ttfuzz.harness.inputs import read_inputs
    from ttfuzz.harness.kernel import KernelJob
    from ttfuzz.harness.limits import Limits
    from ttfuzz.oracles.validation import Validated
    from ttfuzz.store.folder import CampaignFolder
    from ttfuzz.triage.signature import finding_id

    with Executor(Limits(seconds=30)) as executor:
        assert executor.run(KernelJob(COPY_KERNEL, target="cuda:80")).target == "cuda:80"
        assert executor.run(Validated(KernelJob(KERNEL))).validation.judged
        crash = executor.run(read_inputs(KNOWN_BUGS / "cast-fp8-to-fp8.py")[0].jobs[0])
    folder = CampaignFolder(campaign)
    assert folder.finding(finding_id(crash)).evidence.message == crash.message
    assert len(finding_rows(folder)) == status(folder, folder.shifts()).findings == len(ANSWERS["findings"])


def test_the_harnesses_and_wrappers_entry_points_stay(tmp_path):
    target = "from ttfuzz.engines.standalone import main; main('parser')"
    seed = min((ROOT / "seeds/parser").iterdir())
    run = subprocess.run([sys.executable, "-c", target, seed], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, "Executed" in run.stderr) == (0, True), run.stderr
    command = [sys.executable, "-m", "ttfuzz.engines.afl_tools", "afl-showmap"]
    assert "usage: afl-showmap" in subprocess.run(command, capture_output=True, text=True).stderr
