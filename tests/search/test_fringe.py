import pytest
from msgspec.structs import replace

from tests.support import program_with
from ttfuzz.program.spec import Node, Region
from ttfuzz.search.fringe import FringeLimit, is_fringe


def looping(target, op, **attrs):
    loop = Node("for", attrs=attrs, regions=(Region(body=(Node(op),)),))
    return replace(program_with("negate"), target=target, main=Region(body=(loop,)))


@pytest.mark.parametrize(
    ("target", "op", "expected"),
    [("cuda:100", "dot", False), ("cuda:100", "add", True), ("cuda:90", "dot", True), ("hip:gfx942", "add", False)],
)
def test_warp_specialisation_is_on_the_fringe_outside_its_documented_use(target, op, expected):
    assert is_fringe(looping(target, op, warp_specialize=True)) == expected
    assert not is_fringe(looping(target, op, warp_specialize=False))


def test_the_fringe_gets_a_tenth_of_the_time_however_often_it_is_drawn():
    usual, limit, spent = program_with("negate"), FringeLimit(), 0
    fringe = replace(usual, options={**usual.options, "num_ctas": 2})
    for _ in range(1000):
        spec = usual if limit.avoids(fringe) else fringe
        limit.record(spec, 1)
        spent += spec is fringe
    assert not limit.avoids(usual)
    assert 95 <= spent <= 105
