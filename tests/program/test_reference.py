"""The reference must notice when a program breaks the builder's promises."""

import numpy as np
import pytest
from msgspec.structs import replace

from ttfuzz.choices import ByteChoices, RandomChoices
from ttfuzz.program.buffers import UnsoundProgramError, arguments
from ttfuzz.program.builder import rebuild
from ttfuzz.program.drafting.tree import edit_node
from ttfuzz.program.generator import generate
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, Value


def program(targets, *nodes):
    return rebuild(ProgramSpec("cuda:90", {}, (2, 1, 1), 0, Region(body=nodes)), ByteChoices(b""), targets[1])


@pytest.fixture
def copy(targets):
    return program(
        targets, Node("load", (Value(0, Type("i32", (16,))),), attrs={"role0": "base"}), Node("store", args=(0,))
    )


def changed(spec, index, **fields):
    node = spec.main.body[index]
    return replace(spec, main=edit_node(spec.main, node, [replace(node, **fields)]))


def test_a_copy_copies(copy):
    (output,) = evaluate(copy).values()
    assert output.exact.all()
    assert (output.low == next(iter(arguments(copy).values()))).all()


@pytest.mark.parametrize(
    ("index", "attrs", "complaint"),
    [(0, {"start": 1}, "out of bounds"), (1, {"start": -1}, "out of bounds"), (1, {"steps": (0, 0, 0)}, "race"),
     (1, {"strides": (0,)}, "race")],
)  # fmt: skip
def test_stray_accesses_and_races_are_detected(copy, index, attrs, complaint):
    with pytest.raises(UnsoundProgramError, match=complaint):
        evaluate(changed(copy, index, attrs={**copy.main.body[index].attrs, **attrs}))


def test_a_branch_on_an_inexact_value_leaves_all_unjudged(targets):
    number, flag = Type("fp32"), Type("i1")
    spec = program(
        targets,
        Node("constant", (Value(0, number),), attrs={"value": "1.0"}),
        Node("exp", (Value(1, number),), (0,)),
        Node("compare", (Value(2, flag),), (1, 1), {"relation": "<"}),
        Node("if", args=(2,), attrs={"never": False}, regions=(Region(body=(Node("store", args=(0,)),)),)),
    )
    assert not any(allowed.known.any() for allowed in evaluate(spec).values())


def test_most_elements_are_judged(targets):
    outputs = (evaluate(generate(RandomChoices(seed), targets)).values() for seed in range(150))
    assert np.mean([allowed.known.mean() for buffers in outputs for allowed in buffers]) > 0.9
