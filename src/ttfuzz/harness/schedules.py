"""Pass schedules that keep every pass's prerequisites. Lowering without them is a false alarm."""

import re
from collections.abc import Sequence

from ttfuzz.program.choices import Choices

#: Passes that only optimise. Any other, so also any that a new release adds, is taken to be required.
_OPTIONAL = re.compile(
    r"(canonicalize|cse|sccp|symbol-dce|triton-(combine|licm|reorder-broadcast|loop-unroll|loop-aware-cse)"
    r"|triton(amd)?gpu-(coalesce|remove-layout-conversions|optimize-thread-locality|optimize-dot-operands|prefetch"
    r"|fuse-nested-loops|combine-tensor-select-and-if|reorder-instructions|optimize-accumulator-init"
    r"|optimize-epilogue|hoist-layout-conversions|sink-layout-conversions|fold-true-cmpi|block-pingpong))(\{|$)"
)
TO_TTGIR = "convert-triton-to-tritongpu"


def is_optional(pass_text: str) -> bool:
    return bool(_OPTIONAL.match(pass_text))


def edit_schedule(passes: Sequence[str], lowering_passes: int, choices: Choices) -> tuple[str, ...]:
    """Drops, repeats or moves an optional pass. The last `lowering_passes` stay, and so does the order of the rest."""
    edited, tail = list(passes[: len(passes) - lowering_passes]), passes[len(passes) - lowering_passes :]
    for _ in range(choices.pick((1, 1, 2, 4))):
        if not (optional := [at for at, text in enumerate(edited) if is_optional(text)]):
            break
        at, action = choices.pick(optional), choices.pick(("drop", "drop", "repeat", "swap"))
        if action == "drop":
            del edited[at]
        elif action == "repeat":
            edited.insert(at, edited[at])
        elif 0 <= (other := at + choices.pick((-1, 1))) < len(edited) and not edited[other].startswith(TO_TTGIR):
            edited[at], edited[other] = edited[other], edited[at]
    return (*edited, *tail)
