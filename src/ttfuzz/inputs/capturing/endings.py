"""Decides what it means when a script, a test or a thread ends with an exception."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttfuzz.inputs.capturing.journal import Gap, Loss
from ttfuzz.inputs.capturing.recorder import Recorder
from ttfuzz.launch.provenance import short_name
from ttfuzz.store.errors import InternalError

if TYPE_CHECKING:
    from ttfuzz.inputs.capturing.lineage import Lineage

_MOST_CHARACTERS = 300


class Endings:
    def __init__(self, script: Path, recorder: Recorder, lineage: "Lineage | None") -> None:
        """Without PyTorch there is no lineage."""
        self._script, self._recorder, self._lineage = script, recorder, lineage
        self.own_fault: InternalError | None = None
        self.has_failed = False

    def start_test(self) -> None:
        if self._lineage:
            self._lineage.start_test()

    def note(self, error: BaseException, part: str = "", *, is_assertion: bool = False) -> None:
        """`part` names the test or the thread."""
        if isinstance(error, InternalError):
            self.own_fault = error
            return
        if isinstance(error, SystemExit) and (not error.code or self.has_failed):  # a test runner only sums up
            return
        self.has_failed = True
        described, journal = f"{part}: " * bool(part) + self._described(error), self._recorder.journal
        has_failed_a_check = is_assertion or isinstance(error, AssertionError)
        seen = self._lineage.looked_at if self._lineage and has_failed_a_check else None
        if seen and seen.doubt:
            journal.write(Gap(f"an assertion failed and shows nothing, since {seen.doubt}; it ended at {described}"))
        elif seen and seen.launch:
            bug = f"an assertion in {short_name(self._script)} fails on its results: {described}"
            self._recorder.blame(seen.launch, bug)
            journal.write(Gap(f"the script did not run past its failed assertion{f' in {part}' if part else ''}"))
        else:
            journal.write(Loss(described))

    def excusing(self, assert_close: Callable[..., None]) -> Callable[..., None]:
        """Where a failure shows nothing, the run is unjudged, and goes on so that its later launches are not lost."""

        def check(actual: Any, expected: Any, **keywords: Any) -> None:
            try:
                assert_close(actual, expected, **keywords)
            except AssertionError:
                if not self._lineage or not (excuse := self._lineage.excuse(actual, expected)):
                    raise
                line = sys._getframe(1).f_lineno
                self._recorder.journal.write(
                    Gap(f"the `assert_close` in line {line} could not be judged, since {excuse}")
                )

        return check

    def _described(self, error: BaseException) -> str:
        if isinstance(error, ModuleNotFoundError) and error.name == "torch":
            return "this script needs PyTorch; `scripts/setup --torch` installs it beside Triton"
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"line {frame.lineno}" for frame in frames if frame.filename == str(self._script)]
        advice = f"; install it for {sys.executable}" if isinstance(error, ModuleNotFoundError) else ""
        message = " ".join(str(error).split())[:_MOST_CHARACTERS]
        return ": ".join(filter(None, (*lines[-1:], type(error).__name__, message))) + advice
