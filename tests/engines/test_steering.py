from ttfuzz.engines.steering import Steering
from ttfuzz.program.choices import RandomChoices


def avoided_share(steering, *traits):
    choices = RandomChoices(0)
    return sum(steering.avoids(frozenset(traits), choices) for _ in range(1000)) / 1000


def test_only_what_a_bugs_inputs_share_is_avoided_and_never_wholly():
    steering = Steering()
    for other in "abcdef":
        steering.record(frozenset({"gather", "cuda", other}), "bug")
        steering.record(frozenset({"cuda", other}), None)
    assert 0.8 < avoided_share(steering, "gather", "cuda", "z") < 0.95
    assert avoided_share(steering, "gather", "hip") == avoided_share(steering, "cuda", "a") == 0


def test_traits_that_are_mostly_harmless_are_hardly_avoided():
    steering = Steering()
    for run in range(500):
        steering.record(frozenset({"add"}), None if run % 50 else "bug")
    assert avoided_share(steering, "add") < 0.05
