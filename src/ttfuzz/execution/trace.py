"""What a compilation was given at each step, written as it goes so that it outlives a crash."""

from pathlib import Path
from typing import NamedTuple

_LOG = "steps.tsv"


class TracedStep(NamedTuple):
    stage: str
    pass_text: str  # empty where a stage starts, or goes on after its passes
    path: Path  # of the IR that the step was given


class Trace:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def steps(self) -> list[TracedStep]:
        log = self._folder / _LOG
        rows = (line.partition("\t") for line in (log.read_text().splitlines() if log.exists() else []))
        return [TracedStep(stage, text, self._folder / str(at)) for at, (stage, _, text) in enumerate(rows)]

    def add(self, stage: str, pass_text: str, ir: str) -> None:
        (self._folder / str(len(self.steps()))).write_text(ir)
        with (self._folder / _LOG).open("a") as log:
            log.write(f"{stage}\t{pass_text}\n")

    def end_at_pass(self, count: int) -> None:
        """Forgets all that follows the first `count` passes."""
        steps = self.steps()
        ends = [0, *(at + 1 for at, step in enumerate(steps) if step.pass_text)]
        kept = steps[: ends[min(count, len(ends) - 1)]]
        (self._folder / _LOG).write_text("".join(f"{step.stage}\t{step.pass_text}\n" for step in kept))
