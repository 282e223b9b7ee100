"""Structured mutation: it samples the catalogue of edits, and has the builder repair each draft."""

from collections.abc import Sequence

from ttfuzz.choices import Choices
from ttfuzz.program.builder import rebuild
from ttfuzz.program.capabilities import Capabilities, destination
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.generator import compile_cost, draw_budget, generate, is_affordable
from ttfuzz.program.spec import ProgramSpec

_TRIES = 12
WEIGHTS = {
    "insert": 8,
    "insert_statement": 3,
    "delete": 5,
    "swap_op": 5,
    "redraw_attribute": 8,
    "retype": 6,
    "reshape": 6,
    "rewire": 4,
    "wrap_in_loop": 3,
    "wrap_in_branch": 2,
    "change_options": 4,
    "change_launch": 1,
    "change_target": 3,
}


def apply(edit: str, spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """Returns a valid and affordable program other than `spec`, or `spec` if the edit finds none."""
    start = spec
    if destination(spec) not in map(destination, targets):
        start = rebuild(spec, choices, choices.pick(targets))
    by_name = {each.target: each for each in targets if each.language == start.language}
    budget = max(compile_cost(start, by_name[start.target]) * 9 // 8, draw_budget(choices))  # or sizes only drift up
    for _ in range(_TRIES):
        draft = EDITS[edit].sample(Editing(start, choices, by_name), choices) or start
        mutant = rebuild(draft, choices, by_name[draft.target])
        if mutant != spec and is_affordable(mutant, by_name[draft.target], budget):
            return mutant
    return spec


def mutate(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    mutant = spec
    for _ in range(choices.pick((1, 1, 2, 2, 3, 4))):
        mutant = neighbour(mutant, choices, targets)
    return generate(choices, targets) if mutant == spec else mutant


def neighbour(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """Makes one edit. Returns `spec` if the one that it draws leads nowhere."""
    return apply(choices.favoured(WEIGHTS), spec, choices, targets)


def smaller(spec: ProgramSpec, choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    """The result is only mostly smaller, since the builder may have to replace what was taken out."""
    return apply(choices.pick(("delete", "delete", "halve", "keep_one_statement")), spec, choices, targets)
