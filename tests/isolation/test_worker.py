import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support import wait_for
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import CancelledError, Worker
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.records import Cause

LEAKED = []


@pytest.fixture
def worker():
    limits = Limits(seconds=0.3, memory=psutil.Process().memory_info().rss + 2**28)
    worker = Worker(eval_here, limits)
    yield worker
    worker.stop()


def eval_here(code):
    return eval(code)


def test_it_persists_until_it_dies_and_is_then_replaced(worker):
    first = worker.call("os.getpid()")
    assert worker.call("os.getpid()") == first != os.getpid()
    assert worker.call("os.write(2, b'last words') and os.abort()").signal == signal.SIGABRT
    assert worker.stderr() == "last words"
    assert worker.call("os.getpid()") != first
    assert worker.stderr() == ""
    assert worker.call("os._exit(7)").exit_code == 7


@pytest.mark.parametrize("code", ["sum(range(10**12))", "time.sleep(1000)"])
def test_a_hang_is_ended(worker, code):
    assert worker.call(code).exceeded == Cause.TIME
    assert worker.call("1") == 1


def test_waiting_is_not_charged_as_cpu_time(worker):
    assert worker.call("time.sleep(0.5)") is None


def test_a_blow_up_in_a_child_program_is_ended_with_it(tmp_path):
    marker = tmp_path / "pid"
    hog = f"import os, time; print(os.getpid(), file=open({str(marker)!r}, 'w')); x = b'x' * 2**30; time.sleep(99)"
    limits = Limits(memory=psutil.Process().memory_info().rss + 2**28)
    death = Worker(lambda _: subprocess.run([sys.executable, "-c", hog], check=False), limits).call(None)
    assert death.exceeded == Cause.MEMORY
    pid = int(marker.read_text())
    wait_for(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)


def test_a_leaking_worker_is_replaced_without_blame():
    worker = Worker(eval_here, Limits(memory=3 * 2**30))
    # Well past an eighth: a fork starts smaller than its parent, by the pages of libraries that it has not touched.
    first = worker.call("LEAKED.append(b'x' * 2**30) or os.getpid()")
    assert worker.call("os.getpid()") != first
    worker.stop()


def test_a_kill_from_outside_is_not_the_inputs_fault(worker):
    os.kill(worker.call("os.getpid()"), signal.SIGKILL)
    assert worker.call("2") == 2


def test_nor_are_two_in_a_row_unless_they_never_end(worker, tmp_path):
    kill = "os.kill(os.getpid(), 9)"
    home = str(tmp_path)
    assert worker.call(f"(n := len(os.listdir({home!r}))) == 2 or os.mkdir({home!r} + f'/{{n}}') or {kill}") is True
    assert worker.call(kill).signal == signal.SIGKILL


def test_our_own_exceptions_are_errors(worker):
    with pytest.raises(InternalError, match="ZeroDivisionError"):
        worker.call("1 / 0")
    with pytest.raises(InputError, match="bad"):
        worker.call("(_ for _ in ()).throw(InputError('bad'))")


def test_a_call_can_be_cancelled():
    with pytest.raises(CancelledError):
        Worker(time.sleep, Limits(), should_stop=lambda: True).call(1000)
