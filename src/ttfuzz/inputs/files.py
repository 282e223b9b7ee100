"""Reads the files that users name: kernel files, IR in its many wrappings, corpus entries and crash files."""

import ast
import re
import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path

from ttfuzz.compiler.source import load_kernel
from ttfuzz.execution.input import Input
from ttfuzz.inputs import llvm, schedules
from ttfuzz.inputs.capturing.capture import captures, distinct, file_and_case, is_script
from ttfuzz.inputs.kernel import CapturedLaunch, has_computed_target
from ttfuzz.inputs.kinds.ir import IrKind
from ttfuzz.inputs.kinds.kind import Syntax
from ttfuzz.inputs.kinds.llvm import LlvmKind
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.kinds.registry import AnyKind, input_kinds, kind_named
from ttfuzz.inputs.mlir import MlirInput
from ttfuzz.inputs.program import kernel_input
from ttfuzz.inputs.text import TextInput
from ttfuzz.ir import extract
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_fork
from ttfuzz.launch.arguments import MOST_LAUNCH_BYTES
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import MOST_INPUT_BYTES, read_bytes, too_large
from ttfuzz.store.text import decode_text

KIND_BY_SUFFIX: dict[str, type[AnyKind]] = {
    **dict.fromkeys((".mlir", ".ttir", ".ttgir", ".source"), MlirKind),
    **dict.fromkeys((".ll", ".llir"), LlvmKind),
    ".py": ProgramKind,
}
#: How libFuzzer names its artifacts and its corpus, and AFL++ its queue, crashes and hangs.
_ENGINE_FILE = re.compile(r"(crash|timeout|oom|leak|slow-unit|minimized-from)-[^.]*|(.*-)?[0-9a-f]{40}|id[:_]\d{6}.*")
_KERNEL_CODE = re.compile(r"@(triton|gluon)\.jit|def kernel\(")
_OF_INDUCTOR = re.compile(
    rb"\A(?:.*\n){0,60}from torch\._inductor\.(?:runtime import .*triton_heuristics|async_compile import)"
)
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
class Section:
    """One kernel or module of a file."""

    inputs: list[Input]  # one for each schedule; the first that fails, or else the last, gives its outcome
    section: int | None = None  # its number, if the file has several
    note: str | None = None  # how it was read, where its file does not make that plain
    losses: tuple[str, ...] = ()  # the parts of its script that did not run, and the kernels that could not be kept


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


def recognise(path: Path, data: bytes) -> type[AnyKind] | None:
    """Gives the kind of a file with no entry header, by its content or else by its suffix, if either tells."""
    for kind in input_kinds().values():
        if kind.suffix not in KIND_BY_SUFFIX and path.name.endswith(kind.suffix):
            return kind
    text, by_suffix = decode_text(data), KIND_BY_SUFFIX.get(path.suffix.lower())
    promised = by_suffix.syntax if by_suffix else None
    # A file of Python with a syntax error counts too, since that error is what the user needs to hear.
    if is_kernel_file(text) or (promised == Syntax.PYTHON and (_KERNEL_CODE.search(text) or is_python(text))):
        return ProgramKind
    if promised == Syntax.LLVM_IR and extract.looks_like_llvm(text):
        return LlvmKind
    if extract.looks_like_mlir(text):
        return MlirKind
    return LlvmKind if extract.looks_like_llvm(text) else by_suffix


def require_fit(found: type[AnyKind] | None, wanted: type[AnyKind]) -> None:
    """A harness takes any bytes, so it would turn a file that is meant as something else into an unrelated input."""
    if found and found is not wanted and not (found.syntax and found.syntax == wanted.syntax):
        raise InputError(f"this is input for the {found.name} harness, not for {wanted.name}")


def _refusal(data: bytes) -> InputError:
    if _KERNEL_CODE.search(decode_text(data)):
        return InputError("holds Python and no IR; save the Python alone as a .py file, since it would be executed")
    if data.startswith(b"PK\3\4") and b"batch.json" in data:
        return InputError(f"is a batch, which `ttfuzz check` takes; this command takes {_WHAT_IS_TAKEN}")
    what = "holds no kernel and no IR" if data.strip() else "is empty"
    return InputError(f"{what}; this command takes {_WHAT_IS_TAKEN}")


def mlir_sources(data: bytes) -> list[extract.Source]:
    if not (sources := extract.mlir_sources(decode_text(data))):
        raise InputError("holds no module")
    return sources


def llvm_sources(data: bytes) -> list[extract.Source]:
    if not (sources := extract.llvm_sources(decode_text(data))):
        raise InputError("holds no module")
    return sources


def read_inputs(path: Path, request: Request = _NOTHING_SAID) -> list[Section]:
    """Errors do not name the file: the caller does."""
    if path.is_dir() and (generated := inductor_files(path)):
        return _launch_sections(generated, request)
    file, case = file_and_case(path)
    data = read_kernel_bytes(file) if file.suffix == ".py" else read_bytes(file)
    if case:
        return _launch_sections([path], request)
    named = kind_named(request.harness) if request.harness else None
    if has_header(data) and not (named and named.is_textual and named.syntax):
        return [Section([entry_input(Entry.from_bytes(data), request)])]
    found = recognise(path, data)
    if not (found or named or is_from_engine(path)):
        raise _refusal(data)
    kind = named or found or ProgramKind
    if request.passes is not None and not issubclass(kind, IrKind):
        raise InputError(f"--passes is for IR and the passes harness, not the {kind.name} harness")
    is_raw = is_from_engine(path) or not path.suffix
    if not is_raw:
        require_fit(found, kind)

    if kind.syntax == Syntax.PYTHON and found is kind:
        return _python_inputs(path, decode_text(data), request)
    if kind.draws_programs:
        program = kind().decode(data).overridden(request.target)
        return [Section([program], note="read as raw bytes, the choices from which the generator built a kernel")]
    if not kind.syntax or (kind.is_textual and found is kind):
        return [Section([kind().decode(data)])]
    if kind.is_textual and (is_raw or has_header(data)):
        return [Section([kind().decode(data)], note="read as raw text for the parser")]
    return _ir_sections(data, kind, request)


def read_kernel_bytes(path: Path) -> bytes:
    """A captured launch's data does not count against the limit on a file's size."""
    data = read_bytes(path, MOST_INPUT_BYTES + 2 * MOST_LAUNCH_BYTES)
    if len(data.partition(b'\nLAUNCH = "data:')[0]) > MOST_INPUT_BYTES:
        raise too_large(MOST_INPUT_BYTES)
    return data


def inductor_files(folder: Path) -> list[Path]:
    """Lists the graphs and kernels in a cache of Inductor's."""
    return [path for path in sorted(folder.glob("**/*.py")) if path.is_file() and _OF_INDUCTOR.search(read_bytes(path))]


def _launch_sections(paths: list[Path], request: Request) -> list[Section]:
    """What is to be said of the scripts as a whole goes with the last launch."""
    parts = captures(paths, request.target, request.limits)
    if not (launches := distinct(launch for each in parts for launch in each.launches)):
        raise InputError(max(parts, key=lambda each: bool(each.losses)).why_empty())
    sections = [
        Section([CapturedLaunch(each.text, each.bug, each.gap, each.refused_at)], at if launches[1:] else None)
        for at, each in enumerate(launches, 1)
    ]
    notes = dict.fromkeys(note for each in parts for note in each.notes)
    losses = (
        f"{path}: {loss.reason}" if paths[1:] else loss.reason
        for path, each in zip(paths, parts, strict=True)
        for loss in each.losses
    )
    return [*sections[:-1], replace(sections[-1], note="; ".join(notes) or None, losses=tuple(losses))]


def _python_inputs(path: Path, text: str, request: Request) -> list[Section]:
    if is_script(text):
        return _launch_sections([path], request)
    filename, target = str(path.absolute()), request.target
    if not target and has_computed_target(text):
        target = in_fork(lambda: str(load_kernel(text, filename).target), None, request.limits.seconds)
    return [Section([kernel_input(text, filename, target)])]


def _ir_sections(data: bytes, kind: type[AnyKind], request: Request) -> list[Section]:
    text, sources = decode_text(data), mlir_sources(data) if kind.syntax == Syntax.MLIR else []
    found = [(source, *_mlir_inputs(source, kind, request)) for source in sources]
    is_prose = any(each.line for each in sources) and "IR Dump " not in text
    if not sources or (is_prose and not (request.harness or request.passes) and extract.looks_like_llvm(text)):
        for source in llvm_sources(data):
            cases = llvm.cases_of(source, request.target, request.passes)
            found.append((source, [llvm.LlvmInput(case) for case in cases], None))
    found.sort(key=lambda each: each[0].line or 0)
    unrun = "the Python beside it was not run" if found[0][0].line and _KERNEL_CODE.search(text) else None
    return [Section(inputs, at if found[1:] else None, note or unrun) for at, (_, inputs, note) in enumerate(found, 1)]


def _mlir_inputs(source: extract.Source, kind: type[AnyKind], request: Request) -> tuple[list[Input], str | None]:
    """Also returns a note for the user."""
    if kind.is_textual:
        return [TextInput(source.text.encode())], None
    cases, flaw = schedules.sound_cases(schedules.cases_of(source, request.target, request.passes))
    inputs: list[Input] = []
    for case in cases:
        # A lit test may name test-only passes, and may expect a pass to decline its input.
        is_run_line = request.passes is None and case.passes in source.run_lines
        inputs.append(MlirInput(case, is_run_line or request.passes is not None, is_mutant=is_run_line))
    if source.reproducer and request.passes is None:  # its pipeline has the options that a dump does not show
        inputs += [MlirInput(each, is_mutant=True) for each in schedules.cases_of(source.reproducer, request.target)]
    return inputs, flaw and f"not sent on from its RUN line down the stock pipeline, since {flaw}"


def entry_input(entry: Entry, request: Request = _NOTHING_SAID) -> Input:
    if request.harness not in (None, entry.harness):
        raise InputError(f"this is an entry of the {entry.harness} harness")
    subject: Input = kind_named(entry.harness)().from_entry(entry)
    return subject.overridden(request.target, request.passes)
