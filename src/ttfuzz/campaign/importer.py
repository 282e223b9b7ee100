"""Turns users' own material, and the shipped seeds, into entries. It executes nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ttfuzz.execution.input import Input
from ttfuzz.inputs import llvm, schedules
from ttfuzz.inputs.files import KIND_BY_SUFFIX, llvm_sources, mlir_sources, recognise
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kinds.kind import Syntax
from ttfuzz.inputs.kinds.registry import AnyKind, input_kinds, kind_named
from ttfuzz.inputs.roles import Launchable
from ttfuzz.inputs.text import TextInput
from ttfuzz.ir import extract
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.search.plan import Focus
from ttfuzz.store.entry import MAGIC, Entry, has_header
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes, shipped
from ttfuzz.store.records import Language
from ttfuzz.store.text import decode_text

DISTILLED = "distilled"  # the seeds that `scripts/make_seeds.py` takes from a campaign
_PASSES = "passes"
_MOST_MODULE_BYTES = 2**17  # larger ones would take a campaign's time and give it little
_MOST_PARSER_BYTES = 2**12


def _entries_of(path: Path) -> Iterator[Entry]:
    data = read_bytes(path)
    kind = input_kinds().get(Entry.from_bytes(data).harness) if has_header(data) else recognise(path, data)
    if not kind:
        raise InputError("holds no IR and no corpus entry")
    if has_header(data):
        yield Entry.from_bytes(data)
    elif kind.syntax == Syntax.PYTHON:
        if not (spec := embedded_spec(decode_text(data))):
            raise InputError("only generated kernel files can be mutated; import the IR in Triton's cache instead")
        yield codec.to_entry(spec)
    elif kind.syntax == Syntax.LLVM_IR:
        yield from (case.to_entry(kind.name) for source in llvm_sources(data) for case in _small(llvm.cases_of(source)))
    elif kind.syntax == Syntax.MLIR:
        yield from _mlir_entries(mlir_sources(data), kind)
    else:
        yield kind().decode(data).entry()


def _small(cases: list[IrCase]) -> list[IrCase]:
    if len(cases[0].text) > _MOST_MODULE_BYTES:
        raise InputError(f"the module is larger than the limit of {_MOST_MODULE_BYTES >> 10} KB for imports")
    return cases


def _mlir_entries(sources: list[extract.Source], kind: type[AnyKind]) -> Iterator[Entry]:
    """A section that cannot be used does not cost the others; the first reason is raised at the end."""
    problems = []
    for source in sources:
        code = "\n".join(
            line for line in source.text.split("\n") if line.strip() and not line.lstrip().startswith("//")
        )
        if len(code) <= _MOST_PARSER_BYTES:
            yield TextInput(code.encode()).entry()
        try:
            if not kind.is_textual:
                cases, _ = schedules.sound_cases(_small(schedules.cases_of(source)))
                yield from (case.to_entry(kind.name) for case in cases)
        except InputError as error:
            problems.append(error)
    if problems:
        raise problems[0]


def lit_entries(sections: list[extract.Source]) -> list[Entry]:
    """Gives those for the passes. A section that cannot be used is left out."""
    entries = list[Entry]()
    for section in sections:
        with suppress(InputError):
            entries += (each for each in _mlir_entries([section], kind_named(_PASSES)) if each.harness == _PASSES)
    return entries


def _is_candidate(path: Path) -> bool:
    """In a folder, takes only what is plainly meant: IR by its suffix, generated kernels, and entries."""
    if path.suffix.lower() in KIND_BY_SUFFIX and path.suffix != ".py":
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
        if path.is_dir():
            files = sorted(each for each in path.rglob("*") if each.is_file() and _is_candidate(each))
        else:
            files = [path]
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


def seeds(
    harness: str, targets: Sequence[str], languages: Sequence[Language] = tuple(Language), focus: Focus | None = None
) -> list[Entry]:
    if focus and focus.arguments and kind_named(harness).seeds_run_pipelines:
        return []

    def is_wanted(subject: Input) -> bool:
        spec = Launchable.of(subject).program()
        return subject.target_name() in (None, *targets) and (not spec or spec.language in languages)

    homes = [home for home in (shipped("seeds") / harness, shipped("seeds") / DISTILLED / harness) if home.exists()]
    kind, entries = kind_named(harness)(), [entry for entry in collect(homes, print) if entry.harness == harness]
    return [entry for entry in entries if is_wanted(kind.from_entry(entry))]
