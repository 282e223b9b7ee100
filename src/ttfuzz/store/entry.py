"""A corpus entry: a checked header and the canonical body of one harness's input."""

import hashlib
import struct
import zlib
from dataclasses import dataclass

from ttfuzz.store.errors import InputError

MAGIC = b"\x89TTFUZZ\n"
VERSION = 1
_HEADER = struct.Struct("<8sH8sI")  # magic, version, harness, CRC-32 of harness and body
HEADER_BYTES = _HEADER.size


class CorruptEntryError(InputError):
    """Bytes that start like an entry and are not one."""


@dataclass(frozen=True)
class Entry:
    harness: str
    body: bytes

    def to_bytes(self) -> bytes:
        harness = self.harness.encode()
        return _HEADER.pack(MAGIC, VERSION, harness, zlib.crc32(harness + self.body)) + self.body

    @staticmethod
    def from_bytes(data: bytes) -> "Entry":
        if not has_header(data):
            raise CorruptEntryError("not a corpus entry")
        if len(data) < _HEADER.size:
            raise CorruptEntryError("truncated corpus entry")
        _, version, padded_harness, checksum = _HEADER.unpack_from(data)
        if version != VERSION:
            raise CorruptEntryError(f"corpus entry of format {version}; this ttfuzz reads format {VERSION}")
        harness, body = padded_harness.rstrip(b"\0"), data[_HEADER.size :]
        if zlib.crc32(harness + body) != checksum:
            raise CorruptEntryError("damaged corpus entry: its checksum does not match")
        return Entry(harness.decode(errors="replace"), body)


def has_header(data: bytes) -> bool:
    return data.startswith(MAGIC)


def content_name(data: bytes) -> str:
    """The name that libFuzzer would give this input too."""
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()
