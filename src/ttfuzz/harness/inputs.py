"""Reads the files that users name: kernel files, IR in its many wrappings, corpus entries and crash files."""

import re
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.harness import llvm, parser, passes
from ttfuzz.harness.capture import captured_kernels, is_script
from ttfuzz.harness.ir_case import IrCase
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelHarness, KernelJob
from ttfuzz.harness.registry import HARNESSES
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
_PROSE_SUFFIXES = (".txt", ".log", ".md", ".out", ".err")


@dataclass(frozen=True)
class Request:
    """What the user said about all inputs."""

    harness: str | None = None
    target: str | None = None
    passes: tuple[str, ...] | None = None


_NOTHING_SAID = Request()


@dataclass(frozen=True)
class Input:
    """One kernel or module."""

    jobs: list[Job]  # the ways to run it; the first that fails, or else the last, gives its outcome
    section: int | None = None


def recognise(path: Path, data: bytes) -> str | None:
    """The harness for a file with no entry header. None for bytes that look like nothing."""
    if path.name.endswith(parser.SUFFIX):
        return "parser"
    if known := HARNESS_BY_SUFFIX.get(path.suffix.lower()):
        return known
    text = extract.decode_text(data)
    if extract.looks_like_mlir(text):
        return "passes"
    if extract.looks_like_llvm(text):
        return "llvm"
    return "kernel" if _is_kernel_file(text) else None


def _is_kernel_file(text: str) -> bool:
    return bool(re.search(r"^def kernel\(", text, re.MULTILINE))


def mlir_sources(data: bytes) -> list[extract.Source]:
    if not (sources := extract.mlir_sources(extract.decode_text(data))):
        raise InputError("holds no module")
    return sources


def read_inputs(path: Path, request: Request = _NOTHING_SAID) -> list[Input]:
    """Errors do not name the file: the caller does."""
    data = read_bytes(path)
    if has_header(data) and request.harness != "parser":
        return [Input([entry_job(Entry.from_bytes(data), request)])]
    kind = recognise(path, data)
    if kind is None and not request.harness and path.suffix.lower() in _PROSE_SUFFIXES:
        raise InputError("holds no kernel and no IR")
    harness = request.harness or kind or "kernel"
    if request.passes is not None and harness in ("kernel", "parser"):
        raise InputError(f"--passes is for IR and the passes harness, not the {harness} harness")
    if kind and harness != kind and {harness, kind} != {"parser", "passes"} and path.suffix:
        raise InputError(f"this is input for the {kind} harness, not for {harness}")

    if harness == "kernel" and kind == "kernel":
        return _python_inputs(path, decode_python(data), request)
    if harness == "kernel":
        return [Input([entry_job(KernelHarness(DEFAULT_TARGETS).canonical(data), request)])]
    if harness == "llvm":
        cases = llvm.cases_of(extract.llvm_source(extract.decode_text(data)), request.target, request.passes)
        return [Input([llvm.LlvmJob(case) for case in cases])]
    if harness == "parser" and (kind == "parser" or not path.suffix or has_header(data)):
        return [Input([parser.ParserHarness(DEFAULT_TARGETS).job(data, thorough=True)])]
    return [Input(_mlir_jobs(source, harness, request), source.section) for source in mlir_sources(data)]


def _python_inputs(path: Path, text: str, request: Request) -> list[Input]:
    if not is_script(text):
        return [Input([KernelJob(text, str(path.absolute()), request.target)])]
    kernels = captured_kernels(path, request.target)
    return [Input([KernelJob(each)], number if len(kernels) > 1 else None) for number, each in enumerate(kernels, 1)]


def _mlir_jobs(source: extract.Source, harness: str, request: Request) -> list[Job]:
    if harness == "parser":
        return [parser.ParserJob(source.text.encode())]
    *from_run_line, case = passes.cases_of(source, request.target, request.passes)
    # A lit test may name test-only passes, and may expect a pass to decline its input.
    lit_jobs: list[Job] = [passes.PassesJob(each, is_mutant=True) for each in from_run_line]
    return [*lit_jobs, passes.PassesJob(case, exact_options=request.passes is not None)]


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
