"""What `run --baseline` adds to each input's outcome."""

from typing import NamedTuple

from ttfuzz.campaign.reporting.changes import changes_between
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.records import Measures, Outcome, Verdict
from ttfuzz.triage.comparing.baseline import Baseline, ThisBuild
from ttfuzz.triage.replay import Replay


class Compared(NamedTuple):
    triton: str
    outcome: Verdict
    message: str
    is_regression: bool | None
    before: Measures | None = None
    after: Measures | None = None

    def fields(self) -> dict[str, object]:
        return {
            "baseline": self.outcome,
            "baseline_triton": self.triton,
            "baseline_message": self.message,
            "regression": self.is_regression,
            "measures": self.after,
            "baseline_measures": self.before,
        }

    def text(self) -> str:
        changes = [each.text for each in changes_between(self.before, self.after)] if self.before and self.after else []
        remarks = filter(None, ("a regression" if self.is_regression else self.message, *changes))
        return "; ".join((f"baseline {self.triton}: {self.outcome}", *remarks))


def compare(ours: ThisBuild, baseline: Baseline, replay: Replay, outcome: Outcome, limits: Limits) -> Compared:
    if outcome.verdict != Verdict.OK:
        result = baseline.judge(replay, outcome, limits)
        return Compared(baseline.triton, result.outcome, result.message, result.is_regression)
    old = baseline.run(replay, limits)
    if old.verdict != Verdict.OK:
        return Compared(baseline.triton, old.verdict, old.message, False)
    reason = f"unjudged: {old.validation.reason}" if old.validation and not old.validation.judged else ""
    before = baseline.measure(replay.input)
    return Compared(baseline.triton, old.verdict, reason, False, before, ours.measure(replay.input))
