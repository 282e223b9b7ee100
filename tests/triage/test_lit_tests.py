"""A lit test must pass once its bug is fixed, so its checks must hold for modules that have no bug."""

import re
import subprocess
from pathlib import Path

import pytest
import triton

from tests.support import ROOT
from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.lit import lasting_checks
from ttfuzz.inputs.mlir import MlirInput

SPECIALISED = """module attributes {"ttg.num-warps" = 4 : i32, "ttg.num-ctas" = 1 : i32, ttg.target = "cuda:100"} {
  tt.func public @kernel(%x: !tt.ptr<i32>, %n: i32) {
    ttg.warp_specialize(%x, %n)
    default {
      ttg.warp_yield
    }
    partition0(%y: !tt.ptr<i32>, %m: i32) num_warps(1) {
      tt.store %y, %m : !tt.ptr<i32>
      ttg.warp_return
    } : (!tt.ptr<i32>, i32) -> ()
    tt.return
  }
}
"""


@pytest.mark.triton
def test_the_checks_allow_what_the_lowering_leaves_to_later_passes(tmp_path):
    lowering = [each.text for each in stock_pipeline(Target.parse("cuda:100")) if each.stage == "llir"]
    passes = tuple(lowering[: 1 + next(at for at, text in enumerate(lowering) if "triton-gpu-to-llvm" in text)])
    output = MlirInput(IrCase(SPECIALISED, "cuda:100", passes)).output_ir()
    (tmp_path / "checks").write_text("\n".join(checks := lasting_checks(SPECIALISED, passes)))
    assert ("ttg.warp_yield" in output, "CHECK-NOT: tt.store " in checks) == (True, True)
    command = [Path(triton.__file__).with_name("FileCheck"), tmp_path / "checks"]
    assert subprocess.run(command, input=output, text=True, capture_output=True).returncode == 0


def test_the_committed_tests_forbid_nothing_that_new_ones_would_allow():
    for path in (path for path in ROOT.glob("tests/regressions/*/*.mlir") if "CHECK: llvm.return" in path.read_text()):
        text = path.read_text()
        checks = lasting_checks(re.sub(r"(?m)^//.*\n", "", text), ("convert-triton-gpu-to-llvm",))
        assert re.findall(r"// (CHECK-NOT: \S+)", text) == [each.strip() for each in checks if "-NOT" in each], path
