"""Compresses bytes, and writes them as one word that fits on a line of a kernel file."""

import base64
import zlib


def pack(data: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, level)).decode()


def inflate(data: bytes, most_bytes: int) -> bytes:
    """Gives at most so many bytes. Raises ValueError for damaged data."""
    try:
        return zlib.decompressobj().decompress(data, most_bytes)
    except zlib.error as error:
        raise ValueError(str(error)) from None


def unpack(word: str, most_bytes: int) -> bytes:
    return inflate(base64.urlsafe_b64decode(word), most_bytes)
