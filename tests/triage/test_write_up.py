"""`reduce`, `regress`, `opt` and `lift` on real bugs, through the command line."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT, TTFUZZ, program_with, ttfuzz, ttfuzz_json
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.program import Program
from ttfuzz.inputs.scripts import literal
from ttfuzz.isolation.limits import Limits
from ttfuzz.program.kernel_file import kernel_file
from ttfuzz.store.records import LAUNCH, Outcome, Verdict
from ttfuzz.triage.filing import describe
from ttfuzz.triage.lifting.lift import lift
from ttfuzz.triage.reports.report import fenced, report

CRASH = KNOWN_BUGS / "cast-fp8-to-fp8.py"


def python(*args, **options):
    return subprocess.run([sys.executable, *map(str, args)], capture_output=True, text=True, check=False, **options)


def outcomes_of_pytest(path):
    run = python("-m", "pytest", path, "-v", "-p", "no:cacheprovider", "-c", os.devnull, "--rootdir", path.parent)
    return dict(re.findall(r"::(\S+) (PASSED|FAILED|SKIPPED)", run.stdout))


@pytest.fixture(scope="module")
def reduced(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reduced")
    (folder / "padded.py").write_text(CRASH.read_text().rstrip() + "\n    unused = tl.arange(0, 16) * 3\n")
    return folder / "out", ttfuzz_json("reduce", folder / "padded.py", "-o", folder / "out")


@pytest.mark.triton
def test_each_level_shrinks_and_keeps_the_signature(reduced):
    out, result = reduced
    assert "unused" not in (out / "reduced.py").read_text()
    assert len(result["reduction"]["passes"]) == 1
    assert result["reduction"]["ops"] <= 4
    for name in ("reduced.py", "reduced.mlir"):
        assert ttfuzz_json("run", out / name)["signature"] == result["signature"]


@pytest.mark.triton
def test_the_report_has_the_templates_order_and_its_script_fails_alone(reduced, tmp_path):
    text = (reduced[0] / "report.md").read_text()
    headings = re.findall(r"(?m)^##+ (.*)", text)
    assert headings[:5] == ["Describe the bug", "Observed", "Expected", "Where to look", "Stack"]
    assert headings[-1] == "Environment details"
    assert re.search(r"ElementwiseOpToLLVM\.cpp:\d+", text.partition("### Stack")[2])
    (tmp_path / "pasted.py").write_text(script := re.search(r"```python\n(.*?)```", text, re.DOTALL)[1])
    assert "ttfuzz" not in script
    assert "Rounding mode must be specified" in python(tmp_path / "pasted.py").stderr


def test_the_interestingness_script_answers_as_mlir_reduce_expects(reduced, tmp_path):
    (opt := tmp_path / "triton-opt").write_text(f'#!/bin/sh\nexec "{TTFUZZ[0]}" -m ttfuzz opt "$@"\n')
    opt.chmod(0o700)
    (tmp_path / "empty.mlir").write_text("module {}")
    command, environment = reduced[0] / "interesting.sh", os.environ | {"TRITON_OPT": str(opt)}
    files = (reduced[0] / "reduced.mlir", tmp_path / "empty.mlir")
    assert [subprocess.run([command, each], env=environment, check=False).returncode for each in files] == [1, 0]


def test_reduce_refuses_what_does_not_fail_and_overwrites_nothing(reduced, tmp_path):
    (tmp_path / "fine.py").write_text(COPY_KERNEL)
    for arguments, cause in (
        ((tmp_path / "fine.py", tmp_path / "out"), "does not fail"),
        ((CRASH, reduced[0]), "earlier"),
    ):
        run = ttfuzz("reduce", arguments[0], "-o", arguments[1])
        assert (run.returncode, run.stderr.count("\n")) == (2, 1)
        assert cause in run.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.triton
@pytest.mark.slow
def test_a_case_still_fails_is_fixed_and_comes_back_under_regress_lit_and_pytest(reduced, tmp_path):
    corpus, home = tmp_path / "corpus", tmp_path / "corpus" / "fp8"
    assert ttfuzz("regress", "add", reduced[0] / "reduced.py", "-o", corpus, "--name", "fp8").returncode == 0
    lit_test, broken = (home / "fp8.mlir").read_text(), (home / "reduced.py").read_text()
    checks = "\n".join(re.findall(r"(?m)^// CHECK.*", lit_test))
    assert all(word in checks for word in ("CHECK-LABEL", "CHECK-NOT: tt.fp_to_fp", "[[ARG1:"))
    assert not re.search(r"%(arg)?\d", checks)

    def lit():
        return subprocess.run(
            [Path(sys.executable).with_name("lit"), corpus], capture_output=True, check=False
        ).returncode

    def status():
        (row,) = ttfuzz_json("regress", corpus, "--junit", tmp_path / "junit.xml")
        return row["status"], ElementTree.parse(tmp_path / "junit.xml").find("testsuite").get("failures")

    assert (status(), lit()) == (("still failing", "1"), 1)
    assert ttfuzz("regress", corpus, "--fail-on-new").returncode == 0
    assert outcomes_of_pytest(home / "test_fp8.py") == {"test_fp8": "FAILED"}
    (home / "reduced.py").write_text(COPY_KERNEL)  # as a fix would have it
    (home / "fp8.mlir").write_text(re.sub(r"-> (tensor<\w*x|)f8\w+", r"-> \1f16", lit_test))
    assert (status(), lit()) == (("fixed", "0"), 0)
    (home / "reduced.py").write_text(broken)
    assert status() == ("came back", "1")
    assert ttfuzz("regress", corpus, "--fail-on-new").returncode == 1


def test_a_case_can_keep_its_kernel_as_written_while_its_ir_is_reduced(tmp_path):
    unused = "    tl.debug_barrier()\n"
    (source := tmp_path / "cast.py").write_text(written := CRASH.read_text().rstrip("\n") + "\n" + unused)
    assert ttfuzz("regress", "add", source, "-o", tmp_path, "--name", "kept", "--keep-source").returncode == 0
    assert (tmp_path / "kept/reduced.py").read_text() == written
    assert "barrier" not in (tmp_path / "kept/reduced.mlir").read_text()


@pytest.mark.slow
def test_pinned_stages_survive_a_move_and_show_the_first_change(tmp_path):
    (tmp_path / "copy.py").write_text(COPY_KERNEL)
    assert ttfuzz("regress", "add", tmp_path / "copy.py", "-o", tmp_path / "a", "--pin").returncode == 0
    corpus = Path(shutil.move(tmp_path / "a", tmp_path / "b"))
    assert ttfuzz_json("regress", corpus)[0]["status"] == "unchanged"
    snapshot = corpus / "copy" / "snapshots" / "ttgir.txt"
    pinned = snapshot.read_text()
    for old, new, words in (("%cst", "%one", "in names only"), ("addf", "mulf", "in more than names")):
        snapshot.write_text(pinned.replace(old, new))
        assert ttfuzz_json("regress", corpus)[0]["detail"].startswith(f"first in ttgir, {words}")


@pytest.mark.triton
def test_exact_checks_match_the_output_that_they_were_made_from(tmp_path):
    import triton

    from ttfuzz.inputs.lit import exact_checks

    text = """module {
  tt.func public @kernel(%x: !tt.ptr<i32>, %n: i32) {
    %zero = arith.constant 0 : i32
    %sum = scf.for %i = %zero to %n step %n iter_args(%total = %zero) -> (i32) : i32 {
      %next = arith.addi %total, %i : i32
      scf.yield %next : i32
    }
    tt.store %x, %sum : !tt.ptr<i32>
    tt.return
  }
}"""
    output = ttfuzz("opt", "--cse", input=text).stdout
    (tmp_path / "checks").write_text("\n".join(checks := exact_checks(output)))
    command = [Path(triton.__file__).with_name("FileCheck"), tmp_path / "checks"]
    assert sum("CHECK-NEXT" in each for each in checks) > 5
    for given, status in ((output, 0), (output.replace("%arg3, %arg2", "%arg2, %arg2"), 1)):
        assert subprocess.run(command, input=given, text=True, capture_output=True, check=False).returncode == status


@pytest.mark.slow
def test_a_lifted_crash_fails_in_a_subprocess_and_its_neighbours_compile(reduced, tmp_path):
    assert ttfuzz("lift", reduced[0] / "reduced.py", "-o", tmp_path / "test_crash.py").returncode == 0
    assert outcomes_of_pytest(tmp_path / "test_crash.py")["test_compiles[original]"] == "FAILED"
    (tmp_path / "fine.py").write_text(kernel_file(program_with("negate")))
    run = ttfuzz(
        "lift", tmp_path / "fine.py", "-o", path := tmp_path / "test_fine.py", "--style", "module", "--autotune"
    )
    assert run.returncode == 0, run.stderr
    assert all(word in path.read_text() for word in ("class ModelNew(torch.nn.Module)", "restore_value=['x_1']"))
    assert "ttfuzz" not in path.read_text()
    assert python(path, "compile", "config_1").returncode == 0
    assert python(path, "launch", "original", env=os.environ | {"CUDA_VISIBLE_DEVICES": ""}).returncode == 77


@pytest.mark.triton
@pytest.mark.slow
def test_ir_without_safe_bounds_lifts_to_a_compile_only_test(tmp_path):
    run = ttfuzz("lift", KNOWN_BUGS / "ll-odd-vector-store.ll", "-o", tmp_path / "test_it.py", "--time", "1s")
    assert "only compiles, because safe bounds" in run.stdout
    assert outcomes_of_pytest(tmp_path / "test_it.py") == {"test_reproducer": "FAILED"}


@pytest.mark.slow
def test_bisect_takes_interpreters_and_refuses_other_words(reduced):
    run = ttfuzz("bisect", reduced[0] / "reduced.mlir", "--triton", sys.executable, "--json")
    (row,) = json.loads(run.stdout)
    assert (run.returncode, row["runs"][0]["signature"]) == (1, reduced[1]["signature"])
    assert ttfuzz("bisect", CRASH, "--triton", "--index-url=x").returncode == 2


@pytest.mark.parametrize("text", ['"""\n', "a\\\n", "``` \n````\n", 'x""""\n', "\udcff\r\0", ""])
def test_any_text_stays_text_in_scripts_and_reports(text):
    assert eval(literal(text)) == text
    fence, *inside, _ = fenced(text).split("\n")
    assert not any(fence in line for line in inside)


def test_a_failure_on_a_gpu_is_lifted_with_both_inputs_that_check_tries():
    job = Program(program_with("negate"))
    outcome = Outcome(verdict=Verdict.WRONG_RESULT, stage=LAUNCH, target="cuda:90", message="a value is wrong")
    lifted = lift(describe(job, outcome, Limits()), job, None, target=None, module=False, autotune=False)
    inputs = re.findall(r"'x_0': \{\n.*\n.*\n *\"data\": (.*)", lifted.text)
    assert lifted.launches == len(set(inputs)) == 2


@pytest.mark.slow
def test_a_failure_after_the_last_pass_gets_no_lit_test_which_could_not_show_it(tmp_path):
    source = ROOT / "tests/regressions/clamp_fp64/reduced.py"
    assert ttfuzz("regress", "add", source, "-o", tmp_path).returncode == 0
    (case,) = tmp_path.glob("*/case.json")
    assert list(case.parent.glob("test_*.py"))
    assert not [path for path in case.parent.glob("*.mlir") if "RUN:" in path.read_text()]


def test_a_report_holds_no_control_characters():
    job = KernelFile(COPY_KERNEL + "# \x07\x1b[2J\n")
    message = "\x1b[31mbad\x1b[0m\x00 \x9b\u202e"
    outcome = Outcome(verdict=Verdict.COMPILE_CRASH, stage="llir", message=message, stderr=f"error: \r{message}")
    text = report(describe(job, outcome, Limits()), job)
    assert text.replace("\n", "").isprintable()
    assert "bad\\x00" in text
