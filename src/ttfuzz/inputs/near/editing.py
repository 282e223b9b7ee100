"""Makes a near miss of a parent: it chooses a target, and then one to three edits."""

import ast
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ttfuzz.choices import Choices
from ttfuzz.compiler.targets import MAIN_SHARE, RARE_TARGETS, main_targets, portable_range, vendor_of, within
from ttfuzz.inputs.near.parents import Parent
from ttfuzz.inputs.scripts import is_gluon
from ttfuzz.program.gluon import wording
from ttfuzz.review.support import BLACKWELL
from ttfuzz.source import EDITS, Source
from ttfuzz.source.flow.body import original_name
from ttfuzz.source.names import unset_names

#: These test the front end, so each near miss with one gets a second opinion. One is made alone, since a known
#: misreading would hide what other edits show, and would be filed again beside each of them.
IDIOMS = {
    **{"in_a_tuple": 1, "aliased_start": 1, "comprehension": 1},
    **{"default_arguments": 1, "implicit_condition": 1, "narrow_bounds": 1},
    **{"side_effect": 2, "twin_helpers": 1, "backward_offset": 1},
}
WEIGHTS = {
    **{"another_reader": 6, "another_writer": 6, "leaves_the_loop": 5, "last_trips_value": 4, "another_operand": 4},
    **{"another_start": 3, "swapped_carried_values": 2, "under_if": 4, "sibling_op": 3, "masked_load": 2},
    **{"twin_statement": 2, "moved_statement": 1, "store_before_the_load": 2, "early_return": 1, "through_a_call": 1},
    **{"loop": 5, "other_range": 4, "outer_loop": 2, "second_loop": 2, "while_loop": 1},
    **{"comparison": 3, "assumption": 1, "hint": 2, "index_type": 1, "valid_only_if_run": 1, "insert": 2},
    **{"without_barrier": 3, "another_buffer": 2, "undefined_if_run": 1, "counted_trips": 3, "uninlined_call": 1},
    **{"through_memory": 1, "other_view": 2, "all_axes": 1},
    **{"overhanging_block": 2, "unaligned_address": 2, "true_of_every_trip": 2},
    **{"reader_of_a_summary": 3, "reader_in_other_types": 1, "cancelling_terms": 1},
}
#: These write ops that Gluon lacks, or that need a layout there.
_ONLY_IN_TRITON = (
    *IDIOMS,
    "counted_trips",
    "uninlined_call",
    "sibling_op",
    "masked_load",
    "store_before_the_load",
    "index_type",
    "insert",
    "through_memory",
    "other_view",
    "all_axes",
    "unaligned_address",
    "reader_of_a_summary",
    "reader_in_other_types",
    "cancelling_terms",
)
#: These test the lowering and the axis analysis, so screening at TTGIR would miss their bugs.
FOR_THE_LOWERING = frozenset(
    {
        "hint",
        "index_type",
        "comparison",
        "insert",
        "uninlined_call",
        "other_view",
        "all_axes",
        "overhanging_block",
        "true_of_every_trip",
        "loop",
        "unaligned_address",
        "reader_in_other_types",
    }
)
_BY_LINE = ("insert",)  # these know a variable by its line, which an earlier edit would move
_CUTS = {"keep_one_effect": 2, "delete_statements": 4, "simplify_statement": 1, "drop_keyword": 1}
_EDIT_COUNTS, _TRIES = (1, 2, 2, 3, 3), 12
_OWN_TARGET_PERCENT, _SMALL_TENSORS_PERCENT, _OWN_STAGES_WEIGHT = 60, 80, 12
#: These have passes of their own for a dot, which runs asynchronously there.
_SHARES_OF_A_DOT = {"cuda:90": 2, "hip:gfx1250": 2} | {f"cuda:{arch}": 4 for arch in BLACKWELL}
_PORTABLE_OPTIONS, _LARGE_TILE = ("num_warps", "num_stages"), 128 * 128


def _target_for(parent: Parent, targets: Sequence[str], choices: Choices) -> str | None:
    def weight(target: str) -> int:
        share = MAIN_SHARE if target in main_targets(targets) else RARE_TARGETS[target]
        return share * (_SHARES_OF_A_DOT.get(target, 1) if "dot" in parent.code else 1)

    allowed = [each for each in targets if within(portable_range(parent.code, parent.target or ""), each)]
    return choices.weighted(allowed, list(map(weight, allowed))) if allowed else parent.target


def _usual_options(parent: Parent, target: str, choices: Choices) -> dict[str, int]:
    """Passes are tuned for what people choose.

    That is 8 warps for a large tile, and the stages that the kernel's loop asks for or else the back end's default.
    """
    is_large = any(math.prod(each.shape) >= _LARGE_TILE for each in parent.variables())
    warps = (8, 8, 8, 4) if is_large else (4, 4, 4, 8)
    stages = (2, 2, 3, 4) if vendor_of(target) == "hip" else (3, 3, 2, 4)
    asked = [int(each) for each in re.findall(r"\bnum_stages=(\d+)", parent.code)]
    return {"num_warps": choices.pick(warps), "num_stages": choices.pick([*stages, *asked[:1] * _OWN_STAGES_WEIGHT])}


def configured(parent: Parent, targets: Sequence[str], options: Mapping[str, Any], choices: Choices) -> Parent:
    """Gives it one of these targets, which is mostly its own if it has one, and these options."""
    if parent.target in targets and choices.percent(_OWN_TARGET_PERCENT):
        return parent._replace(options={**parent.options, **options})
    target = _target_for(parent, targets, choices)
    own = {name: value for name, value in parent.options.items() if name in _PORTABLE_OPTIONS}
    return parent._replace(
        target=target,
        options=(own if parent.target else _usual_options(parent, target or "", choices)) | dict(options),
        has_small_tensors=vendor_of(target or "") == "hip" and choices.percent(_SMALL_TENSORS_PERCENT),
    )


def edited(
    parent: Parent, typed: Parent, choices: Choices, weights: Mapping[str, int] = WEIGHTS, count: int = 0
) -> tuple[Parent, list[str]]:
    """Also returns the names of its edits. `typed` has the same code, and may have been typed already."""
    code, variables, count = parent.code, typed.variables(), count or choices.pick(_EDIT_COUNTS)
    names, changes = list[str](), list[str]()
    if in_gluon := is_gluon(code):
        weights = {name: weight for name, weight in weights.items() if name not in _ONLY_IN_TRITON}
    for _ in range(_TRIES if weights else 0):
        edit = EDITS[name := choices.favoured(weights)]
        known = () if names and name in _BY_LINE else variables
        source = Source(code, choices, parent.target or "", known, has_launch=bool(parent.origin))
        if (site := edit.draw(source, choices)) is None:
            continue
        if (made := edit.at(source, site)).strip() != code.strip() and not unset_names(ast.parse(made)):
            code, variable = wording.in_gluon(made) if in_gluon else made, original_name(getattr(site, "name", ""))
            names.append(name)
            changes.append(name.replace("_", " ") + (f" ({variable})" if variable else ""))
        if len(names) == count:
            break
    provenance = replace(parent.provenance, changes=(*(parent.provenance.changes or ()), *changes))
    return parent._replace(code=code, provenance=provenance), names


def cut(parent: Parent, choices: Choices) -> Parent | None:
    """Takes something out of it, with what that leaves dead."""
    for _ in range(_TRIES):
        if code := EDITS[choices.favoured(_CUTS)].sample(Source(parent.code), choices):
            smaller = parent._replace(code=EDITS["delete_dead_code"].at(Source(code), None))
            if smaller.size() < parent.size() and "store" in smaller.code and not unset_names(ast.parse(smaller.code)):
                return smaller
    return None
