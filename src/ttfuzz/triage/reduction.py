"""Reduces a failure level by level: its history, the kernel, the pass list, and the IR before the failing pass."""

import dataclasses
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.harness.checked import Checked, unchecked
from ttfuzz.harness.ir_case import IrCase
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.llvm import UNOPTIMISED, LlvmJob
from ttfuzz.harness.lowering import Lowering
from ttfuzz.harness.parser import ParserJob
from ttfuzz.harness.passes import PassesJob
from ttfuzz.harness.trace import TracedStep
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.extract import is_ttgir
from ttfuzz.oracles.determinism import Repeated
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.program.launch import origin_in
from ttfuzz.program.profiles import keeps
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import LAUNCH, PARSE, Cause, Reduction, Reproduction, Verdict
from ttfuzz.triage.reducer import shortest_sublist
from ttfuzz.triage.same_bug import SameBug
from ttfuzz.triage.shrink.llvm_ir import instruction_count, reduce_llvm
from ttfuzz.triage.shrink.modules import op_count, reduce_module
from ttfuzz.triage.shrink.programs import reduce_program
from ttfuzz.triage.shrink.sources import reduce_source, statement_count
from ttfuzz.triage.shrink.texts import reduce_text

_KERNEL_SHARE = 0.7  # of the time, so that some is left for the IR


@dataclass
class Reduced:
    """`main` is of the input's own kind. `lower` is the IR that fails by itself, where `main` is a kernel."""

    main: Job
    record: Reduction
    lower: Job | None = None
    history: list[Job] = field(default_factory=list)
    script: str | None = None  # needs only Triton

    def files(self) -> dict[str, bytes]:
        files = {f"reduced{job.suffix}": job.file()[1] for job in (self.main, self.lower) if job}
        return files | {f"history/{at:03}{job.suffix}": job.file()[1] for at, job in enumerate(self.history)}


class _Levels:
    def __init__(self, job: Job, same_bug: SameBug, should_stop: Callable[[], bool], profile: Profile | None) -> None:
        self._job = job
        self._profile = profile
        self._same_bug = same_bug
        self._wanted = same_bug.wanted
        self.should_stop = should_stop
        self.history: list[Job] = []
        self.lowering = Lowering([], lambda: None)
        self.ops: int | None = None

    def holds(self, job: Job, *, fresh: bool = False) -> bool:
        """Later stages cannot fail in this way, so they are not run."""
        is_early = self._wanted.stage in ("ttir", "ttgir", "llir") and self._wanted.verdict == Verdict.COMPILE_CRASH
        job = self.checked(dataclasses.replace(job, last_stage=self._wanted.stage) if is_early else job)
        return self._same_bug.after(self.history, job) if self.history else self._same_bug(job, fresh=fresh)

    def fewer_before(self) -> None:
        """The determinism oracle brings its own history."""
        if isinstance(job := self._job, Repeated):

            def holds(kept: list[Job]) -> bool:
                return self._same_bug(dataclasses.replace(job, history=tuple(kept)), fresh=True)

            self._job = dataclasses.replace(job, history=tuple(shortest_sublist(job.history, holds, self.should_stop)))

    def smaller_history(self, main: Job) -> None:
        for at, earlier in enumerate(self.history):

            def holds(spec: ProgramSpec, at: int = at) -> bool:
                history = [*self.history[:at], KernelJob(kernel_file(spec)), *self.history[at + 1 :]]
                return self._same_bug.after(history, self.checked(main))

            if isinstance(earlier, KernelJob) and (spec := embedded_spec(earlier.text)):
                self.history[at] = KernelJob(kernel_file(reduce_program(spec, holds, self.should_stop)))

    def earlier_inputs(self) -> list[Job]:
        return list(self._job.history) if isinstance(self._job, Repeated) else self.history

    def checked(self, job: Job) -> Job:
        """Under the same oracle as the input."""
        return dataclasses.replace(self._job, inner=job) if isinstance(self._job, Checked) else job

    def kernel(self, job: KernelJob) -> KernelJob:
        def holds(text: str) -> bool:
            return self.holds(dataclasses.replace(job, text=text))

        if spec := embedded_spec(job.text):
            text = kernel_file(
                reduce_program(
                    spec,
                    lambda spec: keeps(spec, self._profile) and holds(kernel_file(spec)),
                    self.should_stop,
                    self._profile,
                )
            )
        else:
            text = reduce_source(job.text, holds, self.should_stop)
        return dataclasses.replace(job, text=text)

    def lower(self, job: Job, origin: str | None) -> Job | None:
        """The latest IR that still fails by itself, with the fewest passes."""
        with self._same_bug.traced(self.checked(job)) as trace:
            steps = trace.steps() if trace else []
            starts = (each for each in self._starts(steps, origin) if self.holds(each))
            start = next(starts, None)
        if isinstance(start, PassesJob) and start.case.passes:
            case = start.case
            passes = shortest_sublist(
                case.passes or (), lambda kept: self.holds(_scheduled(case, kept)), self.should_stop
            )
            return _scheduled(case, passes)
        return start

    def _starts(self, steps: list[TracedStep], origin: str | None) -> list[Job]:
        target = self._wanted.target or ""
        if self._wanted.stage in ASSEMBLY_STAGES + BINARY_STAGES:
            given = [step for step in steps if step.stage in ASSEMBLY_STAGES]
            return [LlvmJob(IrCase(step.path.read_text(), target, UNOPTIMISED, origin=origin)) for step in given[:1]]
        passes = [step for step in steps if step.pass_text]
        counts = [count for count in (1, 2, 4, 8, 16, 32) if count < len(passes)] + [len(passes)] * bool(passes)
        in_a_pass = [(passes[-n], tuple(step.pass_text for step in passes[-n:])) for n in counts]
        after_the_passes = [(step, None) for step in passes if step.stage == "llir"][:1]
        return [
            PassesJob(IrCase(step.path.read_text(), target, schedule, origin=origin))
            for step, schedule in (in_a_pass if self._wanted.pass_name else after_the_passes)
        ]

    def module(self, job: PassesJob) -> Job:
        def with_text(text: str) -> PassesJob:
            return dataclasses.replace(job, case=replace(job.case, text=text))

        def holds(text: str) -> bool:
            return is_ttgir(text) == was_ttgir and self.holds(with_text(text))

        was_ttgir = is_ttgir(job.case.text)
        generic = None if self._wanted.stage == PARSE else self.lowering.generic_form(job.case.text)
        if not generic or not holds(generic):
            text = reduce_text(
                job.case.text.encode(), lambda data: holds(data.decode(errors="replace")), self.should_stop
            )
            return with_text(text.decode(errors="replace"))
        smallest = reduce_module(generic, holds, self.should_stop)
        self.ops = op_count(mlir_parser.parse_module(smallest).root)
        forms = (*self.lowering.custom_forms([smallest]), mlir.with_layout_aliases(smallest))
        return with_text(next(filter(holds, forms), smallest))

    def llvm(self, job: LlvmJob) -> Job:
        def with_text(text: str) -> LlvmJob:
            return dataclasses.replace(job, case=replace(job.case, text=text))

        text = reduce_llvm(job.case.text, lambda text: self.holds(with_text(text)), self.should_stop)
        self.ops = instruction_count(text)
        return with_text(text)

    def ir(self, job: Job) -> Job:
        if isinstance(job, ParserJob):
            return ParserJob(reduce_text(job.text, lambda text: self.holds(ParserJob(text)), self.should_stop))
        smaller = (
            self.module(job) if isinstance(job, PassesJob) else self.llvm(job) if isinstance(job, LlvmJob) else job
        )
        return smaller if self.holds(smaller, fresh=True) else job


def _scheduled(case: IrCase, passes: Sequence[str]) -> PassesJob:
    return PassesJob(replace(case, passes=tuple(passes)))


def reduce_failure(
    job: Job,
    same_bug: SameBug,
    seconds: float,
    history: Sequence[Job] = (),
    profile: Profile | None = None,
) -> Reduced | None:
    """None if it fails neither alone nor after its history. When the time is up, it gives the best so far."""
    started = time.monotonic()

    def after(share: float) -> Callable[[], bool]:
        return lambda: time.monotonic() - started > share * seconds

    levels, main, lower = _Levels(job, same_bug, after(_KERNEL_SHARE), profile), unchecked(job), None
    is_costly = same_bug.wanted.cause in (Cause.TIME, Cause.MEMORY) or same_bug.wanted.verdict == Verdict.RUNTIME_CRASH
    rate = same_bug.measure(job, is_costly=is_costly)
    if not rate.reproduced:
        if not history or not same_bug.after(history, job):
            return None
        levels.history = shortest_sublist(history, lambda kept: same_bug.after(kept, job), levels.should_stop)
        rate = Reproduction(1, 1)
    try:
        levels.fewer_before()
        if isinstance(main, KernelJob):
            smaller = levels.kernel(main)
            main = smaller if smaller == main or levels.holds(smaller, fresh=True) else main
        levels.should_stop = after(1)
        if isinstance(main, KernelJob):
            is_final = levels.history or levels.should_stop() or same_bug.wanted.stage == LAUNCH
            lower = None if is_final else levels.lower(main, origin_in(main.text))
            lower = lower and levels.ir(lower)
        elif isinstance(main, PassesJob | LlvmJob):
            main = levels.ir((not levels.history and levels.lower(main, main.case.origin)) or main)
        else:
            main = levels.ir(main)
        levels.smaller_history(main)
    finally:
        levels.lowering.close()
    last = lower or main
    record = Reduction(
        reproduction=rate,
        statements=statement_count(main.text) if isinstance(main, KernelJob) else None,
        ops=levels.ops,
        passes=last.case.passes if isinstance(last, PassesJob) else None,
        history=len(levels.earlier_inputs()),
        runs=same_bug.runs,
        seconds=round(time.monotonic() - started, 1),
        is_complete=not levels.should_stop(),
    )
    return Reduced(main, record, lower, levels.earlier_inputs())
