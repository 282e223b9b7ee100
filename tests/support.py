"""Helpers that tests of several layers share."""

import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker

ROOT = Path(__file__).parent.parent
IS_OLDEST = importlib.metadata.version("triton") == "3.6.0"
KNOWN_BUGS = ROOT / "tests" / "known_bugs"
FALSE_PASSES = ROOT / "tests" / "false_passes"
OLDEST = ROOT / ".venv-3.6.0" / "bin" / "python"
TTFUZZ = [sys.executable, "-m", "ttfuzz"]
COPY_KERNEL = """import triton
import triton.language as tl

SIGNATURE = {"x": "*fp32"}


@triton.jit
def kernel(x):
    tl.store(x + tl.arange(0, 64), tl.load(x + tl.arange(0, 64)) + 1)
"""


def ttfuzz(*args, **options):
    return subprocess.run([*TTFUZZ, *map(str, args)], capture_output=True, text=True, check=False, **options)


def ttfuzz_json(*args):
    run = ttfuzz(*args, "--json")
    assert run.returncode in (0, 1), run.stderr
    return json.loads(run.stdout)


def in_child(function):
    """For work that patches the process for good."""
    worker = Worker(lambda _: function(), Limits(seconds=300, memory=2**34))
    try:
        result = worker.call(None)
        assert not isinstance(result, Death), (result, worker.stderr())
        return result
    finally:
        worker.stop()


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.1)
    return result


#: In CI a missing AFL++ is a failure.
needs_afl = pytest.mark.skipif(not shutil.which("afl-fuzz") and not os.environ.get("CI"), reason="needs afl++")
needs_oldest = pytest.mark.skipif(not OLDEST.exists(), reason="needs the environment that scripts/test makes for 3.6.0")


def program_with(op):
    """A small program for cuda:90 with this op between plainer ones."""
    from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, Value
    from ttfuzz.shrink.programs import repaired

    tile, result = Type("i32", (32,)), Type("i32", () if op.startswith("reduce") else (32,))
    body = (
        Node("load", (Value(0, tile),)),
        Node("abs", (Value(1, tile),), (0,)),
        Node(op, (Value(2, result),), (1,)),
        Node("add", (Value(3, result),), (2, 2)),
        Node("store", args=(3,)),
    )
    return repaired(ProgramSpec("cuda:90", {}, (1, 1, 1), 0, Region(body=body)))
