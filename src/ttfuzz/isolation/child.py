"""Runs another program, so that neither it nor anything that it starts outlives its use."""

import os
import resource
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import psutil

from ttfuzz.isolation.system import die_with_parent, memory_file

_MOST_OUTPUT = 2**28


class Child:
    """Its output goes to files in memory, since a disk may be full and a pipe would have to be drained."""

    def __init__(
        self,
        command: Sequence[str | Path],
        *,
        cwd: str | None = None,
        environment: Mapping[str, str] | None = None,
        given: bytes | None = b"",
        memory: int | None = None,
        is_supervised: bool = False,
        descriptors: Sequence[int] = (),
    ) -> None:
        """`environment` adds to ours, and it inherits `descriptors`. `given` is its input, or None for an open pipe.

        A supervised child is one of ours that watches for its parent's death itself. Ctrl-C does not reach it.
        """

        def limit() -> None:
            die_with_parent(signal.SIGKILL)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if memory:
                resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))

        stdin, *self._outputs = (os.fdopen(memory_file(name), "r+b") for name in ("stdin", "stdout", "stderr"))
        with stdin:
            os.pwrite(stdin.fileno(), given or b"", 0)
            self.process = subprocess.Popen(
                command,
                cwd=cwd,
                env={**os.environ, **(environment or {})},
                stdin=subprocess.PIPE if given is None else stdin,
                stdout=self._outputs[0],
                stderr=self._outputs[1],
                pass_fds=descriptors,
                start_new_session=is_supervised,
                preexec_fn=None if is_supervised else limit,
            )
        self.timed_out = False

    def wait(self, seconds: float | None = None) -> "Child":
        """Kills it with all its descendants once the time is up, or if the wait is interrupted."""
        try:
            self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            self.timed_out = True
        finally:
            if self.process.poll() is None:
                for each in self.descendants():
                    with suppress(psutil.Error):
                        each.kill()
                self.process.kill()
                self.process.wait()
        return self

    def descendants(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []

    @property
    def code(self) -> int | None:
        """None while it runs, and a signal's negative number if that killed it."""
        return self.process.poll()

    @property
    def stdout(self) -> bytes:
        return _end_of(self._outputs[0])

    @property
    def stderr(self) -> str:
        return _end_of(self._outputs[1]).decode(errors="replace")

    @property
    def output(self) -> str:
        return self.stdout.decode(errors="replace") + self.stderr

    def last_words(self) -> str:
        return (self.output.strip() or f"it ended with status {self.code}").rpartition("\n")[2]


def _end_of(file: BinaryIO) -> bytes:
    size = os.fstat(file.fileno()).st_size
    return os.pread(file.fileno(), min(size, _MOST_OUTPUT), max(size - _MOST_OUTPUT, 0))
