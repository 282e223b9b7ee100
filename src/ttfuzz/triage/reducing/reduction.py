"""Reduces a failure level by level: its history, the input, the pass list, and the IR before the failing pass."""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.execution.trace import TracedStep
from ttfuzz.inputs.ir_case import IrCase, IrInput
from ttfuzz.inputs.llvm import UNOPTIMISED, LlvmInput
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.inputs.roles import Launchable, Reportable
from ttfuzz.shrink.reducer import shortest_sublist
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import LAUNCH, Explanation, OracleName, Reduction, Reproduction
from ttfuzz.triage.reducing.same_bug import SameBug
from ttfuzz.triage.replay import Replay

_SOURCE_SHARE = 0.7  # of the time, so that some is left for the IR


@dataclass
class Reduced:
    """`main` is of the input's own kind. `lower` is later IR that fails by itself."""

    main: Input
    record: Reduction
    lower: Input | None = None
    history: list[Input] = field(default_factory=list)
    script: str | None = None  # needs only Triton, and PyTorch and a GPU if it launches the kernel
    script_files: dict[str, bytes] = field(default_factory=dict)  # that it reads
    explanation: Explanation = field(default_factory=Explanation)
    description: str = ""  # in its author's words: a title, and after it any paragraphs

    def files(self) -> dict[str, bytes]:
        files = {f"reduced{each.suffix}": each.file()[1] for each in (self.main, self.lower) if each}
        files |= self.script_files
        return files | {f"history/{at:03}{each.suffix}": each.file()[1] for at, each in enumerate(self.history)}


@dataclass
class _Levels:
    replay: Replay
    same_bug: SameBug
    should_stop: Callable[[], bool]
    profile: Profile | None

    def holds(self, subject: Input, *, fresh: bool = False) -> bool:
        return self.same_bug(replace(self.replay, input=subject).up_to(self.same_bug.wanted), fresh=fresh)

    def shrunk(self, subject: Input) -> Input:
        """A quick look will do for each candidate, so long as the last one has the very signature."""
        quick, accepted = replace(self, replay=self.replay.quick(self.same_bug.wanted)), [subject]

        def seems_to_hold(candidate: Input) -> bool:
            if holds := quick.holds(candidate):
                accepted.append(candidate)
            return holds

        def reduced(start: Input, holds: Callable[[Input], bool]) -> Input | None:
            smaller = start.shrunk(Shrinking(holds, self.should_stop, self.same_bug.wanted, self.profile))
            return smaller if smaller == subject or self.holds(smaller, fresh=True) else None

        if smaller := reduced(subject, seems_to_hold):
            return smaller
        # Some step has lost the bug, so it goes back to the one before and is careful from there.
        last = accepted[bisect_left(accepted, True, lo=1, key=lambda each: not self.holds(each, fresh=True)) - 1]
        whole = replace(self, replay=self.replay.unplaced(self.same_bug.wanted))
        is_screened = quick.replay.task().oracles != whole.replay.task().oracles
        careful = (lambda each: quick.holds(each) and whole.holds(each)) if is_screened else self.holds
        return reduced(last, careful) or last

    def _holds_after(self, history: Sequence[Input]) -> bool:
        return self.same_bug(replace(self.replay, history=tuple(history)), fresh=True)

    def shorten_history(self) -> None:
        kept = shortest_sublist(self.replay.history, self._holds_after, self.should_stop)
        self.replay = replace(self.replay, history=tuple(kept))

    def shrink_history(self, main: Input) -> list[Input]:
        self.replay, history = replace(self.replay, input=main), list(self.replay.history)
        for at, earlier in enumerate(self.replay.earlier):

            def holds(smaller: Input, at: int = at) -> bool:
                return self._holds_after([*history[:at], smaller, *history[at + 1 :]])

            history[at] = earlier.shrunk(Shrinking(holds, self.should_stop, self.same_bug.wanted))
        return history

    def lower(self, subject: Input) -> Input | None:
        """Returns the latest IR that still fails by itself, with the fewest passes."""
        # IR that has lost a wait or a barrier would race by its own fault.
        has_launching_oracle = self.replay.oracle in (OracleName.GPU, OracleName.EMULATOR)
        is_launched = has_launching_oracle or self.same_bug.wanted.stage == LAUNCH
        if self.replay.earlier or self.should_stop() or is_launched:
            return None
        with self.same_bug.traced(replace(self.replay, input=subject).quick(self.same_bug.wanted)) as trace:
            start = next(
                filter(self.holds, self._starts(trace.steps() if trace else [], Launchable.of(subject).origin())), None
            )
        if not start or start.harness != MlirInput.harness or not (passes := start.case.passes):
            return start
        kept = shortest_sublist(passes, lambda kept: self.holds(start.changed(passes=tuple(kept))), self.should_stop)
        return start.changed(passes=tuple(kept))

    def _starts(self, steps: list[TracedStep], origin: str | None) -> Iterator[IrInput]:
        wanted, passes = self.same_bug.wanted, [step for step in steps if step.pass_text]

        def case(step: TracedStep, schedule: tuple[str, ...] | None) -> IrCase:
            return IrCase(step.path.read_text(), wanted.target or "", schedule, origin=origin)

        if wanted.stage in ASSEMBLY_STAGES + BINARY_STAGES:
            yield from [LlvmInput(case(step, UNOPTIMISED)) for step in steps if step.stage in ASSEMBLY_STAGES][:1]
        elif wanted.pass_name and passes:
            for count in [*(count for count in (1, 2, 4, 8, 16, 32) if count < len(passes)), len(passes)]:
                yield MlirInput(case(passes[-count], tuple(step.pass_text for step in passes[-count:])))
        elif first := next((step for step in passes if step.stage == "llir"), None):
            yield MlirInput(case(first, None))


def reduce_failure(
    replay: Replay,
    same_bug: SameBug,
    seconds: float,
    profile: Profile | None = None,
    known: Reproduction | None = None,
    *,
    keeps_source: bool = False,
    keeps_ir: bool = False,
) -> Reduced | None:
    """Returns None if it fails neither alone nor after its history, and the best so far when the time is up.

    `known` is its rate when it was confirmed. With `keeps_source`, only the IR below a kernel is reduced. With
    `keeps_ir` that IR stays as the reduced kernel gives it.
    """
    started, main = time.monotonic(), replay.input

    def after(share: float) -> Callable[[], bool]:
        return lambda: time.monotonic() - started > share * seconds

    replay, rate = same_bug.establish(replay, [True] * 2 if known and 1 < known.reproduced == known.tries else [])
    if not rate.reproduced:
        return None
    levels, is_cut_short = _Levels(replay, same_bug, after(1 if keeps_ir else _SOURCE_SHARE), profile), False
    levels.shorten_history()
    later = None if main.is_source else levels.lower(main)
    if main.is_source or (later and later.harness != main.harness):
        main = main if keeps_source else levels.shrunk(main)
        is_cut_short, levels.should_stop = levels.should_stop(), after(1)
        lower = levels.lower(main)
        lower = levels.shrunk(lower) if lower and not keeps_ir else lower
    else:
        levels.should_stop = after(1)
        main, lower = levels.shrunk(later or main), None
    history = levels.shrink_history(main)
    record = Reduction(
        reproduction=rate,
        **Reportable.of(main).sizes() | (Reportable.of(lower).sizes() if lower else {}),
        history=len(history),
        runs=same_bug.runs,
        seconds=round(time.monotonic() - started, 1),
        is_complete=not (is_cut_short or levels.should_stop()),
    )
    return Reduced(main, record, lower, history)
