"""Says whose fault a defect in lowered code is: a pass's, the lowering's or the optimiser's, and of which ops."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from ttfuzz.emulator.faults import Defect, DefectError
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.races import RACE
from ttfuzz.emulator.verdict import UNWRITTEN, WRONG_VALUE, defect_of
from ttfuzz.execution.input import Input
from ttfuzz.ir.dataflow import FOR, WHILE
from ttfuzz.ir.interpreter import MOST_STEPS, UnjudgedError, interpret
from ttfuzz.ir.interpreter.asynchrony.ops import has_partitions
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.interpreter.verdict import hazard_of, with_article
from ttfuzz.ir.mlir import Operation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.blame.axis_analysis import misjudged_op
from ttfuzz.oracles.blame.excerpt import excerpt, makers_of
from ttfuzz.oracles.blame.naming import (
    AXIS_ANALYSIS,
    LOWERING,
    OPTIMISER,
    failure_at,
    name_of,
    parting_ops,
    source_places,
    telling_name,
)
from ttfuzz.oracles.blame.passes import Passes
from ttfuzz.oracles.blame.relowering import Relowering
from ttfuzz.oracles.blame.shape import shape_of_accesses
from ttfuzz.oracles.blame.wrong_op import WrongOp, first_wrong_op
from ttfuzz.store.records import Failure, Shape, Verdict

_UNOPTIMISED_STEPS_FACTOR = 8
_PROBING_SECONDS = 20


def _opaque_op(root: Operation, expected: Expectation) -> Operation | None:
    """Returns the op at which the interpreter gives up, if it does."""
    try:
        interpret(root, expected.launch, programs=expected.programs)
    except UnjudgedError as error:
        return next((op for op in root.walk() if op.name in str(error)), None)
    return None


def _wrong_op(relowering: Relowering, expected: Expectation, most_steps: int, optimises: bool) -> WrongOp | None:
    def search() -> tuple[int, str] | None:
        with suppress(UnjudgedError, DefectError):
            if found := first_wrong_op(relowering, expected, most_steps, optimises=optimises):
                return ops.index(found.op), found.detail
        return None

    ops = list(relowering.root.walk())
    found = in_fork(search, None, _PROBING_SECONDS)
    return found and WrongOp(ops[found[0]], found[1])


class _Placing:
    def __init__(
        self, defect: Defect, subject: Input, expected: Expectation, most_steps: int, *, is_hurried: bool = True
    ) -> None:
        self._defect, self._subject, self._expected, self._most_steps = defect, subject, expected, most_steps
        self._is_hurried, self._passes = is_hurried, Passes(subject, expected, quotes=not is_hurried)

    @cached_property
    def _relowering(self) -> Relowering:
        return Relowering(self._subject)

    def _defect_of(self, lowered: Lowered) -> Defect | None:
        most_steps = _UNOPTIMISED_STEPS_FACTOR * self._most_steps
        return defect_of(lowered, self._expected, most_steps, checks_fences=self._defect.is_minor)

    def _is_right(self, lowered: Lowered) -> bool:
        return not self._defect_of(lowered)

    def in_lowered_code(self) -> Failure | None:
        """If the IR is right before the optimiser, that is to blame. If it cannot be judged, the whole stage is."""
        subject, expected, relowering, place = self._subject, self._expected, self._relowering, None
        with suppress(UnjudgedError):
            place = LOWERING if (defect := self._defect_of(lowered := relowering.lower(optimises=False))) else OPTIMISER
        if place != LOWERING:
            defect = self._defect_of(lowered := relowering.lower(optimises=True))
        if not defect:
            return None
        ops = parting_ops([relowering.ops_at(site, lowered) for site in defect.sites])
        if defect.kind != WRONG_VALUE:
            failure = self._quoting(failure_at(subject, defect, place, ops, [*map(name_of, ops)]), ops)
            shape = shape_of_accesses(filter(None, ops), relowering.root, subject.target_name() or "")
            return replace(failure, shape=shape if subject.is_source else None)
        if opaque := _opaque_op(relowering.root, expected):
            # Any pass may be at fault then, and the store tells nothing.
            return failure_at(subject, defect, None, [opaque, *ops], [f"kernel with {with_article(name_of(opaque))}"])
        if wrong := _wrong_op(relowering, expected, self._most_steps, place != LOWERING):
            defect, ops = defect._replace(detail=f"{wrong.detail}; {defect.detail}"), [wrong.op, *ops]
        elif earlier := self._passes.first_imprecise(defect):
            return earlier
        return self._quoting(failure_at(subject, defect, place, ops, [telling_name(ops[0], relowering.root)]), ops[:1])

    def _quoting(self, failure: Failure, ops: Sequence[Operation | None], remark: str = "") -> Failure:
        if self._is_hurried or not (known := [each for each in ops if each]):
            return failure
        root, remarks = self._relowering.root, dict.fromkeys(known, remark or "here")
        return replace(failure, wrong_ir=excerpt(root, [*known, *makers_of(known, root)], remarks, has_layouts=True))

    def _of_the_axis_analysis(self, seen: Failure) -> Failure | None:
        """Its claims decide only how wide an access is, and which elements are computed once."""

        def is_right() -> bool:
            with suppress(UnjudgedError):
                return self._is_right(self._relowering.lower(optimises=False))
            return False

        with suppress(UnjudgedError):
            is_possible = seen.pass_name == LOWERING and seen.verdict != Verdict.SANITIZER_FAILURE
            if is_possible and (op := misjudged_op(self._relowering.root, self._expected, is_right)):
                detail = "; ".join((seen.kind, seen.detail, *source_places([op], self._subject)))
                kind = f"a false claim about {with_article(name_of(op))}"
                failure = replace(seen, pass_name=AXIS_ANALYSIS, kind=kind, detail=detail)
                return self._quoting(failure, [op], "true hints on this op cure it")
        return None

    def _of_undefined_behaviour(self, seen: Failure) -> Failure | None:
        is_possible = seen.pass_name == OPTIMISER or seen.kind.startswith("poison")
        if is_possible and (earlier := self._passes.first_undefined(self._defect)):
            return replace(earlier, detail=seen.detail)
        return None

    def _of_unwritten_memory(self, seen: Failure) -> Failure | None:
        return self._passes.first_unwritten(seen) if self._defect.kind == UNWRITTEN else None

    def _of_a_needed_pass(self, seen: Failure) -> Failure | None:
        """Where the interpreter has followed all waits and found them right, the lowering is to blame."""
        if self._defect.is_minor or (self._defect.kind.startswith(RACE) and not has_partitions(self._relowering.root)):
            return None  # it lacks a barrier, and only the lowering adds those
        with suppress(UnjudgedError):
            hazard_of(self._relowering.root, self._expected, MOST_STEPS)
            if not has_partitions(self._relowering.root) or seen.verdict != Verdict.RUNTIME_CRASH:
                return None
        step = self._passes.last_needed(self._is_right) if seen.passes_before is None else None
        return step.blamed_for(seen) if step else None

    def failure(self) -> Failure | None:
        defect = self._defect
        hazard = (
            self._passes.first_hazardous(defect)
            if defect.verdict != Verdict.WRONG_RESULT and not defect.is_minor
            else None
        )
        seen = None if hazard and self._is_hurried else self.in_lowered_code()
        explained = None
        if hazard:
            detail = "; ".join(filter(None, (hazard.detail, seen.detail if seen else defect.detail)))
            placed = replace(hazard, detail=detail)
        elif seen:
            explained = self._of_undefined_behaviour(seen) or self._of_the_axis_analysis(seen)
            placed = explained or self._of_unwritten_memory(seen) or self._of_a_needed_pass(seen) or seen
        else:
            return None
        formerly = self.formerly(seen) if seen else None
        if formerly and (formerly.pass_name, formerly.kind) != (placed.pass_name, placed.kind):
            placed = replace(placed, formerly=replace(formerly, detail="", wrong_ir="", shape=None))
        if explained:
            return replace(placed, shape=Shape())  # its op names the bug, whichever value that goes on to spoil
        if placed.shape and placed.pass_name == LOWERING:
            return placed
        element = defect.element and defect.element[:2]
        placed = self._passes.with_shape(placed, element, has_addresses=defect.kind == UNWRITTEN)
        return replace(placed, shape=placed.shape.joined(hazard.shape)) if placed.shape and hazard else placed

    def was_left_to_the_emulator(self) -> bool:
        root = self._relowering.root
        looped = (op.name for loop in root.walk() if loop.name in (FOR, WHILE) for op in loop.walk())
        with suppress(UnjudgedError):
            run = interpret(root, self._expected.launch, programs=self._expected.programs)
            return not run.has_ended or has_partitions(root) or "ttg.global_scratch_alloc" in looped
        return True

    def formerly(self, seen: Failure | None = None) -> Failure | None:
        """Signatures before version 3 do not look into partitions, nor back from the lowered code."""
        if self._defect.kind == WRONG_VALUE and has_partitions(self._relowering.root):
            return failure_at(self._subject, self._defect, None, [], ["kernel with a warp_specialize"])
        return seen or self.in_lowered_code()


def _in_time(work: Callable[[], Failure | None], seconds: float) -> Failure | None:
    def attempt() -> Failure | None:
        with suppress(UnjudgedError):
            return work()
        return None

    return in_fork(attempt, None, seconds)


def blamed(
    defect: Defect, subject: Input, expected: Expectation, most_steps: int, seconds: float, *, is_hurried: bool = False
) -> Failure:
    """Placing it takes further compilations. If those fail or take too long, the defect stands without a place.

    In a hurry, a defect that a pass has brought in is not looked for in the lowered code too.
    """
    placed = _in_time(_Placing(defect, subject, expected, most_steps, is_hurried=is_hurried).failure, seconds)
    return placed or failure_at(subject, defect, None, [], [name_of(None)] * len(defect.sites))


def former_failure(
    defect: Defect, subject: Input, expected: Expectation, most_steps: int, seconds: float
) -> Failure | None:
    """Takes a defect that shows in TTGIR too. Returns None if signatures before version 3 name it as that does."""
    placing = _Placing(defect, subject, expected, most_steps)
    return _in_time(lambda: placing.formerly() if placing.was_left_to_the_emulator() else None, seconds)
