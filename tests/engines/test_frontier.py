from collections import Counter

import numpy as np

from ttfuzz.engines.frontier import Frontier
from ttfuzz.program.choices import RandomChoices


def hits(*indices):
    return np.array(indices, np.uint32)


def picks(frontier, count=200):
    choices = RandomChoices(0)
    return Counter(frontier.pick(choices) for _ in range(count))


def test_a_parent_is_favoured_only_while_its_probes_are_rare():
    frontier = Frontier(8)
    frontier.record(b"first", hits(0, 1, 2, 3), is_parent=True)
    frontier.record(b"second", hits(0, 4), is_parent=True)
    early = picks(frontier)
    assert early[b"first"] > early[b"second"] > 0
    for _ in range(20):
        frontier.record(b"mutant", hits(0, 1, 2, 3), is_parent=False)
    late = picks(frontier)
    assert late[b"second"] > 20 * late[b"first"]
    assert b"mutant" not in late


def test_a_parent_whose_mutants_never_reach_its_probes_does_not_take_every_turn():
    frontier = Frontier(200)
    frontier.record(b"fragile", hits(*range(1, 101)), is_parent=True)
    frontier.record(b"modest", hits(0), is_parent=True)
    assert picks(frontier, 1000)[b"modest"] > 50


def test_a_large_corpus_keeps_its_rarest_parents_and_always_has_one():
    frontier = Frontier(2)
    frontier.record(b"rare", hits(1), is_parent=True)
    for number in range(5000):
        frontier.record(b"%d" % number, hits(0), is_parent=True)
    assert 0 < len(frontier) <= 2000
    assert picks(frontier, 10).most_common(1)[0][0] == b"rare"
