"""`check`, `pack` and `merge` end to end, on a stand-in for the GPU."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, program_with, ttfuzz, ttfuzz_json
from ttfuzz.program.kernel_file import embedded_spec, kernel_file


def on_fake_gpu(*args, **environment):
    command = [sys.executable, "-m", "tests.fake_gpu", *map(str, args)]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, check=False)
    assert run.returncode in (0, 1), run.stderr
    return run


def check(*args, **environment):
    run = on_fake_gpu("check", *args, "--sanitize", 0, "--jobs", 1, "--json", **environment)
    assert run.returncode == bool(json.loads(run.stdout)["findings"])
    return json.loads(run.stdout)


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels")
    for op in ("negate", "reduce_sum"):
        (folder / f"{op}.py").write_text(kernel_file(program_with(op)))
    return folder


@pytest.mark.triton
def test_right_kernels_agree_in_every_variant(tmp_path):
    for op in ("negate", "not"):  # 3.6 crashes on a reduction across CTAs, which is among the variants
        (tmp_path / f"{op}.py").write_text(kernel_file(program_with(op)))
    result = check(*tmp_path.iterdir(), "-o", tmp_path / "out", "--variants", 100)
    assert (result["programs"], result["findings"]) == ({"agrees": 2}, [])
    assert result["variants"] >= 10


@pytest.mark.slow
def test_a_wrong_result_is_blamed_reduced_and_stored_with_its_evidence(kernels, tmp_path):
    (row,) = check(kernels, "-o", tmp_path, "--variants", 0, FAKE_GPU_BUG="tt.reduce:PTXAS_O0")["findings"]
    assert (row["outcome"], row["pass"], row["oracle"]) == ("WRONG_RESULT", "ptxas", "gpu")
    assert row["signature"].endswith("with reduce")
    home = Path(row["input"]).parent
    assert {"inputs.npz", "outputs.npz", "gpu.json", "kernel.ptx"} <= {path.name for path in (home / "gpu").iterdir()}
    assert "a stand-in" in (home / "report.md").read_text()
    again = on_fake_gpu("run", row["input"], "--json", FAKE_GPU_BUG="tt.reduce:PTXAS_O0")
    assert json.loads(again.stdout)["signature"] == row["signature"]
    assert ttfuzz("lift", home, "-o", tmp_path / "test_it.py").returncode == 0


@pytest.mark.slow
def test_a_batch_needs_no_triton_and_its_findings_shrink_by_rounds(kernels, tmp_path):
    host, home = {"FAKE_GPU_HOST": "1", "FAKE_GPU_BUG": "tt.reduce:"}, tmp_path / "home"

    def open_programs_after(round, *pack_arguments):
        on_fake_gpu("pack", *pack_arguments, "-o", batch := tmp_path / f"{round}.zip", "--variants", 0, "--jobs", 1)
        assert check(batch, "-o", tmp_path / f"host{round}", **host)["findings"]
        assert ttfuzz("merge", home, tmp_path / f"host{round}").returncode == 0
        rows = [row for row in ttfuzz_json("findings", home) if row["state"] == "new"]
        return [len(list(embedded_spec(Path(row["input"]).read_text()).main.walk())) for row in rows]

    (first,), (second,) = open_programs_after(1, kernels), open_programs_after(2, home, "--findings-only")
    assert second < first


@pytest.mark.slow
def test_a_batch_in_which_every_program_fails_claims_no_share_of_elements(kernels, tmp_path):
    on_fake_gpu("pack", kernels, "-o", batch := tmp_path / "b.zip", "--variants", 0, "--jobs", 1)
    run = on_fake_gpu("check", batch, "-o", tmp_path / "out", "--sanitize", 0, "--jobs", 1, FAKE_GPU_BUG="tt.store:")
    assert ("2 WRONG_RESULT" in run.stdout, "of elements" in run.stdout) == (True, False)


def test_without_a_gpu_check_says_so_and_writes_nothing(kernels, tmp_path):
    run = ttfuzz("check", kernels, "-o", tmp_path / "out", env=os.environ | {"CUDA_VISIBLE_DEVICES": ""})
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "NVIDIA GPU" in run.stderr
    assert not (tmp_path / "out").exists()
