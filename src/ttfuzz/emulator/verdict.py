"""Judges a lowered kernel by what its launch does and leaves in memory."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.faults import Defect, DefectError, Element, Site, Suspicions
from ttfuzz.emulator.launch import CHANCES, MOST_STEPS, Emulation, Talk, emulate
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.store.records import Verdict

WRONG_VALUE = "wrong value from {}"
UNWRITTEN = "unwritten memory that {} reads reaches an output"
_COPIES = "copies of one element differ in {}"
_POISON = "poison from {} is used"
_MOST_POISON_SITES = 8  # that are tried one by one


class _Mismatch(NamedTuple):
    place: slice  # of its bytes
    detail: str
    element: Element | None = None


def _mismatch(expected: Expectation, layout: Layout, run: Emulation) -> _Mismatch | None:
    for name, allowed in expected.contents.items():
        actual = run.memory.bytes[layout.places[name]].view(allowed.dtype.storage)
        if found := allowed.first_violation(name, actual):
            at, detail = found
            start = layout.places[name].start + at * actual.itemsize
            return _Mismatch(slice(start, start + actual.itemsize), detail, Element(name, at, actual[at : at + 1]))
    if (offset := layout.changed_outside(run.memory.bytes[: len(layout.image)], list(expected.contents))) is not None:
        return _Mismatch(slice(offset, offset + 1), f"{layout.describe(offset)}, has changed")
    return None


def _unlike_copies(expected: Expectation, layout: Layout, run: Emulation) -> _Mismatch | None:
    for name, numbers in expected.copies.items():
        dtype, places = expected.contents[name].dtype, np.flatnonzero(numbers)
        values = dtype.decode(run.memory.bytes[layout.places[name]].view(dtype.storage))
        _, firsts, groups = np.unique(numbers[places], return_index=True, return_inverse=True)
        models = places[firsts][groups]
        differ = (values[places] != values[models]) & ~(np.isnan(values[places]) & np.isnan(values[models]))
        if differ.any():
            at, model = places[differ][0], models[differ][0]
            start = layout.places[name].start + int(at) * dtype.storage.itemsize
            detail = f"{name}[{at}] is {values[at]} and {name}[{model}] is {values[model]}, of one reduction"
            return _Mismatch(slice(start, start + dtype.storage.itemsize), detail)
    return None


def _has_compared(expected: Expectation, layout: Layout, run: Emulation) -> bool:
    is_stored = run.memory.stored()
    stored = [
        is_stored[layout.places[name]][:: each.dtype.storage.itemsize] for name, each in expected.contents.items()
    ]
    known = (each.known.ravel() for each in expected.contents.values())
    return not any(each.any() for each in stored) or any((a & b).any() for a, b in zip(stored, known, strict=True))


def defect_of(
    lowered: Lowered, expected: Expectation, most_steps: float = MOST_STEPS, *, checks_fences: bool = True
) -> Defect | None:
    """Raises UnjudgedError where it cannot tell. Without `checks_fences` it leaves out minor defects."""
    if expected.false_hint:
        raise UnjudgedError(expected.false_hint)

    def with_poison_at(*sites: Site) -> Defect | None:
        return _defect_under(Suspicions(frozenset(sites), checks_fences=False), lowered, expected, most_steps)

    suspicions = Suspicions(frozenset() if expected.may_be_undefined else None, checks_fences)
    try:
        defect = _defect_under(suspicions, lowered, expected, most_steps)
    except UnjudgedError:
        if not suspicions.poison_sites or expected.may_be_undefined or not (defect := with_poison_at()):
            raise
        return defect
    if not defect or not suspicions.poison_sites or expected.may_be_undefined:
        return defect or suspicions.minor_defect
    if plain := with_poison_at():
        return plain
    sites = suspicions.poison_sites
    site = next(filter(with_poison_at, sites[:_MOST_POISON_SITES]), sites[0])
    return Defect(Verdict.WRONG_RESULT, _POISON, (site,), f"it breaks its own flags or is undefined; {defect.detail}")


def _defect_under(suspicions: Suspicions, lowered: Lowered, expected: Expectation, most_steps: float) -> Defect | None:
    """A kernel may read unwritten memory, or store several values to one place, and be right.

    So it then runs again with those settled the other way, and only an output that is not allowed counts.
    """
    layout = Layout(expected.launch)
    talk = None if expected.pauses is None else Talk(expected.pauses, expected.has_races, expected.must_wait)
    launch = partial(
        emulate, lowered, expected.launch, layout, expected.programs, most_steps, suspicions=suspicions, talk=talk
    )
    try:
        runs = [first := launch()]
        if first.unwritten_read or first.has_conflict:
            runs.append(launch(CHANCES[1]))
    except DefectError as error:
        return error.defect
    for run in runs:
        if mismatch := _mismatch(expected, layout, run):
            if first.unwritten_read and len({each.memory.bytes[mismatch.place].tobytes() for each in runs}) > 1:
                return Defect(Verdict.SANITIZER_FAILURE, UNWRITTEN, (first.unwritten_read,), mismatch.detail)
            store = run.memory.last_store_to(mismatch.place.start) or (0,)
            return Defect(Verdict.WRONG_RESULT, WRONG_VALUE, (store,), mismatch.detail, mismatch.element)
    if unlike := _unlike_copies(expected, layout, first):
        return Defect(
            Verdict.WRONG_RESULT, _COPIES, (first.memory.last_store_to(unlike.place.start) or (0,),), unlike.detail
        )
    if not _has_compared(expected, layout, first):
        raise UnjudgedError("no output is exact enough to compare")
    return None
