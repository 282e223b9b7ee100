"""A pytest plug-in that probes Triton in each of pytest's processes, and writes down what the process reached."""

import os
from pathlib import Path

import pytest

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import FeedbackMap, pack_hits

HITS_FOLDER = "TTFUZZ_SUITE_HITS"
_FEEDBACK = pytest.StashKey[FeedbackMap]()


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_FEEDBACK] = FeedbackMap(native.install_probes(Scope.TRITON))


def pytest_sessionfinish(session: pytest.Session) -> None:
    hits = session.config.stash[_FEEDBACK].hits()
    Path(os.environ[HITS_FOLDER], str(os.getpid())).write_bytes(pack_hits(hits))
