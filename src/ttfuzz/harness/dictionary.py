"""Reads the shipped token lists, which are in the format of libFuzzer's `-dict` and AFL++'s `-x`."""

from pathlib import Path

from ttfuzz.store.files import shipped


def dictionary_path(name: str) -> Path:
    return shipped("dictionaries") / f"{name}.dict"


def read_dictionary(name: str) -> list[bytes]:
    """The tokens hold no quote or backslash, so none is escaped."""
    return [line[1:-1] for line in dictionary_path(name).read_bytes().splitlines() if line.startswith(b'"')]
