"""A pytest plug-in that keeps a seeded sample of the tests, and writes down how each ends and what it costs."""

import hashlib
import json
import os
import time
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

_spent = {"compiling": 0.0}


def _rank(item: pytest.Item) -> bytes:
    """A test has the same rank on every GPU, so samples overlap as far as the tests do."""
    return hashlib.sha256(f"{item.path.parent.name}/{item.path.name}::{item.name}".encode()).digest()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    chosen = set(sorted(items, key=_rank)[: int(os.environ["SAMPLE_COUNT"])])
    items[:] = [each for each in items if each in chosen]


def pytest_sessionstart() -> None:
    from triton.runtime.jit import JITFunction

    compile_kernel = JITFunction._do_compile

    def timed(*args: Any, **keywords: Any) -> Any:
        started = time.process_time()
        try:
            return compile_kernel(*args, **keywords)
        finally:
            _spent["compiling"] += time.process_time() - started

    JITFunction._do_compile = timed


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    started, _spent["compiling"] = time.process_time(), 0
    try:
        return (yield)
    finally:
        item.user_properties.append(("seconds", time.process_time() - started - _spent["compiling"]))


def pytest_runtest_logreport(report: Any) -> None:
    if "PYTEST_XDIST_WORKER" in os.environ or not (report.when == "call" or not report.passed):
        return
    crash, gap = getattr(report.longrepr, "reprcrash", None), getattr(report, "emulation_gap", None)
    row = {
        "test": report.nodeid,
        "outcome": "not emulated" if gap else report.outcome,
        "why": gap or (crash.message if crash else str(report.longrepr or ""))[:400],
        "seconds": dict(report.user_properties).get("seconds", 0),
    }
    with Path(os.environ["SAMPLE_LOG"]).open("a") as log:
        print(json.dumps(row), file=log)
