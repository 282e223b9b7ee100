import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ttfuzz.choices import RandomChoices
from ttfuzz.inputs.around.changes import Draft, change_between
from ttfuzz.inputs.around.original import Original
from ttfuzz.launch.provenance import Provenance
from ttfuzz.shrink.sources import reduce_source
from ttfuzz.source import EDITS, Source
from ttfuzz.source.names import unset_names
from ttfuzz.source.text import DESCRIPTOR, FLOAT, INT, SHARED, Assigned

CODE = """import triton
import triton.language as tl


@triton.jit
def kernel(x, unused):
    at = tl.arange(0, 32)
    total = tl.zeros([32], tl.float16)
    for i in range(4):
        part = tl.load(x + at, mask=at < 9, volatile=True)
        total = total + tl.maximum(part, part)
        tl.store(x + 32 * i + at, part)
    half = total * 0.5
    copy, dead = half, at + 1
    idle = dead * 2
    tl.debug_barrier()
    tl.store(x + at, copy)"""
SETTINGS = '\n\n\nSIGNATURE = {"x": "*fp16", "unused": "i32"}\nOPTIONS = {"num_warps": 2}'
ASSIGNED = (
    Assigned(6, "at", INT, (32,), "tl.int32", hints=(("max_contiguous", 32),)),
    Assigned(9, "part", FLOAT, (32,), "tl.float16"),
    Assigned(10, "total", FLOAT, (32,), "tl.float16"),
)


MATRICES = """
    tile = tl.load(x + at[:, None] * 32 + at[None, :])
    sums = tl.sum(tile, 1)
    window = tl.make_tensor_descriptor(x, [32, 32], [32, 1], [32, 32])
    window.store([0, 0], tile + sums)"""
OF_MATRICES = (
    Assigned(17, "tile", FLOAT, (32, 32), "tl.float16"),
    Assigned(18, "sums", FLOAT, (32,), "tl.float16"),
    Assigned(19, "window", DESCRIPTOR, (32, 32), "tl.float16"),
)


def source_of(text, seed, assigned=ASSIGNED):
    return Source(text, RandomChoices(seed), "cuda:90", assigned, donor=Source(text, assigned=assigned))


@pytest.mark.parametrize("name", EDITS)
@settings(max_examples=10)
@given(seed=st.integers())
def test_each_site_gives_other_python(name, seed):
    source = source_of(CODE + MATRICES + SETTINGS, seed, ASSIGNED + OF_MATRICES)
    trees = [ast.dump(ast.parse(make())) for make in EDITS[name].walk(source)]
    assert any(each != ast.dump(source.tree) for each in trees)
    assert ast.dump(source.tree) == ast.dump(ast.parse(source.text))


@settings(max_examples=20)
@given(st.integers())
def test_a_reduced_kernel_reads_no_name_that_is_not_set(seed):
    choices, tried = RandomChoices(seed), []

    def holds(text):
        tried.append(text)
        return choices.percent(30)

    reduce_source(CODE + SETTINGS, holds, lambda: len(tried) > 25, is_run=True)
    assert tried
    assert not any(unset_names(ast.parse(text)) for text in tried)


@pytest.mark.parametrize("kind", [DESCRIPTOR, SHARED])
def test_no_op_is_inserted_on_what_is_no_tensor(kind):
    source = Source(CODE, assigned=[*ASSIGNED, Assigned(7, "total", kind, (32,), "tl.float16")])
    assert list(EDITS["insert"].sites(source)) == list(ASSIGNED)


def test_dead_code_goes_and_what_an_effect_needs_stays():
    text = EDITS["delete_dead_code"].at(
        Source(CODE.replace("idle = dead * 2", "old = tl.atomic_add(x, 1)\n    idle = 1")), None
    )
    assert ("idle" in text, "atomic_add" in text, "total + tl.maximum" in text) == (False, True, True)


@given(st.sampled_from(["insert", "swap", "loop", "keyword", "splice"]), st.integers())
def test_a_variant_records_an_edit_so_that_it_gives_the_same_text(name, seed):
    source = source_of(CODE, seed)
    edited = EDITS[name].sample(source, source.choices)
    change = change_between(source.lines, edited.splitlines())
    original = Original(provenance=Provenance("kernel", "k.py", 6), code=CODE, target="cuda:90", signature={})
    assert Draft(original, [change] if change else []).text().partition("\n\n\nTARGET")[0] == edited
