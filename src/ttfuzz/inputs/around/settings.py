"""Draws what a user might change tomorrow without touching the source. Each gives None where it does not apply."""

import re

from ttfuzz.choices import Choices
from ttfuzz.inputs.around import changes
from ttfuzz.inputs.around.changes import Change, Draft
from ttfuzz.launch.arguments import Number
from ttfuzz.launch.data import INPUT_STYLES
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.source.growing import FLOATS, other_type

_OPTIONS = {"num_warps": (1, 2, 4, 8, 16), "num_stages": (1, 2, 3, 4, 5)}
_AMD_DOT_OPTIONS = {"matrix_instr_nonkdim": (16, 32), "kpack": (2,)}
_SMALL_SIZES = (1, 2, 4, 8, 16, 16, 32, 32)


def has_descriptors(draft: Draft) -> bool:
    """Their strides and bases must stay multiples of 16 bytes, which nothing checks."""
    return "descriptor" in draft.original.code or any("tensordesc" in each for each in draft.signature.values())


def option(draft: Draft, choices: Choices) -> Change | None:
    if draft.original.is_gluon:  # its layouts name the warps
        return None
    table = _OPTIONS | (_AMD_DOT_OPTIONS if draft.target.startswith("hip") and "dot" in draft.original.code else {})
    name = choices.pick([*_OPTIONS, *table])
    return Change(changes.OPTION, name, str(choices.pick(table[name])))


def constant(draft: Draft, choices: Choices) -> Change | None:
    """A block stays a power of two, a switch is thrown, and another size moves by one."""
    known = [
        (name, value)
        for name, value in draft.original.constexprs.items()
        if value in ("True", "False") or (value.isdecimal() and (int(value) > 1 or "BLOCK" in name.upper()))
    ]
    if not known or draft.original.is_gluon:
        return None
    name, value = choices.pick(known)
    if not value.isdecimal():
        return Change(changes.CONSTANT, name, str(value == "False"))
    size = int(value)
    near = (size // 4, size // 2, size * 2, size * 4, *_SMALL_SIZES) if size.bit_count() == 1 else _edges(size)
    if size.bit_count() != 1 and has_descriptors(draft):
        return None
    return Change(changes.CONSTANT, name, str(max(choices.pick(near), 1)))


def _edges(size: int) -> tuple[int, ...]:
    return size - 1, size + 1, size // 2, size // 2 + 1, size // 16 * 16, 1, 1, 0


def scalar(draft: Draft, choices: Choices) -> Change | None:
    names = [name for name, type in draft.signature.items() if type in ("'i32'", "'i64'")]
    if not names or has_descriptors(draft):
        return None
    arg = draft.args.get(name := choices.pick(names))
    return Change(changes.SCALAR, name, str(choices.pick(_edges(int(arg.value) if isinstance(arg, Number) else 16))))


def hint(draft: Draft, choices: Choices) -> Change | None:
    """Telling the compiler less is always true."""
    given = [(name, each) for name, hints in draft.attrs.items() for each in hints]
    return Change(changes.HINT, *choices.pick(given)) if given and not has_descriptors(draft) else None


def element_type(draft: Draft, choices: Choices) -> Change | None:
    types = [(name, each) for name in draft.signature if (each := draft.element_type(name))]
    if not types or draft.original.is_gluon:
        return None
    name, old = choices.pick(types)
    new = other_type(old, draft.target, choices)
    if has_descriptors(draft) and DTYPES[new].bits < DTYPES[old].bits:
        return None
    return Change(changes.ELEMENT_TYPE, name if choices.percent(35) else old, new)


def named_type(draft: Draft, choices: Choices) -> Change | None:
    names = set(re.findall(r"\btl\.(\w+)", " ".join((draft.original.code, *draft.constexprs.values()))))
    types = [name for name, each in DTYPES.items() if each.language_name in names and each.is_float]
    if not types or draft.original.is_gluon:
        return None
    return Change(changes.NAMED_TYPE, choices.pick(types), choices.pick(FLOATS[:4]))


def data(draft: Draft, choices: Choices) -> Change | None:
    return Change(changes.DATA, "", choices.pick(INPUT_STYLES)) if draft.tiles else None
