"""File access that leaves nothing half-written."""

import fcntl
import io
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from ttfuzz.store.errors import InputError

PARTIAL_PREFIX = ".partial-"
MOST_INPUT_BYTES = 2**24


def partial_name(beside: Path) -> Path:
    return beside.with_name(PARTIAL_PREFIX + secrets.token_hex(8))


def write_atomically(path: Path, data: bytes) -> None:
    """Readers, and a process killed midway, see the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_name(path)
    try:
        partial.write_bytes(data)
        if path.suffix == ".sh":
            partial.chmod(partial.stat().st_mode | 0o111)
        partial.replace(path)
    except BaseException as error:
        with suppress(OSError):
            partial.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)  # the hidden name would mean nothing to the user
        raise


class _Claimed(io.BufferedRandom):
    """Closing it is not enough to let go of its lock, since a worker that was forked meanwhile has it open too."""

    _owner = 0

    def __init__(self, path: Path, mode: str) -> None:
        super().__init__(io.FileIO(path, mode))
        self._owner = os.getpid()

    def close(self) -> None:
        if not self.closed and os.getpid() == self._owner:
            fcntl.flock(self, fcntl.LOCK_UN)
        super().close()


def claim(path: Path, *, creates: bool = False) -> BinaryIO | None:
    """Opens and locks a file until it is closed. Returns None if another process has it, or has removed it."""
    try:
        stream = _Claimed(path, "w+" if creates else "r+")
    except FileNotFoundError:
        return None
    with suppress(BlockingIOError):
        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if os.fstat(stream.fileno()).st_nlink:
            return stream
    stream.close()
    return None


def finished_names(folder: Path) -> list[str]:
    """The sorted names in a folder that may not exist yet, without hidden and half-written ones."""
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))  # noqa: PTH208 (far faster)
    except FileNotFoundError:
        return []


def write_new_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Writes all the files, or none if one would replace a file with other content."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    contents = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    for name, data in contents.items():
        path = folder / name
        if path.exists() and (not path.is_file() or path.read_bytes() != data):
            raise InputError(f"{path} already exists with other content; choose another place to write to")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        write_atomically(folder / name, data)


def shipped(name: str) -> Path:
    """Finds the folder `seeds`, `dictionaries` or `aflpp` inside an installed wheel, or else in the checkout."""
    package = Path(__file__).parent.parent
    return package / "data" / name if (package / "data").exists() else package.parent.parent / name


def cache_folder() -> Path:
    """Holds only what can be computed again."""
    return Path(os.environ.get("TTFUZZ_CACHE") or platformdirs.user_cache_path("ttfuzz"))


def too_large(most_bytes: int) -> InputError:
    return InputError(f"larger than the limit of {most_bytes >> 20} MB")


def read_bytes(path: Path, most_bytes: int = MOST_INPUT_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except OSError as error:
        raise InputError(error.strerror or "cannot be read") from None
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    return data
