"""Offsets from free arithmetic: their buffers are sized by evaluating them."""

import pytest
from msgspec.structs import replace

from tests.program.validity import programs_with
from ttfuzz.program.buffers import UnsoundProgramError
from ttfuzz.program.drafting.tree import map_nodes
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.reference import evaluate


def accesses(spec):
    return [node for node in spec.main.walk() if node.op == "indexed_load"]


def test_most_accesses_have_no_mask_for_their_bounds_and_are_in_bounds_on_any_data(targets):
    specs = list(programs_with("indexed_load", targets, 40))
    for spec in specs:
        assert evaluate(replace(spec, data_seed=spec.data_seed + 1)), kernel_source(spec)
    assert sum(not accesses(spec)[0].attrs["bounded"] for spec in specs) >= 25


def test_a_fitted_buffer_has_no_element_to_spare(targets):
    def shorter(node):
        if node.op != "indexed_load":
            return node
        return replace(node, params={name: replace(each, size=each.size - 1) for name, each in node.params.items()})

    def reaches_its_end(node):
        return not node.attrs["bounded"] and node.attrs["size"] > node.attrs["start"] + 1

    specs = [each for each in programs_with("indexed_load", targets, 30) if any(map(reaches_its_end, accesses(each)))]
    assert specs
    for spec in specs:
        with pytest.raises(UnsoundProgramError):
            evaluate(replace(spec, main=map_nodes(spec.main, shorter)))
