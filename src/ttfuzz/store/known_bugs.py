"""Bugs that have been reported already. They are data: a shipped list, a campaign's own, and any that a user names."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes

FILE_NAME = "known-bugs.toml"
_FORMAT = 1


class KnownBug(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    signatures: tuple[str, ...]  # in which `*` stands for any text
    link: str | None = None
    affects: tuple[str, ...] = ()  # releases on which it has been seen
    fixed_in: str | None = None  # the oldest release on which it has been seen to be gone

    def matches(self, signature: str) -> bool:
        patterns = (each.replace("[", "[[]").replace("?", "[?]") for each in self.signatures if "*" in each)
        return signature in self.signatures or any(fnmatchcase(signature, pattern) for pattern in patterns)


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int = _FORMAT
    bug: tuple[KnownBug, ...] = ()


def _read(path: Path) -> tuple[KnownBug, ...]:
    try:
        content = msgspec.toml.decode(read_bytes(path).decode("utf-8-sig"), type=_File)
    except (InputError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    if content.format > _FORMAT:
        raise InputError(f"{path} has format {content.format} and needs a newer ttfuzz")
    return content.bug


class KnownBugs:
    def __init__(self, campaign: Path | None = None, named: Sequence[Path] = ()) -> None:
        own = [campaign / FILE_NAME] if campaign and (campaign / FILE_NAME).exists() else []
        self._bugs = [bug for path in (*named, *own, Path(__file__).with_name(FILE_NAME)) for bug in _read(path)]

    def find(self, *signatures: str | None) -> KnownBug | None:
        return next((bug for bug in self._bugs for each in signatures if each and bug.matches(each)), None)
