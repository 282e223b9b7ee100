"""Gluon programs, through the builder and the reference that Triton's have."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.program.validity import assert_valid, programs_with
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.capabilities import shared_out, usual_targets
from ttfuzz.execution.task import Task
from ttfuzz.inputs.program import Program, kernel_input
from ttfuzz.oracles.emulation import Validation
from ttfuzz.program import codec, gluon, mutators
from ttfuzz.program.generator import generate
from ttfuzz.program.gluon.renames import reworded
from ttfuzz.program.kernel_file import kernel_file
from ttfuzz.program.ops import OPS
from ttfuzz.review.review import review
from ttfuzz.shrink.programs import reduce_program
from ttfuzz.store.profile import load_profile
from ttfuzz.store.records import Language, Level, Verdict


@settings(max_examples=40)
@given(st.integers())
def test_programs_and_their_descendants_are_valid_and_keep_their_language_when_stored(gluon_targets, seed):
    choices = RandomChoices(seed)
    spec = generate(choices, gluon_targets)
    assert_valid(spec, gluon_targets)
    for _ in range(2):
        spec = mutators.mutate(spec, choices, gluon_targets)
    assert_valid(spec, gluon_targets)
    assert codec.from_entry(codec.to_entry(spec)) == spec
    assert spec.language == Language.GLUON


@pytest.mark.triton
@pytest.mark.parametrize("name", [name for name in gluon.OPS if name not in OPS])
def test_each_op_of_gluons_own_compiles_and_gives_its_meaning(gluon_targets, executor, name):
    """Triton has bugs in most of them, so one right program in a few is asked for."""
    verdicts = []
    for spec in programs_with(name, gluon_targets, 6):
        outcome = executor.run(Task(Program(spec), (Validation.for_campaign(),), last_stage="llir"))
        if outcome.verdict == Verdict.OK and (outcome.validation.through == Level.LLVM or spec.target == "hip:gfx1250"):
            return
        verdicts.append((outcome.verdict, outcome.message, outcome.validation))
    if not verdicts:
        pytest.skip("this Triton lacks the op")
    pytest.fail(str(verdicts))


@pytest.mark.triton
def test_a_program_worded_for_another_release_still_passes_the_front_end(gluon_targets, executor):
    spec = next(programs_with("async_load", gluon_targets[:1], 1))
    texts = {kernel_file(reworded(spec, lambda trial, answer=answer: answer)) for answer in (False, True)}
    assert len(texts) == 2
    for text in texts:
        assert executor.run(Task(kernel_input(text), last_stage="ttgir")).verdict == Verdict.OK


def test_a_program_reduces_to_the_op_that_matters(gluon_targets):
    def holds(spec):
        return any(node.op == "convert_layout" for node in spec.main.walk())

    programs = (generate(RandomChoices(seed), gluon_targets) for seed in range(200))
    large = next(each for each in programs if holds(each) and len(list(each.main.walk())) > 8)
    small = reduce_program(large, holds, lambda: False)
    assert holds(small)
    assert len(list(small.main.walk())) <= 4
    assert_valid(small, gluon_targets)


def test_the_review_reads_a_gluon_kernel(gluon_targets):
    text = kernel_file(next(programs_with("convert_layout", gluon_targets, 1)))
    faulty = "import numpy as np\n" + text.replace("):\n", "):\n    np.sqrt(2)\n", 1)
    rules = [
        {each.rule for each in review(source, load_profile()) if each.severity == "P0"} for source in (text, faulty)
    ]
    assert rules[0] < rules[1]


@pytest.mark.triton
def test_rare_targets_get_a_small_share_in_both_languages():
    shares = {(each.target, each.language): each.share for each in shared_out(usual_targets(), tuple(Language))}
    for language in Language:
        assert 0 < shares["cuda:75", language] < shares["hip:gfx1250", language] < shares["cuda:90", language]
