"""Races, faults and wrong values are traced to the pass that brought them in."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support import ROOT, in_child
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.stages import first_module
from ttfuzz.inputs.program import Program, kernel_input
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.ir.interpreter.verdict import hazard_of, judged
from ttfuzz.oracles.blame.excerpt import excerpt, makers_of
from ttfuzz.oracles.blame.passes import Passes
from ttfuzz.oracles.blame.shape import shape_of
from ttfuzz.oracles.blame.tracing import wrong_ops
from ttfuzz.program.generator import generate
from ttfuzz.store.causes import Pattern
from ttfuzz.store.records import OracleName
from ttfuzz.triage.identity.signature import finding_key
from ttfuzz.triage.replay import Replay

MATMUL = """import triton
import triton.language as tl

TARGET = "{target}"
SIGNATURE = {{"a": "*fp16", "b": "*fp16", "out": "*fp32", "n": "i32"}}
ATTRS = {{name: {{"tt.divisibility": 16}} for name in ("a", "b", "out")}}


@triton.jit
def kernel(a, b, out, n):
    left = tl.make_tensor_descriptor(a, [128, 256], [256, 1], [128, 16])
    right = tl.make_tensor_descriptor(b, [256, 16], [16, 1], [16, 16])
    acc = tl.zeros([128, 16], tl.float32)
    for i in tl.range(n + 4, warp_specialize={has_partitions}):
        acc = tl.dot(left.load([0, 16 * i]), right.load([16 * i, 0]), acc)
    tl.store(out + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], acc)
"""


def case(name):
    return kernel_input((ROOT / "tests" / "regressions" / name / "reduced.py").read_text())


@pytest.mark.parametrize(
    ("name", "place", "formerly", "quoted"),
    [
        ("pipeline_dot_and_sum", "TritonGPUPipeline", "lowering to LLVM | race between a warp_group_dot", "_dot "),
        ("blackwell_accumulator_buffer_minus_one", "TritonGPUPipeline", "stray access to tensor memory", "_mma "),
        ("blackwell_ws_running_sum", "TritonGPUAutomaticWarpSpecialization", "kernel with a warp_specialize", "_mma "),
        ("blackwell_ws_small_tile_misaligned", "TritonGPUAutomaticWarpSpecialization", "lowering to LLVM", "tma_copy"),
        ("gather_hoisted_from_empty_loop", "TritonLoopInvariantCodeMotion", "stray access to shared", "tt.gather"),
        ("flatten_hoists_bound_load", "TritonGPUFuseNestedLoops", "stray access to global", "tt.load"),
        ("negative_range_remainder", "axis analysis", "wrong value from a load", "arith.remsi"),
        ("gluon_padded_rows_misaligned", "lowering to LLVM", "misaligned access", "padded_shared"),
        ("amd_wide_offset_truncated", "TritonAMDGPUConvertToBufferOps", "it strays outside", "buffer_load"),
        ("amd_chained_dot_reads_before_store", "TritonAMDGPUPipeline", "lowering to LLVM | unwritten", "local_load"),
    ],
)
def test_the_guilty_pass_is_named_and_the_earlier_signature_is_kept(executor, name, place, formerly, quoted):
    outcome = Replay(case(name), OracleName.VALIDATION).run(executor)
    assert outcome.pass_name == place
    assert formerly in finding_key(outcome, version=2)
    assert quoted in outcome.failure.wrong_ir
    assert "<--" in outcome.failure.wrong_ir
    assert outcome.failure.wrong_ir.count("\n") < 15


@pytest.mark.parametrize("language", ["targets", "gluon_targets"])
def test_any_program_has_a_shape_and_lines_to_quote(request, language):
    targets = request.getfixturevalue(language)

    @settings(max_examples=12)
    @given(st.integers(0, 10**6))
    def check(seed):
        subject = Program(generate(RandomChoices(seed), targets))
        assume(not subject.spec.options.get("instrumentation_mode"))
        expected = subject.expectations()[0]
        module, element = module_from(first_module(subject.load())), (next(iter(expected.contents)), 0)
        shape = shape_of(subject, module, expected, element)
        assert Pattern.of(shape, shape).explains(shape_of(subject, module.clone(), expected, element))
        ops = wrong_ops(module, module, expected, element) or [op for op in module.walk() if op.results][:3]
        assert 0 < len(excerpt(module, [*ops, *makers_of(ops, module)], {ops[0]: "this"}).splitlines()) < 15

    in_child(check)


def test_the_ways_of_a_value_through_loops_and_branches_are_told_apart():
    def ways(body):
        head = 'import triton\nimport triton.language as tl\nSIGNATURE = {"x": "*i32", "n": "i32"}\n@triton.jit\n'
        loop = f"    for i in range(n):\n        {body}\n"
        subject = kernel_input(f"{head}def kernel(x, n):\n    a, b = n, n + 1\n{loop}    tl.store(x, a)\n")
        return set(
            shape_of(subject, module_from(first_module(subject.load())), subject.expectations()[0], ("x", 0)).ways
        )

    bodies = ("a += 9", "a, b = b, a + 9", "if i > 1:\n            a += 9")
    plain, swapped, guarded = in_child(lambda: [*map(ways, bodies)])
    assert plain == {"to the next trip", "out of a loop"}
    assert (swapped - plain, guarded - plain) == ({"to another carried value"}, {"through an if"})


@pytest.mark.triton
@pytest.mark.parametrize(("target", "has_partitions"), [("cuda:90", False), ("cuda:100", False), ("cuda:100", True)])
def test_a_sound_pipeline_has_no_hazard_until_its_waits_are_taken_out(target, has_partitions):
    subject = kernel_input(MATMUL.format(target=target, has_partitions=has_partitions))

    def hazards():
        expected = subject.expectations()[0]
        steps, found = Passes(subject, expected, quotes=False).steps, {}
        assert has_partitions == ("ttg.warp_specialize" in steps[-1].snapshot.text)
        assert not judged(steps[-1].module(), expected, 10**6).flaw
        assert not hazard_of(steps[-1].module(), expected, 10**6)
        for name in ("ttng.wait_barrier", "ttng.warp_group_dot_wait"):
            module = steps[-1].module()
            for wait in [op for op in module.walk() if op.name == name]:
                if wait.results:
                    wait.properties["pendings"] = "99 : i32"
                else:
                    wait.name = "ttng.inval_barrier"
                found[name] = None
            found |= {name: hazard_of(module, expected, 10**6).kind} if name in found else {}
        return found

    found = in_child(hazards)
    assert len(found) == 1 + (target == "cuda:90")
    assert all(kind.startswith("race: ") for kind in found.values())
