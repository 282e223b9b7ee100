import pytest
from hypothesis import Phase, find, given, settings

from tests.program.validity import assert_valid
from ttfuzz.store.errors import InputError
from ttfuzz.strategies import program_specs


def ops(spec):
    return [node.op for node in spec.main.walk()]


@settings(max_examples=30)
@given(program_specs(["cuda:80", "hip:gfx942"]))
def test_drawn_programs_are_valid(targets, spec):
    assert spec.target in ("cuda:80", "hip:gfx942")
    assert_valid(spec, targets)


@pytest.mark.slow
def test_a_failing_example_shrinks():
    seen = []

    def has_loop(spec):
        seen.extend([spec] * ("for" in ops(spec)))
        return "for" in ops(spec)

    smallest = find(program_specs("cuda:90"), has_loop, settings=settings(phases=(Phase.generate, Phase.shrink)))
    assert len(ops(smallest)) <= min(8, len(ops(seen[0])))


def test_an_unknown_target_is_named():
    with pytest.raises(InputError, match="sm90"):
        program_specs("sm90")
