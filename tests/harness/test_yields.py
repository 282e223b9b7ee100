from collections import Counter

from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.yields import GuidedChoices, Yields
from ttfuzz.program.choices import RandomChoices


def test_time_goes_to_what_finds_most_per_second():
    yields = Yields()
    for _ in range(100):
        yields.record(["quick"], 0.1, 9)
        yields.record(["slow"], 1.0, 9)
        yields.record(["barren"], 0.1, 0)
    choices = GuidedChoices(RandomChoices(0), yields)
    drawn = Counter(choices.favoured({"quick": 1, "slow": 1, "barren": 1}) for _ in range(1000))
    assert drawn["quick"] > 5 * drawn["slow"]
    assert drawn["barren"] > 0


def test_a_program_with_new_coverage_is_tried_on_the_other_targets():
    harness, choices = KernelHarness(["cuda:80", "cuda:90", "cuda:100"]), RandomChoices(0)
    found = harness.vary(harness.simplest()[0], None, choices)
    harness.credit(found, 0.1, 50)
    later = [harness.decode(harness.vary(harness.simplest()[0], None, choices)) for _ in range(100)]
    spec = harness.decode(found)
    twins = {each.target for each in later if (each.data_seed, len(each.types)) == (spec.data_seed, len(spec.types))}
    assert twins >= set(harness.targets) - {spec.target}


def test_plain_programs_get_most_turns_only_while_they_find_something():
    def plain_turns(news):
        made = []
        for _ in range(160):
            harness.credit(data := harness.vary(harness.simplest()[0], None, choices), 0.001, news)
            made.append(harness.mutator_of(data))
        return made[-40:].count("plain")

    harness, choices = KernelHarness(["cuda:90"]), RandomChoices(0)
    assert plain_turns(news=5) > 30
    assert 0 < plain_turns(news=0) < 20
