"""ttfuzz's structured mutators as an AFL++ custom mutator: `AFL_PYTHON_MODULE=ttfuzz_mutator`.

This runs in the Python that afl-fuzz was built with, which may be old and has none of our packages.
So it only forwards each call to the target process, over a socket that the target inherits.
"""

import os
import socket
import struct
from multiprocessing.connection import Connection

_ours, _theirs = socket.socketpair()
_target = Connection(_ours.detach())
_candidate = b""


def init(seed: int) -> None:
    """AFL++ calls this before it starts the target."""
    _theirs.set_inheritable(True)
    os.environ["TTFUZZ_MUTATOR_FD"] = str(_theirs.fileno())


def deinit() -> None:
    _target.close()


def _ask(request: bytes) -> bytes:
    _theirs.close()  # the target has it by now, and its death must end the wait
    _target.send_bytes(request)
    return _target.recv_bytes()


def fuzz_count(data: bytearray) -> int:
    return int(struct.unpack("=I", _ask(b"c"))[0])


def fuzz(data: bytearray, donor: bytearray, most_bytes: int) -> bytearray:
    return bytearray(_ask(b"f" + struct.pack("=I", len(data)) + data + donor)[:most_bytes] or data)


def init_trim(data: bytearray) -> int:
    """There is one step, which lasts for as long as the target has candidates."""
    global _candidate
    _candidate = _ask(b"t" + data)
    return 1 if _candidate else 0


def trim() -> bytearray:
    return bytearray(_candidate)


def post_trim(succeeded: bool) -> int:
    global _candidate
    _candidate = _ask(b"t" + _candidate if succeeded else b"n")
    return 0 if _candidate else 1
