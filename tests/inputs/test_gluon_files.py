"""Gluon kernels that users wrote, through the commands."""

import pytest

from tests.support import ttfuzz, ttfuzz_json
from tests.triage.test_write_up import python

pytestmark = pytest.mark.triton
HEAD = """import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper
"""
SCRIPT = f"""{HEAD}import torch

@gluon.jit
def double(x, N: gl.constexpr, layout: gl.constexpr):
    at = gl.arange(0, N, layout)
    gl.store(x + at, gl.load(x + at) * 2)

x = torch.ones(128, device="cuda")
double[(1,)](x, 128, gl.BlockedLayout([1], [32], [4], [0]))
"""
CRASH = f"""{HEAD}
SIGNATURE = {{"x": "*fp32"}}

@gluon.jit
def kernel(x):
    mma: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 64, 16])
    unrelated = gl.load(x) + 1
    gl.store(x + 1, unrelated)
    tile = gl.allocate_shared_memory(gl.float16, [64, 64], gl.NVMMASharedLayout(0, 16, 2))
    total = hopper.warpgroup_mma(tile, tile, gl.full([64, 64], 0, gl.float32, mma))
    gl.store(x, gl.sum(gl.sum(total, 0), 0))
"""


def test_a_script_that_launches_a_gluon_kernel_is_compiled_and_judged(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "script.py").write_text(SCRIPT)
    run = ttfuzz("run", "--validate", tmp_path / "script.py")
    assert "OK for cuda:90, and checked through LLVM IR" in run.stdout, run.stdout + run.stderr


@pytest.mark.slow
def test_a_crash_reduces_to_a_script_and_a_test_that_fail_with_triton_alone(tmp_path):
    (tmp_path / "crash.py").write_text(CRASH)
    assert ttfuzz_json("run", tmp_path / "crash.py")["outcome"] == "COMPILE_CRASH"
    assert ttfuzz("reduce", tmp_path / "crash.py", "-o", tmp_path / "out").returncode == 0
    assert "unrelated" not in (tmp_path / "out" / "reduced.py").read_text()
    assert "valid" in python(tmp_path / "out" / "reproducer.py").stderr
    assert ttfuzz("lift", tmp_path / "out" / "reduced.py", "-o", tmp_path / "test_it.py").returncode == 0
    assert "valid" in python(tmp_path / "test_it.py", "compile", "original").stderr
