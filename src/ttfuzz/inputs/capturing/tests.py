"""Runs the tests of a file with pytest, the smallest cases first."""

import ast
import contextlib
import math
import os
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import pytest

from ttfuzz.inputs.capturing.endings import Endings
from ttfuzz.inputs.capturing.journal import SEVERAL_CASES, Gap, Note
from ttfuzz.inputs.capturing.recorder import MOST_LAUNCHES, Recorder, spread

_LEAST_CASES = 4  # of each test, which run however little time is left
_SETTINGS = ("-p", "no:cacheprovider", "-o", "addopts=", "-o", "python_files=*.py", "-o", "testpaths=")
_QUIET = ("--assert=plain", "--tb=no", "--import-mode=importlib", "-s")


def _size(case: Any) -> int:
    values = getattr(getattr(case, "callspec", None), "params", {}).values()
    flat = (each for value in values for each in (value if isinstance(value, tuple | list) else [value]))
    return math.prod(max(each, 1) for each in flat if isinstance(each, int))


def _is_named(item: Any, case: str) -> bool:
    """A test's name stands for all its cases, and a class's for all its tests."""
    name: str = item.nodeid.partition("::")[2]
    return any(name == each or name.startswith((f"{each}[", f"{each}::")) for each in case.split(SEVERAL_CASES))


class _Plugin:
    def __init__(
        self, path: Path, case: str, tree: ast.Module, recorder: Recorder, endings: Endings, seconds: float
    ) -> None:
        self._case = case
        self._path, self._recorder, self._endings, self._home = path, recorder, endings, Path.cwd()
        self._names_in_use = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        self._last_start, self._least_own_seconds = time.process_time() + seconds / 2, recorder.seconds_left / 2
        self._further: set[Any] = set()
        self._has_failed_to_load = False
        self._left_out, self._skipped = 0, Counter[str]()

    def pytest_sessionstart(self) -> None:
        os.chdir(self._home)

    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        return collection_path.resolve() != self._path.resolve()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name: str) -> list[Any] | None:
        """Listing the cases of a large file's other tests would take longer than running the named ones."""
        return [] if self._case and name not in self._case else None

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        """A few small cases of each test keep their order and come first, and the others follow by size."""
        if self._case and (items or not self._has_failed_to_load):
            items[:] = [each for each in items if _is_named(each, self._case)]
            if not items:
                self._endings.note(LookupError(f"it has no test {self._case}"))
        by_test = defaultdict[tuple[Any, str], list[Any]](list)
        for item in items:
            by_test[item.parent, item.name.partition("[")[0]].append(item)
        smaller = (sorted(cases, key=_size)[: max(len(cases) // 2, _LEAST_CASES)] for cases in by_test.values())
        self._further = set(items) - {case for cases in smaller for case in spread(cases, _LEAST_CASES)}
        items.sort(key=lambda item: _size(item) if item in self._further else 0)

    def pytest_runtest_protocol(self, item: Any) -> bool | None:
        recorder = self._recorder
        is_late = time.process_time() > self._last_start or recorder.seconds_left < self._least_own_seconds
        if item in self._further and (is_late or recorder.count >= MOST_LAUNCHES):
            self._left_out += 1
            return True
        self._endings.start_test()
        return None

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.skipped:
            self._skipped[report.longrepr[2] if isinstance(report.longrepr, tuple) else "expected to fail"] += 1

    def pytest_collectreport(self, report: Any) -> None:
        self._has_failed_to_load |= not report.passed
        self.pytest_runtest_logreport(report)

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        error = call.excinfo.value
        if isinstance(error, pytest.FixtureLookupError):
            if node.name not in self._names_in_use:  # or else the script calls it with arguments itself
                self._endings.note(LookupError(f"there is no fixture {error.argname!r}"), node.name)
        elif isinstance(node, pytest.Collector):
            self._endings.note(error.__cause__ or error if isinstance(error, node.CollectError) else error)
        else:
            self._endings.note(error, node.name, is_assertion=isinstance(error, pytest.fail.Exception))

    def pytest_sessionfinish(self, session: Any) -> None:
        if self._left_out:
            total = session.testscollected
            ran = f"only {total - self._left_out:,} of its {total:,} test cases were run"
            self._recorder.journal.write(Gap(f"{ran}; --timeout gives them more time"))
        for reason, count in self._skipped.items():
            self._recorder.journal.write(Note(f"{count:,} of its tests did not count ({reason})"))


def run_tests(path: Path, case: str, tree: ast.Module, recorder: Recorder, endings: Endings, seconds: float) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ.pop("PYTEST_ADDOPTS", None)
    plugin = _Plugin(path, case, tree, recorder, endings, seconds)
    with contextlib.chdir(path.parent):  # pytest would read brackets in a path as the name of a case
        status = pytest.main([*_SETTINGS, *_QUIET, "."], [plugin])
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED):
        endings.note(
            SystemExit(f"pytest could not run its tests ({pytest.ExitCode(status).name}); see what `pytest` says")
        )
