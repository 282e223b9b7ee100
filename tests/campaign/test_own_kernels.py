import re
import sys

import pytest

from tests.inputs.own_kernels import ROWS
from tests.support import FALSE_PASSES, ttfuzz, ttfuzz_json

FP8_CAST = """import triton
import triton.language as tl

SIGNATURE = {"x": "*fp8e5", "y": "*fp8e4nv"}


@triton.jit
def kernel(x, y):
    at = tl.arange(0, 32)
    tl.store(y + at, tl.load(x + at).to(tl.float8e4nv))
"""


def test_a_campaign_gives_each_kernel_a_verdict_for_each_target(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "rows.py").write_text(ROWS)
    (mine / "cast.py").write_text(FP8_CAST)
    flags = ["--target", "cuda:80", "--target", "cuda:120", "--time", "20s", "--jobs", 1, "--seed", 1]
    run = ttfuzz("fuzz", "c", "--kernels", "mine", *flags, "--baseline", sys.executable, "--fail-on-new", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    assert re.search(r"kernel at mine/cast.py:8 +refused, as before +failing, as before +[1-9]", run.stdout), run.stdout
    status = ttfuzz_json("status", tmp_path / "c")
    assert list(status["harnesses"]) == ["variant", "near"]
    assert status["kernels"][1]["targets"] == {"cuda:80": "unjudged", "cuda:120": "unjudged"}
    assert status["kernels"][1]["reasons"]["cuda:80"].endswith("its arguments are invented")
    row = next(each for each in ttfuzz_json("findings", tmp_path / "c") if each["kernel"]["file"] == "mine/cast.py")
    assert ttfuzz("reduce", row["input"], "--time", "3s").returncode == 0
    assert "cast.py:8" in (tmp_path / "c" / "findings" / row["id"] / "report.md").read_text()
    assert ttfuzz("lift", row["input"], "-o", tmp_path / "test_it.py").returncode == 0


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.py", None, "a.py"),
        ("a.mlir", "module {}", "`fuzz --import` and `run` take IR"),
        ("a.py", "def (", "a.py: invalid syntax"),
        ("a.py", "while True: pass", "time-out of 0.5 s"),
    ],
)
def test_a_file_that_gives_no_kernel_gets_one_line_and_starts_no_campaign(tmp_path, name, text, cause):
    if text:
        (tmp_path / name).write_text(text)
    run = ttfuzz("fuzz", "c", "--kernels", name, "--timeout", "0.5", cwd=tmp_path)
    assert (run.returncode, run.stderr.count("\n"), (tmp_path / "c").exists()) == (2, 1, False)
    assert cause in run.stderr


@pytest.mark.slow
def test_fuzz_agrees_with_run_on_a_kernels_own_bug_and_sees_each_vendors_kernels(tmp_path):
    names = ("missing-mask", "target-not-seen", "warmup-zeros", "pointer-table")
    flags = ["--target", "cuda:90", "--target", "hip:gfx950", "--time", "25s", "--fail-on-new"]
    run = ttfuzz("fuzz", tmp_path / "c", "--kernels", *(FALSE_PASSES / f"{name}.py" for name in names), *flags)
    assert run.returncode == 1, run.stderr
    rows = {row["kernel"]: row for row in ttfuzz_json("status", tmp_path / "c")["kernels"]}
    assert {name: list(row["targets"].values()) for name, row in rows.items()} == {
        "scale": ["kernel bug"] * 2,
        "on_amd": ["not run", "sound"],
        "on_nvidia": ["sound", "not run"],
        "negsum": ["failing"] * 2,
        "gather_slices": ["unjudged"] * 2,
    }
    assert rows["scale"]["reasons"]["cuda:90"].startswith("line 6 of ")
    assert "KERNEL_BUG" not in {row["outcome"] for row in ttfuzz_json("findings", tmp_path / "c")}


@pytest.mark.slow
def test_a_test_that_dies_fails_the_gate(tmp_path):
    flags = ["--target", "cuda:90", "--time", "5s", "--jobs", 1, "--baseline", sys.executable, "--fail-on-new"]
    run = ttfuzz("fuzz", tmp_path / "c", "--kernels", FALSE_PASSES / "test-errors-hidden.py", *flags)
    assert (run.returncode, "1 file did not run whole" in run.stderr) == (2, True), run.stderr
