"""Standalone scripts that need only Triton and no GPU, and fail while a bug exists."""

import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Reportable
from ttfuzz.inputs.scripts import OUTPUT_DIFFERS, last_words, literal
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.records import LAUNCH, OracleName, Outcome, Verdict

_SAME_WRONG_IR = "the pass still gives this wrong IR"
_UNCACHED = 'import os\n\nos.environ["TRITON_ALWAYS_COMPILE"] = "1"\n\n'


def reproducer(
    subject: Input, outcome: Outcome, history: Sequence[Input] = (), wrong_ir: str | None = None
) -> str | None:
    """Returns None where nothing short of a GPU or of ttfuzz shows the bug. `wrong_ir` is what its passes give."""
    script, earlier = Reportable.of(subject).script(), [Reportable.of(each).script() for each in history]
    if not script or None in earlier:
        return None
    before = "".join(f"{each}\n# Then, in the same process:\n" for each in earlier)
    if outcome.failure and outcome.failure.oracle == OracleName.DETERMINISM:
        return f'{_UNCACHED}{script}alone = output\n\n{before}{script}assert output == alone, "{OUTPUT_DIFFERS}"\n'
    is_refused = outcome.verdict == Verdict.REJECTED and outcome.stage != LAUNCH
    if (
        outcome.verdict in (Verdict.COMPILE_CRASH, Verdict.COMPILE_TIMEOUT)
        or is_refused
        or Reportable.of(subject).shows_wrong_result()
    ):
        return f"{_UNCACHED}{before}{script}" if history else script
    if wrong_ir:
        return f'{script}\nWRONG = {literal(wrong_ir)}\nassert output.split() != WRONG.split(), "{_SAME_WRONG_IR}"\n'
    return None


def shows(script: str, outcome: Outcome, limits: Limits, python: str = sys.executable) -> bool:
    """Runs it in a new Python with an empty cache."""
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        Path(scratch, "reproducer.py").write_text(script)
        environment = {"TRITON_CACHE_DIR": scratch, "TMPDIR": scratch}
        run = Child([python, "reproducer.py"], cwd=scratch, environment=environment, memory=2 * limits.memory)
        if run.wait(limits.seconds + 5).timed_out:
            return outcome.is_past_a_limit
    printed = " ".join(run.output.split())
    if words := last_words(outcome):
        return words in printed
    if outcome.verdict in (Verdict.WRONG_RESULT, Verdict.NON_DETERMINISM):
        return bool(re.search(f"AssertionError: ({_SAME_WRONG_IR}|{OUTPUT_DIFFERS})|in <module> assert parse", printed))
    return (run.code or 0) < 0 or bool(re.search("PassManager::run failed|MemoryError", printed))
