"""Names a bug by what stays the same each time it is hit.

Messages alone are poor keys, since unrelated bugs share the assertions in LLVM's containers and casts.
Frames alone are too, since verifier and ptxas failures have none. A signature has both.
"""

import hashlib
import re
from functools import lru_cache

from ttfuzz.store.migrations import FUNCTION_NAME, MOST_MESSAGE, with_failure
from ttfuzz.store.records import FAILURES, Cause, Frame, Outcome

VERSION = 3
_TELLING_LENGTH = 24  # an assertion in Triton's own file that is this long names its bug, wherever it was inlined
_HELPER_FILE = re.compile(r"Utility|Utils|LinearLayout|Dialect|Builtin|Operation")
_ANALYSIS = re.compile(r"AxisInfo|^dataflow::")

#: Code that many unrelated bugs pass through: containers, casts, handles, builders and pass drivers.
_GENERIC = re.compile(
    r"""^(
        std::|__gnu_cxx::|__cxa|_Unwind|pybind11::|nanobind::|operator
        |llvm::(detail::|sys::|function_ref|unique_function|report_fatal|llvm_unreachable|(dyn_)?cast|isa|Cast|Default
            |\w*(ArrayRef|Small[A-Z]\w*|Dense[A-Z]\w*|SetVector|MapVector|StringMap|[iI]list\w*|[iI]terator\w*|Pointer\w+
            |APInt|APFloat|Twine|TypeSwitch|to_vector|zip\w*|enumerate|indexed_accessor\w*|all_of|any_of)\b)
        |mlir::(detail::|impl::|OpTrait::|op_definition_impl::|Registered|Storage|emit|InFlight
            |(Op|OpState|Operation\w*|OpBuilder|ImplicitLocOpBuilder|Builder|\w*Rewriter\w*|Value\w*|OpResult|OpOperand
            |Type\w*|\w+Type|Attribute|\w+Attr|Block\w*|Region|IR\w+|\w*Range|\w*Pattern|Pass\w*)::)
        |mlir::(\w+::)+\w+(Op|OpAdaptor|Attr|Type|Trait|Interface)::(get[A-Z]\w*|get|set[A-Z]\w*|create|build|classof)$
    )""",
    re.VERBOSE,
)
_BRACKETED = re.compile(r"<[^<>]*>|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_LOCATION = re.compile(r"^([\w.+-]+):\d+: ")
_VARYING = (
    (re.compile(r"(?<=Cannot select:) \S+ [\w,]+ = ([\w:]+).*"), r" \1"),  # the node's opcode, without its operands
    (re.compile(r"loc\(.*?\)+|\S*/\S+|\bat line \d+|<unknown>:\S+"), ""),
    # A helper's symbol spells its argument types. Each gets the name of a generated kernel, whose ids thus stay.
    (FUNCTION_NAME, "@kernel"),
    (re.compile(r"'\w*'|\"\w*\""), "_"),  # but not an op's name, which has a dot
    (re.compile(r"[%#$]+[\w.#]+|0x[0-9a-f]+|\b[tv]\d+\b"), "_"),
    (re.compile(r"\b(b?fp?\d+\w*|[usib]\d+|v\d+[if]\d+)\b"), "T"),
    (re.compile(r"(?<![A-Za-z_\d])-?\d+"), "N"),
)


def _without_brackets(text: str) -> str:
    while (shorter := _BRACKETED.sub("", text)) != text:
        text = shorter
    return text


@lru_cache(maxsize=2**14)
def function_name(demangled: str) -> str:
    """Drops the return type, parameters, template arguments, lambdas and clone suffixes."""
    name = demangled.replace("(anonymous namespace)::", "")
    name = re.sub(r"operator\s*(\(\)|\[\]|[<>=!*+/&|^-]+| bool)", "operator", name)
    words = [word for word in _without_brackets(name).replace(" const", "").split() if word.strip("&*")]
    return re.sub(r"(::::.*|::\$_\d.*|::operator|\.\w+.*)$", "", words[-1]) if words else demangled


@lru_cache(maxsize=2**14)
def telling_name(demangled: str) -> str | None:
    name = function_name(demangled)
    return None if _GENERIC.match(name) else re.sub(r"^(mlir::)?(triton::)?", "", name)


def telling_frames(frames: tuple[Frame, ...]) -> list[str]:
    """Returns the functions that say where a crash is, innermost first: Triton's own, if any are on the stack."""
    specific = [(name, frame.own) for frame in frames if (name := telling_name(frame.function))]
    return list(dict.fromkeys([name for name, own in specific if own] or [name for name, _ in specific]))


def normalise(outcome: Outcome, version: int = VERSION) -> str:
    """Returns the message without line numbers, the names of values and functions, types and shapes."""
    if outcome.is_past_a_limit:
        return str(outcome.cause)
    if outcome.cause == Cause.SIGNAL:
        return outcome.signal or outcome.message
    if failure := with_failure(outcome).failure:
        return failure.headline
    message = _LOCATION.sub("", outcome.message)
    if outcome.cause != Cause.ASSERTION:  # an assertion's expression is source text, and never varies
        message = re.sub(r"'(tensor|!|vector|memref)[^']*'", "T", message)
        for pattern, replacement in _VARYING:
            message = message if pattern is FUNCTION_NAME and version == 1 else pattern.sub(replacement, message)
        message = " ".join(_without_brackets(message).split())
    return message[:MOST_MESSAGE]


def _frame_count(outcome: Outcome) -> int:
    if outcome.is_past_a_limit:
        return 0  # the stack is a sample of wherever the work happened to be
    location = _LOCATION.match(outcome.message)
    is_shared = location and (not location[1].endswith(".cpp") or _HELPER_FILE.search(location[1]))
    if outcome.cause == Cause.SIGNAL or is_shared:
        return 2
    is_own_assertion = outcome.cause == Cause.ASSERTION and outcome.frames and outcome.frames[0].own
    return 0 if is_own_assertion and len(normalise(outcome)) >= _TELLING_LENGTH else 1


def _place(outcome: Outcome, frames: list[str]) -> str:
    """Names the pass or stage, as far as it is part of the bug: targets share code, and passes share analyses."""
    if frames and _ANALYSIS.search(frames[0]):
        return "analysis"
    if outcome.pass_name:
        return outcome.pass_name.replace("TritonAMDGPUToLLVM", "TritonGPUToLLVM").removesuffix("Pass")
    return "codegen" if frames and outcome.stage in ("ptx", "amdgcn") else outcome.stage


def signature(outcome: Outcome) -> str | None:
    """Returns None unless the outcome is a failure of the compiler."""
    return finding_key(outcome) if outcome.verdict in FAILURES else None


def finding_key(outcome: Outcome, version: int = VERSION) -> str:
    """Gives a failure's signature, or the like for a refusal, which is a finding if it is a regression."""
    if version < 3 and outcome.failure and outcome.failure.formerly:
        outcome = outcome.failure.formerly.outcome(outcome.target)
    frames = telling_frames(outcome.frames)[: _frame_count(outcome)]
    return " | ".join(
        filter(None, (outcome.verdict, _place(outcome, frames), " < ".join(frames), normalise(outcome, version)))
    )


def finding_keys(outcome: Outcome) -> list[str]:
    """Gives its key, and then those that it had under earlier versions."""
    return list(dict.fromkeys(finding_key(outcome, version) for version in range(VERSION, 0, -1)))


def title(outcome: Outcome) -> str:
    where, frames = outcome.pass_name or f"stage {outcome.stage}", telling_frames(outcome.frames)
    if outcome.cause == Cause.SIGNAL:
        return f"{where}: {outcome.signal}" + (f" in {frames[0]}" if frames else "")
    if outcome.cause == Cause.ASSERTION:
        return f"{where}: assertion {normalise(outcome)}"
    return f"{where}: {(outcome.failure.headline if outcome.failure else outcome.message)[:MOST_MESSAGE]}"


def id_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:10]


def finding_id(failure: Outcome) -> str:
    """Names the first finding that has its signature."""
    return id_of(finding_key(failure))


def refusal_id(refusal: Outcome) -> str:
    """Refusals share one if their pass and message differ only in names, types and numbers."""
    return id_of(f"{_place(refusal, [])} | {normalise(refusal)}")
