"""What a pull request's run takes from the change, and what it says of it."""

import difflib
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.builds import INSTALLED, copy_of_triton
from tests.campaign.test_focus import diff_of, probes_of
from tests.support import COPY_KERNEL, program_with, ttfuzz
from ttfuzz.campaign.focus.diffs import changed_records, earlier_texts
from ttfuzz.campaign.focus.own_tests import own_tests, touched_tests
from ttfuzz.campaign.focus.python_changes import statements_around
from ttfuzz.campaign.reporting.effects import Effects
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import entry_input
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.lowering import first_mlir_of
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.same_results import SameResults
from ttfuzz.store.differences import Cure, Difference, OtherResults
from ttfuzz.store.records import Neighbours, RivalStats, Verdict

SEMANTIC = "python/triton/language/semantic.py"
TESTS = """import pytest, torch, triton, triton.language as tl

@triton.jit
def smaller(a, b):
    return tl.minimum(a, b)

@triton.jit
def kernel(x, out):
    at = tl.arange(0, 64)
    tl.store(out + at, smaller(tl.load(x + at), 7))

def test_other():
    raise KeyError

class TestMinimum:
    @pytest.mark.parametrize("dtype", [torch.int32])
    def test_it(self, dtype, device):
        x = torch.arange(64, dtype=dtype, device="cuda")
        kernel[(1,)](x, torch.empty_like(x))
"""
LIT = """// RUN: triton-opt %s -split-input-file -triton-combine
tt.func @first() {
  tt.return
}
// -----
"""
SECOND = """tt.func @second(%x: tensor<4x8x2xi32>, %mask: tensor<4x8x2xi1>) -> (tensor<4x8x2xi32>, tensor<4x8x2xi1>) {
  %sum = arith.addi %x, %x : tensor<4x8x2xi32>
  tt.return %sum, %mask : tensor<4x8x2xi32>, tensor<4x8x2xi1>
}
"""
BEFORE_THE_SWAP = "    def minimum(self, x: TensorTy | numbers.Number, y: TensorTy | numbers.Number, propagate_nan: tl.PropagateNan):\n"  # noqa: E501
SWAPS = ("language/semantic.py", BEFORE_THE_SWAP, "        return self.maximum(x, y, propagate_nan)\n")


def line_of(module, text):
    return next(at for at, line in enumerate((INSTALLED / module).read_text().splitlines(), 1) if text in line)


@pytest.mark.parametrize(
    ("changed", "names"),
    [
        ({5}, ["TestMinimum::test_it"]),
        ({16}, ["TestMinimum::test_it"]),
        ({13}, ["test_other"]),
        ({10, 13}, ["test_other", "TestMinimum::test_it"]),
        ({1}, []),
    ],
)
def test_a_change_touches_the_tests_that_use_it(changed, names):
    assert touched_tests(TESTS, changed) == names


def between(name, old, new):
    return "".join(difflib.unified_diff(old.splitlines(True), new.splitlines(True), f"a/{name}", f"b/{name}"))


def taken_from(tmp_path, name, old, new):
    (path := tmp_path / "triton" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(new)
    (diff := tmp_path / "change.diff").write_text(between(name, old, new))
    return own_tests([diff], tmp_path / "triton", ["cuda:90"], Limits(), 1, (notices := []).append), notices


@pytest.mark.parametrize(
    "texts", [(LIT, LIT + SECOND), (LIT + SECOND, LIT), (LIT + SECOND.replace("addi", "subi"), LIT + SECOND)]
)
def test_a_lit_function_that_is_added_removed_or_changed_becomes_a_kernel_that_is_judged(tmp_path, executor, texts):
    found, notices = taken_from(tmp_path, "test/a.mlir", *texts)
    inputs = [entry_input(each) for each in found.entries]
    assert (notices, {"@first" in each.text for each in inputs}) == ([], {False})
    outcomes = [executor.run(Task(each, (Validation(),))) for each in inputs if "tt.store" in each.text]
    assert any(each.validation and each.validation.judged and each.validation.agrees for each in outcomes)


def test_a_test_that_cannot_be_read_is_named_and_none_outside_the_checkout_is_taken(tmp_path):
    found, notices = taken_from(tmp_path, "test/broken.py", "", "def (\n")
    assert (found.kernels, len(notices), "broken.py" in notices[0]) == ([], 1, True)
    assert not taken_from(tmp_path, "test/../../outside.mlir", LIT, LIT + SECOND)[0].sections


@pytest.mark.slow
@pytest.mark.parametrize(
    "rest", [TESTS.partition("class ")[0], TESTS.replace("        x = ", "        pytest.skip()\n        x = ")]
)
def test_a_removed_or_skipped_python_test_gives_its_kernel_and_leaves_the_checkout_alone(tmp_path, rest):
    fixture = "import pytest\ndevice = pytest.fixture(lambda: 1, name='device')\n"
    (tmp_path / "triton/python/test").mkdir(parents=True)
    (tmp_path / "triton/python/test/conftest.py").write_text(fixture)
    found, _ = taken_from(tmp_path, "python/test/unit/test_it.py", TESTS, rest)
    assert [("tl.minimum" in each, "'test_it.py'" in each) for each in found.kernels] == [(True, True)]
    assert [each.read_text() for each in (tmp_path / "triton").rglob("test_*.py")] == [rest]


@pytest.mark.slow
def test_a_case_that_this_build_refuses_is_kept_among_many_that_it_compiles(tmp_path):
    test = """import pytest, torch, triton
import triton.language as tl

@triton.jit
def kernel(out, SIZE: tl.constexpr):
    tl.static_assert(SIZE != 12)
    tl.store(out, SIZE)

@pytest.mark.parametrize("size", range(2, 26))
def test_it(size):
    kernel[(1,)](torch.zeros(1, dtype=torch.int32, device="cuda"), size)
"""
    found, _ = taken_from(tmp_path, "python/test/test_it.py", "", test)
    assert "'SIZE': 12" in found.kernels[0]


@given(*[st.lists(st.sampled_from(["a\n", "b\n", "c = 1\n"]), min_size=1, max_size=20).map("".join)] * 2)
def test_a_diff_taken_back_gives_the_earlier_text(tmp_path_factory, old, new):
    assume(old != new)
    (diff := tmp_path_factory.getbasetemp() / "back.diff").write_text(text := between("a.py", old, new))
    assert [each for each, _ in earlier_texts(diff, "a.py", new)] == [old] * ("\n-" in text)


def test_a_changed_record_aims_at_the_code_that_names_it(tmp_path):
    name = "include/triton/Dialect/Triton/IR/TritonOps.td"
    text = diff_of(name, 9, "  let hasFolder = 1;").replace(",3 @@", ",3 @@ def TT_TransOp : TT_Op<")
    (diff := tmp_path / "change.diff").write_text(text)
    assert changed_records(diff) == {name: {"TT_TransOp"}}
    assert probes_of(diff) & probes_of("lib/Dialect/Triton/IR/Ops.cpp")
    assert not probes_of(diff) >= probes_of("lib/Dialect/Triton/IR/Ops.cpp")


def test_a_changed_line_of_python_aims_at_its_function():
    line = line_of("language/semantic.py", "create_minsi")
    statements = statements_around(SEMANTIC, {line})
    assert [each.first for each in statements if each.is_changed] == [line]
    assert min(each.first for each in statements) == line_of("language/semantic.py", "def minimum(") + 1
    assert not statements_around("python/test/unit/test_core.py", {line})


def test_the_summary_stays_short_however_much_has_changed():
    long = "<b>|" * 5000
    difference = Difference(stage="ttgir", target="cuda:90", size=1, diff=f"+ {long}\n...\n" * 99, input="a.py")
    cures = [Cure(id=str(at), verdict=Verdict.WRONG_RESULT, title=long, target=None, input="a.py") for at in range(99)]
    counts = RivalStats(compared=9, differed=2, neighbours={"0": Neighbours(right=3, failing=1, findings={"abc"})})
    text = "\n".join(Effects(counts, [difference] * 99, cures, Counter()).markdown_lines())
    assert len(text) < 12_000
    assert all(part in text for part in ("It differs for 2", "1 of 4 still fail, as abc", "89 more cures"))
    assert "...\n..." not in text


@pytest.mark.parametrize(("written", "verdict"), [("+ 1 + 0", "OK"), ("- 1", "WRONG_RESULT")])
def test_a_kernel_is_judged_against_what_the_other_front_end_made_of_it(executor, written, verdict):
    theirs = first_mlir_of(KernelFile(COPY_KERNEL.replace("+ 1", written)))
    outcome = executor.run(Task(KernelFile(COPY_KERNEL), (SameResults(first_ir=theirs, blames=False),), lowers=False))
    assert (outcome.verdict, bool(outcome.failure or outcome.validation.judged)) == (verdict, True)


def test_other_results_are_no_pass_unless_the_change_cures_a_wrong_one():
    other, counts = OtherResults(size=1, detail="", input="a.py"), RivalStats(compared=9, differed=1)
    cure = Cure(id="0", verdict=Verdict.WRONG_RESULT, title="", target=None, input="a.py")
    assert "changes the results of a.py" in Effects(counts, [], [], Counter(), other).gap()
    assert Effects(counts, [], [cure], Counter(), other).gap() is None


def test_a_change_that_made_no_ir_differ_was_not_exercised():
    assert "not exercised" in Effects(RivalStats(compared=9), [], [], Counter()).gap()
    assert Effects(RivalStats(compared=9, differed=1), [], [], Counter()).gap() is None


@pytest.mark.slow
def test_a_change_of_python_is_found_from_its_own_test_and_taking_it_back_cures_that(tmp_path):
    broken, line = copy_of_triton(tmp_path / "broken", SWAPS), line_of("language/semantic.py", "def minimum(") + 1
    (test := tmp_path / "triton/python/test/test_minimum.py").parent.mkdir(parents=True)
    (tmp_path / "triton/lib/Dialect").mkdir(parents=True)
    test.write_text(TESTS.replace(", device):", "):"))
    (tmp_path / "change.diff").write_text(diff_of(SEMANTIC, line) + diff_of("python/test/test_minimum.py", 5))
    command = ("pull-request", "change.diff", "--source", "triton", "--target", "cuda:90", "--jobs", 2, "--seed", 1)
    run = ttfuzz(*command, "--time", "20s", "--baseline", sys.executable, "--campaign", "a", env=broken, cwd=tmp_path)
    # It is 1 if the generator has written such a kernel too, since its reference then says which build is wrong.
    assert (run.returncode in (1, 2), "own tests: 0 lit sections, 1 kernel" in run.stdout) == (True, True), run.stderr
    summary = (tmp_path / "a" / "summary.md").read_text()
    assert all(part in summary for part in ("Reached 1 of 1 changed lines", "first differs in ", "arith.max"))
    assert "the front end now gives other results" in summary

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "old"], check=True)
    (next((tmp_path / "old").glob("lib/*/site-packages")) / "triton.pth").write_text(broken["PYTHONPATH"])
    (tmp_path / "kernel.py").write_bytes(Program(program_with("minimum")).file()[1])
    assert ttfuzz("triage", "kernel.py", "--campaign", "found", env=broken, cwd=tmp_path).returncode == 1
    back = ("--baseline", tmp_path / "old/bin/python", "--campaign", "b", "--cases", "found")
    run = ttfuzz(*command, "--time", "20s", *back, cwd=tmp_path)
    assert (run.returncode, "Cured: " in run.stdout) == (0, True), run.stderr
    assert "(cured: " in (tmp_path / "b" / "summary.md").read_text()
