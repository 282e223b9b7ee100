"""A batch: a zip file of trials, compiled on one machine to be checked on another."""

import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ttfuzz.device.trial import Trial
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import partial_name

FORMAT = 1
_MANIFEST = "batch.json"
_MOST_MEMBER_BYTES = 2**28
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, NotImplementedError, RuntimeError)


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    ttfuzz_batch_format: int = FORMAT
    target: str = ""
    versions: dict[str, str] = {}
    trials: int = 0
    candidates: int = 0  # how many of them, at the start, stand for findings


def write_batch(path: Path, trials: Iterable[Trial], target: str, versions: dict[str, str]) -> int:
    """Returns how many it holds. The file appears whole, and not at all if there are none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial, count, candidates = partial_name(path), 0, 0
    try:
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for trial in trials:
                archive.writestr(f"trials/{count}", msgspec.msgpack.encode(trial))
                count, candidates = count + 1, candidates + bool(trial.stands_for)
            archive.writestr(
                _MANIFEST,
                msgspec.json.encode(Manifest(target=target, versions=versions, trials=count, candidates=candidates)),
            )
        if count:
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count


class Batch:
    """Open it in the process that reads it: forks would share a file position."""

    def __init__(self, path: Path) -> None:
        try:
            self._archive = zipfile.ZipFile(path)
            self.manifest = msgspec.json.decode(self._read(_MANIFEST), type=Manifest)
        except _DAMAGE:
            raise InputError(f"{path} is not a batch from `ttfuzz pack`, or is damaged") from None
        if self.manifest.ttfuzz_batch_format > FORMAT:
            raise InputError(f"{path} has batch format {self.manifest.ttfuzz_batch_format} and needs a newer ttfuzz")

    def _read(self, name: str) -> bytes:
        if self._archive.getinfo(name).file_size > _MOST_MEMBER_BYTES:
            raise ValueError(f"larger than the limit of {_MOST_MEMBER_BYTES >> 20} MB")
        return self._archive.read(name)

    def trial(self, number: int) -> Trial:
        try:
            return msgspec.msgpack.decode(self._read(f"trials/{number}"), type=Trial)
        except _DAMAGE as error:
            raise InputError(f"trial {number} is damaged: {error}") from None
