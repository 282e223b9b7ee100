"""Keeps a campaign within its room: minimises the corpus, drops what can be made again, and stops in time."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from ttfuzz.coverage.feedback import FEATURE_SLOTS, Hits, unpack_hits
from ttfuzz.search.minimiser import covering
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import PARTIAL_PREFIX, finished_names
from ttfuzz.store.folder import CampaignFolder

_RESERVE_BYTES = 2**25  # enough for the shifts to save what they have
_WEIGHING_SECONDS = 20
_STALE_SECONDS = 3600


def _entries(path: str | Path) -> Iterator[os.DirEntry[str]]:
    with suppress(FileNotFoundError), os.scandir(path) as entries:
        for entry in entries:
            yield entry
            if entry.is_dir(follow_symlinks=False):
                yield from _entries(entry.path)


def bytes_used(path: Path) -> int:
    total = 0
    for entry in _entries(path):
        with suppress(FileNotFoundError):
            total += 512 * entry.stat(follow_symlinks=False).st_blocks
    return total


def _trim_corpus(folder: CampaignFolder, harness: str, key: str, size: int) -> int:
    def hits_of(name: str) -> Hits:
        with suppress(FileNotFoundError):
            if (hits := unpack_hits(folder.coverage_path(key, name).read_bytes(), size)) is not None:
                return hits
        return np.empty(0, np.uint32)

    def length(name: str) -> int:
        with suppress(FileNotFoundError):
            return (folder.corpus_path(harness) / name).stat().st_size
        return 0

    recorded = sorted((name for name in folder.entry_names(harness) if len(hits_of(name))), key=length)
    redundant = set(recorded) - set(covering(recorded, hits_of, size))
    for name in redundant:
        folder.remove_entry(harness, name)
    return len(redundant)


def tidy(folder: CampaignFolder) -> int:
    """Removes the entries whose records smaller ones cover, without compiling. Returns how many."""
    shifts, long_ago = [shift for shift in folder.shifts() if shift.coverage_key], time.time() - _STALE_SECONDS
    newest = {shift.harness: shift for shift in shifts}
    in_use = {shift.coverage_key for shift in shifts if shift.updated > long_ago or newest[shift.harness] is shift}
    for key in set(finished_names(folder.path / "coverage")) - in_use:
        if not key.startswith("launched-") and (folder.path / "coverage" / key).stat().st_mtime < long_ago:
            shutil.rmtree(folder.path / "coverage" / key, ignore_errors=True)
    for entry in [entry for entry in _entries(folder.path) if entry.name.startswith(PARTIAL_PREFIX)]:
        with suppress(FileNotFoundError):
            if entry.stat().st_mtime < long_ago:  # left by a process that was killed
                shutil.rmtree(entry.path) if entry.is_dir() else Path(entry.path).unlink()
    return sum(
        _trim_corpus(folder, name, each.coverage_key, each.probes + FEATURE_SLOTS) for name, each in newest.items()
    )


class DiskWatch:
    def __init__(self, folder: CampaignFolder, most_bytes: int) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._next_weighing = 0.0

    def check(self) -> None:
        """Call it often. Raises InputError when the campaign has to stop."""
        for path in (self._folder.path, tempfile.gettempdir()):
            if shutil.disk_usage(path).free < _RESERVE_BYTES:
                raise InputError(
                    f"stopped because the disk that holds {path} is full. Nothing is lost: make room, and resume"
                )
        if (started := time.monotonic()) < self._next_weighing:
            return
        if bytes_used(self._folder.path) > self._most_bytes:
            tidy(self._folder)
            if (used := bytes_used(self._folder.path)) > 0.95 * self._most_bytes:
                size = f"{used / 2**20:.0f} MB, even with its corpus minimised"
                raise InputError(
                    f"stopped because {self._folder.path} takes {size}. Nothing is lost: resume with a larger --disk"
                )
        self._next_weighing = started + max(_WEIGHING_SECONDS, 100 * (time.monotonic() - started))
