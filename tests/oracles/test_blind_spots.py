"""Faults of the front end and of global memory, and valid kernels that once looked faulty to the emulator."""

import re
from pathlib import Path

import pytest

from tests.support import IS_OLDEST
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.near.parents import Parent, textbook, written_code
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.provenance import Provenance
from ttfuzz.oracles.emulation import Validation
from ttfuzz.store.records import THE_FRONT_END, Level, Verdict

pytestmark = pytest.mark.triton
FILES = Path(__file__).with_name("blind_spots")
TEXTBOOK = {sizes[0].provenance.kernel: sizes[0] for sizes in textbook()}
INTEGERS = {"x": "*i32", "y": "*i32", "n": "i32"}
WELFORD = """@triton.jit
def merge(mean_a, spread_a, count_a, mean_b, spread_b, count_b):
    count, gap = count_a + count_b, mean_b - mean_a
    return mean_a + gap * (count_b / count), spread_a + spread_b + gap * gap * count_a * (count_b / count), count
"""


@pytest.fixture(scope="module")
def judge():
    with Executor(Limits()) as executor:
        yield lambda text: executor.run(Task(KernelFile(text), (Validation(),), last_stage="llir"))


def kernel(body, arguments=INTEGERS, helpers="", target="cuda:90"):
    return Parent(written_code(arguments, body, helpers), Provenance("kernel", "a test", 0), target).text()


def is_right(outcome):
    return outcome.verdict == Verdict.OK and outcome.validation.through == Level.LLVM


@pytest.mark.skipif(IS_OLDEST, reason="it lacks these features")
@pytest.mark.parametrize("name", ["fp8-dot-k64", "multicast-cta-pairs", "multicast-then-invalidate"])
def test_a_valid_kernel_raises_no_alarm(judge, name):
    assert is_right(judge((FILES / f"{name}.py").read_text()))


def test_a_product_needs_a_proxy_fence_after_its_copies(judge):
    outcome = judge((FILES / "copy-then-mma-unfenced.py").read_text())
    assert outcome.message.startswith("no proxy fence between an async_copy") if IS_OLDEST else is_right(outcome)


@pytest.mark.parametrize("target", ["cuda:90", "hip:gfx942"])
@pytest.mark.parametrize("name", ["sums_under_a_lock", "handover_by_a_flag"])
def test_a_release_must_cover_all_that_its_program_has_stored(judge, name, target):
    outcome = judge(TEXTBOOK[name]._replace(target=target).text())
    assert "across programs" in outcome.message if IS_OLDEST else is_right(outcome)


def test_a_barrier_before_the_release_cures_that(judge):
    text = TEXTBOOK["sums_under_a_lock"].text()
    assert is_right(judge(text.replace("tl.atomic_xchg(lock, 1,", "tl.debug_barrier(); tl.atomic_xchg(lock, 1,")))


@pytest.mark.parametrize(("old", "new"), [("'acquire'", "'relaxed'"), ("ready, 100", "ready, 99")])
def test_a_protocol_that_is_wrong_in_the_source_is_not_blamed_on_triton(judge, old, new):
    outcome = judge(TEXTBOOK["handover_by_a_flag"].text().replace(old, new))
    assert (outcome.verdict, outcome.validation.judged) == (Verdict.OK, False)
    assert re.search("races in global memory|never ends", outcome.validation.reason)


@pytest.mark.skipif(IS_OLDEST, reason="it has no `atomic_poll`")
def test_a_poll_waits_for_another_program(judge):
    body = """if tl.program_id(0):
    tl.store(y, 7)
    tl.atomic_xchg(x, 100)
else:
    tl.atomic_poll(x, 100)
    tl.store(y + 1, tl.load(y))"""
    assert is_right(judge(kernel(body)))


@pytest.mark.parametrize(("stages", "pass_name"), [(1, None), (3, "TritonGPUPipeline")])
def test_a_thread_can_load_what_it_has_just_stored(judge, stages, pass_name):
    body = "at = t * 128 + tl.arange(0, 128)\n    tl.store(x + at, at + 9)\n    tl.store(y + at, tl.load(x + at))"
    outcome = judge(kernel(f"for t in tl.range(n + 2, num_stages={stages}):\n    {body}"))
    assert (outcome.pass_name, is_right(outcome)) == (pass_name, not pass_name)


@pytest.mark.parametrize(("rows", "columns", "kind"), [(4, 32, "copies of one element differ"), (128, 4, "")])
def test_a_combiner_may_fold_in_any_order_and_must_give_one_result(judge, rows, columns, kind):
    body = f"""at = tl.arange(0, {rows})[:, None] * {columns} + tl.arange(0, {columns})[None, :]
v = tl.load(x + at) / 7 + at * 0.37
_, spread, _ = tl.reduce((v, v * 0, v * 0 + 1 + at % 3), 1, merge)
tl.store(y + at, tl.broadcast_to(spread[:, None], {rows}, {columns}))"""
    outcome = judge(kernel(body, {"x": "*fp32", "y": "*fp32"}, WELFORD))
    assert outcome.message.startswith(kind)
    assert outcome.failed == bool(kind)


@pytest.mark.parametrize(
    ("body", "is_misread"),
    [
        ("a = tl.load(x)\nb = a\nfor _ in range(n + 2):\n    a, b = b, a + b\ntl.store(y, a)", True),
        ("taps = [k for k in (0, 1, 2, 3) if k % 2]\ntl.store(y, tl.load(x) + taps[1])", IS_OLDEST),
        ("for i in range(n):\n    tl.store(y + i, (i - 2) // 3 + (i - 5) % 4)", False),
        ("tl.store(y, 5 if tl.target_info.cuda_capability_geq(9) else 6)", False),
        (
            "K: tl.constexpr = 3\nd = tl.make_tensor_descriptor(x, [K * n], [1], [4])\ntl.store(y, d.load([0]).sum())",
            False,
        ),
        ("tl.store(y, tl.load(x) ^ tl.full([], -0.0, tl.float32).to(tl.int32, bitcast=True))", IS_OLDEST),
        ("a, b = -7, 2\ntl.store(y, a // b + tl.load(x, n < 0, 0))", False),
    ],
)
def test_the_first_ir_must_compute_what_the_python_says(judge, body, is_misread):
    outcome = judge(kernel(body))
    assert outcome.pass_name == THE_FRONT_END if is_misread else is_right(outcome)
    assert is_misread or not outcome.validation.front_end_reason


def test_a_division_that_is_asked_to_round_as_ieee_must(judge):
    body = "tl.store(y, tl.fdiv(tl.load(x), tl.load(x + 1) + 10, ieee_rounding=True))"
    outcome = judge(kernel(body, {"x": "*fp32", "y": "*fp32"}))
    assert outcome.pass_name == THE_FRONT_END if IS_OLDEST else is_right(outcome)


@pytest.mark.skipif(IS_OLDEST, reason="its front end drops the sign already")
@pytest.mark.parametrize(("target", "hints"), [("cuda:90", {}), ("hip:gfx942", {"tt.pointer_range": 32})])
def test_a_zero_keeps_its_sign(judge, target, hints):
    body = "at = tl.arange(0, 256)\ntl.store(y + at, tl.load(x + at, at < n, -0.0))"
    outcome = judge(
        f"{kernel(body, {'x': '*fp32', 'y': '*fp32', 'n': 'i32'}, target=target)}\nATTRS = {{'x': {hints}}}"
    )
    assert "is 0.0, not -0.0" in outcome.failure.detail if hints else is_right(outcome)


@pytest.mark.parametrize("target", ["cuda:90", "hip:gfx942"])
def test_a_masked_softmax_over_several_blocks_is_judged(judge, target):
    body = """at = tl.arange(0, 64)
top, total = tl.full([64], -float("inf"), tl.float32), tl.zeros([64], tl.float32)
for t in range(n):
    scores = tl.where(at[None, :] <= at[:, None] + t, tl.load(x + t + at[:, None] + at[None, :]) / 3, -float("inf"))
    new = tl.maximum(top, tl.max(scores, 1))
    top, total = new, total * tl.exp(top - new) + tl.sum(tl.exp(scores - new[:, None]), 1)
tl.store(y + at, top + tl.log(total))"""
    assert is_right(judge(kernel(body, {"x": "*fp32", "y": "*fp32", "n": "i32"}, target=target)))


@pytest.mark.skipif(IS_OLDEST, reason="it has no such copies")
def test_the_tensor_data_mover_is_emulated(judge):
    body = """d = tl.make_tensor_descriptor(x, [40, 32], [32, 1], [32, 32])
total = tl.zeros([32, 32], tl.float32)
for t in tl.range(n, num_stages=2):
    total = tl.dot(d.load([t * 8, 0]), d.load([0, 0]).T, total)
tl.make_tensor_descriptor(y, [30, 32], [32, 1], [32, 32]).store([0, 0], total)"""
    assert is_right(judge(kernel(body, {"x": "*fp16", "y": "*fp32", "n": "i32"}, target="hip:gfx1250")))


def test_where_the_interpreter_computes_wrongly_the_front_end_is_said_to_be_unjudged(judge):
    outcome = judge(kernel("tl.store(y, tl.load(x) * tl.load(x + 1))", {"x": "*bf16", "y": "*bf16"}))
    assert is_right(outcome)
    assert "bf16" in outcome.validation.front_end_reason


def test_ir_from_the_front_end_that_breaks_a_rule_of_mlir_is_a_crash(judge):
    body = "v = tl.load(x + tl.arange(0, 128))\ntl.store(y + tl.arange(0, 128), (v * v).to(tl.float32))"
    outcome = judge(kernel(body, {"x": "*fp8e4b15", "y": "*fp32"}, target="cuda:80"))
    assert (outcome.verdict, outcome.stage) == (Verdict.COMPILE_CRASH, "frontend")


def test_a_scale_may_be_any_power_of_two(judge):
    body = """at = tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
tiny, huge = tl.full([64, 2], n * 0, tl.uint8), tl.full([64, 2], n + 224, tl.uint8)
left = (tl.load(x + at).to(tl.float32) * 256).to(tl.float8e5)
tl.store(y + at, tl.dot_scaled(left, tiny, "e5m2", tl.load(x + at), huge, "e5m2"))"""
    outcome = judge(kernel(body, {"x": "*fp8e5", "y": "*fp32", "n": "i32"}))
    assert outcome.verdict == Verdict.WRONG_RESULT if IS_OLDEST else is_right(outcome)


def test_a_loops_index_that_is_poison_after_the_loop_is_the_front_ends_fault(judge):
    outcome = judge(kernel("for k in range(n):\n    tl.store(x + k, k)\ntl.store(y, k)"))
    assert (outcome.pass_name, "y[0] is poison, not 2" in outcome.message) == (THE_FRONT_END, True)


def test_a_read_at_an_address_that_is_not_known_is_not_blamed_on_the_lowering(judge):
    outcome = judge(kernel("for k in range(n):\n    tl.store(y + k, k)\ntl.store(y + 8, tl.load(x + (k & 7)))"))
    assert not outcome.failure


@pytest.mark.skipif(IS_OLDEST, reason="it lacks this lowering")
def test_a_store_to_lds_may_be_masked_by_its_address(judge):
    body = """at, total = tl.arange(0, 1), tl.zeros([1, 1], tl.float32)
for k in range(2):
    tile = tl.load(x + k + at[:, None] + at, at[None, :] < n, 0.0)
    total = tl.dot(tl.full([1, 1], 2, tl.float32), tile, total, input_precision="ieee")
tl.store(y + at[:, None] + at, total)"""
    assert is_right(judge(kernel(body, {"x": "*fp32", "y": "*fp32", "n": "i32"}, target="hip:gfx1250")))


@pytest.mark.skipif(IS_OLDEST, reason="it lacks this instruction")
@pytest.mark.parametrize("reduction", ["tl.max(tile, 1)", "tl.min(tile, 1)"])
def test_a_load_from_tensor_memory_may_reduce_its_rows(judge, reduction):
    body = f"""rows, columns = tl.arange(0, 128), tl.arange(0, 16)
tile = tl.dot(tl.load(x + rows[:, None] * 16 + columns), tl.load(x + columns[:, None] * 16 + columns))
tl.store(y + rows, {reduction})"""
    assert is_right(judge(kernel(body, {"x": "*fp16", "y": "*fp32"}, target="cuda:103")))


@pytest.mark.skipif(IS_OLDEST, reason="its lowering heeds the padding")
@pytest.mark.parametrize(("target", "lanes", "faults"), [("cuda:90", 4, True), ("hip:gfx950", 8, False)])
def test_only_nvidia_faults_on_a_misaligned_vector_in_shared_memory(judge, target, lanes, faults):
    text = (FILES.parents[1] / "regressions/gluon_padded_rows_misaligned/reduced.py").read_text()
    outcome = judge(text.replace("cuda:90", target).replace("[4, 8]", f"[{lanes}, 8]"))
    assert "misaligned" in outcome.message if faults else is_right(outcome)


def test_an_assumption_of_poison_is_not_blamed_on_llvm(judge):
    body = "for k in range(n):\n    pass\nif n > 1:\n    tl.assume(k <= 5)\n    tl.store(y, 100)"
    assert not judge(kernel(body)).failure


@pytest.mark.skipif(IS_OLDEST, reason="it has no ping-pong schedule for two dots")
def test_a_pass_before_amds_ping_pong_schedule_is_still_blamed(judge):
    parent = TEXTBOOK["attention"]._replace(target="hip:gfx950", options={"num_stages": 4}, has_small_tensors=True)
    assert is_right(judge(parent.text()))
    outcome = judge(parent.text().replace("tl.range(0, n + 1)", "tl.range(-n * 2**29, n * 2**29, 2**29)"))
    assert outcome.pass_name == "TritonAMDGPUPipeline"


@pytest.mark.parametrize(("small", "is_clamped"), [("fp8e4nv", True), ("fp32", False)])
@pytest.mark.skipif(IS_OLDEST, reason="it sets the mode otherwise")
def test_amds_mode_for_fp8_clamps_fp16_too(judge, small, is_clamped):
    body = "at = tl.arange(0, 64)\nv = tl.load(x + at)\ntl.store(y + at, v)\ntl.store(z + at, v * 20000)"
    outcome = judge(kernel(body, {"x": "*fp32", "y": f"*{small}", "z": "*fp16"}, target="hip:gfx950"))
    assert "is 65504.0, not inf" in outcome.failure.detail if is_clamped else is_right(outcome)


@pytest.mark.skipif(IS_OLDEST, reason="it cannot compile the kernel for AMD")
@pytest.mark.parametrize(("target", "waits"), [("cuda:90", True), ("hip:gfx942", False)])
def test_a_program_must_not_pass_a_wait(judge, target, waits):
    polling = "while tl.min(tl.load(x + at, volatile=True)) != 100:\n        pass\n    tl.store(y + at, 100)"
    body = f"at = tl.arange(0, 4)\nif tl.program_id(0) == 1:\n    tl.atomic_xchg(x + at, 100)\nelse:\n    {polling}"
    parent = Parent(written_code(INTEGERS, body), Provenance("kernel", "a test", 0), target, has_small_tensors=True)
    outcome = judge(parent.text())
    assert is_right(outcome) if waits else "does not wait" in outcome.message


@pytest.mark.parametrize(
    ("body", "is_misread"),
    [
        ("ticket: tl.int32 = tl.atomic_add(x, 1)\ntl.store(y, ticket)", True),
        ("ticket = tl.atomic_add(x, 1)\nif ticket > 0:\n    tl.store(y, ticket + 100)", False),
        ("tl.store(y + tl.arange(0, 64) + 8 - n.to(tl.uint8), 100)", True),
        ("tl.store(y + tl.arange(0, 64) + 8 - n.to(tl.int8), 100)", False),
    ],
)
def test_atomics_and_differences_of_pointers_get_a_second_opinion(judge, body, is_misread):
    outcome = judge(kernel(body))
    assert (
        outcome.pass_name == THE_FRONT_END
        if is_misread
        else is_right(outcome) and not outcome.validation.front_end_reason
    )


def test_a_product_may_overflow_before_it_meets_a_zero(judge):
    body = "at = tl.arange(0, 256)\ntl.store(y + at, tl.cumprod(tl.load(x + at, at < 64 * n, 0), 0))"
    parent = Parent(written_code(INTEGERS | {"x": "*fp32", "y": "*fp32"}, body), Provenance("kernel", "a test", 0))
    assert is_right(judge(parent._replace(target="hip:gfx950", options={"num_warps": 8}).text()))


@pytest.mark.skipif(IS_OLDEST, reason="it lacks NVFP4 at this size")
def test_a_product_in_nvfp4_is_judged(judge):
    assert is_right(judge(TEXTBOOK["nvfp4_matmul"]._replace(target="cuda:100").text()))


@pytest.mark.skipif(IS_OLDEST, reason="it refuses them")
def test_fp8_with_scales_for_groups_of_16_is_unjudged(judge):
    body = """r = tl.arange(0, 128)[:, None]
tile, scales = tl.load(x + r * 32 + tl.arange(0, 32)), tl.load(s + r * 2 + tl.arange(0, 2)) + 120
tl.store(y + r * 128 + tl.arange(0, 128), tl.dot_scaled(tile, scales, "e4m3", tile.T, scales, "e4m3"))"""
    outcome = judge(kernel(body, {"x": "*fp8e4nv", "s": "*u8", "y": "*fp32"}, target="cuda:100"))
    assert (outcome.verdict, outcome.validation.judged) == (Verdict.OK, False)
    assert "groups of 16" in outcome.validation.reason


@pytest.mark.parametrize(
    ("case", "pass_name", "kind"),
    [
        ("pipeline_divides_in_empty_loop", "TritonGPUPipeline", "it divides by zero"),
        ("amd_pipeline_assume_in_empty_loop", "TritonAMDGPUPipeline", "it assumes what is false"),
        pytest.param(
            *("pipeline_mask_is_poison", "TritonGPUPipeline", "an access may stray, since its mask is poison"),
            marks=pytest.mark.skipif(IS_OLDEST, reason="it lacks this bug"),
        ),
    ],
)
def test_llvm_is_not_blamed_for_undefined_behaviour_that_a_pass_brings_in(judge, case, pass_name, kind):
    failure = judge((FILES.parents[1] / "regressions" / case / "reduced.py").read_text()).failure
    assert (failure.pass_name, failure.kind) == (pass_name, kind)


def test_a_kernel_that_divides_by_zero_itself_raises_no_alarm(judge):
    outcome = judge(kernel("tl.store(y, tl.load(x) % (n - 3))\ntl.store(y + 1, tl.where(n - 3 == 0, 100, 200))"))
    assert (outcome.verdict, outcome.validation.llvm_reason) == (Verdict.OK, "it divides by zero before any pass")


@pytest.mark.skipif(IS_OLDEST, reason="it lacks this bug")
def test_a_long_line_is_quoted_in_whole_words(judge):
    failure = judge((FILES.parents[1] / "regressions/dot_bf16x3_doubles/reduced.py").read_text()).failure
    assert "`tl.store(out + rows[:, None] * 16 + rows, tl.dot(x, y, ...`" in failure.detail
