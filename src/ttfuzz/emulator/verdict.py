"""Judges a lowered kernel by what its launch does and leaves in memory."""

from typing import NamedTuple

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.faults import Defect, DefectError, Element
from ttfuzz.emulator.launch import CHANCES, MOST_STEPS, Emulation, Lowered, emulate
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.store.records import Verdict

WRONG_VALUE = "wrong value from {}"
_UNWRITTEN = "unwritten memory that {} reads reaches an output"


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


def _has_compared(expected: Expectation, layout: Layout, run: Emulation) -> bool:
    is_stored = run.memory.stored()
    stored = [
        is_stored[layout.places[name]][:: each.dtype.storage.itemsize] for name, each in expected.contents.items()
    ]
    known = (each.known.ravel() for each in expected.contents.values())
    return not any(each.any() for each in stored) or any((a & b).any() for a, b in zip(stored, known, strict=True))


def defect_of(lowered: Lowered, expected: Expectation, most_steps: float = MOST_STEPS) -> Defect | None:
    """Raises UnjudgedError where it cannot tell.

    A kernel may read unwritten memory, or store several values to one place, and be right. So it then runs again with
    those settled the other way, and only an output that is not allowed counts.
    """
    if expected.false_hint:
        raise UnjudgedError(expected.false_hint)
    layout, programs = Layout(expected.launch), expected.programs
    try:
        runs = [first := emulate(lowered, expected.launch, layout, programs, most_steps)]
        if first.unwritten_read or first.has_conflict:
            runs.append(emulate(lowered, expected.launch, layout, programs, most_steps, CHANCES[1]))
    except DefectError as error:
        return error.defect
    for run in runs:
        if mismatch := _mismatch(expected, layout, run):
            if first.unwritten_read and len({each.memory.bytes[mismatch.place].tobytes() for each in runs}) > 1:
                return Defect(Verdict.SANITIZER_FAILURE, _UNWRITTEN, (first.unwritten_read,), mismatch.detail)
            store = run.memory.last_store_to(mismatch.place.start) or (0,)
            return Defect(Verdict.WRONG_RESULT, WRONG_VALUE, (store,), mismatch.detail, mismatch.element)
    if not _has_compared(expected, layout, first):
        raise UnjudgedError("no output is exact enough to compare")
    return None
