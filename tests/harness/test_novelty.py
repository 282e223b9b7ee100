from tests.support import program_with
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.novelty import Novelty, facts
from ttfuzz.program.choices import RandomChoices


def test_a_program_promises_less_once_its_like_has_been_tried():
    novelty, tried, untried = Novelty(), facts(program_with("add")), facts(program_with("maximum"))
    before = novelty.promise(tried)
    for _ in range(3):
        novelty.record(tried, 10)
    assert novelty.promise(tried) < before / 10
    assert novelty.promise(untried) > 2 * novelty.promise(tried)


def test_a_kind_of_fact_counts_for_what_it_has_brought():
    novelty, fruitful, barren = Novelty(), ("dot", "types"), ("load", "start")
    for value in range(50):
        novelty.record({(fruitful, value)}, 25)
        novelty.record({(barren, value)}, 0)
    assert novelty.promise({(fruitful, "new")}) > 10 * novelty.promise({(barren, "new")}) > 0


def test_choosing_among_candidates_tries_more_facts_than_taking_the_first(monkeypatch):
    def facts_tried(candidates):
        monkeypatch.setattr("ttfuzz.harness.kernel._MOST_CANDIDATES", candidates)
        monkeypatch.setattr("ttfuzz.harness.kernel._CHOOSING_SHARE", 1000)
        harness, choices, seen = KernelHarness(["cuda:90"]), RandomChoices(0), set()
        for _ in range(40):
            harness.credit(data := harness.vary(harness.simplest()[0], None, choices), 1, 0)
            seen |= facts(harness.decode(data))
        return len(seen)

    assert facts_tried(4) > 1.2 * facts_tried(1)
