import ast
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import COPY_KERNEL, IS_OLDEST, program_with
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.kinds.near import NearKind
from ttfuzz.inputs.near import casts
from ttfuzz.inputs.near.editing import IDIOMS, WEIGHTS, configured, cut, edited
from ttfuzz.inputs.near.near_miss import NearMiss
from ttfuzz.inputs.near.parents import Parent, parent_from, plainest_parents, table_in, textbook, written_code
from ttfuzz.inputs.near.reshaping import reshaped
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.provenance import Provenance
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.screening import Screening, suspect_in
from ttfuzz.program.launch import launch_from
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Level, Verdict

TEXTBOOK = {sizes[0].provenance.kernel: sizes[0] for sizes in textbook()}
NAMELESS = Provenance("kernel", "a test", 0, changes=())


@pytest.fixture(scope="module")
def executor():
    with Executor(Limits()) as executor:
        yield executor


def screened(executor, subject, oracle=None):
    return executor.run(Task(subject, (oracle or Screening.for_campaign(),), last_stage="llir"))


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * bool(at % 3)) for at, name in enumerate(TEXTBOOK)]
)
def test_each_kernel_of_the_textbook_is_right_and_judged(executor, name):
    subject = NearMiss(
        TEXTBOOK[name]._replace(target="cuda:100" if ".scatter(" in TEXTBOOK[name].code else "cuda:90").text()
    )
    outcome = screened(executor, subject, Screening(launches=1, is_in_a_campaign=True))
    assert (outcome.verdict, outcome.validation.judged, outcome.validation.through) == (Verdict.OK, True, Level.LLVM)
    assert edited(TEXTBOOK[name], TEXTBOOK[name], RandomChoices(0))[1]


@pytest.mark.triton
def test_nearly_all_near_misses_pass_the_front_end_and_every_edit_occurs(executor):
    parents = [TEXTBOOK[name] for name in ("matmul", "scan", "counter", "sparse_rows", "norm")]
    parents.append(TEXTBOOK["matmul_with_descriptors"])
    made = [edited(parents[seed % 6], parents[seed % 6], RandomChoices(seed)) for seed in range(600)]
    plainest = enumerate(plainest_parents() * 10)
    made[:0] = [edited(each, each, RandomChoices(seed), IDIOMS, 1) for seed, each in plainest]
    assert {name for _, names in made for name in names} | {"without_barrier"} == {*WEIGHTS, *IDIOMS}
    assert {len(names) for _, names in made} == {1, 2, 3}
    verdicts = Counter(executor.run(Task(NearMiss(each.text()), last_stage="ttir")).verdict for each, _ in made[:100])
    assert verdicts[Verdict.OK] >= 95


@settings(max_examples=25, deadline=None)
@given(st.binary(max_size=64).filter(bytes.strip))
def test_any_bytes_give_a_near_miss_that_its_entry_gives_again(data):
    kind = NearKind()
    subject = kind.from_bytes(data)
    assert subject.is_variant()
    assert ast.parse(subject.text)
    assert NearKind().from_entry(Entry.from_bytes(kind.encode(subject))) == subject


@pytest.mark.triton
def test_most_other_sizes_and_types_pass_the_front_end():
    made = [reshaped(TEXTBOOK[name], RandomChoices(seed)) for name in ("matmul", "norm") for seed in range(6)]
    assert {each.provenance.changes[0][:12] for each in made} == {"another size", "another type"}
    assert sum(bool(each.variables()) for each in made) >= 7


def test_a_further_launch_has_a_few_extreme_values_and_is_still_judged(executor):
    subject = NearMiss(TEXTBOOK["matmul"].text()).launched_with(1)
    left = launch_from(subject.origin()).memories["a"].array
    assert {np.inf, -np.inf} < set(left)
    assert 0 < np.isnan(left).mean() < 0.01
    assert screened(executor, subject, Validation.for_campaign()).validation.judged


def test_a_damaged_entry_is_refused():
    with pytest.raises(CorruptEntryError):
        NearKind().from_body(b"no zlib")


def test_an_integer_has_the_values_that_it_takes():
    count = next(each for each in TEXTBOOK["counter"].variables() if each.name == "count")
    assert (count.seen[0], count.seen[-1], count.hints) == (0, 10, (("multiple_of", 2),))
    hints = {each.name: dict(each.hints) for each in TEXTBOOK["sparse_rows"].variables()}
    assert (hints["first"], hints["count"]) == ({"multiple_of": 16}, {})
    assert hints["columns"] == {"multiple_of": 256, "max_contiguous": 16}
    assert {"first", "count"} <= {each.name for each in TEXTBOOK["sparse_rows"].variables()}


def test_only_pointers_are_said_to_be_small_and_a_users_options_stay():
    parent = TEXTBOOK["scan"]._replace(target="cuda:90", options={"num_warps": 2, "maxnreg": 64})
    moved = configured(parent, ["hip:gfx942"], {}, RandomChoices(1))._replace(has_small_tensors=True)
    assert (moved.target, moved.options) == ("hip:gfx942", {"num_warps": 2})
    assert {name for name, hints in table_in(moved.text(), "ATTRS").items() if "tt.pointer_range" in hints} == {
        "x",
        "out",
    }


def test_a_kernel_mostly_gets_the_stages_that_its_loop_asks_for():
    def stages(name):
        drawn = (configured(TEXTBOOK[name], ["hip:gfx942"], {}, RandomChoices(seed)) for seed in range(100))
        return [each.options["num_stages"] for each in drawn]

    assert 65 < stages("paged_attention").count(4) < 100
    assert stages("matmul").count(4) < 40


def test_a_program_keeps_its_launch_as_a_parent(executor):
    parent = parent_from(Program(program_with("abs")), NAMELESS)
    assert parent.variables()
    assert executor.run(Task(NearMiss(parent.text()), (Validation(),), last_stage="llir")).validation.judged


IN_GLUON = "from triton.experimental import gluon\n" + COPY_KERNEL.replace("triton.jit", "gluon.jit")


def test_gluon_with_a_protocol_of_its_own_is_no_parent():
    with pytest.raises(InputError, match="protocol of waits and fences"):
        parent_from(KernelFile(IN_GLUON + "    hopper.fence_async_shared()\n"), NAMELESS)


@pytest.mark.triton
@pytest.mark.parametrize("target", ["cuda:80", "hip:gfx942"])
def test_near_misses_in_gluon_compile_and_are_judged(executor, target):
    parents = [each._replace(target=target) for name, each in TEXTBOOK.items() if name.startswith("gluon")]
    made = [edited(each, each, RandomChoices(seed))[0] for each in parents for seed in range(5)]
    outcomes = [screened(executor, NearMiss(each.text())) for each in made]
    assert not [each.message for each in outcomes if each.failed]
    assert sum(bool(each.validation and each.validation.judged) for each in outcomes) >= 0.7 * len(made)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("gluon_halves", "lower.store(gl.load(x + tile))", "pass"), ("gluon_ring", "(k + 1) % 3", "k + 1")],
)
def test_a_fault_that_an_edit_brings_into_gluon_is_not_blamed_on_triton(executor, name, old, new):
    text = TEXTBOOK[name].text()
    assert old in text
    assert not screened(executor, NearMiss(text.replace(old, new)), Validation()).failed


def test_an_automatic_layout_that_nothing_sets_is_a_refusal(executor):
    parent = Parent(written_code({"x": "*i32"}, "gl.store(x + gl.arange(0, 128), 1)"), NAMELESS)
    assert executor.run(Task(KernelFile(parent.text()))).verdict == Verdict.REJECTED


@pytest.mark.parametrize("changes", [(), None])
def test_a_gather_that_strays_in_the_source_is_not_blamed_on_triton(executor, changes):
    body = "at = tl.arange(0, 256)\ntl.store(y + at, tl.gather(tl.load(x + at), at * 8, 0))"
    parent = Parent(written_code({"x": "*i32", "y": "*i32"}, body), Provenance("kernel", "a test", 0, changes=changes))
    outcome = screened(executor, KernelFile(parent.text()), Validation())
    assert outcome.verdict == Verdict.OK
    assert "stray" in outcome.validation.reason + outcome.validation.llvm_reason


def test_a_barrier_that_global_memory_needs_cannot_be_left_out(executor):
    body = "at = tl.arange(0, 256)\ntl.store(x + at, at)\ntl.debug_barrier()\ntl.store(y + at, tl.load(x + 255 - at))"
    parent = Parent(written_code({"x": "*i32", "y": "*i32"}, body), NAMELESS)
    made, _ = edited(parent, parent, RandomChoices(0), {"without_barrier": 1})
    assert screened(executor, NearMiss(parent.text())).validation.judged
    assert screened(executor, NearMiss(made.text())).validation.reason == "it races in global memory before any pass"


@given(st.sampled_from(list(TEXTBOOK)), st.integers())
def test_a_cut_is_smaller(name, seed):
    smaller = cut(TEXTBOOK[name], RandomChoices(seed))
    assert not smaller or smaller.size() < TEXTBOOK[name].size()


def test_a_bug_of_an_empty_loop_is_suspected_and_then_shown_by_a_file_of_its_own(executor):
    body = "for i in tl.range(11, 4 * n + 10, 3, loop_unroll_factor=4):\n    tl.store(out + (i & 7), 100)"
    subject = NearMiss(Parent(written_code({"out": "*i32", "n": "i32"}, body), NAMELESS).text())
    assert not screened(executor, subject, Screening(launches=1)).failed
    suspect = suspect_in(subject, screened(executor, subject))
    outcome = executor.run(Task(KernelFile(suspect.text), (Validation(),), last_stage="llir"))
    assert (outcome.verdict, outcome.pass_name) == (Verdict.WRONG_RESULT, "TritonLoopUnroll")


def bit_patterns(name):
    high, low = casts.patterns(DTYPES[name])
    assert max(len(high), len(low)) <= 256
    return {first | second for first in high for second in low}


@pytest.mark.parametrize("name", [name for name, dtype in DTYPES.items() if 8 <= dtype.bits <= 16 and name != "i1"])
def test_the_sweep_has_every_pattern_of_a_small_type(name):
    assert bit_patterns(name) == set(range(2 ** DTYPES[name].bits))


@pytest.mark.parametrize("name", ["fp32", "fp64"])
def test_the_sweep_has_the_ties_of_a_large_type(name):
    ties = [1 + 2**-11, 1 + 3 * 2**-11, 1 + 2**-8, 1 + 2**-4, 1 + 2**-3, 2**-25, 65520, -0.0, np.inf]
    storage = DTYPES[name].storage
    assert set(np.array(ties, storage).view(f"u{storage.itemsize}").tolist()) <= bit_patterns(name)


def test_the_sweep_has_every_pair_of_types():
    pairs = {(cast.source, result) for cast in casts.casts_on("cuda:90") for result in cast.results}
    assert pairs == {(source, result) for source in DTYPES for result in DTYPES if source != result}


def test_the_sweep_tells_a_right_cast_from_a_wrong_one(executor):
    def outcome(result):
        subject = casts.kernel_of(casts.Cast("cuda:90", "fp8e5", (result,)))
        return executor.run(Task(subject, (Validation.for_campaign(),), last_stage="llir"))

    assert outcome("fp16").validation.judged
    assert outcome("bf16").verdict == Verdict.WRONG_RESULT  # a NaN becomes a number


@pytest.mark.skipif(IS_OLDEST, reason="it has no ping-pong schedule for two dots")
@pytest.mark.parametrize(("stages", "is_lowered"), [(4, True), (2, False)])
def test_a_near_miss_whose_warps_run_out_of_step_is_left_to_the_emulator(executor, stages, is_lowered):
    parent = TEXTBOOK["attention"]._replace(target="hip:gfx950", options={"num_stages": stages}, has_small_tensors=True)
    subject = NearMiss(parent.text())
    outcome = screened(executor, subject, Screening(emulated_steps=0, is_in_a_campaign=True))
    assert bool(suspect_in(subject, outcome)) == is_lowered
