import signal

import pytest

from ttfuzz.execution.diagnosis import diagnose_death, diagnose_error
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death
from ttfuzz.store.records import Cause, Verdict

CRASH, REJECTED = Verdict.COMPILE_CRASH, Verdict.REJECTED
ASSERTION = 'python: /llvm/ADT/ArrayRef.h:253: T &f(size_t) [T = int]: Assertion `Index < Length && "Bad"\' failed.\n'


@pytest.mark.parametrize(
    ("stderr", "expected"),
    [
        (
            "k.py:3:1: error: 'tt.dot' op operands mismatch\n",
            (CRASH, Cause.DIAGNOSTIC, "'tt.dot' op operands mismatch"),
        ),
        ("k.py:3:1: error: Unsupported conversion\n", (REJECTED, Cause.DIAGNOSTIC, "Unsupported conversion")),
        ("", (CRASH, Cause.DIAGNOSTIC, "RuntimeError: failed")),
        (ASSERTION, (CRASH, Cause.ASSERTION, 'ArrayRef.h:253: Index < Length && "Bad"')),
    ],
)
def test_a_failed_pass(stderr, expected):
    assert diagnose_error("ttgir", "RuntimeError: failed", stderr) == expected


@pytest.mark.parametrize(
    ("stderr", "number", "expected"),
    [
        ("LLVM ERROR: unsupported load\n", signal.SIGABRT, (CRASH, Cause.FATAL_ERROR, "unsupported load")),
        (
            "odd\nUNREACHABLE executed at /a/B.cpp:7!\n",
            signal.SIGABRT,
            (CRASH, Cause.FATAL_ERROR, "B.cpp:7: unreachable: odd"),
        ),
        ("error: not supported\n", signal.SIGSEGV, (CRASH, Cause.SIGNAL, "Segmentation fault")),
        (
            "error: local memory (9) exceeds limit\n",
            None,
            (REJECTED, Cause.DIAGNOSTIC, "local memory (9) exceeds limit"),
        ),
        ("error: bad constraint\n", None, (CRASH, Cause.DIAGNOSTIC, "bad constraint")),
    ],
)
def test_a_dead_worker(stderr, number, expected):
    assert diagnose_death("ptx", Death(number, None if number else 1, []), stderr, Limits()) == expected
