"""A persistent child process that does the dangerous work. A crash costs one fork."""

import contextlib
import errno
import fcntl
import os
import pickle
import resource
import select
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe, wait
from typing import Generic, NoReturn, TypeVar, cast

import psutil

from ttfuzz.isolation.limits import STALL_FACTOR, UNLIMITED, Limits
from ttfuzz.isolation.system import die_with_parent, memory_file
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import Cause

Request = TypeVar("Request")
Result = TypeVar("Result")

_POLL_SECONDS = 0.1
_WEIGHING_SECONDS = 0.1
_LISTING_SECONDS = 1  # between looks for helpers such as ptxas, since each look reads all of /proc
_LEAK_SHARE = 1 / 8  # of the memory limit, by which a worker may grow before it is replaced
_STDERR_KEPT = 2**16  # from each end
INTERRUPT = signal.SIGALRM  # makes the worker record its stack and die
_TRIES_IF_KILLED = 4  # a kill from outside is no fault of the input, unless it comes every time
_FILE_SYSTEM_ERRORS = (errno.EACCES, errno.EROFS, errno.ENOSPC, errno.EDQUOT)


class CancelledError(Exception):
    """The caller's `should_stop` came true during a call."""


@dataclass(frozen=True)
class Death:
    signal: int | None
    exit_code: int | None
    addresses: list[int]  # the native stack
    exceeded: Cause | None = None  # the limit for which it was killed


class Worker(Generic[Request, Result]):
    """Is forked on first use and after each death, so it starts with whatever this process has warmed up."""

    def __init__(
        self, serve: Callable[[Request], Result], limits: Limits, should_stop: Callable[[], bool] = lambda: False
    ) -> None:
        self._serve = serve
        self.limits = limits
        self._should_stop = should_stop
        self._stderr = os.fdopen(memory_file("stderr"), "r+b", buffering=0)
        fcntl.fcntl(self._stderr, fcntl.F_SETFL, os.O_APPEND)
        self._pid: int | None = None
        self._scratch: str | None = None
        self._next_weighing = 0.0
        #: Off where another program, such as afl-fuzz, kills the worker on purpose.
        self.retries_kills = True

    def __enter__(self) -> "Worker[Request, Result]":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def call(self, request: Request) -> Result | Death:
        """An InputError from `serve` is raised here; any other exception becomes an InternalError."""
        for _ in range(_TRIES_IF_KILLED if self.retries_kills else 1):
            self.send(request)
            result = self.receive()
            if not (isinstance(result, Death) and result.signal in (signal.SIGKILL, signal.SIGTERM)):
                break
        return result

    def stderr(self, start: int = 0) -> str:
        """Returns what the last call wrote to descriptor 2, from a byte on. The worker itself may ask too."""
        descriptor = self._stderr.fileno()
        size = os.fstat(descriptor).st_size
        if size - start <= 2 * _STDERR_KEPT:
            return os.pread(descriptor, max(size - start, 0), start).decode(errors="replace")
        ends = (os.pread(descriptor, _STDERR_KEPT, offset) for offset in (start, size - _STDERR_KEPT))
        return b"\n[...]\n".join(ends).decode(errors="replace")

    def cpu_seconds(self) -> float:
        """Counts the living worker; those that have ended count as this process's children."""
        return _cpu_seconds(psutil.Process(self._pid)) if self._pid else 0

    def pid(self) -> int:
        return self._pid or self._fork()

    def stop(self) -> None:
        """The next call forks a new worker."""
        if self._pid:
            self._reap()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
            self._scratch = None

    def fileno(self) -> int:
        """Becomes readable when `receive` would not wait."""
        return self._connection.fileno()

    def send(self, request: Request) -> None:
        self.pid()
        self._stderr.truncate(0)
        with contextlib.suppress(ConnectionError):  # `receive` reports the death
            self._connection.send_bytes(pickle.dumps(request))

    def receive(self) -> Result | Death:
        pid = self.pid()
        try:
            if exceeded := self._wait(pid):
                os.kill(pid, INTERRUPT)
                self._connection.poll(1)
                return self._reap(exceeded)
            result, error = pickle.loads(self._connection.recv_bytes())
        except (EOFError, ConnectionError):
            return self._reap()
        except BaseException:
            self.stop()
            raise
        if (now := time.monotonic()) >= self._next_weighing:
            self._next_weighing = now + _WEIGHING_SECONDS
            if _resident_bytes(pid) > _resident_bytes(os.getpid()) + self.limits.memory * _LEAK_SHARE:
                self.stop()  # so that the compiler's leaks are never blamed on one input
        if error:
            raise error
        return result

    def _wait(self, pid: int) -> Cause | None:
        started, cpu_before = time.monotonic(), None
        process, helpers, listed = None, [], started
        while not self._answer.poll(1000 * _POLL_SECONDS):
            if self._should_stop():
                raise CancelledError
            process = process or psutil.Process(pid)
            if time.monotonic() >= listed + _LISTING_SECONDS:
                helpers, listed = process.children(recursive=True), time.monotonic()
            family = [process, *helpers]
            cpu = sum(map(_cpu_seconds, family))
            cpu_before = cpu - _POLL_SECONDS if cpu_before is None else cpu_before  # most calls end before a poll
            if sum(_resident_bytes(each.pid) for each in family) > self.limits.memory:
                return Cause.MEMORY
            if max(cpu - cpu_before, (time.monotonic() - started) / STALL_FACTOR) > self.limits.seconds:
                return Cause.TIME
        return None

    def _fork(self) -> int:
        self._scratch = self._scratch or tempfile.mkdtemp(prefix="ttfuzz-")
        self._connection, theirs = Pipe()
        sys.stdout.flush()
        sys.stderr.flush()
        pid = os.fork()
        if pid == 0:
            self._run_child(theirs)
        theirs.close()
        self._answer = select.poll()
        self._answer.register(self._connection, select.POLLIN)
        with contextlib.suppress(OSError):
            os.setpgid(pid, pid)  # the child does so too: either may be first
        self._pid = pid
        return pid

    def _run_child(self, connection: Connection) -> NoReturn:
        try:
            self._connection.close()
            self._isolate()
            while True:
                request = pickle.loads(connection.recv_bytes())
                try:
                    answer = pickle.dumps((self._serve(request), None))
                except InputError as error:
                    answer = pickle.dumps((None, error))
                except Exception as error:
                    is_the_machines = isinstance(error, OSError) and error.errno in _FILE_SYSTEM_ERRORS
                    answer = pickle.dumps((None, error if is_the_machines else InternalError(traceback.format_exc())))
                connection.send_bytes(answer)
        finally:
            os._exit(0)

    def _isolate(self) -> None:
        os.setpgid(0, 0)  # out of Ctrl-C's reach, and killed together with any ptxas
        die_with_parent(signal.SIGKILL)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, INTERRUPT):
            signal.signal(number, signal.SIG_DFL)
        # A limit of one byte also stops dumps that are piped to a program, and zero does not.
        hard_limit = resource.getrlimit(resource.RLIMIT_CORE)[1]
        resource.setrlimit(resource.RLIMIT_CORE, (int(hard_limit != 0), hard_limit))
        nowhere = os.open(os.devnull, os.O_RDWR)
        for source, descriptor in ((nowhere, 0), (nowhere, 1), (self._stderr.fileno(), 2)):
            os.dup2(source, descriptor)
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        tempfile.tempdir = self._scratch  # Triton leaves files behind when ptxas fails

    def _last_signal_and_stack(self) -> tuple[int | None, list[int]]:
        return None, []

    def _reap(self, exceeded: Cause | None = None) -> Death:
        assert self._pid
        pid, self._pid = self._pid, None
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)  # a worker that is already dying keeps its own status
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        self._connection.close()
        handled, addresses = self._last_signal_and_stack()
        if exceeded:
            return Death(None, None, addresses, exceeded)
        return Death(handled or -code, None, addresses) if code < 0 else Death(None, code, addresses)


def in_fork(work: Callable[[], Result], default: Result, seconds: float = float("inf")) -> Result:
    """Returns `default` if the work crashes or takes too long."""
    with Worker[None, Result](lambda _: work(), Limits(seconds)) as worker:
        return default if isinstance(result := worker.call(None), Death) else result


def in_workers(work: Callable[[Request], Result], requests: Iterable[Request], jobs: int) -> Iterator[Result]:
    """Yields the results in order. The work must see to its own limits and crashes."""
    waiting, done, busy = list(enumerate(requests))[::-1], dict[int, Result](), dict[Worker[Request, Result], int]()
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(Worker(work, UNLIMITED)) for _ in range(min(jobs, len(waiting)))]
        for turn in range(len(waiting)):
            while turn not in done:
                while idle and waiting:
                    busy[worker := idle.pop()], request = waiting.pop()
                    worker.send(request)
                by_descriptor = {each.fileno(): each for each in busy}
                worker = by_descriptor[cast(int, wait(by_descriptor)[0])]
                if isinstance(result := worker.receive(), Death):
                    raise InternalError(f"a worker died ({result}):\n{worker.stderr()}")
                done[busy.pop(worker)] = result
                idle.append(worker)
            yield done.pop(turn)


def _cpu_seconds(process: psutil.Process) -> float:
    with contextlib.suppress(psutil.Error):
        return float(sum(process.cpu_times()[:4]))
    return 0


def _resident_bytes(pid: int) -> int:
    with contextlib.suppress(psutil.Error):
        return psutil.Process(pid).memory_info().rss
    return 0
