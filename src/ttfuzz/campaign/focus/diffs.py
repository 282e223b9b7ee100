"""Reads from a diff, or from a series of patches, which lines of the final source have changed."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path, PurePath

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchedFile, PatchSet

from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes
from ttfuzz.store.text import decode_text, without_colours

SUFFIXES = (".diff", ".patch")
_NO_CODE = re.compile(r"\s*(//.*|#\s*include.*|/\*.*\*/\s*)?")
_NO_PYTHON = re.compile(r"\s*(#.*)?")
_SKIP = re.compile(r"\bpytest\.(mark\.)?(skip|xfail)")
_RECORD = re.compile(r"(?:def|class)\s+(\w+)")
#: A commit's message may quote anything, so it is cut out up to the commit's first file.
_MESSAGE = re.compile(r"(?ms)^(From|commit) [0-9a-f]{40}\b.*?(?=^diff --git |\Z)")
_BLOBS = re.compile(r"(?m)^index (\w+)\.\.(\w+)")
_WORD_CHANGE = re.compile(r"\[-.*-\]|\{\+.*\+\}")
_BY_WORDS = "it marks changed words, and not lines; write it without --word-diff and --color-words"


def _patches(path: Path) -> list[PatchedFile]:
    text = ""
    try:
        text = without_colours(decode_text(read_bytes(path)))
        files = list(PatchSet(_MESSAGE.sub("", text).rstrip("\n") + "\n"))
    except (InputError, UnidiffParseError) as error:
        raise InputError(
            f"{path} cannot be read as a diff: {_BY_WORDS if _WORD_CHANGE.search(text) else error}"
        ) from None
    if not files:
        raise InputError(f"{path} holds no unified diff; `git diff` writes one")
    if any(not hunk.added and not hunk.removed for file in files for hunk in file):
        raise InputError(f"{path} cannot be read as a diff: {_BY_WORDS}")
    return files[::-1] if _is_newest_first(files) else files


def _is_newest_first(files: list[PatchedFile]) -> bool:
    """`git log -p` is. Then a file's later patch in the text ends with the content that its earlier one starts from."""
    blobs: dict[str, list[tuple[str, ...]]] = {}
    for file in files:
        if found := _BLOBS.search(str(file.patch_info or "")):
            blobs.setdefault(file.path, []).append(found.groups())
    pairs = [pair for each in blobs.values() for pair in pairwise(each)]
    return any(one[0] == other[1] and one[1] != other[0] for one, other in pairs)


def _moved(line: int, file: PatchedFile) -> int | None:
    """Returns where a line stands after this patch, or None if the patch removes it."""
    shift = 0
    for hunk in file:
        for each in hunk:
            if each.source_line_no == line:
                return each.target_line_no
        if hunk.source_start + max(hunk.source_length, 1) <= line:
            shift += hunk.added - hunk.removed
    return line + shift


def _no_code_in(name: str) -> re.Pattern[str]:
    return _NO_PYTHON if name.endswith(".py") else _NO_CODE


def _own_changes(file: PatchedFile) -> set[int]:
    changed, no_code = set(), _no_code_in(file.path.strip())
    for hunk in file:
        number = hunk.target_start
        for line in hunk:
            if (line.is_added or line.is_removed) and not no_code.fullmatch(line.value.rstrip()):
                changed.add(number)
            number += line.is_added or line.is_context
    return changed


def changed_records(path: Path) -> dict[str, set[str]]:
    """Names the TableGen records in which a line has changed. Git names the one that a hunk starts in."""
    records: dict[str, set[str]] = {}
    for file in (each for each in _patches(path) if each.path.strip().endswith(".td")):
        for hunk in file:
            record = _RECORD.match(hunk.section_header)
            for line in hunk:
                record = _RECORD.match(line.value) or record
                if record and not line.is_context and not _NO_CODE.fullmatch(line.value.rstrip()):
                    records.setdefault(file.path.strip(), set()).add(record[1])
    return records


def changed_lines(path: Path) -> dict[str, set[int]]:
    """Has every file that is named. A removal counts as a change of the next line, and a comment as none."""
    changed: dict[str, set[int]] = {}
    for file in _patches(path):
        name = file.path.strip()
        earlier = changed.pop(file.source_file.removeprefix("a/").strip() if file.is_rename else name, set())
        kept = {moved for line in earlier if (moved := _moved(line, file))}
        changed[name] = kept | _own_changes(file)
    return changed


def _losses(hunk: Hunk, no_code: re.Pattern[str]) -> set[int]:
    lost, number = set(), hunk.source_start
    for line in hunk:
        is_code = not no_code.fullmatch(line.value.rstrip())
        if is_code and (line.is_removed or (line.is_added and _SKIP.search(line.value))):
            lost.add(number)
        number += line.is_removed or line.is_context
    return lost


def earlier_texts(path: Path, name: str, text: str) -> Iterator[tuple[str, set[int]]]:
    """Takes a test's final text back. Yields it as it was before each patch that removed code or added a skip.

    The numbers are those of the removed lines, and of the lines that a skip now stands before.
    """
    lines, no_code = text.split("\n"), _no_code_in(name)
    patches = [each for each in _patches(path) if each.path.strip() == name]
    has_losses = any(_losses(hunk, no_code) for file in patches for hunk in file)
    for file in reversed(patches) if has_losses else ():
        for hunk in reversed(file):
            start = hunk.target_start - bool(hunk.target_length)
            part = slice(start, start + hunk.target_length)
            if [each.value.split() for each in hunk.target_lines()] != [each.split() for each in lines[part]]:
                raise InputError("it is not as the diff leaves it, so its removed tests cannot be restored")
            lines[part] = [each.value.rstrip("\r\n") for each in hunk.source_lines()]
        if lost := {line for hunk in file for line in _losses(hunk, no_code)}:
            yield "\n".join(lines), lost


def is_a_test(name: str) -> bool:
    return bool({"test", "tests", "unittest"} & {*PurePath(name).parts[:-1]})
