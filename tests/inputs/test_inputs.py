"""IR as people really have it."""

import gzip
import json
import os
import subprocess
import sys

import pytest

from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT
from ttfuzz.campaign import importer
from ttfuzz.inputs.files import Request, entry_input, read_inputs
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.ir.pipeline_text import parse_passes
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict
from ttfuzz.triage.input_file import InputFile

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
        return [outcome for *_, outcome in InputFile(tmp_path / name, request=Request(**request)).replays(executor)]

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
    "job.log.1": prefixed("12:00:01  ", f"start\n{CRASHING}done\n"),
    "misnamed.ll": CRASHING,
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
        ("empty.ll", "", {}, "holds no module"),
        ("job-log", "hello", {}, "this command takes"),
        ("crash-report.txt", "hello", {}, "this command takes"),
        ("empty", "", {}, "is empty"),
        ("a.ptx", ".version 8.0\n.visible .entry k(){ ret; }", {}, "this command takes"),
        ("a.log.gz", gzip.compress(GOOD.encode()), {}, "this command takes"),
        ("a.json", json.dumps({"lines": GOOD.splitlines(keepends=True)}, indent=1), {}, "this command takes"),
        ("a.ipynb", json.dumps({"cells": [{"source": COPY_KERNEL}]}), {}, r"save the Python alone as a \.py"),
        ("issue.md", f"### Bug\n```python\n{COPY_KERNEL}```\n", {}, r"save the Python alone as a \.py"),
        ("batch.zip", (ROOT / "tests/release/c66089f/batch.zip").read_bytes(), {}, "ttfuzz check"),
        ("a.ll", LLVM, {"harness": "passes"}, "for the llvm harness"),
        ("a.ttir", "// TARGET: tpu:1\n" + GOOD, {}, "unknown target"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 18 else "",
)
def test_refusals(outcomes, name, text, request_, cause):
    with pytest.raises(InputError, match=cause):
        outcomes(name, text, **request_)


@pytest.mark.parametrize(
    ("name", "harness"), [("crash-0123", None), ("id:000003,src:000001,op:havoc", None), ("seed.bin", "kernel")]
)
def test_an_engines_raw_input_says_how_it_was_read(tmp_path, name, harness):
    (tmp_path / name).write_bytes(b"\1\2\3")
    (read,) = read_inputs(tmp_path / name, Request(harness))
    assert "raw bytes" in read.note


def test_each_module_of_an_issue_has_its_own_outcome(outcomes):
    issue = "".join(f"Try this:\n\n```\n{text}```\n\n" for text in (CRASHING, LLVM, GOOD))
    assert [(each.verdict, each.stage) for each in outcomes("issue.md", issue)] == [
        ("COMPILE_CRASH", "llir"),
        ("COMPILE_CRASH", "ptx"),
        ("OK", "cubin"),
    ]


@pytest.mark.slow
def test_a_dump_runs_from_each_compilations_first_module_with_its_target_and_options(outcomes, tmp_path):
    kernels = (COPY_KERNEL + "OPTIONS = {'num_warps': 2}\n", (KNOWN_BUGS / "cast-fp8-to-fp8.py").read_text())
    environment, dump = os.environ | {"MLIR_ENABLE_DUMP": "1", "TRITON_CACHE_DIR": str(tmp_path)}, b""
    for text, target in zip(kernels, ("hip:gfx950", "cuda:90"), strict=True):
        (tmp_path / "script.py").write_text(KernelFile(text, target=target).script())
        dump += subprocess.run([sys.executable, tmp_path / "script.py"], env=environment, capture_output=True).stderr
    assert [(each.verdict, each.target) for each in outcomes("dump", dump)] == [
        ("OK", "hip:gfx950"),
        ("COMPILE_CRASH", "cuda:90"),
    ]
    first = read_inputs(tmp_path / "dump")[0].inputs[0].case
    assert ("ttg." not in first.text, dict(first.options)["num_warps"]) == (True, 2)


LAYOUT = "#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>\n"
FRAGMENTS = {
    "returns": "tt.func @f(%x: tensor<64xf32>) -> tensor<64xf32> {\n  tt.return %x : tensor<64xf32>\n}\n",
    "takes a tensor": "tt.func @f(%p: tensor<4x!tt.ptr<f32>>, %x: tensor<4xf32>) {\n"
    "  tt.store %p, %x : tensor<4x!tt.ptr<f32>>\n  tt.return\n}\n",
    "two kernels": CRASHING.replace("module {", "module {\n  tt.func public @other() {\n tt.return\n }"),
    "bare": f"{LAYOUT}tt.func @f() {{\n  %0 = arith.constant dense<1> : tensor<128xi32, #b>\n  tt.return\n}}\n",
    "expects an error": CRASHING + "// expected-error @below {{anything}}\n",
}


def test_a_lit_tests_fragments_stop_after_their_run_line_in_run_and_in_an_import(outcomes, executor, tmp_path):
    text = "// RUN: triton-opt %s -split-input-file -cse | FileCheck %s\n" + "// -----\n".join(FRAGMENTS.values())
    results = outcomes("lit.mlir", text)
    assert [(each.failed, each.stage in ("passes", "parse")) for each in results] == [(False, True)] * len(FRAGMENTS)
    assert all("not sent on" in each.note for each in read_inputs(tmp_path / "lit.mlir"))
    entries = [each for each in importer.collect([tmp_path / "lit.mlir"], pytest.fail) if each.harness == "passes"]
    assert [entry_input(each).case.passes for each in entries] == [("cse",)] * len(FRAGMENTS)


@pytest.mark.parametrize(
    ("flags", "text", "words"),
    [
        ("-test-print-alignment", GOOD, "no pass 'test-print-alignment'"),
        ("-cse=speed=9", GOOD, "cannot set speed=9"),
        ("-allow-unregistered-dialect -cse", 'tt.func @f() {\n "use"() : () -> ()\n tt.return\n}\n', "unregistered"),
    ],
    ids=["pass", "option", "dialect"],
)
def test_what_a_lit_test_needs_and_the_bindings_lack_is_said(outcomes, flags, text, words):
    (outcome,) = outcomes("lit.mlir", f"// RUN: triton-opt %s {flags} | FileCheck %s\n{text}")
    assert (outcome.verdict, words in outcome.message) == (Verdict.REJECTED, True)


def test_each_run_line_runs_for_its_own_target(tmp_path):
    lines = [f"// RUN: triton-opt %s -convert-triton-to-tritongpu=target={each}\n" for each in ("cuda:80", "cuda:100")]
    (tmp_path / "lit.mlir").write_text("".join(lines) + GOOD.partition("module")[1] + GOOD.partition("module")[2])
    assert [job.target_name() for job in read_inputs(tmp_path / "lit.mlir")[0].inputs[:2]] == ["cuda:80", "cuda:100"]


SCRIPT = """import torch, triton, triton.language as tl
{settings}
@triton.jit
def fill(x):
    tl.store(x, 1.0)
fill[(1,)](torch.zeros(1, device="cuda"))
"""


def test_a_script_stays_a_script_whatever_it_names_its_own_settings(outcomes):
    script = SCRIPT.format(settings="SIGNATURE_ = {}\nSIGNATURE = {'for': 'another purpose'}")
    assert outcomes("script.py", script)[0].verdict == Verdict.OK


def test_a_script_stops_at_the_time_out(outcomes):
    with pytest.raises(InputError, match=r"time-out of 0\.5 s"):
        outcomes("script.py", SCRIPT.format(settings="while True: pass"), limits=Limits(0.5))
