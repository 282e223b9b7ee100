from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.program.validity import assert_valid
from ttfuzz.choices import RandomChoices
from ttfuzz.program import mutators
from ttfuzz.program.builder import rebuild
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.generator import generate, is_affordable
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, Value
from ttfuzz.shrink.programs import repaired


def ops(spec):
    return Counter(node.op for node in spec.main.walk())


def types(spec, part):
    return {getattr(value.type, part) for value in spec.main.values()}


def attrs(spec):
    return [(node.op, dict(node.attrs)) for node in spec.main.walk()]


def flow(spec):
    """Counts each use, as the op that gives the value and the op that takes it."""
    producers = {value.id: node.op for node in spec.main.walk() for value in node.results}
    return Counter((producers.get(arg), node.op) for node in spec.main.walk() for arg in node.args)


def is_well_scoped(region, outer=frozenset()):
    seen = {*outer, *(value.id for value in region.params)}
    for node in region.body:
        if not seen >= set(node.args) or not all(is_well_scoped(inner, seen) for inner in node.regions):
            return False
        seen |= {value.id for value in node.results}
    return seen >= set(region.yields)


def statements(spec):
    return sum(not node.results for node in spec.main.walk())


def wrappers(spec, *names):
    return sum(ops(spec)[name] for name in names)


#: What each mutator is for, and how many of 100 mutants must show it after the builder has repaired them.
EFFECTS = {
    "insert": (45, lambda old, new: ops(new) > ops(old) and statements(new) >= statements(old)),
    "insert_statement": (90, lambda old, new: ops(new) > ops(old) and flow(new) >= flow(old)),
    "delete": (70, lambda old, new: bool(ops(old) - ops(new))),
    "swap_op": (50, lambda old, new: bool(ops(old) - ops(new) and ops(new) - ops(old))),
    "redraw_attribute": (80, lambda old, new: ops(old) == ops(new) and attrs(old) != attrs(new)),
    "retype": (70, lambda old, new: types(old, "dtype") != types(new, "dtype")),
    "reshape": (85, lambda old, new: types(old, "shape") != types(new, "shape")),
    "rewire": (75, lambda old, new: flow(old) != flow(new)),
    "wrap_in_loop": (70, lambda old, new: ops(new) > ops(old) and wrappers(new, "for") > wrappers(old, "for")),
    "wrap_in_branch": (
        85,
        lambda old, new: ops(new) > ops(old) and wrappers(new, "if", "call") > wrappers(old, "if", "call"),
    ),
    "change_options": (90, lambda old, new: ops(old) == ops(new) and old.options != new.options),
    "change_launch": (90, lambda old, new: ops(old) == ops(new) and old.data_seed != new.data_seed),
    "change_target": (90, lambda old, new: old.target != new.target),
}


@pytest.mark.parametrize("name", mutators.WEIGHTS)
def test_each_mutator_has_its_effect_and_keeps_programs_valid(targets, name):
    choices, (least, has_effect), effective = RandomChoices(name), EFFECTS[name], 0
    for _ in range(100):
        old = generate(choices, targets)
        new = mutators.apply(name, old, choices, targets)
        assert_valid(new, targets)
        effective += has_effect(old, new)
    assert effective >= least


@pytest.mark.parametrize("name", ["wrap_in_loop", "wrap_in_branch", "insert", "hide_origin"])
@settings(max_examples=25)
@given(seed=st.integers())
def test_an_edit_that_only_adds_leaves_every_use_in_scope_at_every_site(targets, name, seed):
    choices = RandomChoices(seed)
    spec = generate(choices, targets)
    for make in EDITS[name].walk(Editing(spec, choices)):
        draft = make()
        ids = [value.id for value in draft.main.values()]
        assert (is_well_scoped(draft.main), len(ids), ops(draft) > ops(spec)) == (True, len(set(ids)), True)


@pytest.mark.parametrize("name", ["wrap_in_loop", "wrap_in_branch"])
def test_wrapping_takes_along_only_what_nothing_else_uses(name):
    tile = Type("i32", (32,))
    body = (
        Node("load", (Value(0, tile),)),
        Node("abs", (Value(1, tile),), (0,)),
        Node("negate", (Value(2, tile),), (1,)),
        Node("subtract", (Value(3, tile),), (2, 0)),
        Node("store", args=(3,)),
    )
    spec = repaired(ProgramSpec("cuda:90", {}, (1, 1, 1), 0, Region(body=body)))
    new = repaired(EDITS[name].at(Editing(spec), next(node for node in spec.main.body if node.op == "negate")))
    load, *_, wrapper, subtract, _ = new.main.body
    assert [node.op for node in wrapper.regions[0].body][:2] == ["abs", "negate"]
    assert wrapper.regions[0].body[0].args == (load.results[0].id,)
    assert subtract.args == (wrapper.results[0].id, load.results[0].id)


@pytest.mark.parametrize("name", EDITS)
def test_each_edit_of_the_catalogue_has_sites_and_its_drafts_can_be_repaired(targets, name):
    choices, by_name, changed = RandomChoices(name), {each.target: each for each in targets}, 0
    for _ in range(400):
        spec = generate(choices, targets)
        draft = EDITS[name].sample(Editing(spec, choices, by_name), choices)
        new = draft and draft != spec and rebuild(draft, choices, by_name[draft.target])
        if new and is_affordable(new, by_name[new.target]):
            assert_valid(new, targets)
            if (changed := changed + 1) == 5:
                return
    pytest.fail(f"it changed only {changed} programs")


@settings(max_examples=60)
@given(st.integers())
@pytest.mark.slow
def test_long_lines_of_descent_stay_valid(targets, seed):
    choices = RandomChoices(seed)
    spec = generate(choices, targets)
    for _ in range(5):
        mutant = mutators.mutate(spec, choices, targets)
        assert mutant != spec
        spec = mutators.mutate(mutant, choices, targets)
    assert_valid(spec, targets)


def test_a_program_for_another_target_is_moved_to_the_campaigns(targets):
    choices = RandomChoices(0)
    for _ in range(20):
        mutant = mutators.mutate(generate(choices, targets[1:2]), choices, targets[-1:])
        assert_valid(mutant, targets[-1:])
