"""The target's side of AFL++: a fork server in persistent mode, which also answers the custom mutator.

AFL++ is told the worker's process id and a wait status for each input, as if that worker had stopped
itself or died. `aflpp/ttfuzz_mutator.py` runs in whatever Python `afl-fuzz` was built with, so it only
forwards its calls here, over a socket that it leaves open for the target.
"""

import ctypes
import os
import select
import signal
import struct
import sys
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ttfuzz.choices import Choices
from ttfuzz.coverage import memory
from ttfuzz.coverage.feedback import Hits
from ttfuzz.isolation.system import libc
from ttfuzz.search.stages import Stages

MAP_VARIABLE, _INPUT_VARIABLE, _MUTATOR_VARIABLE = "__AFL_SHM_ID", "__AFL_SHM_FUZZ_ID", "TTFUZZ_MUTATOR_FD"
MOST_MAP_BYTES = 2**23  # what the handshake can express
_CONTROL, _STATUS = 198, 199
_OPTIONS_ENABLED, _MAP_SIZE_OPTION, _SHARED_INPUT_OPTION = 0x80000001, 0x40000000, 0x01000000
_STOPPED = signal.SIGSTOP << 8 | 0x7F
_MOST_INPUT_BYTES = 2**20
_WORD = struct.Struct("=I")
_MUTANTS_A_TURN = {True: 256, False: 8}  # by `is_textual`: under a second's work on each entry


class Report(NamedTuple):
    hits: Hits
    fatal_signal: int | None = None


def _attach(variable: str, size: int) -> np.typing.NDArray[np.uint8]:
    libc.shmat.restype = ctypes.c_void_p
    address = libc.shmat(int(os.environ[variable]), None, 0)
    if address == ctypes.c_void_p(-1).value:
        raise OSError(ctypes.get_errno(), f"cannot attach the shared memory in {variable}")
    return memory.view(address, size)


class Mutator:
    """Answers the custom mutator's requests: a letter, and its arguments."""

    def __init__(
        self, stages: Stages, choices: Choices, propose: Callable[[Callable[[], bytes]], bytes] = lambda make: make()
    ) -> None:
        self._stages, self._kind = stages, stages.kind
        self._choices = choices
        self._propose = propose
        self._smaller: Iterator[bytes] = iter(())
        self._longest = 0
        self.has_mutated = False
        self.trim_candidate: bytes | None = None

    def answer(self, request: bytes) -> bytes:
        kind, data = request[:1], request[1:]
        if kind == b"c":
            return _WORD.pack(_MUTANTS_A_TURN[self._kind.is_textual])
        if kind == b"f":
            self.has_mutated = True
            end = _WORD.size + _WORD.unpack_from(data)[0]
            return self._propose(lambda: self._stages.vary(data[_WORD.size : end], data[end:] or None, self._choices))
        if kind == b"t":
            trimmed = self._kind.trimmed(self._kind.decode(data), self._choices)
            self._smaller, self._longest = map(self._kind.encode, trimmed), len(data)
        self.trim_candidate = next((each for each in self._smaller if 0 < len(each) < self._longest), None)
        return self.trim_candidate or b""


class ForkServer:
    def __init__(self, feedback_size: int, worker_pid: Callable[[], int], mutator: Mutator) -> None:
        self._size = min(feedback_size + 1, MOST_MAP_BYTES)
        self._map = _attach(MAP_VARIABLE, self._size)
        self._worker_pid = worker_pid
        self._mutator = mutator
        size = _WORD.size + _MOST_INPUT_BYTES
        self._shared_input = _attach(_INPUT_VARIABLE, size) if _INPUT_VARIABLE in os.environ else None

    def serve(self, run: Callable[[bytes, bool], Report], input_file: Path | None = None) -> None:
        """`run` takes an input and whether to be thorough. Returns when AFL++ has gone."""
        if not self._shake_hands():  # afl-showmap runs a single input without a fork server
            self._shared_input = None
            if number := self._show(run(self._read_input(input_file), True)):
                signal.signal(number, signal.SIG_DFL)
                os.kill(os.getpid(), number)
            return
        requests = select.poll()
        requests.register(_CONTROL, select.POLLIN)
        if _MUTATOR_VARIABLE in os.environ:
            mutator = Connection(int(os.environ[_MUTATOR_VARIABLE]))
            requests.register(mutator, select.POLLIN)
        try:
            while True:
                if requests.poll()[0][0] != _CONTROL:
                    mutator.send_bytes(self._mutator.answer(mutator.recv_bytes()))
                elif os.read(_CONTROL, _WORD.size):
                    self._run_one(run, input_file)
                else:
                    return
        except (EOFError, ConnectionError):
            return

    def _shake_hands(self) -> bool:
        options = _OPTIONS_ENABLED | (0 if self._shared_input is None else _SHARED_INPUT_OPTION)
        try:
            os.write(_STATUS, _WORD.pack(options | _MAP_SIZE_OPTION | (self._size - 1) << 1))
        except OSError:
            return False
        if self._shared_input is not None:
            os.read(_CONTROL, _WORD.size)  # its agreement
        return True

    def _run_one(self, run: Callable[[bytes, bool], Report], input_file: Path | None) -> None:
        os.write(_STATUS, _WORD.pack(self._worker_pid()))
        data = self._read_input(input_file)
        # Seeds, trimming, afl-showmap and afl-cmin need an input's whole trace, whatever ran before it.
        thorough = not self._mutator.has_mutated or data == self._mutator.trim_candidate
        os.write(_STATUS, _WORD.pack(self._show(run(data, thorough)) or _STOPPED))

    def _read_input(self, input_file: Path | None) -> bytes:
        if self._shared_input is not None:
            return self._shared_input[_WORD.size : _WORD.size + _WORD.unpack_from(self._shared_input.data)[0]].tobytes()
        if input_file:
            return input_file.read_bytes()
        return os.pread(0, _MOST_INPUT_BYTES, 0) if sys.stdin.seekable() else sys.stdin.buffer.read()

    def _show(self, report: Report) -> int | None:
        self._map[report.hits % (self._size - 1)] = 1
        self._map[-1] = 1  # AFL++ takes an empty map for a target without instrumentation
        return report.fatal_signal
