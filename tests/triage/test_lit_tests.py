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
from ttfuzz.ir.liveness import live_ops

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
    assert file_check(tmp_path / "checks", output)


def file_check(checks, text):
    command = [Path(triton.__file__).with_name("FileCheck"), checks]
    return subprocess.run(command, input=text, text=True, capture_output=True).returncode == 0


LOOP = """module {
  tt.func public @kernel(%a: tensor<32x32xf16>, %n: i32, %i: tensor<32xi32>) -> tensor<32x32xf32> {
    %c = arith.constant 1 : i32
    %z = arith.constant dense<0.0> : tensor<32x32xf32>
    %r:2 = scf.for %k = %c to %n step %c iter_args(%s = %z, %h = %i) -> (tensor<32x32xf32>, tensor<32xi32>) : i32 {
      %d = tt.dot %a, %a, %s : tensor<32x32xf16> * tensor<32x32xf16> -> tensor<32x32xf32>
      %dead = tt.histogram %h : tensor<32xi32> -> tensor<32xi32>
      scf.yield %d, %dead : tensor<32x32xf32>, tensor<32xi32>
    }
    tt.return %r#0 : tensor<32x32xf32>
  }
}
"""


def test_the_checks_need_the_op_that_matters_and_not_one_that_is_dead(tmp_path):
    subject = MlirInput(IrCase(LOOP, "cuda:90", ("canonicalize",)))
    live = {op.name for op in live_ops(subject.tree())}
    (tmp_path / "checks").write_text("\n".join(lasting_checks(LOOP, subject.case.passes, live)))
    assert ("tt.dot" in live, "tt.histogram" in live) == (True, False)
    assert file_check(tmp_path / "checks", output := subject.output_ir())
    assert not file_check(tmp_path / "checks", output.replace("tt.dot", "arith.addf"))


def test_the_committed_tests_forbid_nothing_that_new_ones_would_allow():
    for path in (path for path in ROOT.glob("tests/regressions/*/*.mlir") if "CHECK: llvm.return" in path.read_text()):
        text = path.read_text()
        checks = lasting_checks(re.sub(r"(?m)^//.*\n", "", text), ("convert-triton-gpu-to-llvm",))
        assert re.findall(r"// (CHECK-NOT: \S+)", text) == [each.strip() for each in checks if "-NOT" in each], path
