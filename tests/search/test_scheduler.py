from collections import Counter

import numpy as np

from ttfuzz.program.choices import RandomChoices
from ttfuzz.search.scheduler import Rarity, Scheduler


def hits(*indices):
    return np.array(indices, np.uint32)


def picks(scheduler, count=200):
    choices = RandomChoices(0)
    return Counter(scheduler.pick(choices) for _ in range(count))


def test_a_parent_is_favoured_only_while_its_probes_are_rare():
    scheduler = Scheduler(8)
    scheduler.record(b"first", hits(0, 1, 2, 3), is_parent=True)
    scheduler.record(b"second", hits(0, 4), is_parent=True)
    early = picks(scheduler)
    assert early[b"first"] > early[b"second"] > 0
    for _ in range(20):
        scheduler.record(b"mutant", hits(0, 1, 2, 3), is_parent=False)
    late = picks(scheduler)
    assert late[b"second"] > 20 * late[b"first"]
    assert b"mutant" not in late


def test_a_parent_whose_mutants_never_reach_its_probes_does_not_take_every_turn():
    scheduler = Scheduler(200)
    scheduler.record(b"fragile", hits(*range(1, 101)), is_parent=True)
    scheduler.record(b"modest", hits(0), is_parent=True)
    assert picks(scheduler, 1000)[b"modest"] > 50


def test_a_large_corpus_keeps_its_rarest_parents_and_always_has_one():
    scheduler = Scheduler(2)
    scheduler.record(b"rare", hits(1), is_parent=True)
    for number in range(5000):
        scheduler.record(b"%d" % number, hits(0), is_parent=True)
    assert 0 < len(scheduler) <= 2000
    assert picks(scheduler, 10).most_common(1)[0][0] == b"rare"


def test_replaying_a_corpus_in_shift_after_shift_does_not_make_its_probes_common():
    state = Rarity()
    for _ in range(40):
        scheduler = Scheduler(4, "build", state)
        scheduler.record(b"entry", hits(1, 2), is_parent=True, is_stored=True)
    assert list(state.counts) == [0, 1, 1, 0]
    Scheduler(4, "another build", state)
    assert not any(state.counts)
