import msgspec

from tests.support import program_with
from ttfuzz.search.novelty import Novelty, facts


def test_a_program_promises_less_once_its_like_has_been_tried():
    novelty, tried, untried = Novelty(), facts(program_with("add")), facts(program_with("maximum"))
    before = novelty.score(tried)
    for _ in range(3):
        novelty.record(tried, 10)
    assert novelty.score(tried) < before / 10
    assert novelty.score(untried) > 2 * novelty.score(tried)


def test_a_kind_of_fact_counts_for_what_it_has_brought():
    novelty, fruitful, barren = Novelty(), ("dot", "types"), ("load", "start")
    for value in range(50):
        novelty.record({(fruitful, value)}, 25)
        novelty.record({(barren, value)}, 0)
    assert novelty.score({(fruitful, "new")}) > 10 * novelty.score({(barren, "new")}) > 0


def test_stored_facts_are_the_same_facts_when_read():
    novelty, tried = Novelty(), facts(program_with("add"))
    novelty.record(tried, 10)
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(novelty), type=Novelty).score(tried) == novelty.score(tried)
