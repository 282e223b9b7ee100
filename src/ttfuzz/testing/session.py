"""Turns what becomes of each launch into the outcome of its test."""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Generator
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import pytest

from ttfuzz.compiler.targets import Target
from ttfuzz.testing.blame import command_for, whose_bug

_LAUNCHES = "emulated_launches"  # an attribute of a report, which pytest-xdist passes on
_PROGRESS_SECONDS = 20
_MOST_REASONS = 10
_NOT_ON_THE_CPU = "with arguments from the 'CPU' backend"


class EmulatedFaultError(RuntimeError):
    """A kernel has raced, strayed or hung on the emulator."""


class MissingFenceWarning(UserWarning):
    """Whole releases of Triton lack this fence, and GPUs seldom show that."""


@dataclass
class _Events:
    """What has happened since the last report. A test may catch an exception, and must not pass by that."""

    launches: int = 0
    defects: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)


class Session:
    def __init__(self, config: pytest.Config, target: Target, most_blamed: int) -> None:
        self._config, self._target, self._blames_left = config, target, most_blamed
        self._events, self._next_line = _Events(), 0.0
        self._launches, self._tests = 0, set[str]()
        self._skipped = Counter[str]()

    def start(self, kernel: str) -> None:
        self._events.launches += 1
        self._next_line = time.monotonic() + _PROGRESS_SECONDS

    def report_progress(self, kernel: str, ended: int, programs: int) -> None:
        if time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _PROGRESS_SECONDS
            _say_aloud(self._config, f"ttfuzz: {kernel} has run {ended:,} of its {programs:,} programs")

    def warn(self, defect: str) -> None:
        warnings.warn(MissingFenceWarning(defect), stacklevel=1)

    def fail(self, defect: str) -> NoReturn:
        __tracebackhide__ = True
        self._events.defects.append(defect)
        raise EmulatedFaultError(defect)

    def skip(self, reason: str) -> NoReturn:
        __tracebackhide__ = True
        self._events.gaps.append(reason)
        pytest.skip(reason, allow_module_level=True)

    def pytest_report_header(self) -> str:
        return f"ttfuzz: kernels run on an emulated {self._target}"

    def _settle(self, report: Any, path: Path) -> _Events:
        events, self._events = self._events, _Events()
        if events.defects and not report.failed and not hasattr(report, "wasxfail"):
            report.outcome, report.longrepr = "failed", events.defects[0]
        elif events.gaps and not events.defects:
            report.outcome, report.longrepr = "skipped", (str(path), 0, f"Skipped: {events.gaps[0]}")
            report.emulation_gap = events.gaps[0]
            vars(report).pop("wasxfail", None)
        setattr(report, _LAUNCHES, events.launches)
        return events

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        self._settle(report := (yield), collector.path)
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Generator[None, Any, Any]:
        report = yield
        if (
            call.excinfo
            and call.excinfo.errisinstance(NotImplementedError)
            and _NOT_ON_THE_CPU in str(call.excinfo.value)
        ):
            self._events.gaps.append(
                f"PyTorch has this only for a GPU: {str(call.excinfo.value).partition(' with ')[0]}"
            )
        if self._settle(report, item.path).launches and report.failed:
            case = f"{item.path}::{item.nodeid.partition('::')[2]}"
            self._blames_left -= 1
            if self._blames_left >= 0:
                answer = whose_bug(case, self._target)
            else:
                answer = f"To learn that, run `{command_for('run', case, self._target)}`."
            if hasattr(report.longrepr, "addsection"):
                report.longrepr.addsection("whose bug is it?", answer)
            else:
                report.longrepr = f"{report.longrepr}\n{answer}"
        return report

    def pytest_runtest_logreport(self, report: Any) -> None:
        if launches := getattr(report, _LAUNCHES, 0):
            self._launches += launches
            self._tests.add(report.nodeid)
        if gap := getattr(report, "emulation_gap", None):
            self._skipped[gap.partition("cannot be emulated: ")[2] or gap] += 1

    pytest_collectreport = pytest_runtest_logreport

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.section(f"emulated {self._target}")
        terminalreporter.line(f"launches: {self._launches:,}; tests that made any: {len(self._tests):,}")
        for reason, count in self._skipped.most_common(_MOST_REASONS):
            terminalreporter.line(f"{count:,} skipped, and so not judged: {reason}")


def _say_aloud(config: pytest.Config, line: str) -> None:
    """A worker of pytest-xdist has only its standard error in common with the terminal."""
    capture = config.pluginmanager.getplugin("capturemanager")
    with capture.global_and_fixture_disabled() if capture else nullcontext():
        print(f"\n{line}", file=sys.stderr, flush=True)
