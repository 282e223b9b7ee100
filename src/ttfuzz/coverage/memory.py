"""Reads, maps and rewrites this process's own memory."""

import ctypes
import mmap
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from ttfuzz.isolation.system import libc

IS_X86_64 = platform.machine() == "x86_64"
READ_WRITE = mmap.PROT_READ | mmap.PROT_WRITE
READ_EXECUTE = mmap.PROT_READ | mmap.PROT_EXEC
_MAP_FIXED = 0x10
_MAP_FIXED_NOREPLACE = 0x100000
_REL32_REACH = 2**31 - 2**20
_SEARCH_STEP = 2**22

libc.mmap.restype = ctypes.c_void_p
libc.mmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_long]
libc.munmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t]
libc.mprotect.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]


def view(address: int, size: int) -> NDArray[np.uint8]:
    return np.frombuffer(memoryview((ctypes.c_ubyte * size).from_address(address)), np.uint8)


def shared_bytes(size: int) -> NDArray[np.uint8]:
    """Zeroed memory that forked children share with this process."""
    return np.frombuffer(mmap.mmap(-1, max(size, 1)), np.uint8)[:size]


def whole_pages(size: int) -> int:
    return -(-size // mmap.PAGESIZE) * mmap.PAGESIZE


def protect(address: int, size: int, protection: int) -> None:
    start = address & -mmap.PAGESIZE
    if libc.mprotect(start, address + size - start, protection):
        raise OSError(ctypes.get_errno(), f"cannot change the protection of code: {os.strerror(ctypes.get_errno())}")


@contextmanager
def writable_code(address: int, size: int) -> Iterator[NDArray[np.uint8]]:
    protect(address, size, READ_WRITE | mmap.PROT_EXEC)
    try:
        yield view(address, size)
    finally:
        protect(address, size, READ_EXECUTE)


def map_near(low: int, high: int, size: int) -> int:
    """Maps private memory that a rel32 operand can reach from anywhere in [low, high)."""
    below = range((low - size) & -mmap.PAGESIZE, high - _REL32_REACH, -_SEARCH_STEP)
    above = range(whole_pages(high), low + _REL32_REACH - size, _SEARCH_STEP)
    for wanted in (*below, *above):
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED_NOREPLACE
        address = libc.mmap(wanted, size, READ_WRITE, flags, -1, 0)
        if address == wanted:
            return wanted
        if address != ctypes.c_void_p(-1).value:  # kernels before 4.17 take the address as a hint
            libc.munmap(address, size)
    raise OSError("no free address range within 2 GB of the library")


def share(address: int, size: int) -> None:
    """Replaces whole pages of a mapping with zeroed memory that forked children share."""
    if libc.mmap(address, size, READ_WRITE, mmap.MAP_SHARED | mmap.MAP_ANONYMOUS | _MAP_FIXED, -1, 0) != address:
        raise OSError(ctypes.get_errno(), "cannot map shared memory")
