"""One input under its oracles, as the worker runs it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from ttfuzz.compiler.binary.verifier import verifier
from ttfuzz.compiler.stages import InvalidModuleError
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.execution.compilation import Compilation, StoppedError
from ttfuzz.execution.diagnosis import INVALID_MODULE
from ttfuzz.execution.input import Input
from ttfuzz.execution.oracle import Oracle
from ttfuzz.execution.progress import Effort, Position, Progress, SharedPosition
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import BEFORE, FAILURES, VALIDATION, Failure, Judgement, Verdict

#: Where our frame is the last before a binding's, which has none of its own.
_CALLERS_OF_BINDINGS = ("ttfuzz.compiler.passes", "ttfuzz.compiler.stages", "ttfuzz.compiler.modules")
_FROM_CPP = (RuntimeError, MemoryError, IndexError, ValueError, OverflowError)  # what its exceptions turn into


class CompilerError(Exception):
    """The compiler did not finish. Without a verdict, its diagnostics decide between refusal and failure."""

    def __init__(self, message: str, verdict: Verdict | None = None, signal: int | None = None) -> None:
        """`signal` is for another program that died of one."""
        super().__init__(message, verdict, signal)
        self.message, self.verdict, self.signal = message, verdict, signal


@dataclass(frozen=True)
class Task(Effort):
    input: Input
    oracles: tuple[Oracle, ...] = ()

    @staticmethod
    def of(work: "Task | Input") -> "Task":
        return work if isinstance(work, Task) else Task(work)


def perform(task: Task, position: SharedPosition, feedback: FeedbackMap | None) -> Judgement | Failure | None:
    """Compiles once, and returns the first failure that an oracle finds. Raises CompilerError if that does not end."""
    position.set(Position())
    wanted = {artefact for oracle in task.oracles for artefact in oracle.needs(task.input)}
    counts = {count for oracle in task.oracles for count in oracle.pass_counts()}
    compilation = Compilation(wanted, most_passes=max(counts, default=None), pass_counts=counts, seconds=task.seconds)
    progress, judgements = _progress_of(task, position, feedback, compilation), list[Judgement]()
    if failure := _judge([each for each in task.oracles if each.runs_first], task.input, progress, BEFORE, judgements):
        return failure
    is_sparing = feedback and task.skips_verifier and not task.thorough
    with (
        suppress(StoppedError),
        _as_compiler_error(),
        verifier().only_after_changes() if is_sparing else nullcontext(),
        feedback.watching() if feedback else nullcontext(),
    ):
        task.input.compile(progress)
    later = [each for each in task.oracles if not each.runs_first]
    is_wanted = later and (not task.judges_only_new or progress.has_new_coverage())
    if is_wanted and (failure := _judge(later, task.input, progress, VALIDATION, judgements)):
        return failure
    if not judgements:
        return None
    judgement, gap = combined(judgements), task.input.gap()
    return replace(judgement, judged=False, reason=gap, is_partial=True) if gap and judgement.judged else judgement


def combined(judgements: Sequence[Judgement]) -> Judgement:
    return Judgement(
        all(each.judged for each in judgements),
        next((each.reason for each in judgements if each.reason), ""),
        sum(each.seconds for each in judgements),
        next((each.through for each in judgements if each.through), None),
        next((each.llvm_reason for each in judgements if each.llvm_reason), ""),
        any(each.is_invented for each in judgements),
        all(each.agrees for each in judgements) and any(each.is_partial for each in judgements),
        next((each.front_end_reason for each in judgements if each.front_end_reason), ""),
    )


def _progress_of(task: Task, position: SharedPosition, feedback: FeedbackMap | None, made: Compilation) -> Progress:
    return Progress(task, task.input.target_name(), position, feedback, made, may_skip_llvm=task.input.may_skip_llvm)


def _judge(
    oracles: list[Oracle], subject: Input, progress: Progress, stage: str, judgements: list[Judgement]
) -> Failure | None:
    for oracle in oracles:
        started = time.process_time()
        progress.publish(stage)
        try:
            result = oracle.judge(subject, progress.compilation)
        except UnjudgedError as error:
            result = Judgement(False, str(error))
        _check_answer(oracle, result)
        progress.publish(oracle.stage or progress.stage)
        if isinstance(result, Failure):
            if progress.trace and result.passes_before is not None:
                progress.trace.end_at_pass(result.passes_before)
            return result
        if result:
            judgements.append(replace(result, seconds=time.process_time() - started))
    return None


def _check_answer(oracle: Oracle, answer: object) -> None:
    """A plug-in's `False`, or its failure that is none, would otherwise count as a pass."""
    if not isinstance(answer, Judgement | Failure | None):
        raise InputError(f"the {oracle.name} oracle returned {answer!r:.80}, and not AGREES, a Failure or None")
    if isinstance(answer, Failure) and answer.verdict not in FAILURES:
        raise InputError(
            f"the {oracle.name} oracle returned a Failure whose verdict, {answer.verdict!s:.80}, is no failure"
        )


def collect(subject: Input, compilation: Compilation) -> Compilation:
    """Compiles in this process for the artefacts alone. If the compiler fails, those that it had made remain."""
    with suppress(CompilerError, StoppedError), _as_compiler_error():
        subject.compile(_progress_of(Task(subject), SharedPosition(), None, compilation))
    return compilation


@contextmanager
def _as_compiler_error() -> Iterator[None]:
    try:
        yield
    except (CompilerError, InputError):
        raise
    except InvalidModuleError:
        raise CompilerError(INVALID_MODULE) from None
    except Exception as error:
        if _raised_by_ttfuzz(error):
            raise
        raise CompilerError(_describe(error)) from error


def _raised_by_ttfuzz(error: Exception) -> bool:
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    assert traceback
    module = traceback.tb_frame.f_globals.get("__name__", "")
    return module.startswith("ttfuzz.") and not (module in _CALLERS_OF_BINDINGS and isinstance(error, _FROM_CPP))


def _describe(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__}: {getattr(error, 'error_message', None) or error}"
