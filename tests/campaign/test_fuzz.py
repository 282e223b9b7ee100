import json
import os
import pty
import signal
import subprocess
import sys

import psutil
import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.support import FALSE_PASSES, ROOT, ttfuzz, ttfuzz_json, wait_for
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.store.folder import CampaignFolder

#: Makes the shifts and the replays crash for real whenever a kernel has a loop.
FAULTY_TRITON = """
import ctypes, triton.compiler.code_generator as generator
generator.CodeGenerator.visit_For = lambda self, node: ctypes.string_at(0)
"""


@pytest.mark.triton
def test_a_campaign_gains_coverage_stops_cleanly_resumes_and_exports(tmp_path):
    path = tmp_path / "campaign"
    with campaign(path) as (process, folder):
        start = wait_for(lambda: totals(folder).probes_reached)
        wait_for(lambda: totals(folder).executions >= 15)
        output, errors = interrupt(process)
    first = ttfuzz_json("status", path)
    assert (process.returncode, errors) == (0, "")
    assert output.startswith("Starting")
    assert first["probes_reached"] > start + 2000
    assert first["corpus"] >= 5
    assert first["valid_ratio"] > 0.9

    with campaign(path, "--jobs", "2") as (process, folder):
        wait_for(lambda: totals(folder).corpus > first["corpus"] + 3)
        output, _ = interrupt(process, signal.SIGTERM)
    second = ttfuzz_json("status", path)
    assert output.startswith("Resuming")
    assert second["executions"] > first["executions"]
    assert second["probes_reached"] > first["probes_reached"]
    assert len({shift.seed for shift in folder.shifts()}) == len(folder.shifts())

    assert ttfuzz("export", path, "-o", tmp_path / "kernels").returncode == 0
    kernels = sorted((tmp_path / "kernels").iterdir())
    assert len(kernels) == second["harnesses"]["kernel"]["corpus"]
    assert ttfuzz("run", *kernels[:3]).stdout.count(": OK for cuda:90") == 3


def test_crashes_become_one_confirmed_finding_and_the_campaign_goes_on(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(FAULTY_TRITON)
    path, faulty = tmp_path / "campaign", {**os.environ, "PYTHONPATH": str(tmp_path)}

    def planted(rows):
        return [row for row in rows if row["stage"] == "frontend"]

    with campaign(path, "--fail-on-new", env=faulty) as (process, folder):
        wait_for(lambda: any(row["count"] >= 3 and row["tries"] for row in planted(finding_rows(folder))))
        wait_for(lambda: totals(folder).corpus >= 3)
        output, _ = interrupt(process)
    (row,) = planted(ttfuzz_json("findings", path))
    assert process.returncode == 1
    assert (row["outcome"], row["signal"], row["reach"], row["reproduced"]) == ("COMPILE_CRASH", "SIGSEGV", "kernel", 3)
    assert f"{row['id']}/kernel.py" in output
    replay = ttfuzz("run", row["input"], "--json", env=faulty)
    assert (replay.returncode, json.loads(replay.stdout)["signature"]) == (1, row["signature"])
    stored = json.loads((folder.finding_path(row["id"]) / "finding.json").read_text())
    assert {"triton", "llvm", "ptxas"} <= stored["versions"].keys()
    assert "num_warps" in stored["options"]
    assert not any(b"\xa3for" in entry.read_bytes() for entry in folder.corpus_path("kernel").iterdir())


def test_killed_shifts_are_replaced_and_a_killed_supervisor_leaves_no_process(tmp_path):
    with campaign(tmp_path / "campaign", "--blind") as (process, folder):
        wait_for(lambda: totals(folder).executions)
        for child in psutil.Process(process.pid).children():
            child.kill()
        wait_for(lambda: len(folder.shifts()) == 2 and folder.shifts()[1].executions)
        interrupt(process, signal.SIGKILL)
    assert folder.shifts()[0].engine == "blind"
    assert all(folder.read_entry("kernel", name) for name in folder.entry_names("kernel"))


def test_a_terminal_gets_the_live_view(tmp_path):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    with campaign(tmp_path / "campaign", stdout=theirs, env=environment) as (process, _):
        screen = b""
        while b"Ctrl-C stops" not in screen:
            screen += os.read(ours, 4096)
        interrupt(process)
    for heading in (b"time left", b"per second", b"valid", b"probes reached", b"corpus", b"findings"):
        assert heading in screen


@pytest.mark.slow
def test_it_runs_from_a_built_wheel_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run(
        [*pip, "install", "--no-deps", "--target", tmp_path / "site", wheel], check=True, capture_output=True
    )
    installed = {"env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}, "cwd": tmp_path}
    where = subprocess.check_output([sys.executable, "-c", "import ttfuzz; print(ttfuzz.__file__)"], **installed)
    assert where.decode().startswith(str(tmp_path))
    with campaign(tmp_path / "campaign", **installed) as (process, folder):
        wait_for(lambda: totals(folder).corpus)
        interrupt(process)
    ended = subprocess.run([tmp_path / "site/bin/ttfuzz", "fuzz", "--time", "1s"], capture_output=True, **installed)
    assert ended.returncode == 0
    assert (tmp_path / "ttfuzz-campaign" / "campaign.json").exists()


def test_an_import_is_tried_before_the_seeds_and_a_gate_gives_no_verdict_without_it(tmp_path):
    flags = ["--import", FALSE_PASSES / "said-to-be-fixed.py", "--harness", "kernel", "--jobs", 1, "--fail-on-new"]
    run = ttfuzz("fuzz", tmp_path / "hasty", *flags, "--target", "cuda:90", "--time", "0.01s")
    assert (run.returncode, "before 1 imported input" in run.stderr) == (2, True), run.stderr
    folder = CampaignFolder(tmp_path / "hasty")
    *seeds, newest = folder.inbox_names("kernel")
    assert seeds
    assert "COMPILE_CRASH" in ttfuzz("run", folder.path / "inbox" / "kernel" / newest).stdout
