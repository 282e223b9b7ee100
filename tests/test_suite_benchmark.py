import json
import os
import subprocess
import sys

from tests.support import ROOT

COMPILING = """import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

@triton.jit
def kernel(x):
    tl.store(x, tl.sum(tl.load(x + tl.arange(0, 256))))

def test_it_compiles():
    triton.compile(triton.compiler.ASTSource(kernel, {"x": "*fp32"}), target=GPUTarget("cuda", 90, 32))

def test_it_fails():
    assert not kernel
"""


def test_the_probes_that_a_test_suite_reaches_are_counted(tmp_path):
    (tmp_path / "test_kernel.py").write_text(COMPILING)
    command = [sys.executable, "-m", "benchmarks", "suite", "--tests", "test_kernel.py"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    figures = json.loads(subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout)
    assert (figures["passed"], figures["failed"]) == (1, 1)
    assert 10_000 < figures["reached"] < figures["probes"] / 4
