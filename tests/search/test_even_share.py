from collections import Counter

import numpy as np
import pytest

from tests.support import program_with
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.binary import native
from ttfuzz.compiler.binary.source_map import NO_FILE, source_map
from ttfuzz.compiler.targets import Scope
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.inputs.program import Program
from ttfuzz.search.even_share import EvenShare
from ttfuzz.search.stages import NEIGHBOUR, SHRINK, Stages
from ttfuzz.triage.identity.signature import function_name

FILES = np.array([0] * 90 + [1] * 5 + [NO_FILE] * 5)


def hits(*indices):
    return np.array(indices, np.uint32)


def turns(share, count):
    choices, parents = RandomChoices(0), Counter()
    for _ in range(count):
        parents[share.parent(choices)] += 1
        share.end_turn()
    return parents


def test_a_small_file_gets_as_many_turns_as_a_large_one_and_a_container_none():
    share = EvenShare(FILES)
    for name, probes in ((b"large", range(90)), (b"small", range(90, 95)), (b"container", range(95, 100))):
        share.record(name, hits(*probes), 1, is_stored=True)
    parents = turns(share, 100)
    assert parents.keys() == {b"large", b"small"}
    assert parents[b"small"] > 35


def test_a_probe_loses_its_turns_as_it_becomes_common():
    share = EvenShare(FILES)
    share.record(b"rare", hits(0), 1, is_stored=True)
    for _ in range(100):
        share.record(b"usual", hits(1), 1, is_stored=False)
    assert turns(share, 3) == {b"rare": 3}


def test_a_cheaper_mutant_that_keeps_the_probe_becomes_the_parent_and_is_shrunk_in_its_turn():
    share, choices = EvenShare(FILES), RandomChoices(0)
    share.record(b"first", hits(0), 10, is_stored=True)
    assert share.parent(choices) == b"first"
    assert [share.wants_smaller() for _ in range(4)] == [True, True, True, False]
    share.record(b"lost it", hits(1), 1, is_stored=False)
    share.record(b"dearer", hits(0), 11, is_stored=False)
    assert share.parent(choices) == b"first"
    share.record(b"cheaper", hits(0), 9, is_stored=False)
    assert (share.parent(choices), share.wants_smaller()) == (b"cheaper", True)


def test_replaying_an_entry_does_not_make_its_probes_common():
    share = EvenShare(FILES)
    for _ in range(100):
        share.record(b"entry", hits(0), 1, is_stored=True)
        share.record(b"usual", hits(1), 1, is_stored=False)
    assert turns(share, 3) == {b"entry": 3}


def test_neighbours_do_not_repeat_and_a_shrunk_one_is_cheaper():
    stages, choices = Stages(kind := ProgramKind(["cuda:90"])), RandomChoices(0)
    parent, made = kind.encode(Program(program_with("reduce_sum"))), {NEIGHBOUR: [], SHRINK: []}
    for turn in range(40):
        if data := stages.near(parent, choices, shrinks=turn < 10):
            made[stages.stage_of(data)].append(data)
    assert len({*made[NEIGHBOUR], *made[SHRINK], parent}) == len(made[NEIGHBOUR]) + len(made[SHRINK]) + 1 > 30
    assert max(kind.cost(kind.decode(each)) for each in made[SHRINK]) < kind.cost(kind.decode(parent))


@pytest.mark.triton
def test_a_rewrite_has_a_file_and_a_container_has_none():
    ((library, plan),) = native.plans_for(Scope.TRITON)
    files = np.where(source_map().in_logic, source_map().files, NO_FILE)
    names = {at: library.function_name_at(int(plan.sites["offset"][at])) for at in range(0, len(files), 97)}
    rewrites = {files[at] for at, name in names.items() if "::matchAndRewrite(" in name and "llvm::" not in name[:6]}
    assert len(rewrites - {NO_FILE}) > 30
    assert {files[at] for at, name in names.items() if function_name(name).startswith("llvm::DenseMap")} == {NO_FILE}


@pytest.mark.parametrize("splices", [True, False])
def test_the_splicing_stage_runs_unless_its_policy_is_off(splices):
    stages, choices = Stages(kind := kind_named("parser")(["cuda:90"]), lambda policy: splices), RandomChoices(0)
    parent = kind.encode(kind.simplest()[0])
    assert ("splice" in {stages.stage_of(stages.vary(parent, parent, choices)) for _ in range(30)}) == splices
