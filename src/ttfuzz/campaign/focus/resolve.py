"""Finds the probes of a pass, a source file, a folder or a diff."""

import difflib
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ttfuzz.campaign.focus import diffs
from ttfuzz.campaign.focus.python_changes import module_of, statements_around
from ttfuzz.compiler.binary.native import ProbesUnavailableError
from ttfuzz.compiler.binary.pass_sources import PassSource, files_of_pass, pass_sources
from ttfuzz.compiler.binary.source_map import NO_DEBUG_INFORMATION, source_map
from ttfuzz.coverage.feedback import pack_hits
from ttfuzz.search.beacons import MOST_STATEMENTS
from ttfuzz.search.plan import Focus, Statement
from ttfuzz.store.errors import InputError

Probes = NDArray[Any]
_NONE: Probes = np.empty(0, np.int64)
_HEADERS = (".h", ".hpp")
_CPP = (".cpp", ".cc", *_HEADERS)
_READS_TEXT = re.compile(r"\d(verify|parse|print)E")  # mangled; these look like generated code, and seldom are
_MOST_DISTANCE = 8  # lines, from a changed one to the probe that stands for it


class NoCodeError(InputError):
    """A diff changes nothing that has probes."""


class Part(NamedTuple):
    probes: Probes
    changed: Probes = _NONE
    passes: tuple[PassSource, ...] = ()
    statements: tuple[Statement, ...] = ()


def reads_text(probes: Probes) -> NDArray[np.bool_]:
    """Tells of each probe whether it lies in a parser, a printer or a verifier."""
    places = source_map()
    functions, of_probe = np.unique(places.functions[probes], return_inverse=True)
    symbols = map(places.library.symbol_name, places.library.functions[functions])
    return np.array([bool(_READS_TEXT.search(each)) for each in symbols], np.bool_)[of_probe]


def _in_files(files: Sequence[int]) -> Probes:
    probes = np.flatnonzero(np.isin(source_map().files, files))
    return np.asarray(probes[source_map().in_logic[probes] | reads_text(probes)])


def _matching(given: str, names: Sequence[str]) -> list[int]:
    """Takes any run of a path's parts, and also the whole path of a file or folder in a checkout."""
    wanted, paths = PurePath(given).parts, [PurePath(name).parts for name in names]
    if inside := [at for at, path in enumerate(paths) if wanted and f"/{'/'.join(wanted)}/" in f"/{'/'.join(path)}/"]:
        return inside
    for tail in (wanted[start:] for start in range(1, len(wanted))):
        if rooted := [at for at, path in enumerate(paths) if path[: len(tail)] == tail]:
            return rooted if tail[1:] or Path(given).is_dir() else []
    return []


def _with_lines_in(name: str) -> Probes:
    places = source_map()
    if not name.endswith(_HEADERS):
        return np.flatnonzero(np.isin(places.files, _matching(name, places.file_names)))
    names = np.unique(places.lines["file"])
    return np.flatnonzero(np.isin(places.lines["file"], names[_matching(name, [each.decode() for each in names])]))


def _of_a_change(name: str, changed: frozenset[int]) -> Part:
    probes = _with_lines_in(name) if changed and name.endswith(_CPP) else _NONE
    lines = source_map().lines_of(probes)
    is_own = np.char.endswith(lines["file"], f"/{PurePath(name).name}".encode()) & (lines["line"] > 0)
    probes, numbers = probes[is_own], lines["line"][is_own].astype(np.int64)
    is_changed = np.zeros(len(probes), np.bool_)
    for line in changed if len(probes) else ():
        distances = np.abs(numbers - line)
        is_changed |= distances == min(distances.min(), _MOST_DISTANCE)
    functions = source_map().functions[probes]
    return Part(probes[np.isin(functions, functions[is_changed])], probes[is_changed])


def _of_records(records: frozenset[str]) -> Part:
    """A record is a pass, or becomes a class. For that it takes the functions which are its members or name it."""
    if not records:
        return Part(_NONE)
    places, passes = source_map(), tuple(each for each in pass_sources() if each.name.removesuffix("Pass") in records)
    classes = (each.rpartition("_")[2] for each in records)
    mangled = re.compile("|".join(f"(?<!\\d){len(each)}{each}" for each in classes))
    functions, of_probe = np.unique(places.functions, return_inverse=True)
    symbols = map(places.library.symbol_name, places.library.functions[functions])
    names_one = np.array([bool(mangled.search(each)) for each in symbols], np.bool_)[of_probe]
    own = _in_files([file for each in passes for file in files_of_pass(each)])
    return Part(np.union1d(np.flatnonzero(names_one & places.in_logic), own), passes=passes)


@cache
def _of_a_file(name: str, lines: frozenset[int], records: frozenset[str]) -> Part:
    if name.endswith(".py"):
        return Part(_NONE, statements=tuple(statements_around(name, lines)))
    return _of_records(records) if name.endswith(".td") else _of_a_change(name, lines)


def _parts_of_a_diff(path: Path) -> dict[str, Part]:
    records = diffs.changed_records(path)
    return {
        name: _of_a_file(name, frozenset(lines), frozenset(records.get(name, ())))
        for name, lines in diffs.changed_lines(path).items()
    }


def is_of_the_compiler(name: str) -> bool:
    return not diffs.is_a_test(name) and (name.endswith((".td", *_CPP)) or bool(module_of(name)))


def _why_unaimed(name: str, lines: set[int]) -> str:
    if not is_of_the_compiler(name):
        return "it is no code of the compiler"
    if not lines:
        return "no line of its code has changed"
    if name.endswith(".py"):
        return "this build has no function at its changed lines"
    if name.endswith(".td"):
        return "this build has no code that names its changed records"
    return f"this build has no {'probe near its changed lines' if len(_with_lines_in(name)) else 'code from it'}"


def unaimed_files(path: Path) -> dict[str, str]:
    """Says of each file in a diff that no focus can be made of why that is. Tests need none."""
    lines, parts = diffs.changed_lines(path), _parts_of_a_diff(path)
    unaimed = (name for name, part in parts.items() if not (len(part.probes) or part.statements))
    return {
        name: f"not aimed at, since {_why_unaimed(name, lines[name])}" for name in unaimed if not diffs.is_a_test(name)
    }


def _of_a_diff(path: Path) -> Part:
    parts = _parts_of_a_diff(path).values()
    if not any(len(each.probes) or each.statements for each in parts):
        raise NoCodeError(f"{path} changes no function that this Triton has; only those can be aimed at")
    return Part(
        np.concatenate([each.probes for each in parts]),
        np.concatenate([each.changed for each in parts]),
        tuple(source for each in parts for source in each.passes),
        tuple(statement for each in parts for statement in each.statements),
    )


def _plain(name: str) -> str:
    return re.sub(r"[^a-z\d]", "", name.lower().partition("=")[0].partition("{")[0]).removesuffix("pass")


def _unknown(name: str) -> InputError:
    passes = {each: _plain(each) for source in pass_sources() for each in (source.argument, source.name)}
    known = passes | {each: _plain(PurePath(each).name) for each in source_map().file_names if "/python/" not in each}
    wanted = _plain(PurePath(name).name)

    def likeness(each: str) -> tuple[bool, float]:
        return wanted in known[each], difflib.SequenceMatcher(None, wanted, known[each]).ratio()

    nearest = ", ".join(sorted(known, key=likeness, reverse=True)[:4])
    return InputError(f"--focus {name!r} is no pass, file or folder of Triton's own C++; the nearest are {nearest}")


def is_a_diff(name: str) -> bool:
    return name.lower().endswith(diffs.SUFFIXES) or (Path(name).is_file() and not name.endswith((".td", ".py", *_CPP)))


def _part(name: str) -> Part:
    if is_a_diff(name):
        return _of_a_diff(Path(name))
    if passes := tuple(each for each in pass_sources() if _plain(name) in (_plain(each.name), _plain(each.argument))):
        return Part(_in_files([file for each in passes for file in files_of_pass(each)]), passes=passes)
    files = _matching(name, source_map().file_names)
    if not len(probes := _with_lines_in(name) if name.endswith(_HEADERS) else _in_files(files)):
        raise _unknown(name)
    return Part(probes, passes=tuple(each for each in pass_sources() if each.file in files))


def resolve(names: Sequence[str]) -> Focus:
    try:
        if source_map().file_names == [NO_DEBUG_INFORMATION]:
            raise ProbesUnavailableError("this Triton was built without debug information")
    except ProbesUnavailableError as error:
        raise InputError(f"--focus needs to know Triton's source files, and {error}") from None
    parts = [_part(name) for name in names]
    probes = np.concatenate([each.probes for each in parts])
    files = [file for each in parts if len(each.changed) for file in np.unique(source_map().files[each.probes])]

    statements = sorted((each for part in parts for each in part.statements), key=lambda each: not each.is_changed)

    def packed(*sets: Probes) -> bytes:
        return pack_hits(np.unique(np.concatenate(sets)).astype(np.uint32))

    return Focus(
        names=tuple(names),
        passes=tuple(source.name for each in parts for source in each.passes),
        probes=packed(probes),
        changed=packed(*(each.changed for each in parts)),
        around=packed(probes, _in_files(files)),
        statements=tuple(statements[:MOST_STATEMENTS]),
    )
