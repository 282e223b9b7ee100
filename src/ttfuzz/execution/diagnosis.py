"""Reads the way a compilation ended, and decides whether the compiler failed or only refused."""

import re
import signal

from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death
from ttfuzz.store.records import FRONT_END, LAUNCH, PARSE, Cause, Failure, Frame, OracleName, Verdict

_ASSERTION = re.compile(r"([^\s:/]+):(\d+): .*?: Assertion `(.*?)' failed\.$", re.MULTILINE | re.DOTALL)
_UNREACHABLE = re.compile(r"(?:^(.*)\n)?UNREACHABLE executed(?: at \S*?([^\s/]+:\d+))?!", re.MULTILINE)
_FATAL_ERROR = re.compile(r"LLVM ERROR: (.*)|(terminate called .*(?:\n +what\(\):.*)?)")
_PTXAS_ERROR = re.compile(r"^ptxas\S* .*?(?:error|fatal) +: (.*)", re.MULTILINE)
_ERROR = re.compile(r"error: (?<![^ \n]error: )(.*)")
_SANITIZER = re.compile(r"ERROR: (AddressSanitizer: (?:attempting )?[\w-]+) ?(.*)")
_PRINTED_FRAME = re.compile(r"(?m)^ *#?(\d+) +(?:\S+ +)?0x[0-9a-f]+ (?:in )?(.*)")
_RUNTIME_FRAME = re.compile(
    r"libc\.so|libc-|libasan|libsanitizer|sanitizer_common|__asan|__interceptor|__GI_|\./(nptl|signal|stdlib|assert)/"
    r"|SignalHandler|PrintStackTrace|\b(raise|abort|gsignal|__assert_fail\w*|__restore_rt)\b"
)
_BROKEN_MODULE = "Broken module found"  # how LLVM's parser refuses invalid IR that has debug information
_PIPELINE_FAILED = "Failures have been detected while processing an MLIR pass pipeline"
#: A diagnostic that states a limit or an unsupported use is a refusal, not a bug.
_REFUSAL = re.compile(
    r"unsupported|not (yet |currently )?(supported|implemented)|(does not|doesn't|do not|don't|only) support"
    r"|cannot (be combined|summarize)|\bNYI\b|insufficient registers|register allocation failed|out of resource"
    r"|too (much|many|large)|exceeds|requires (\.target|num_warps)"
    r"|failed to infer (return|block argument) type\b|found conflicting encodings",  # of Gluon's automatic layouts
    re.IGNORECASE,
)
INVALID_MODULE = "the front end has built IR that does not verify"
#: MLIR words these itself. What a verifier of Triton's says is meant for the user, and is a refusal.
_BROKEN_RULE = re.compile(
    r"op (operand|result) #\d+ must be|op requires the same|failed to verify that|does not dominate"
    r"|control flow edge|type mismatch|are cast incompatible|doesn't match function result type"
)
_MOST_MESSAGE = 600

Diagnosis = tuple[Verdict, Cause, str]


def _one_line(text: str) -> str:
    return " ".join(text.split())[:_MOST_MESSAGE]


def first_error(stderr: str) -> str | None:
    errors = ("ptxas" in stderr and _PTXAS_ERROR.findall(stderr)) or _ERROR.findall(stderr)
    return next((_one_line(error) for error in errors if _PIPELINE_FAILED not in error), None)


def diagnose_error(stage: str, error: str, stderr: str, verdict: Verdict | None = None) -> Diagnosis:
    """The compiler raised an exception whose text is `error`, or printed an error and went on."""
    if stage == LAUNCH and verdict:  # the compiler has done its part, and what it has printed is beside the point
        return verdict, Cause.DIAGNOSTIC, _one_line(error)
    if not verdict and (report := sanitizer_failure(stderr)):
        return report.verdict, Cause.FATAL_ERROR, report.outcome(None).message
    message = first_error(error) or first_error(stderr) or _one_line(error)
    if verdict and verdict not in (Verdict.REJECTED, Verdict.COMPILE_CRASH):  # the round trip's own words
        has_reason = stage == "reparse" and message != error
        return verdict, Cause.DIAGNOSTIC, f"{error}: {message}" if has_reason else _one_line(error)
    if error == INVALID_MODULE and _BROKEN_RULE.search(message):
        return Verdict.COMPILE_CRASH, Cause.DIAGNOSTIC, message
    if verdict or stage in (FRONT_END, PARSE):
        return verdict or Verdict.REJECTED, Cause.DIAGNOSTIC, message
    # Where signals cannot be let through, MLIR reports a crash as a failure and only its text tells.
    cause, last_words = _last_words(stderr) or (Cause.DIAGNOSTIC, message)
    is_refusal = cause == Cause.DIAGNOSTIC and _REFUSAL.search(message)
    return Verdict.REJECTED if is_refusal else Verdict.COMPILE_CRASH, cause, last_words


def diagnose_death(stage: str, death: Death, stderr: str, limits: Limits) -> Diagnosis:
    if death.exceeded == Cause.TIME:
        return Verdict.COMPILE_TIMEOUT, Cause.TIME, f"still in stage {stage} after {limits.seconds:g} s"
    if death.exceeded == Cause.MEMORY:
        return Verdict.COMPILE_CRASH, Cause.MEMORY, f"more than {limits.memory >> 20} MB of memory in stage {stage}"
    if report := sanitizer_failure(stderr):
        return report.verdict, Cause.FATAL_ERROR, report.outcome(None).message
    if stage == PARSE and _BROKEN_MODULE in stderr:
        return Verdict.REJECTED, Cause.DIAGNOSTIC, _one_line(stderr)
    if last_words := _last_words(stderr):
        return Verdict.COMPILE_CRASH, *last_words
    if death.signal:
        return Verdict.COMPILE_CRASH, Cause.SIGNAL, signal.strsignal(death.signal) or f"signal {death.signal}"
    # LLVM's backends print an error and call `exit`.
    return diagnose_error(stage, f"the process exited with status {death.exit_code}", stderr)


def sanitizer_failure(stderr: str) -> Failure | None:
    """Reads the report of a Triton that was built with AddressSanitizer."""
    if not (match := _SANITIZER.search(stderr)):
        return None
    access = re.search(r"(?m)^(READ|WRITE) of size \d+", stderr)
    kind, detail = (f"{match[1]} {access[1].lower()}", access[0]) if access else (match[1], match[2])
    return Failure(oracle=OracleName.COMPILER, verdict=Verdict.SANITIZER_FAILURE, kind=kind, detail=detail)


def printed_frames(stderr: str) -> tuple[Frame, ...]:
    """Reads the first stack that AddressSanitizer or LLVM has printed. Without symbols, offsets are names."""
    frames: list[Frame] = []
    for at, (number, text) in enumerate(_PRINTED_FRAME.findall(stderr)):
        if at and number == "0":
            break
        place = re.search(r"\(\S*?([^/\s]+)\+0x([0-9a-f]+)\)", text)
        name = re.sub(r" ?(\(\S+\+0x[0-9a-f]+\)|\(BuildId.*| \S*(/|:\d+)\S*$|\+ \d+$)", "", text).strip()
        if not _RUNTIME_FRAME.search(text) and (name or place):
            library, offset = (place[1], int(place[2], 16)) if place else ("", 0)
            is_own = not re.match("(mlir|llvm)::(?!triton)", name)
            frames.append(Frame(name or f"{library}@{offset:x}".replace(".", "_"), library, offset, is_own))
    return tuple(frames)


def _last_words(stderr: str) -> tuple[Cause, str] | None:
    end = stderr.rfind("Assertion `")
    if end >= 0 and (match := _ASSERTION.search(stderr, stderr.rfind("\n", 0, end) + 1)):
        return Cause.ASSERTION, _one_line(f"{match[1]}:{match[2]}: {match[3]}")
    if match := _UNREACHABLE.search(stderr):
        return Cause.FATAL_ERROR, _one_line(f"{match[2] or 'LLVM'}: unreachable: {match[1] or ''}")
    if match := _FATAL_ERROR.search(stderr):
        return Cause.FATAL_ERROR, _one_line(match[1] or match[2])
    return None
