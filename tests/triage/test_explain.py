import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.roles import Contrast
from ttfuzz.triage.comparing.bisection import UNKNOWN, Cell, halve, history_of
from ttfuzz.triage.identity.explain import Trial, conditions_of


def trial(aspect, own, value, fails):
    return Trial(Contrast(aspect, own, value, None), fails, None, None)


@pytest.mark.parametrize(
    ("trials", "expected"),
    [
        (
            [
                trial("feature", "fp64", "", False),
                trial("feature", "`abs`", "", True),
                trial("num_warps", "8", "4", False),
                trial("num_warps", "8", "16", True),
            ],
            ["with fp64 and num_warps \N{GREATER-THAN OR EQUAL TO} 8"],
        ),
        (
            [trial("target", "cuda:90", "cuda:80", False), trial("target", "cuda:90", "cuda:100", True)],
            ["for cuda:100 and cuda:90 (not for cuda:80)"],
        ),
        ([trial("num_warps", "4", "8", True)], []),
    ],
)
def test_only_what_cures_a_bug_is_named_as_its_condition(trials, expected):
    assert list(conditions_of(trials)) == expected


def test_an_earlier_compile_is_a_condition():
    history = [KernelFile("", target="hip:gfx950")]
    assert list(conditions_of([], history)) == ["after a compile for hip:gfx950 in the same process"]


@given(st.integers(2, 200), st.data())
def test_halving_finds_the_first_failing_build_that_can_be_asked(count, data):
    first = data.draw(st.integers(1, count - 1))
    broken = data.draw(st.sets(st.integers(1, count - 1), max_size=3)) - {first}

    def cell_at(at):
        return Cell(f"b{at}", None, UNKNOWN if at in broken else "COMPILE_CRASH" if at >= first else "OK", "")

    cells = halve(count, cell_at)
    assert history_of(cells).startswith(f"came in with b{first},")
    assert len(cells) <= 3 + count.bit_length() + len(broken)
