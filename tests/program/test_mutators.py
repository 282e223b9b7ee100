import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.program.validity import assert_valid
from ttfuzz.program import mutators
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.generator import generate


def ops(spec):
    return [node.op for node in spec.main.walk()]


def types(spec):
    return [value.type for value in spec.main.values()]


def same_ops(old, new):
    return ops(old) == ops(new)


#: What each mutator is for. It must do that, and only that, at least now and then.
EFFECTS = {
    mutators.insert: lambda old, new: len(ops(new)) == len(ops(old)) + 1,
    mutators.insert_statement: lambda old, new: ops(new).count("store") == ops(old).count("store") + 1,
    mutators.delete: lambda old, new: len(ops(new)) == len(ops(old)) - 1,
    mutators.swap_op: lambda old, new: types(old) == types(new) and not same_ops(old, new),
    mutators.redraw_attribute: lambda old, new: same_ops(old, new) and types(old) == types(new),
    mutators.retype: lambda old, new: (
        same_ops(old, new) and {t.dtype for t in types(old)} != {t.dtype for t in types(new)}
    ),
    mutators.reshape: lambda old, new: (
        same_ops(old, new) and {t.shape for t in types(old)} != {t.shape for t in types(new)}
    ),
    mutators.rewire: lambda old, new: set(ops(new)) <= set(ops(old)) and len(ops(new)) <= len(ops(old)),
    mutators.wrap_in_loop: lambda old, new: ops(new).count("for") == ops(old).count("for") + 1,
    mutators.wrap_in_branch: lambda old, new: ops(new).count("if") == ops(old).count("if") + 1,
    mutators.change_options: lambda old, new: old.main == new.main and old.options != new.options,
    mutators.change_launch: lambda old, new: same_ops(old, new) and old.grid != new.grid,
    mutators.change_target: lambda old, new: old.main == new.main and old.target != new.target,
}


@pytest.mark.parametrize("mutator", mutators.MUTATORS, ids=lambda mutator: mutator.__name__)
def test_each_mutator_has_its_effect_and_keeps_programs_valid(targets, mutator):
    choices, effective = RandomChoices(mutator.__name__), 0
    for _ in range(40):
        old = generate(choices, targets)
        new = mutators.apply(mutator, old, choices, targets)
        assert_valid(new, targets)
        effective += new != old and EFFECTS[mutator](old, new)
    assert effective >= 2


@settings(max_examples=60)
@given(st.integers())
@pytest.mark.slow
def test_long_lines_of_descent_stay_valid(targets, seed):
    choices = RandomChoices(seed)
    spec = generate(choices, targets)
    for _ in range(5):
        mutant = mutators.mutate(spec, choices, targets)
        assert mutant != spec
        spec = mutators.crossover(mutant, generate(choices, targets), choices, targets)
    assert_valid(spec, targets)


def test_a_splice_brings_the_donors_ops(targets):
    choices, brought = RandomChoices(0), 0
    for _ in range(40):
        host, donor = generate(choices, targets), generate(choices, targets)
        brought += bool(
            set(ops(mutators.crossover(host, donor, choices, targets))) & (set(ops(donor)) - set(ops(host)))
        )
    assert brought >= 15


def test_a_program_for_another_target_is_moved_to_the_campaigns(targets):
    choices = RandomChoices(0)
    for _ in range(20):
        mutant = mutators.mutate(generate(choices, targets[1:2]), choices, targets[-1:])
        assert_valid(mutant, targets[-1:])
