"""A persistent child process that does the dangerous work. A crash costs one fork."""

import contextlib
import fcntl
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from typing import Generic, NoReturn, TypeVar

import psutil

from ttfuzz.coverage.memory import libc
from ttfuzz.coverage.stacks import FATAL_SIGNALS, StackRecorder
from ttfuzz.harness.limits import Limits
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import Cause

Request = TypeVar("Request")
Result = TypeVar("Result")

_POLL_SECONDS = 0.1
_STALL_FACTOR = 4  # a worker that waits and uses no CPU is given this many times the limit
_LEAK_SHARE = 1 / 8  # of the memory limit, by which a worker may grow before it is replaced
_STDERR_KEPT = 2**16  # from each end
_INTERRUPT = signal.SIGALRM  # makes the worker record its stack and die
_PR_SET_PDEATHSIG = 1


class CancelledError(Exception):
    """The caller's `should_stop` came true during a call."""


@dataclass(frozen=True)
class Death:
    signal: int | None
    exit_code: int | None
    addresses: list[int]  # the native stack
    exceeded: Cause | None = None  # the limit for which it was killed


def die_with_parent(number: int) -> None:
    libc.prctl(_PR_SET_PDEATHSIG, number)


class Worker(Generic[Request, Result]):
    """Forked on first use and after each death, so it starts with whatever this process has warmed up."""

    def __init__(
        self, serve: Callable[[Request], Result], limits: Limits, should_stop: Callable[[], bool] = lambda: False
    ) -> None:
        self._serve = serve
        self._limits = limits
        self._should_stop = should_stop
        self._stacks = StackRecorder()
        self._stderr = os.fdopen(os.memfd_create("stderr"), "r+b", buffering=0)
        fcntl.fcntl(self._stderr, fcntl.F_SETFL, os.O_APPEND)
        self._process: psutil.Process | None = None

    def call(self, request: Request) -> Result | Death:
        """An InputError from `serve` is raised here; any other exception becomes an InternalError."""
        result = self._attempt(request)
        if isinstance(result, Death) and not result.exceeded and result.signal in (signal.SIGKILL, signal.SIGTERM):
            return self._attempt(request)  # killed from outside, which is no fault of the input
        return result

    def stderr(self) -> str:
        """What the last call wrote to descriptor 2. The worker itself may ask too."""
        descriptor = self._stderr.fileno()
        size = os.fstat(descriptor).st_size
        if size <= 2 * _STDERR_KEPT:
            return os.pread(descriptor, size, 0).decode(errors="replace")
        ends = (os.pread(descriptor, _STDERR_KEPT, offset) for offset in (0, size - _STDERR_KEPT))
        return b"\n[...]\n".join(ends).decode(errors="replace")

    def cpu_seconds(self) -> float:
        """Of the living worker; those that have ended count as this process's children."""
        return _cpu_seconds(self._process) if self._process else 0

    def stop(self) -> None:
        """The next call forks a new worker."""
        if self._process:
            self._reap()

    def _attempt(self, request: Request) -> Result | Death:
        process = self._process or self._fork()
        self._stderr.truncate(0)
        try:
            self._connection.send(request)
            if exceeded := self._wait(process):
                process.send_signal(_INTERRUPT)
                self._connection.poll(1)
                return self._reap(exceeded)
            result, error = self._connection.recv()
        except (EOFError, ConnectionError):
            return self._reap()
        except BaseException:
            self._reap()
            raise
        if process.memory_info().rss > self._first_rss + self._limits.memory * _LEAK_SHARE:
            self._reap()  # so that the compiler's leaks are never blamed on one input
        if error:
            raise error
        return result

    def _wait(self, process: psutil.Process) -> Cause | None:
        started, cpu_before = time.monotonic(), None
        while not self._connection.poll(_POLL_SECONDS):
            if self._should_stop():
                raise CancelledError
            family = [process, *process.children(recursive=True)]
            cpu = sum(map(_cpu_seconds, family))
            cpu_before = cpu - _POLL_SECONDS if cpu_before is None else cpu_before  # most calls end before a poll
            if sum(map(_resident_bytes, family)) > self._limits.memory:
                return Cause.MEMORY
            if max(cpu - cpu_before, (time.monotonic() - started) / _STALL_FACTOR) > self._limits.seconds:
                return Cause.TIME
        return None

    def _fork(self) -> psutil.Process:
        self._scratch = tempfile.mkdtemp(prefix="ttfuzz-")
        self._connection, theirs = Pipe()
        sys.stdout.flush()
        sys.stderr.flush()
        pid = os.fork()
        if pid == 0:
            self._run_child(theirs)
        theirs.close()
        with contextlib.suppress(OSError):
            os.setpgid(pid, pid)  # the child does so too: either may be first
        self._process = psutil.Process(pid)
        self._first_rss = psutil.Process().memory_info().rss
        return self._process

    def _run_child(self, connection: Connection) -> NoReturn:
        try:
            self._connection.close()
            self._isolate()
            while True:
                request = connection.recv()
                try:
                    connection.send((self._serve(request), None))
                except InputError as error:
                    connection.send((None, error))
                except Exception:
                    connection.send((None, InternalError(traceback.format_exc())))
        finally:
            os._exit(0)

    def _isolate(self) -> None:
        os.setpgid(0, 0)  # out of Ctrl-C's reach, and killed together with any ptxas
        die_with_parent(signal.SIGKILL)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        # A limit of one byte also stops dumps that are piped to a program, and zero does not.
        hard_limit = resource.getrlimit(resource.RLIMIT_CORE)[1]
        resource.setrlimit(resource.RLIMIT_CORE, (int(hard_limit != 0), hard_limit))
        nowhere = os.open(os.devnull, os.O_RDWR)
        for source, descriptor in ((nowhere, 0), (nowhere, 1), (self._stderr.fileno(), 2)):
            os.dup2(source, descriptor)
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        tempfile.tempdir = self._scratch  # Triton leaves files behind when ptxas fails
        self._stacks.arm((*FATAL_SIGNALS, _INTERRUPT))

    def _reap(self, exceeded: Cause | None = None) -> Death:
        assert self._process
        pid, self._process = self._process.pid, None
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)  # a worker that is already dying keeps its own status
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        self._connection.close()
        shutil.rmtree(self._scratch, ignore_errors=True)
        handled, addresses = self._stacks.take()
        if exceeded:
            return Death(None, None, addresses, exceeded)
        return Death(handled or -code, None, addresses) if code < 0 else Death(None, code, addresses)


def _cpu_seconds(process: psutil.Process) -> float:
    with contextlib.suppress(psutil.Error):
        return float(sum(process.cpu_times()[:4]))
    return 0


def _resident_bytes(process: psutil.Process) -> int:
    with contextlib.suppress(psutil.Error):
        return process.memory_info().rss
    return 0
