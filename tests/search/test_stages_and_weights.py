from collections import Counter

import pytest

from ttfuzz.inputs.program import ProgramKind
from ttfuzz.program.choices import RandomChoices
from ttfuzz.search.novelty import facts
from ttfuzz.search.stages import Stages
from ttfuzz.search.weights import GuidedChoices, Yields


def test_time_goes_to_what_finds_most_per_second():
    yields = Yields()
    for _ in range(100):
        yields.record(["quick"], 0.1, 9)
        yields.record(["slow"], 1.0, 9)
        yields.record(["barren"], 0.1, 0)
    choices = GuidedChoices(RandomChoices(0), yields.factor)
    drawn = Counter(choices.favoured({"quick": 1, "slow": 1, "barren": 1}) for _ in range(1000))
    assert drawn["quick"] > 5 * drawn["slow"]
    assert drawn["barren"] > 0


class Search:
    def __init__(self, targets=("cuda:90",), without=None):
        self.kind, self.choices = ProgramKind(targets), RandomChoices(0)
        self.stages = Stages(self.kind, lambda policy: policy != without)
        self.parent = self.kind.encode(self.kind.simplest()[0])

    def step(self, seconds, new_coverage):
        data = self.stages.vary(self.parent, self.parent, self.choices)
        self.stages.learn(data, program := self.kind.decode(data), seconds, new_coverage)
        return program.spec, self.stages.mutator_of(data)


def test_a_program_with_new_coverage_is_tried_on_the_other_targets():
    search = Search(["cuda:80", "cuda:90", "cuda:100"])
    spec, later = search.step(0.1, 50)[0], [search.step(0.001, 0)[0] for _ in range(100)]
    twins = {each.target for each in later if (each.data_seed, len(each.types)) == (spec.data_seed, len(spec.types))}
    assert twins >= set(search.kind.targets) - {spec.target}


def test_plain_programs_get_most_turns_only_while_they_find_something():
    def plain_turns(new_coverage):
        return [search.step(0.001, new_coverage)[1] for _ in range(160)][-40:].count("plain")

    search = Search()
    assert plain_turns(5) > 30
    assert 0 < plain_turns(0) < 20


@pytest.mark.parametrize(
    ("policy", "stage"), [("retarget", "retarget"), ("fresh-share", "plain"), ("splice", "splice")]
)
def test_a_stage_runs_unless_its_policy_is_off(policy, stage):
    def stages_used(without):
        search = Search(["cuda:80", "cuda:90"], without)
        return {search.step(0.001, at % 10 == 0)[1] for at in range(60)}

    assert (stage in stages_used(None), stage in stages_used(policy)) == (True, False)


def test_choosing_among_candidates_tries_more_facts_than_taking_the_first(monkeypatch):
    def facts_tried(without):
        search = Search(without=without)
        return len({fact for _ in range(40) for fact in facts(search.step(1, 0)[0])})

    monkeypatch.setattr("ttfuzz.search.stages._MOST_CANDIDATES", 4)
    monkeypatch.setattr("ttfuzz.search.stages._CHOOSING_SHARE", 1000)
    assert facts_tried(None) > 1.2 * facts_tried("best-candidate")
