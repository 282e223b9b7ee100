import pytest

from tests.support import COPY_KERNEL, IS_OLDEST, KNOWN_BUGS, ROOT, in_child, ttfuzz, ttfuzz_json
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.passes import Pass
from ttfuzz.execution import compilation
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task, collect
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.llvm import UNOPTIMISED, LlvmInput
from ttfuzz.inputs.program import Program
from ttfuzz.ir import interpreter
from ttfuzz.ir.interpreter import MOST_STEPS
from ttfuzz.ir.interpreter.expectation import expectation_from, module_from
from ttfuzz.ir.interpreter.verdict import is_suspect
from ttfuzz.ir.llvm.changes import unsafe_change
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.arguments import Memory
from ttfuzz.oracles.determinism import Determinism
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.program.generator import generate
from ttfuzz.store.errors import InternalError
from ttfuzz.store.records import Verdict

VALIDATION = (PassValidation(),)
pytestmark = pytest.mark.triton


def test_generated_programs_are_judged_and_right(executor, targets):
    specs = [generate(RandomChoices(f"validation {seed}"), targets) for seed in range(30)]
    outcomes = [executor.run(Task(Program(spec), VALIDATION, last_stage="llir")) for spec in specs]
    wrong = [Program(spec) for spec, each in zip(specs, outcomes, strict=True) if each.verdict == Verdict.WRONG_RESULT]
    assert ["item1 = item0" in each.text for each in wrong] in ([], [True])  # the bug of `loop_carried_alias`
    checks = [each.validation for each in outcomes if each.validation]
    assert sum(each.judged for each in checks) >= 0.8 * len(checks) >= 15


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"arith.addf"', '"arith.subf"', "a value is wrong"),
        ("end = 64 : i32, start = 0", "end = 0 : i32, start = -64", "it strays outside a buffer"),
        ('"arith.addf"', '"arith.unheard_of"', None),
    ],
)
def test_a_fault_planted_in_a_pass_is_blamed_on_it_and_an_unknown_op_is_unjudged(monkeypatch, old, new, words):
    real, broken = compilation.generic_text, []
    run = Pass.run

    def run_and_break(step, module):
        run(step, module)
        if step.adder.endswith("add_coalesce"):
            broken.append(module)

    monkeypatch.setattr(Pass, "run", run_and_break)
    monkeypatch.setattr(
        compilation, "generic_text", lambda module: real(module).replace(old, new if module in broken else old)
    )
    with Executor(Limits()) as executor:
        outcome = executor.run(Task(KernelFile(COPY_KERNEL), VALIDATION))
    if words:
        assert (outcome.verdict, outcome.pass_name) == (Verdict.WRONG_RESULT, "TritonGPUCoalesce")
        assert outcome.message.startswith(words)
    else:
        assert (outcome.verdict, outcome.validation.judged) == (Verdict.OK, False)


@pytest.mark.skipif(not IS_OLDEST, reason="a bug of 3.6.0")
@pytest.mark.slow
def test_a_bug_report_script_is_captured_blamed_and_reduced(tmp_path):
    row = ttfuzz_json("run", KNOWN_BUGS / "flatten-empty-inner.py", "--validate")
    assert (row["outcome"], row["pass"]) == ("WRONG_RESULT", "TritonGPUFuseNestedLoops")
    result = ttfuzz_json("reduce", KNOWN_BUGS / "flatten-empty-inner.py", "-o", tmp_path)
    assert (result["signature"], result["reduction"]["script_reproduces"]) == (row["signature"], True)


@pytest.mark.slow
def test_each_configuration_of_an_autotuned_script_is_captured(tmp_path):
    (tmp_path / "script.py").write_text("""import torch, triton, triton.language as tl

@triton.autotune([triton.Config({"BLOCK": 32}), triton.Config({"BLOCK": 64}, num_warps=2)], key=[])
@triton.jit
def double(x, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, 2 * tl.load(x + at, at < n), at < n)

x = torch.arange(100, device="cuda")
double[lambda meta: (triton.cdiv(100, meta["BLOCK"]),)](x, out := torch.empty_like(x), 100)
""")
    run = ttfuzz("run", tmp_path / "script.py", "--validate")
    assert (run.returncode, run.stdout.count("OK for cuda:90, and checked")) == (0, 2), run.stderr


def test_a_kernel_compiles_alike_in_every_way(executor):
    outcome = executor.run(repeated(KernelFile(COPY_KERNEL), (KernelFile(COPY_KERNEL.replace("+ 1", "* 3")),)))
    assert (outcome.verdict, outcome.validation.judged) == (Verdict.OK, True)


def test_output_that_depends_on_an_earlier_input_is_caught_at_its_first_stage(executor):
    leaky = "import os\n" + COPY_KERNEL.replace("+ 1", "+ STEP") + "STEP = tl.constexpr(len(os.environ))\n"
    earlier = KernelFile("import os\nos.environ['LEAKED'] = ''\n" + COPY_KERNEL)
    outcome = executor.run(repeated(KernelFile(leaky), (earlier,)))
    assert (outcome.verdict, outcome.stage) == (Verdict.NON_DETERMINISM, "ttir")
    assert "after other inputs" in outcome.message


def test_llvm_options_leak_in_the_oldest_release_only(executor):
    job = LlvmInput(IrCase((KNOWN_BUGS / "shared-pointer.ll").read_text(), "cuda:90", UNOPTIMISED))
    outcome = executor.run(repeated(job, (KernelFile(COPY_KERNEL),)))
    assert (outcome.verdict == Verdict.NON_DETERMINISM) == IS_OLDEST


def test_a_changed_value_is_safe_to_launch_and_a_changed_address_is_not():
    original = """define ptx_kernel void @kernel(ptr addrspace(1) %x, i32 %n) {
  %at = add i32 %n, 1
  %value = add i32 %n, 2
  %place = getelementptr i32, ptr addrspace(1) %x, i32 %at
  store i32 %value, ptr addrspace(1) %place
  ret void
}"""
    assert unsafe_change(original, original.replace("%n, 2", "%n, 9")) is None
    assert "getelementptr" in unsafe_change(original, original.replace("%n, 1", "%n, 9"))
    assert unsafe_change(original, original.replace("store i32", "store volatile i32"))


@pytest.mark.parametrize("error", [TypeError, AttributeError, ValueError, KeyError])
def test_the_interpreters_own_error_is_our_fault(monkeypatch, error):
    def faulty(machine, op, left, right):
        raise error("a slip of ours")

    monkeypatch.setitem(interpreter.HANDLERS, "arith.addf", faulty)
    with Executor(Limits()) as executor, pytest.raises(InternalError, match="a slip of ours"):
        executor.run(Task(KernelFile(COPY_KERNEL), VALIDATION))


def test_an_op_with_operands_that_the_interpreter_does_not_know_is_unjudged(monkeypatch):
    monkeypatch.setitem(interpreter.HANDLERS, "arith.addf", lambda machine, op, only: only)
    with Executor(Limits()) as executor:
        assert executor.run(Task(KernelFile(COPY_KERNEL), VALIDATION)).validation.reason == "a form of arith.addf"


@pytest.mark.parametrize("other", ["tensor<32xi32>", "!tt.ptr<i32>", "f32"])
def test_what_follows_a_descriptor_is_taken_for_its_shape_only_if_it_is_an_integer(other):
    text = f""""builtin.module"() ({{
      "tt.func"() <{{sym_name = "kernel"}}> ({{
      ^bb0(%0: !tt.tensordesc<32xsi32>, %1: {other}, %2: i64):
        "tt.return"() : () -> ()
      }}) : () -> ()
    }}) : () -> ()"""
    assert expectation_from(text.replace(f"%1: {other}", "%1: i32"), None, 100).contents
    with pytest.raises(interpreter.UnjudgedError, match="without its shape"):
        expectation_from(text, None, 100)


@pytest.mark.parametrize(
    ("type", "use"),
    [
        ("!tt.tensordesc<32xsi32>", '"tt.descriptor_load"(%1, %0) : (!tt.tensordesc<32xsi32>, i32)'),
        ("!ttg.memdesc<32xi32>", '"ttg.local_load"(%1) : (!ttg.memdesc<32xi32>)'),
    ],
)
def test_a_read_through_poison_is_unjudged(type, use):
    text = f""""builtin.module"() ({{
      "tt.func"() <{{sym_name = "kernel"}}> ({{
      ^bb0(%0: i32):
        %1 = "ub.poison"() : () -> {type}
        %2 = {use} -> tensor<32xi32>
        "tt.return"() : () -> ()
      }}) : () -> ()
    }}) : () -> ()"""
    with pytest.raises(interpreter.UnjudgedError, match="that is poison"):
        expectation_from(text, None, 100)


REORDERING = """import triton
import triton.language as tl
SIGNATURE = {{"x": "*i32", "out": "*i32"}}
@triton.jit
def kernel(x, out):
    at = tl.arange(0, 32)
    half = tl.load(x + tl.arange(0, 16))
    moved = {moved}
    tl.store(out + at, tl.zeros([32], tl.int32) + {result})
"""


@pytest.mark.parametrize(
    "moved",
    ["tl.cat(half, half + 9, can_reorder=True)", "tl.reshape(tl.join(half, half + 9), [32], can_reorder=True)"],
    ids=["cat", "reshape"],
)
@pytest.mark.parametrize(
    ("result", "is_judged"),
    [("moved", False), ("tl.sum(moved * at)", False), ("tl.argmax(moved, 0)", False), ("tl.sum(moved * 3 + 1)", True)],
)
def test_only_what_does_not_depend_on_the_compilers_order_is_judged(moved, result, is_judged):
    job = KernelFile(REORDERING.format(moved=moved, result=result))
    known = in_child(lambda: job.expectations()[0].contents["out"].known[:32])
    assert set(known) == {is_judged}


FOLD = """import triton
import triton.language as tl
SIGNATURE = {{"x": "*i32", "out": "*i32"}}
@triton.jit
def combine(a, b):
    return {combined}
@triton.jit
def kernel(x, out):
    at = tl.arange(0, 32)
    tl.store(out + at, tl.{fold}(tl.load(x + at) + 16 * at, 0, combine))
"""


@pytest.mark.parametrize(
    ("fold", "combined", "is_judged"),
    [
        ("associative_scan", "a - b", False),
        ("associative_scan", "a", True),
        ("associative_scan", "a ^ b", True),
        ("reduce", "a - b", False),
        ("reduce", "(a + b) // 2", False),
        ("reduce", "a", False),
        ("reduce", "tl.maximum(a, b)", True),
    ],
)
def test_a_fold_is_judged_only_if_its_combiner_allows_any_grouping(fold, combined, is_judged):
    job = KernelFile(FOLD.format(fold=fold, combined=combined))
    assert set(in_child(lambda: job.expectations()[0].contents["out"].known[:32])) == {is_judged}


def repeated(subject, history):
    return Task(subject, (Determinism(history),))


@pytest.mark.slow
@pytest.mark.skipif(IS_OLDEST, reason="on rare runs, 3.6.0 itself fails the determinism oracle here")
def test_one_oracle_that_agrees_does_not_hide_another_that_could_not_judge(tmp_path):
    (path := tmp_path / "kernel.py").write_text(
        COPY_KERNEL.replace("+ 1", '+ tl.inline_asm_elementwise("mov.u32 $0, %smid;", "=r", [], tl.int32, False, 1)')
    )
    assert ttfuzz_json("run", path, "--determinism")["judged"]
    assert not ttfuzz_json("run", path, "--validate", "--determinism")["judged"]


@pytest.mark.skipif(IS_OLDEST, reason="the cases are of the newest release")
def test_a_pass_on_functions_is_blamed_by_its_own_name(executor):
    source = (ROOT / "tests/regressions/amd_narrow_offset_wraps/reduced.py").read_text()
    assert executor.run(Task(KernelFile(source), VALIDATION)).pass_name == "TritonAMDGPUCanonicalizePointers"


@pytest.mark.skipif(IS_OLDEST, reason="the cases are of the newest release")
def test_halves_of_tensor_memory_are_right_where_their_store_has_no_predicate(executor):
    source = (ROOT / "tests/regressions/blackwell_reset_to_joined_value/reduced.py").read_text()
    source = source.replace("acc = tl.zeros([128, 16], tl.float32)", "acc = start").replace("i == 0", "False")
    outcome = executor.run(Task(KernelFile(source), VALIDATION))
    assert (outcome.verdict, outcome.validation.judged) == (Verdict.OK, True)


SCALED = """import triton
import triton.language as tl
TARGET = "{target}"
SIGNATURE = {{"a": "*{type}", "b": "*fp16", "out": "*fp32"}}

@triton.jit
def kernel(a, b, out):
    r, k = tl.arange(0, 32), tl.arange(0, 64)
    left = tl.load(a + r[:, None] * 64 + tl.arange(0, {width})[None, :])
    scales = (125 + r[:, None] % 3 + tl.arange(0, 2)[None, :]).to(tl.uint8)
    product = tl.dot_scaled(left, scales, "{format}", tl.load(b + k[:, None] * 32 + r[None, :]), {other}, "fp16")
    tl.store(out + r[:, None] * 32 + r[None, :], product)
"""


@pytest.mark.skipif(IS_OLDEST, reason="it scales in other ops")
@pytest.mark.parametrize("target", ["hip:gfx942", "hip:gfx950"])
@pytest.mark.parametrize(("format", "type", "width"), [("e5m2", "fp8e5", 64), ("e2m1", "u8", 32)])
def test_a_scaled_upcast_is_interpreted_so_that_a_pass_before_it_gets_the_blame(executor, target, format, type, width):
    sources = [SCALED.format(target=target, format=format, type=type, width=width, other=o) for o in ("None", "scales")]
    sound, dropped = (executor.run(Task(KernelFile(source), VALIDATION)) for source in sources)
    assert (sound.verdict, sound.validation.judged) == (Verdict.OK, True)
    assert (dropped.verdict, dropped.pass_name) == (Verdict.WRONG_RESULT, "TritonAMDGPUAccelerateMatmul")


ON_THE_TENSOR_CORE = """import triton
import triton.language as tl
TARGET = "cuda:100"
SIGNATURE = {{"a": "*fp8e4nv", "b": "*u8", "s": "*u8", "out": "*fp32"}}
ATTRS = {{name: {{"tt.divisibility": 16}} for name in SIGNATURE}}

@triton.jit
def scales(start):
    packed = tl.load(start + tl.arange(0, 512)[None, :])
    return packed.reshape(1, 1, 32, 4, 4).trans(0, 3, 2, 1, 4).reshape(128, 4)

@triton.jit
def kernel(a, b, s, out):
    r = tl.arange(0, 128)
    acc = tl.zeros([128, 128], tl.float32)
    for i in range(3):
        left = tl.load(a + 128 * i + r[:, None] * 128 + r)
        right = tl.load(b + 128 * i + tl.arange(0, {rows})[:, None] * 128 + tl.arange(0, {columns}))
        first, second = scales(s + 512 * i), scales(s + 2048 + 512 * i)
        acc = tl.dot_scaled(left, first, "e4m3", right, second, "e2m1", acc, rhs_k_pack={rows} == 64)
    tl.store(out + r[:, None] * 128 + r, acc)
"""


@pytest.mark.parametrize(("rows", "columns"), [(64, 128), (128, 64)])
def test_a_scaled_product_in_tensor_memory_is_interpreted(rows, columns):
    subject = KernelFile(ON_THE_TENSOR_CORE.format(rows=rows, columns=columns))

    def flaws():
        wanted = Artefact.FIRST_MLIR, Artefact.FINAL_MLIR
        first, final = map(collect(subject, Compilation(set(wanted), stops_early=True)).artefacts.get, wanted)
        assert "ttng.tmem_copy" in final
        launch = expectation_from(first, None, MOST_STEPS, names=("a", "b", "s", "out")).launch
        near_one = launch.memories["s"].array + 120  # the invented scales would make every product 0
        launch.memories["s"] = Memory("u8", near_one.tobytes())
        expected = expectation_from(first, launch, MOST_STEPS)
        modules = module_from(final), module_from(final.replace("a_type = 0", "a_type = 1"))
        return [is_suspect(each, expected, MOST_STEPS) for each in modules]

    assert in_child(flaws) == [False, True]
