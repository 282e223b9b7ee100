from ttfuzz.choices import RandomChoices
from ttfuzz.search.steering import Steering


def avoided_share(steering, *traits):
    choices = RandomChoices(0)
    return sum(steering.avoids(frozenset(traits), choices) for _ in range(1000)) / 1000


def test_what_a_bugs_inputs_share_is_avoided_but_never_wholly():
    steering = Steering()
    for other in "abcdef":
        steering.record(frozenset({"gather", "cuda", other}), 1, failed=True)
        steering.record(frozenset({"cuda", other}), 99, failed=False)
    assert 0.9 < avoided_share(steering, "gather", "cuda", "z") < 0.98
    assert avoided_share(steering, "cuda", "a") < 0.03
    assert avoided_share(steering, "hip") == 0


def test_a_rare_failure_counts_by_the_time_that_it_takes():
    steering = Steering()
    for run in range(500):
        failed = run % 50 == 0
        steering.record(frozenset({"quick"}), 1, failed=failed)
        steering.record(frozenset({"hangs"}), 100 if failed else 1, failed=failed)
    assert avoided_share(steering, "quick") < 0.05
    assert avoided_share(steering, "hangs") > 0.6
