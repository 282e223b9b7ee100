"""Takes the tests that a diff adds, touches or removes. They show what its author meant to fire."""

import ast
import importlib.util
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.campaign import importer
from ttfuzz.campaign.focus.diffs import changed_lines, earlier_texts, is_a_test
from ttfuzz.campaign.focus.lit_tests import touched_parts
from ttfuzz.campaign.focus.python_changes import functions_in, lines_of
from ttfuzz.compiler.targets import vendor_of
from ttfuzz.inputs import lowering
from ttfuzz.inputs.capturing.capture import captures, distinct
from ttfuzz.inputs.capturing.journal import SEVERAL_CASES, Captured
from ttfuzz.inputs.capturing.recorder import spread
from ttfuzz.inputs.near.parents import as_parent
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes
from ttfuzz.store.text import decode_text

_MOST_FILES, _MOST_TESTS_OF_A_FILE, _MOST_SECONDS = 4, 8, 10
_FIRST_LAUNCHES, _LATER_LAUNCHES = 8, 4  # of one kernel; a few cases of each test run first
#: Tests skip themselves by these families of GPUs.
_SEEN_TARGETS = ("cuda:90", "cuda:100", "hip:gfx950")


@dataclass
class OwnTests:
    entries: list[Entry] = field(default_factory=list)  # of lit sections
    kernels: list[str] = field(default_factory=list)  # that Python tests launch
    sections: int = 0


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _tests_in(node: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for each in node.body:
        if isinstance(each, ast.FunctionDef) and each.name.startswith("test"):
            yield prefix + each.name, each
        elif isinstance(each, ast.ClassDef):
            yield from _tests_in(each, f"{prefix}{each.name}::")


def touched_tests(text: str, changed: Collection[int]) -> list[str]:
    """Lists those with a changed line, and then those that use a changed kernel or helper."""
    functions = list(functions_in(tree := ast.parse(text)))
    touched = {each for each in functions if any(line in lines_of(each) for line in changed)}
    using = set(touched)
    while more := {each for each in functions if _names_in(each) & {used.name for used in using}} - using:
        using |= more
    tests = [(name, node) for name, node in _tests_in(tree) if node in using]
    return [name for name, node in sorted(tests, key=lambda test: test[1] not in touched)]


def _targets_to_see(targets: Sequence[str]) -> list[str]:
    usual = [each for each in _SEEN_TARGETS if each in targets]
    others = {vendor_of(each): each for each in reversed(targets) if vendor_of(each) not in map(vendor_of, usual)}
    return [*usual, *others.values()]


def _kernels_of(launches: Sequence[Captured]) -> Iterator[str]:
    """Their provenance has only the file's name, since an earlier text of it lies in a passing folder."""
    for place in dict.fromkeys(each.provenance.place for each in launches):
        own = [*{each.code: each for each in launches if each.provenance.place == place}.values()]
        # One case for each line that this build refuses comes first, since the baseline may compile it.
        refused = {each.refused_at: each for each in own if each.refused_at}.values()
        own = [*refused, *(each for each in own if not each.refused_at)]
        for launch in (*own[:_FIRST_LAUNCHES], *spread(own[_FIRST_LAUNCHES:], _LATER_LAUNCHES)):
            with suppress(InputError):
                own_place = (parent := as_parent(kernel_input(launch.text), launch.provenance)).provenance
                yield parent._replace(provenance=replace(own_place, file=Path(own_place.file).name)).text()


def _launched_by(
    tests: dict[Path, list[str]], targets: Sequence[str], limits: Limits, jobs: int, notify: Callable[[str], None]
) -> list[str]:
    if not importlib.util.find_spec("torch"):
        notify("left out the Python tests of the change, since they need PyTorch")
        return []
    paths = [Path(f"{path}::{SEVERAL_CASES.join(names[:_MOST_TESTS_OF_A_FILE])}") for path, names in tests.items()]
    limits = Limits(min(limits.seconds, _MOST_SECONDS), limits.memory)
    by_target = [captures(paths, target, limits, jobs) for target in _targets_to_see(targets)]
    kernels = list[str]()
    for path, own in zip(tests, zip(*by_target, strict=True), strict=True):
        if not any(each.launches for each in own):
            notify(f"{path.name}: its changed tests gave no kernel: {own[0].why_empty()}")
        if bug := next((launch.bug for each in own for launch in each.launches if launch.bug), None):
            notify(f"{path.name}: one of its changed tests fails under this build: {bug}")
        kernels += (text for each in own for text in _kernels_of(distinct(each.launches)))
    return kernels


def changed_tests(diff: Path) -> dict[str, set[int]]:
    files = changed_lines(diff).items()
    return {name: lines for name, lines in files if is_a_test(name) and name.endswith((".mlir", ".py"))}


def _versions(diff: Path, name: str, lines: set[int], path: Path) -> Iterator[tuple[str, set[int], bool]]:
    """Yields a file's text with its changed lines, and whether the checkout has that text."""
    text = decode_text(read_bytes(path)) if path.is_file() else ""
    if text and lines:
        yield text, lines, True
    yield from ((*each, False) for each in earlier_texts(diff, name, text))


def _with_its_neighbours(text: str, name: str, source: Path, home: Path) -> Path:
    """Writes an earlier text of a test outside the checkout, with the fixtures and helpers that it may need."""
    (path := home / name).parent.mkdir(parents=True, exist_ok=True)
    for each in (file for folder in Path(name).parents[:-1] for file in (source / folder).glob("*.py")):
        shutil.copyfile(each, home / each.relative_to(source))
    (home / "pytest.ini").touch()  # pytest looks for fixtures only as far up as such a file
    path.write_text(text)
    return path


def own_tests(
    diffs: Sequence[Path],
    source: Path,
    targets: Sequence[str],
    limits: Limits,
    jobs: int,
    notify: Callable[[str], None],
) -> OwnTests:
    """This executes the Python tests. One that cannot be used is named, and costs nothing else."""
    found, tests = OwnTests(), dict[Path, list[str]]()
    changes = [(diff, *each) for diff in diffs for each in changed_tests(diff).items()]
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        for diff, name, changed in changes:
            if ".." in Path(name).parts or not (path := source / name).resolve().is_relative_to(source.resolve()):
                continue
            try:
                for text, lines, is_there in _versions(diff, name, changed, path):
                    if name.endswith(".mlir"):
                        sections, kernels = touched_parts(text, lines)
                        found.sections += len(sections)
                        found.entries += importer.lit_entries([*sections, *kernels])
                    elif names := touched_tests(text, lines):
                        home = Path(scratch, f"before-{len(tests)}")
                        tests[path if is_there else _with_its_neighbours(text, name, source, home)] = names
            except (InputError, SyntaxError, ValueError) as error:
                notify(f"{path}: {error}")
        lowering.stop()
        if others := [*tests][_MOST_FILES:]:
            notify(f"left out the changed tests of {len(others):,} further Python files, such as {others[0].name}")
        if tests:
            launched = _launched_by(dict([*tests.items()][:_MOST_FILES]), targets, limits, jobs, notify)
            found.kernels = list(dict.fromkeys(launched))
    return found
