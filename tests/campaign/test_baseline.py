"""No gate passes over a regression."""

import json
import os
import sys

import pytest
import triton
from msgspec.structs import replace

from tests.builds import NO_LOOPS, copy_of_triton
from tests.support import COPY_KERNEL, FALSE_PASSES, OLDEST, needs_oldest, ttfuzz, ttfuzz_json
from ttfuzz.campaign.reporting.gate import Gate
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.campaign.running.comparing import Comparing
from ttfuzz.compiler.capabilities import lost_since, measure_capabilities
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import read_inputs
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.emulation import Validation
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Cause, Outcome, Reproduction, Verdict
from ttfuzz.store.uncompared import Uncompared
from ttfuzz.triage.comparing.baseline import open_baseline
from ttfuzz.triage.filing import file_finding, queue_for_baseline
from ttfuzz.triage.replay import Replay

LOOP = COPY_KERNEL + "    for i in range(3):\n        tl.store(x + i, 0.0)\n"
QUICK = ("--time", "10s", "--jobs", 1, "--seed", 1, "--target", "cuda:80")
BREAKS_ALL = ("backends/nvidia/compiler.py", "        passes.ttgpuir.add_coalesce(pm)\n", "        raise KeyError(1)\n")


@pytest.fixture(scope="module")
def without_loops(tmp_path_factory):
    return copy_of_triton(tmp_path_factory.mktemp("build"), NO_LOOPS)


def test_run_fails_for_a_refusal_that_is_new_and_shows_its_line(without_loops, tmp_path):
    (tmp_path / "loop.py").write_text(LOOP)
    run = ttfuzz("run", tmp_path / "loop.py", "--baseline", sys.executable, "--json", env=without_loops)
    row = json.loads(run.stdout)
    assert (run.returncode, row["outcome"], row["regression"], run.stderr) == (1, "REJECTED", True, "")
    assert row["line"] == "line 10, `for i in range(3):`"


def test_a_release_is_its_wheel_even_if_this_build_has_its_version(without_loops, tmp_path):
    copy_of_triton(tmp_path / "releases" / f"triton-{triton.__version__}-{sys.implementation.cache_tag}")
    (tmp_path / "loop.py").write_text(LOOP)
    command, cache = ("run", tmp_path / "loop.py", "--baseline", triton.__version__), {"TTFUZZ_CACHE": str(tmp_path)}
    assert ttfuzz(*command, env=without_loops | cache).returncode == 1
    installed = ttfuzz(*command, env=os.environ | cache)
    assert (installed.returncode, "is this very build" in installed.stderr) == (0, True)


def test_a_pull_request_refuses_to_compare_a_build_with_itself(tmp_path):
    run = ttfuzz("pull-request", FALSE_PASSES / "mixed.diff", "--baseline", sys.executable, cwd=tmp_path)
    assert (run.returncode, run.stderr.count("\n"), "is this very build" in run.stderr) == (2, 1, True)
    assert not list(tmp_path.iterdir())


@needs_oldest
def test_an_old_bug_does_not_hide_a_regression_with_its_signature(executor, tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path)
    inputs = [read_inputs(FALSE_PASSES / name)[0].inputs[-1] for name in ("old_bug.mlir", "regression.mlir")]
    old_bug, regression = (each.overridden("hip:gfx942") for each in inputs)
    first_id = file_finding(folder, old_bug, executor.run(Task(old_bug, (Validation(),))), Limits())
    queue_for_baseline(folder, regression, executor.run(Task(regression, (Validation(),))), Limits())
    with open_baseline(str(OLDEST), print) as baseline:
        comparing = Comparing(folder, baseline)
        assert not comparing.judge_a_candidate()  # it waits for the finding, which may be the regression itself
        for _ in range(2):
            for finding in folder.findings():
                folder.update_finding(finding := replace(finding, reproduction=Reproduction(3, 3)), {})
                comparing.judge(finding)
            comparing.judge_a_candidate()
        comparing.close()
    rows = finding_rows(folder)
    assert [(row["regression"], row["id"] == first_id) for row in rows] == [(True, False), (False, True)]
    assert (rows[0]["signature"], len(Uncompared(folder))) == (rows[1]["signature"], 0)


@pytest.mark.parametrize(("reproduced", "is_regression"), [(10, True), (9, None)])
def test_a_stray_pointer_that_only_some_runs_meet_is_no_regression(reproduced, is_regression):
    death = Outcome(verdict=Verdict.COMPILE_CRASH, stage="ttir", cause=Cause.SIGNAL, signal="SIGSEGV")
    replay = Replay(KernelFile(COPY_KERNEL), last_stage="ttir")
    with open_baseline(sys.executable, print) as baseline:
        assert baseline.judge(replay, death, Limits(), Reproduction(reproduced, 10)).is_regression is is_regression


def test_what_only_the_baseline_supports_is_tried(executor):
    ours = measure_capabilities("cuda:80")
    assert not list(lost_since(ours))
    texts = list(lost_since(replace(ours, dtypes=(*ours.dtypes, "fp8e4nv"))))
    assert [executor.run(KernelFile(each)).verdict for each in texts] == ["REJECTED"]


def test_the_headline_never_says_no_regression_of_what_was_not_compared():
    row = {"regression": None, "reproduced": 3, "state": "new"}
    assert Gate(baseline="1", gap="it stopped").headline([]) == "nothing shown, since it stopped"
    assert "1 failure of which the baseline says nothing" in Gate(baseline="1", gap=None).headline([row])
    assert Gate(baseline="1", gap="it stopped").headline([row | {"regression": True}]) == "1 regression"


@pytest.mark.slow
def test_a_broken_front_end_fails_a_pull_request_until_it_is_mended(without_loops, tmp_path):
    command = ("pull-request", FALSE_PASSES / "mixed.diff", "--baseline", sys.executable, "--campaign", tmp_path / "c")
    command += ("--time", "40s", *QUICK[2:])  # each shift first starts the baseline, which is slow on a busy machine
    run = ttfuzz(*command, env=without_loops)
    assert run.returncode == 1, run.stderr
    summary = (tmp_path / "c" / "summary.md").read_text()
    assert summary.startswith("## ttfuzz: 1 regression")
    assert all(f"{name}: not aimed at" in summary for name in ("TritonOps.td", "BrandNew.cpp", "generator.py"))
    assert (tmp_path / "c" / "report.html").read_text().partition("<body>\n")[2].startswith("<h1>1 regression</h1>")
    (first,) = ttfuzz_json("findings", tmp_path / "c", "--outcome", "rejected")
    assert ttfuzz("run", first["input"], "--baseline", sys.executable, env=without_loops).returncode == 1

    mended = ttfuzz(*command, env=copy_of_triton(tmp_path / "mended"))
    assert (mended.returncode, "unchanged copy" in mended.stderr) == (2, True), mended.stderr
    assert ttfuzz_json("findings", tmp_path / "c", "--outcome", "rejected")[0]["state"] == "fixed"


@pytest.mark.slow
def test_a_target_that_cannot_work_is_left_out_and_still_fails_the_gate(tmp_path):
    broken, targets = copy_of_triton(tmp_path, BREAKS_ALL), ("--target", "hip:gfx942", "--without", "seeds")
    run = ttfuzz("fuzz", tmp_path / "some", *QUICK, *targets, "--fail-on-new", env=broken)
    assert (run.returncode, "left out cuda:80: the plainest kernel fails" in run.stderr) == (1, True), run.stderr
    assert ttfuzz_json("status", tmp_path / "some")["executions"]
    none = ttfuzz("fuzz", tmp_path / "none", *QUICK, env=broken)
    assert (none.returncode, "no target is left" in none.stderr) == (2, True)
    compared = ttfuzz("fuzz", tmp_path / "none", *QUICK, "--baseline", sys.executable, "--fail-on-new", env=broken)
    assert compared.returncode == 1, compared.stderr
