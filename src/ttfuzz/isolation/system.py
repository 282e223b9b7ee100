"""The calls into the C library that Python does not offer everywhere."""

import ctypes
import os

_MFD_CLOEXEC = _PR_SET_PDEATHSIG = 1

libc = ctypes.CDLL(None, use_errno=True)
libc.malloc.restype = ctypes.c_void_p


def die_with_parent(number: int) -> None:
    libc.prctl(_PR_SET_PDEATHSIG, number)


def memory_file(name: str) -> int:
    """Returns the descriptor of a file on no disk. Some Pythons, such as conda-forge's, lack `os.memfd_create`."""
    if (descriptor := int(libc.memfd_create(name.encode(), _MFD_CLOEXEC))) < 0:
        raise OSError(ctypes.get_errno(), f"cannot create a file in memory: {os.strerror(ctypes.get_errno())}")
    return descriptor
