"""The two ways in which ttfuzz itself can fail. Neither is ever a finding."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InputError(Exception):
    """The user's arguments or files cannot be used. The message is one line that names the cause."""


class InternalError(Exception):
    """A fault in ttfuzz."""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(str(error) if str(path) in str(error) else f"{path}: {error}") from None
