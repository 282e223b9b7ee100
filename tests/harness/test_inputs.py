"""IR as people really have it."""

import pytest

from tests.support import KNOWN_BUGS, ROOT
from ttfuzz.harness.inputs import Request
from ttfuzz.ir.pipeline_text import parse_passes
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict
from ttfuzz.triage.subject import Subject

pytestmark = pytest.mark.triton
CRASHING = (KNOWN_BUGS / "ttir-fp8-to-fp8.ttir").read_text()
GOOD = (ROOT / "seeds" / "passes" / "row_sum.ttir").read_text()
DYNAMIC = (KNOWN_BUGS / "ttir-splat-dynamic-shape.ttir").read_text()
LLVM = (KNOWN_BUGS / "ll-odd-vector-store.ll").read_text()
RECORD = '{-#\n external_resources: {\n mlir_reproducer: {\n pipeline: "builtin.module(%s)"\n }\n }\n#-}\n'


@pytest.fixture
def outcomes(executor, tmp_path):
    def run(name, content, **request):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return [outcome for _, outcome in Subject(tmp_path / name, request=Request(**request)).outcomes(executor)]

    return run


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


FORMS = {
    "plain.mlir": CRASHING,
    "windows.ttir": b"\xef\xbb\xbf" + CRASHING.replace("\n", "  \r\n").encode(),
    "powershell.ttir": CRASHING.encode("utf-16"),
    "pasted.txt": f"$ python test.py\nAssertion `x' failed.\n{CRASHING}\nRuntimeError: PassManager::run failed\n",
    "torchrun.log": prefixed("[rank0]: ", f"Traceback:\n{CRASHING}error: failed\n"),
    "no-suffix": CRASHING,
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_of_a_module_gives_the_same_crash(outcomes, name):
    (outcome,) = outcomes(name, FORMS[name])
    assert (outcome.pass_name, outcome.signal) == ("ConvertTritonGPUToLLVM", "SIGABRT")


def test_a_lit_file_gives_an_outcome_for_each_section(outcomes):
    text = (
        f"// RUN: triton-opt %s -split-input-file -cse | FileCheck %s\n{GOOD}// -----\n{CRASHING}// -----\nmodule {{ ?"
    )
    assert [each.verdict for each in outcomes("lit.mlir", text)] == ["OK", "COMPILE_CRASH", "REJECTED"]


def test_a_reproducer_runs_the_pipeline_recorded_in_it(outcomes):
    assert outcomes("repro.mlir", DYNAMIC + RECORD % "symbol-dce")[0].verdict == Verdict.OK
    (outcome,) = outcomes("repro.mlir", DYNAMIC + RECORD % "symbol-dce, canonicalize{ max-iterations=10 }")
    assert outcome.pass_name.startswith("Canonicalizer")


def test_the_target_comes_from_the_module(outcomes):
    (outcome,) = outcomes("a.ttgir", (KNOWN_BUGS / "ttgir-missing-encoding.ttgir").read_text())
    assert (outcome.target, outcome.pass_name, outcome.signal) == ("hip:gfx942", "ConvertTritonAMDGPUToLLVM", "SIGSEGV")


def test_passes_take_triton_opts_names_and_options(outcomes):
    def run(text):
        return outcomes("a.ttir", GOOD, passes=tuple(map(str, parse_passes(text))))[0]

    assert run("--convert-triton-to-tritongpu='target=cuda:80 num-warps=2' -tritongpu-coalesce").verdict == Verdict.OK
    assert run("convert-triton-to-tritongpu{target=cuda:80 num-warps=3}").verdict != Verdict.OK
    with pytest.raises(InputError, match="no pass 'make-it-fast'"):
        run("cse,make-it-fast")
    with pytest.raises(InputError, match="cannot set speed=9"):
        run("cse{speed=9}")


def test_llvm_ir(outcomes):
    (outcome,) = outcomes("log.txt", f"Traceback (most recent call last):\n{LLVM}Aborted (core dumped)\n")
    assert (outcome.verdict, outcome.stage) == (Verdict.COMPILE_CRASH, "ptx")
    for broken in (LLVM.replace("ret void", "ret what"), "define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}\n"):
        assert outcomes("broken.ll", broken)[0].verdict == Verdict.REJECTED


@pytest.mark.parametrize(
    ("name", "text", "request_", "cause"),
    [
        ("notes.txt", "hello", {}, "holds no kernel and no IR"),
        ("empty.mlir", "// nothing\n", {}, "holds no module"),
        ("a.ll", LLVM, {"harness": "passes"}, "for the llvm harness"),
        ("a.ttir", "// TARGET: tpu:1\n" + GOOD, {}, "unknown target"),
    ],
    ids=["prose", "empty", "harness", "target"],
)
def test_refusals(outcomes, name, text, request_, cause):
    with pytest.raises(InputError, match=cause):
        outcomes(name, text, **request_)
