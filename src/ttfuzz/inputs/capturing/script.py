"""Executes a script, or the tests of a file, with the recorder in place."""

import ast
import os
import random
import runpy
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.host.inductor import Inductor
from ttfuzz.inputs.capturing.endings import Endings
from ttfuzz.inputs.capturing.journal import Journal
from ttfuzz.inputs.capturing.launcher import Launcher
from ttfuzz.inputs.capturing.recorder import Recorder
from ttfuzz.store.text import decode_text


def _is_a_test(node: ast.stmt) -> bool:
    """A class counts by its methods, since unittest's may have any name."""
    if isinstance(node, ast.ClassDef):
        return node.name.startswith("Test") or any(map(_is_a_test, node.body))
    if isinstance(node, ast.If | ast.Try | ast.With):
        return any(map(_is_a_test, node.body))
    return isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test")


def _follow_pytorch(path: Path, recorder: Recorder, launcher: Launcher) -> Endings:
    if not (torch := sys.modules.get("torch")):
        return Endings(path, recorder, None)
    from ttfuzz.host.pytorch import QUESTIONS
    from ttfuzz.inputs.capturing.lineage import LINEAGE

    endings = Endings(path, recorder, LINEAGE)
    torch.testing.assert_close = endings.excusing(torch.testing.assert_close)
    launcher.note_questions(torch.cuda, QUESTIONS)
    return endings


def run_script(path: Path, case: str, target: str | None, seconds: float, output: BinaryIO) -> None:
    """The script has so many seconds, and the recorder as many again. `case` may name the only test to run."""
    os.environ["TRITON_CACHE_DIR"] = tempfile.mkdtemp()
    recorder = Recorder(path, target, seconds, Journal(output))
    (launcher := Launcher(recorder, Target.parse(target or FALLBACK_TARGET))).install()
    (inductor := Inductor(recorder)).install()
    endings = _follow_pytorch(path, recorder, launcher)
    threading.excepthook = lambda ending: endings.note(ending.exc_value or ending.exc_type(), "a thread")
    random.seed(0)
    np.random.seed(0)
    sys.argv, sys.path[:0] = [str(path)], [str(path.parent)]
    tree = ast.parse(decode_text(path.read_bytes()))

    def attempt(step: Callable[[], object]) -> None:
        try:
            step()
        except (Exception, SystemExit) as error:
            endings.note(error)

    has_main = any(isinstance(node, ast.If) and "__name__" in ast.unparse(node.test) for node in tree.body)
    if has_tests := bool(case) or any(map(_is_a_test, tree.body)):
        from ttfuzz.inputs.capturing.tests import run_tests  # pytest is slow to import

        attempt(lambda: run_tests(path, case, tree, recorder, endings, seconds))
    if not has_tests or (has_main and not case):
        endings.start_test()
        attempt(lambda: runpy.run_path(str(path), run_name="__main__"))
    threading._shutdown()  # type: ignore[attr-defined]  # waits for the script's threads, as Python's exit does
    attempt(inductor.record_unlaunched)
    attempt(recorder.rehearse_trials)
    if endings.own_fault:
        raise endings.own_fault
