"""Bugs that have been reported already. They are data: a shipped list, a campaign's own, and any that a user names."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes
from ttfuzz.store.migrations import migrated_pattern
from ttfuzz.store.text import decode_text

FILE_NAME = "known-bugs.toml"
_FORMAT = 1


def release_number(version: str) -> tuple[int, ...]:
    """Leaves out what a source build adds, as in `3.9.0+git1a2b`. Is empty for text that is no version."""
    found = re.match(r"v?(\d+)\.(\d+)(?:\.(\d+))?", version.strip())
    return tuple(int(each or 0) for each in found.groups()) if found else ()


class KnownBug(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    signatures: tuple[str, ...]  # in which `*` stands for any text
    link: str | None = None
    affects: tuple[str, ...] = ()  # releases on which it has been seen
    fixed_in: str | None = None  # the oldest release on which it has been seen to be gone

    def matches(self, signature: str) -> bool:
        own = {*self.signatures, *map(migrated_pattern, self.signatures)}
        patterns = (each.replace("[", "[[]").replace("?", "[?]") for each in own if "*" in each)
        return signature in own or any(fnmatchcase(signature, pattern) for pattern in patterns)

    def is_fixed_in(self, triton: str | None) -> bool:
        """What fails with its signature there is another bug, or this one come back."""
        fixed_in = release_number(self.fixed_in or "")
        return bool(fixed_in) and release_number(triton or "") >= fixed_in


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int = _FORMAT
    bug: tuple[KnownBug, ...] = ()


def _read(path: Path) -> tuple[KnownBug, ...]:
    try:
        content = msgspec.toml.decode(decode_text(read_bytes(path)), type=_File)
    except (InputError, msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    if content.format > _FORMAT:
        raise InputError(f"{path} has format {content.format} and needs a newer ttfuzz")
    return content.bug


class KnownBugs:
    def __init__(self, campaign: Path | None = None, named: Sequence[Path] = ()) -> None:
        own = [campaign / FILE_NAME] if campaign and (campaign / FILE_NAME).exists() else []
        self._bugs = [bug for path in (*named, *own, Path(__file__).with_name(FILE_NAME)) for bug in _read(path)]

    def find(self, signatures: Sequence[str], triton: str | None) -> KnownBug | None:
        """Takes a failure's signatures, and the release on which it was last seen."""
        unfixed = (bug for bug in self._bugs if not bug.is_fixed_in(triton))
        return next((bug for bug in unfixed if any(map(bug.matches, signatures))), None)
