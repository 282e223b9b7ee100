"""Reads from a diff which lines of the new source it has changed."""

import re
from collections import defaultdict
from pathlib import Path

from unidiff.errors import UnidiffParseError
from unidiff.patch import PatchSet

from ttfuzz.ir.extract import decode_text
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes

SUFFIXES = (".diff", ".patch")
_NO_CODE = re.compile(r"\s*(//.*|#\s*include.*|/\*.*\*/\s*)?")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def changed_lines(path: Path) -> dict[str, set[int]]:
    """A removal counts as a change of the line that follows it. Comments and empty lines are no change."""
    try:
        text = _COLOUR.sub("", decode_text(read_bytes(path)))
        files = PatchSet(text.replace("\r\n", "\n").rstrip("\n") + "\n")
    except (InputError, UnidiffParseError) as error:
        raise InputError(f"{path} cannot be read as a diff: {error}") from None
    if not files:
        raise InputError(f"{path} holds no unified diff; `git diff` writes one")
    changed = defaultdict[str, set[int]](set)
    for file in files:
        for hunk in file:
            number = hunk.target_start
            for line in hunk:
                if (line.is_added or line.is_removed) and not _NO_CODE.fullmatch(line.value.rstrip()):
                    changed[file.path.strip()].add(number)
                number += line.is_added or line.is_context
    return changed
