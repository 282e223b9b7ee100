"""Executes a script, or the tests of a pytest file, with the recorder in place."""

import ast
import importlib.util
import math
import os
import random
import runpy
import sys
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from ttfuzz.inputs.capturing.inductor import Inductor
from ttfuzz.inputs.capturing.recorder import Recorder, spread
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import decode_python

_MOST_CASES = 4  # of one parametrised test


def _described(error: BaseException, path: Path) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name == "torch":
        return "this script needs PyTorch; `scripts/setup --torch` installs it beside Triton"
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    advice = f"; install it for {sys.executable}" if isinstance(error, ModuleNotFoundError) else ""
    message = " ".join(str(error).split())[:300]
    return f"{f'line {lines[-1]}: ' if lines else ''}{type(error).__name__}{': ' * bool(message)}{message}{advice}"


def _size(case: Any) -> int:
    values = getattr(getattr(case, "callspec", None), "params", {}).values()
    flat = (each for value in values for each in (value if isinstance(value, tuple | list) else [value]))
    return math.prod(max(each, 1) for each in flat if isinstance(each, int))


class _Plugin:
    """Takes a few small cases of each test, and keeps the errors."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder, self.errors = recorder, list[BaseException]()

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        by_test = defaultdict[str, list[Any]](list)
        for item in items:
            by_test[item.nodeid.partition("[")[0]].append(item)
        smaller = (sorted(cases, key=_size)[: max(len(cases) // 2, _MOST_CASES)] for cases in by_test.values())
        if len(taken := [case for cases in smaller for case in spread(cases, _MOST_CASES)]) < len(items):
            self._recorder.note(f"took {len(taken)} of its {len(items):,} test cases")
        items[:] = sorted(taken, key=_size)

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        error = call.excinfo.value
        # A test compares results that no GPU has computed, and a script may call its `test_*` with arguments itself.
        if not isinstance(error, AssertionError) and type(error).__name__ != "FixtureLookupError":
            self.errors.append(error.__cause__ or error if isinstance(error, node.session.CollectError) else error)


def _run_tests(path: Path, recorder: Recorder) -> None:
    if not importlib.util.find_spec("pytest"):
        for name, test in runpy.run_path(str(path)).items():
            if name.startswith("test") and callable(test) and not test.__code__.co_argcount:
                test()
        return
    import pytest

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    settings = [
        "-p",
        "no:cacheprovider",
        "-o",
        "addopts=",
        "--assert=plain",
        "--tb=no",
        "--import-mode=importlib",
        "-s",
    ]
    pytest.main([*settings, str(path)], [plugin := _Plugin(recorder)])
    if plugin.errors:
        raise next((each for each in plugin.errors if isinstance(each, InternalError)), plugin.errors[0])


def run_script(path: Path, target: str | None, seconds: float, output: BinaryIO) -> str | None:
    """Returns the error that ended it, if one did."""
    os.environ["TRITON_CACHE_DIR"] = tempfile.mkdtemp()
    recorder = Recorder(path, target, seconds, output)
    recorder.install()
    (inductor := Inductor(recorder)).install()
    random.seed(0)
    np.random.seed(0)
    sys.argv, sys.path[:0] = [str(path)], [str(path.parent)]
    errors, body = [], ast.parse(decode_python(path.read_bytes())).body
    has_tests = any(getattr(node, "name", "").lower().startswith("test") for node in body)
    has_main = any(isinstance(node, ast.If) and "__name__" in ast.unparse(node.test) for node in body)
    steps: list[Callable[[], object]] = [lambda: _run_tests(path, recorder)] * has_tests
    steps += [lambda: runpy.run_path(str(path), run_name="__main__")] * (has_main or not has_tests)
    for step in (*steps, inductor.record_unlaunched):
        try:
            step()
        except InternalError:
            raise
        except (Exception, SystemExit) as error:
            errors += [] if isinstance(error, SystemExit) and not error.code else [_described(error, path)]
    return next(iter(errors), None)
