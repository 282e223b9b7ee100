"""Reads the files that users name: kernel files, corpus entries, and an engine's raw crash files."""

import importlib.util
from pathlib import Path

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.harness.job import Job
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.errors import InputError

MOST_INPUT_BYTES = 2**24


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_INPUT_BYTES + 1)
    except OSError as error:
        raise InputError(error.strerror or "cannot be read") from None
    if len(data) > MOST_INPUT_BYTES:
        raise InputError(f"larger than the limit of {MOST_INPUT_BYTES >> 20} MB")
    return data


def _decode_source(data: bytes) -> str:
    """As Python reads a source file, and also the UTF-16 that PowerShell writes."""
    try:
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            data = data.decode("utf-16").encode()
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):
        raise InputError("not Python source: it is not UTF-8 and declares no other encoding") from None


def read_job(path: Path, target: str | None = None) -> Job:
    """Errors do not name the file: the caller does."""
    data = read_bytes(path)
    if has_header(data):
        spec = codec.from_entry(Entry.from_bytes(data))
    elif path.suffix == ".py" or b"triton.jit" in data:
        return Job(_decode_source(data), str(path.absolute()), target)
    else:
        spec = codec.decode(data, [measure_capabilities(name) for name in DEFAULT_TARGETS])
    return Job(kernel_source(spec), target=target)
