import ast

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.program.validity import assert_valid, programs_with
from ttfuzz.catalogue import chunks
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.ir import mlir_parser
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.generator import generate
from ttfuzz.shrink.llvm_ir import with_old_float_literals
from ttfuzz.shrink.modules import op_count, reduce_module
from ttfuzz.shrink.programs import reduce_program, repaired, sort_key
from ttfuzz.shrink.reducer import shortest_sublist
from ttfuzz.shrink.sources import reduce_source
from ttfuzz.shrink.texts import reduce_text
from ttfuzz.store.records import Language


@given(
    st.lists(st.integers(), unique=True, max_size=40).flatmap(
        lambda items: st.tuples(st.just(items), st.sets(st.sampled_from(items)) if items else st.just(set()))
    )
)
def test_a_list_shrinks_to_exactly_what_is_needed_in_order(case):
    items, needed = case
    assert shortest_sublist(items, lambda kept: needed <= set(kept)) == [each for each in items if each in needed]


@given(st.lists(st.integers(0, 9), min_size=1, max_size=20), st.integers(2, 5))
def test_the_result_is_interesting_and_no_single_item_can_go(items, modulus):
    def holds(kept):
        return sum(kept) % modulus == sum(items) % modulus

    result = shortest_sublist(items, holds)
    assert holds(result)
    assert not any(holds(result[:at] + result[at + 1 :]) for at in range(len(result)))


@given(st.integers(0, 100))
def test_chunks_end_with_every_single_item(count):
    assert {chunk.start for chunk in chunks(count) if len(chunk) == 1} == set(range(count))


@given(st.binary(max_size=60), st.binary(max_size=60))
def test_text_keeps_what_matters(before, after):
    assert b"needle" in reduce_text(before + b" needle " + after, lambda text: b"needle" in text, lambda: False)


@settings(max_examples=12)
@given(st.integers(0, 2**32), st.data())
def test_every_candidate_program_is_valid_and_the_wanted_op_stays(targets, seed, data):
    spec = generate(RandomChoices(seed), targets)
    op = data.draw(st.sampled_from([node.op for node in spec.main.walk()]))

    def holds(candidate):
        assert_valid(candidate, targets)
        return any(node.op == op for node in candidate.main.walk())

    result = reduce_program(spec, holds)
    assert holds(result)
    assert sort_key(result) <= sort_key(spec)


def test_partitions_are_unnested_though_each_gives_only_some_of_the_results():
    targets = [measure_capabilities("cuda:90", Language.GLUON)]
    specs = programs_with("warp_specialize", targets, 10)
    spec = next(each for each in specs if any(node.regions[1:] for node in each.main.body))
    smaller = [repaired(draft()) for draft in EDITS["unnest"].walk(Editing(spec))]
    for each in smaller:
        assert_valid(each, targets)
    assert any(all(node.op != "warp_specialize" for node in each.main.walk()) for each in smaller)


def test_a_kernel_file_loses_statements_blocks_and_arguments():
    text = """import triton
SIGNATURE = {"x": "*fp32", "n": "i32"}
def kernel(x, n):
    a = n + 1
    for i in range(a):
        if i > 2:
            culprit(x)
        b = a * 2
"""
    result = reduce_source(text, lambda text: "culprit(x)" in text and "SIGNATURE" in text, lambda: False)
    (kernel,) = [node for node in ast.parse(result).body if isinstance(node, ast.FunctionDef)]
    assert ast.unparse(kernel) == "def kernel(x):\n    culprit(x)"
    assert "'n'" not in result


@pytest.mark.triton
@settings(max_examples=6)
@given(st.integers(0, 2**32), st.data())
def test_a_module_shrinks_around_any_op_and_always_parses(targets, seed, data):
    from ttfuzz.inputs import lowering
    from ttfuzz.inputs.kinds.program import ProgramKind, small_program

    text = lowering.mlir_after(small_program(ProgramKind(["cuda:90"]), RandomChoices(seed)), 1)
    assume(text)  # the front end of 3.6 refuses a few programs
    name = data.draw(st.sampled_from([op.name for op in mlir_parser.parse_module(text).root.walk() if op.results]))

    def holds(candidate):
        return any(op.name == name for op in mlir_parser.parse_module(candidate).root.walk())

    root = mlir_parser.parse_module(reduce_module(text, holds, lambda: False)).root
    assert name in [op.name for op in root.walk()]
    assert op_count(root) <= 8


def test_float_literals_are_rewritten_for_an_older_llvm():
    assert (
        with_old_float_literals("fadd float f0x3F800000, -inf") == "fadd float 0x3FF0000000000000, 0xFFF0000000000000"
    )
