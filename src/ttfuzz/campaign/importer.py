"""Turns users' own material, and the shipped seeds, into entries. It executes nothing."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ttfuzz.execution.input import Input
from ttfuzz.inputs import llvm, schedules
from ttfuzz.inputs.files import HARNESS_BY_SUFFIX, llvm_sources, mlir_sources, recognise
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.registry import input_kinds, kind_named
from ttfuzz.ir import extract
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.entry import MAGIC, Entry, has_header
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import decode_python, read_bytes, shipped
from ttfuzz.store.records import Language

DISTILLED = "distilled"  # the seeds that `scripts/make_seeds.py` takes from a campaign
_MOST_MODULE_BYTES = 2**17  # larger ones would take a campaign's time and give it little
_MOST_PARSER_BYTES = 2**12


def _entries_of(path: Path) -> Iterator[Entry]:
    data = read_bytes(path)
    harness = Entry.from_bytes(data).harness if has_header(data) else recognise(path, data)
    if not harness or harness not in input_kinds():
        raise InputError("holds no IR and no corpus entry")
    if has_header(data):
        yield Entry.from_bytes(data)
    elif harness == "kernel":
        if not (spec := embedded_spec(decode_python(data))):
            raise InputError("only generated kernel files can be mutated; import the IR in Triton's cache instead")
        yield codec.to_entry(spec)
    elif harness == "llvm":
        yield from (case.to_entry(harness) for source in llvm_sources(data) for case in _small(llvm.cases_of(source)))
    elif harness in ("passes", "parser"):
        yield from _mlir_entries(mlir_sources(data), harness)
    else:
        yield kind_named(harness)().decode(data).entry()


def _small(cases: list[IrCase]) -> list[IrCase]:
    if len(cases[0].text) > _MOST_MODULE_BYTES:
        raise InputError(f"the module is larger than the limit of {_MOST_MODULE_BYTES >> 10} KB for imports")
    return cases


def _mlir_entries(sources: list[extract.Source], harness: str) -> Iterator[Entry]:
    """A section that cannot be used does not cost the others; the first reason is raised at the end."""
    problems = []
    for source in sources:
        code = "\n".join(
            line for line in source.text.split("\n") if line.strip() and not line.lstrip().startswith("//")
        )
        if len(code) <= _MOST_PARSER_BYTES:
            yield Entry("parser", code.encode())
        try:
            if harness == "passes":
                cases, _ = schedules.sound_cases(_small(schedules.cases_of(source)))
                yield from (case.to_entry(harness) for case in cases)
        except InputError as error:
            problems.append(error)
    if problems:
        raise problems[0]


def _is_candidate(path: Path) -> bool:
    """In a folder, takes only what is plainly meant: IR by its suffix, generated kernels, and entries."""
    if path.suffix.lower() in HARNESS_BY_SUFFIX and path.suffix != ".py":
        return True
    try:
        with path.open("rb") as stream:
            return b"\nSPEC = " in stream.read(2**20) if path.suffix == ".py" else stream.read(len(MAGIC)) == MAGIC
    except OSError:
        return False


def collect(paths: Sequence[Path], notify: Callable[[str], None]) -> list[Entry]:
    """Raises InputError for a path that gives nothing. Other trouble with single files goes to `notify`."""
    entries: dict[Entry, None] = {}
    for path in paths:
        files = (
            sorted(each for each in path.rglob("*") if each.is_file() and _is_candidate(each))
            if path.is_dir()
            else [path]
        )
        found, problems = list[Entry](), list[str]()
        for file in files:
            try:
                found += _entries_of(file)
            except InputError as error:
                problems.append(f"{file}: {error}")
        if not found:
            raise InputError(problems[0] if problems else f"{path}: holds no IR files and no corpus entries")
        for problem in problems:
            notify(f"passed over {problem}")
        entries |= dict.fromkeys(found)
    return list(entries)


def seeds(harness: str, targets: Sequence[str], languages: Sequence[Language] = tuple(Language)) -> list[Entry]:
    def is_wanted(subject: Input) -> bool:
        spec = subject.program()
        return subject.target_name() in (None, *targets) and (not spec or spec.language in languages)

    homes = [home for home in (shipped("seeds") / harness, shipped("seeds") / DISTILLED / harness) if home.exists()]
    kind, entries = kind_named(harness)(), [entry for entry in collect(homes, print) if entry.harness == harness]
    return [entry for entry in entries if is_wanted(kind.from_entry(entry))]
