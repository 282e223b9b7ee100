"""Reads the files that users name: kernel files, IR in its many wrappings, corpus entries and crash files."""

import ast
import re
import warnings
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.harness import llvm, parser, passes
from ttfuzz.harness.capture import captured_kernels, is_script
from ttfuzz.harness.ir_case import IrCase
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelHarness, KernelJob, has_computed_target
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.lowering import Lowering
from ttfuzz.harness.registry import HARNESSES
from ttfuzz.harness.worker import in_fork
from ttfuzz.ir import extract
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import kernel_file
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import decode_python, read_bytes

HARNESS_BY_SUFFIX = {
    **dict.fromkeys((".mlir", ".ttir", ".ttgir", ".source"), "passes"),
    **dict.fromkeys((".ll", ".llir"), "llvm"),
    ".py": "kernel",
}
#: How libFuzzer names its artifacts and its corpus, and AFL++ its queue, crashes and hangs.
_ENGINE_FILE = re.compile(r"(crash|timeout|oom|leak|slow-unit|minimized-from)-[^.]*|(.*-)?[0-9a-f]{40}|id[:_]\d{6}.*")
_KERNEL_CODE = re.compile(r"@triton\.jit|def kernel\(")
_WHAT_IS_TAKEN = (
    "a kernel file or script (.py), text with MLIR or LLVM IR in it, a corpus entry, a finding, "
    "or an engine's raw input (crash-*, id:*, or any file with --harness)"
)


@dataclass(frozen=True)
class Request:
    """What the user said about all inputs."""

    harness: str | None = None
    target: str | None = None
    passes: tuple[str, ...] | None = None
    limits: Limits = field(default_factory=Limits)  # for executing a script


_NOTHING_SAID = Request()


@dataclass(frozen=True)
class Input:
    """One kernel or module."""

    jobs: list[Job]  # the ways to run it; the first that fails, or else the last, gives its outcome
    section: int | None = None
    note: str | None = None  # how it was read, where its file does not make that plain


def is_from_engine(path: Path) -> bool:
    return bool(_ENGINE_FILE.fullmatch(path.name))


def is_python(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def is_kernel_file(text: str) -> bool:
    return bool(re.search(r"^def kernel\(", text, re.MULTILINE)) and is_python(text)


def recognise(path: Path, data: bytes) -> str | None:
    """The harness for a file with no entry header: by its content, or else by its suffix. None if neither tells."""
    if path.name.endswith(parser.SUFFIX):
        return "parser"
    text, by_suffix = extract.decode_text(data), HARNESS_BY_SUFFIX.get(path.suffix.lower())
    if (by_suffix == "kernel" and is_python(text)) or is_kernel_file(text):
        return "kernel"
    if by_suffix == "kernel" and _KERNEL_CODE.search(text):
        return "kernel"  # its syntax error is what the user needs to hear
    if by_suffix == "llvm" and extract.looks_like_llvm(text):
        return "llvm"
    if extract.looks_like_mlir(text):
        return "passes"
    return "llvm" if extract.looks_like_llvm(text) else by_suffix


def _refusal(data: bytes) -> InputError:
    if _KERNEL_CODE.search(extract.decode_text(data)):
        return InputError("holds Python and no IR; save the Python alone as a .py file, since it would be executed")
    if data.startswith(b"PK\3\4") and b"batch.json" in data:
        return InputError(f"is a batch, which `ttfuzz check` takes; this command takes {_WHAT_IS_TAKEN}")
    what = "holds no kernel and no IR" if data.strip() else "is empty"
    return InputError(f"{what}; this command takes {_WHAT_IS_TAKEN}")


def mlir_sources(data: bytes) -> list[extract.Source]:
    if not (sources := extract.mlir_sources(extract.decode_text(data))):
        raise InputError("holds no module")
    return sources


def llvm_sources(data: bytes) -> list[extract.Source]:
    if not (sources := extract.llvm_sources(extract.decode_text(data))):
        raise InputError("holds no module")
    return sources


def read_inputs(path: Path, request: Request = _NOTHING_SAID) -> list[Input]:
    """Errors do not name the file: the caller does."""
    data = read_bytes(path)
    if has_header(data) and request.harness != "parser":
        return [Input([entry_job(Entry.from_bytes(data), request)])]
    kind = recognise(path, data)
    if not (kind or request.harness or is_from_engine(path)):
        raise _refusal(data)
    harness = request.harness or kind or "kernel"
    if request.passes is not None and harness in ("kernel", "parser"):
        raise InputError(f"--passes is for IR and the passes harness, not the {harness} harness")
    is_raw = is_from_engine(path) or not path.suffix
    if kind and harness != kind and {harness, kind} != {"parser", "passes"} and not is_raw:
        raise InputError(f"this is input for the {kind} harness, not for {harness}")

    if harness == "kernel" and kind == "kernel":
        return _python_inputs(path, decode_python(data), request)
    if harness == "kernel":
        job = entry_job(KernelHarness(DEFAULT_TARGETS).canonical(data), request)
        return [Input([job], note="read as raw bytes, the choices from which the generator built a kernel")]
    if harness == "parser" and (kind == "parser" or is_raw or has_header(data)):
        job = parser.ParserHarness(DEFAULT_TARGETS).job(data, thorough=True)
        return [Input([job], note=None if kind == "parser" else "read as raw text for the parser")]
    return _ir_inputs(data, harness, request)


def _python_inputs(path: Path, text: str, request: Request) -> list[Input]:
    if is_script(text):
        kernels = captured_kernels(path, request.target, request.limits)
        return [Input([KernelJob(each)], at if len(kernels) > 1 else None) for at, each in enumerate(kernels, 1)]
    filename, target = str(path.absolute()), request.target
    if not target and has_computed_target(text):
        target = in_fork(lambda: str(load_kernel(text, filename).target), None, request.limits.seconds)
    return [Input([KernelJob(text, filename, target)])]


def _ir_inputs(data: bytes, harness: str, request: Request) -> list[Input]:
    text, found = extract.decode_text(data), list[tuple[extract.Source, list[Job], str | None]]()
    sources = [] if harness == "llvm" else mlir_sources(data)
    with closing(Lowering([], lambda: None)) as lowering:
        found += [(source, *_mlir_jobs(source, harness, request, lowering)) for source in sources]
    is_prose = any(each.line for each in sources) and "IR Dump " not in text
    if harness == "llvm" or (is_prose and not (request.harness or request.passes) and extract.looks_like_llvm(text)):
        for source in llvm_sources(data):
            cases = llvm.cases_of(source, request.target, request.passes)
            found.append((source, [llvm.LlvmJob(case) for case in cases], None))
    found.sort(key=lambda each: each[0].line or 0)
    unrun = "the Python beside it was not run" if found[0][0].line and "@triton.jit" in text else None
    return [Input(jobs, at if len(found) > 1 else None, note or unrun) for at, (_, jobs, note) in enumerate(found, 1)]


def _mlir_jobs(
    source: extract.Source, harness: str, request: Request, lowering: Lowering
) -> tuple[list[Job], str | None]:
    """Also returns a note for the user."""
    if harness == "parser":
        return [parser.ParserJob(source.text.encode())], None
    cases, flaw = passes.sound_cases(passes.cases_of(source, request.target, request.passes), lowering)
    jobs: list[Job] = []
    for case in cases:
        # A lit test may name test-only passes, and may expect a pass to decline its input.
        is_run_line = request.passes is None and case.passes in source.run_lines
        jobs.append(passes.PassesJob(case, is_run_line or request.passes is not None, is_mutant=is_run_line))
    if source.reproducer and request.passes is None:  # its pipeline has the options that a dump does not show
        jobs += [passes.PassesJob(each, is_mutant=True) for each in passes.cases_of(source.reproducer, request.target)]
    return jobs, flaw and f"not sent on from its RUN line down the stock pipeline, since {flaw}"


def entry_job(entry: Entry, request: Request = _NOTHING_SAID) -> Job:
    if entry.harness not in HARNESSES or request.harness not in (None, entry.harness):
        raise InputError(f"this is an entry of the {entry.harness} harness")
    if entry.harness == "kernel":
        return KernelJob(kernel_file(codec.from_entry(entry)), target=request.target)
    if entry.harness == "parser":
        return parser.ParserJob(entry.body)
    case = IrCase.from_entry(entry, entry.harness)
    case = replace(case, target=request.target or case.target, passes=request.passes or case.passes)
    return llvm.LlvmJob(case) if entry.harness == "llvm" else passes.PassesJob(case, is_mutant=True)
