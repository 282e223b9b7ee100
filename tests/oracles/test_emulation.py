"""The emulator as an oracle: what it blames, what `run` claims, and the way from a finding to its tests."""

import json
import os

import pytest

from tests.support import COPY_KERNEL, IS_OLDEST, ROOT, ttfuzz, ttfuzz_json
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.program import Program
from ttfuzz.oracles.emulation import Emulation, Validation
from ttfuzz.program.generator import generate
from ttfuzz.store.records import Level, Verdict
from ttfuzz.triage.identity.signature import signature

REGRESSIONS = ROOT / "tests" / "regressions"
KERNEL = """import triton
import triton.language as tl
TARGET = "{target}"
SIGNATURE = {{"x": "*{dtype}", "y": "*i32"}}
ATTRS = {{"x": {{"tt.divisibility": 16}}, "y": {{"tt.divisibility": 16}}}}
OPTIONS = {options}
@triton.jit
def square():
    return tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)
@triton.jit(noinline=True)
def turn(x, y):
    at = square()
    tl.store(y + at, tl.trans(tl.load(x + at)))
    tl.debug_barrier()
@triton.jit
def kernel(x, y):
    i = tl.arange(0, 512)
    {body}
"""
DIVISION = "tl.store(y + i, (i - 256) // 16)"
HISTOGRAM = "tl.store(y + tl.arange(0, 64), tl.histogram(tl.load(x + i) & 63, 64))"
TURN_AND_CALL = "at = square(); tl.store(y + at, tl.trans(tl.load(x + at))); turn(x + 4096, y + 4096)"
TIES = "tl.store(y + i, (1 + i * 0.015625).to(tl.float16).to(tl.float8e5).to(tl.int8, bitcast=True))"
NAN = "v = (i & 255).to(tl.uint8).to(tl.float8e4b8, bitcast=True).to(tl.float16); tl.store(y + i, v != v)"


def kernel(body, target="cuda:90", dtype="i32", **options):
    return KERNEL.format(body=body, target=target, dtype=dtype, options=options)


def outcome_of(executor, text, oracle=None):
    return executor.run(Task(KernelFile(text), (oracle or Validation(),), last_stage="llir"))


@pytest.mark.triton
def test_generated_programs_are_judged_through_llvm_ir(executor, targets):
    programs = [Program(generate(RandomChoices(f"emulation {seed}"), targets)) for seed in range(12)]
    outcomes = [executor.run(Task(each, (Validation.for_campaign(),), last_stage="llir")) for each in programs]
    assert not [each.message for each in outcomes if each.failure]
    assert sum(each.validation.through == Level.LLVM for each in outcomes if each.validation) >= 10


@pytest.mark.triton
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (kernel(HISTOGRAM, num_ctas=2), "wrong value from a histogram across CTAs"),
        (kernel(TURN_AND_CALL, num_warps=8), "race between a call and a convert_layout"),
        (kernel(TIES, "cuda:80"), "wrong value from an fp_to_fp of f16 to f8E5M2"),
        (kernel(NAN, "hip:gfx950"), "wrong value from an fp_to_fp of f8E4M3FNUZ to f16"),
    ],
    ids=["histogram", "call", "ties", "nan"],
)
def test_a_public_miscompile_is_blamed_on_its_op_where_triton_has_it(executor, text, words):
    outcome = outcome_of(executor, text)
    if IS_OLDEST:
        assert signature(outcome).endswith(f" | lowering to LLVM | {words}")
        assert f"in line {len(text.splitlines())}, `" in outcome.message
    else:
        assert (outcome.verdict, outcome.validation.through) == (Verdict.OK, Level.LLVM)


def test_one_bug_has_one_signature_whatever_surrounds_it(executor):
    elsewhere = kernel("tl.store(y + i, tl.load(x + i) + (i - 256) // 8 * 3)", "hip:gfx1100", num_warps=2)
    signatures = {signature(outcome_of(executor, text)) for text in (kernel(DIVISION), elsewhere)}
    assert signatures == {"WRONG_RESULT | axis analysis | a false claim about a divsi"}


def test_a_fault_of_the_optimiser_is_blamed_on_it(executor, monkeypatch):
    from ttfuzz.compiler import stages

    def lower(backend, options, code, first, observer, *rest, **keywords):
        """Stands for an optimiser that turns a sum into a difference."""
        pipeline = dict(backend.stages(options, first=first) if isinstance(first, str) else first)
        if observer.optimises_llvm():
            real = pipeline["llir"]
            pipeline["llir"] = lambda *args: real(*args).replace("= fadd ", "= fsub ")
        return real_lower(backend, options, code, pipeline, observer, *rest, **keywords)

    real_lower = stages.lower
    monkeypatch.setattr(stages, "lower", lower)
    monkeypatch.setattr("ttfuzz.oracles.blame.relowering.lower", lower)
    assert signature(outcome_of(executor, COPY_KERNEL)) == "WRONG_RESULT | LLVM's optimiser | wrong value from an addf"


def test_a_defect_stands_even_if_the_search_for_its_place_crashes(executor, monkeypatch):
    monkeypatch.setattr("ttfuzz.oracles.blame.lowering.Relowering", lambda subject: os.abort())
    assert signature(outcome_of(executor, kernel(DIVISION))) == "WRONG_RESULT | llir | wrong value from an unknown op"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (
            "tl.store(y + i, tl.load(x + tl.multiple_of(i + tl.load(y + 600) % 2 * 2 + 1, 16)))",
            "a hint of divisibility",
        ),
        (
            "tl.store(y + i, tl.load(x + tl.max_contiguous(i ^ tl.load(y + 600) % 2 * 2 + 1, 8)))",
            "a hint of contiguity",
        ),
        ("tl.store(y + tl.arange(0, 4), tl.make_tensor_descriptor(x + 1, [4], [1], [4]).load([0]))", "not aligned"),
    ],
)
def test_a_kernel_that_tells_the_compiler_something_false_is_not_its_fault(executor, body, reason):
    check = outcome_of(executor, kernel(body)).validation
    assert (check.judged, check.through, reason in check.llvm_reason) == (True, Level.TTGIR, True)


def test_a_replay_that_the_emulator_cannot_judge_shows_no_fix(executor):
    assert not outcome_of(executor, COPY_KERNEL, Emulation(emulated_steps=1)).shows_a_fix("kernel.py")
    assert outcome_of(executor, COPY_KERNEL, Emulation()).shows_a_fix("kernel.py")


def test_run_says_how_far_it_has_judged(tmp_path):
    texts = (
        COPY_KERNEL,
        kernel('tl.device_print("i", i); tl.store(y + i, i)', "hip:gfx942"),
        kernel(DIVISION),
        kernel("tl.store(y, undefined)"),
    )
    paths = [tmp_path / f"{at}.py" for at in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    rows = map(json.loads, ttfuzz("run", *paths, "--validate", "--json").stdout.splitlines())
    assert [(row["outcome"], row["judged"], row["judged_through"]) for row in rows] == [
        ("OK", True, "llvm"),
        ("OK", True, "ttgir"),
        ("WRONG_RESULT", True, "llvm"),
        ("REJECTED", False, None),
    ]
    assert "right on invented arguments through TTGIR only: printing" in ttfuzz("run", paths[1], "--validate").stdout


def test_a_finding_is_filed_reduced_lifted_and_replayed_with_no_gpu(tmp_path):
    (tmp_path / "k.py").write_text(kernel(f"tl.store(x + i, i + 1)\n    {DIVISION}"))
    (finding,) = ttfuzz_json("check", tmp_path / "k.py", "--emulator", "-o", tmp_path / "c")["findings"]
    home = tmp_path / "c" / "findings" / finding["id"]
    assert ttfuzz("reduce", home, "--time", "60s").returncode == 0
    report = (home / "report.md").read_text()
    assert "# axis analysis: a false claim about a divsi" in report
    assert "no hardware has run it" in report
    assert "with 1 launch" in ttfuzz("lift", home, "-o", tmp_path / "test_it.py").stdout
    assert ttfuzz("regress", "add", home, "-o", tmp_path / "cases").returncode == 0
    assert "still failing" in ttfuzz("regress", tmp_path / "cases").stdout


@pytest.mark.parametrize(
    ("name", "status"), [("dot_race_across_ctas", "still failing"), ("dot_loop_loses_a_trip", "skipped")]
)
def test_a_case_from_a_gpu_is_replayed_on_the_emulator_which_cannot_call_it_fixed(monkeypatch, name, status):
    from ttfuzz.triage.regress import regressions

    monkeypatch.setattr("ttfuzz.triage.input_file.gpu_target", lambda: None)
    assert regressions.replay(REGRESSIONS / name).status == status


def test_a_stray_under_a_mask_that_is_not_exact_is_not_blamed_on_the_compiler(executor):
    last = "tl.store(x + 2**20 + tl.arange(0, 64), 1.0, tl.math.sqrt(-tl.abs(tl.load(x + tl.arange(0, 64))) - 1) != 0)"
    outcome = outcome_of(executor, f"{COPY_KERNEL}    {last}\n", Emulation())
    assert (outcome.verdict, outcome.validation.judged) == ("OK", False)
    assert "may stray" in outcome.validation.llvm_reason
