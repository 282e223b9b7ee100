"""Keeps what is slow to derive from a library, under that library's hash."""

import contextlib
import io
import zipfile
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.store.files import cache_folder, write_atomically


def is_cached(name: str) -> bool:
    return (cache_folder() / f"{name}.npz").exists()


def cached_array(name: str, compute: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    path = cache_folder() / f"{name}.npz"
    # The archive's checksum matters: a damaged plan would patch the wrong bytes.
    with (
        contextlib.suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile),
        path.open("rb") as stream,
        np.load(stream) as archive,
    ):
        return np.asarray(archive["array"])
    array = compute()
    buffer = io.BytesIO()
    np.savez(buffer, array=array)
    with contextlib.suppress(OSError):  # a read-only home only costs time
        write_atomically(path, buffer.getvalue())
    return array
