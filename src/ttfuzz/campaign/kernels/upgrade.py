"""Says what changes for each of a user's kernels from a baseline to this build."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing

from msgspec import Struct

from ttfuzz.campaign.kernels.launches import last_survey
from ttfuzz.campaign.kernels.survey import cells_of, input_of, verdict_of
from ttfuzz.campaign.reporting.kernel_table import Cell, kernel_table, worst_cell
from ttfuzz.isolation.limits import Limits
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import OracleName
from ttfuzz.triage.comparing.baseline import Baseline, ThisBuild
from ttfuzz.triage.comparing.measures import Needs
from ttfuzz.triage.replay import Replay


class Change(Struct, frozen=True):
    kernel: str
    target: str
    what: str  # `verdict`, or a field of `Needs`
    before: str | int
    after: str | int


def _largest_changes(pairs: list[tuple[Needs, Needs]]) -> Iterator[tuple[str, int, int]]:
    """A kernel may be compiled in several ways, as for an autotuner. Each figure is of the one that changes most."""
    for at, name in enumerate(Needs._fields):
        if changed := [(old[at], new[at]) for old, new in pairs if old[at] != new[at]]:
            yield name, *max(changed, key=lambda pair: (max(pair) + 1) / (min(pair) + 1))


def changes_since(
    baseline: Baseline, folder: CampaignFolder, limits: Limits, report: Callable[[int], None]
) -> list[Change]:
    """Call it after the survey. `report` is told how many launches are left."""
    cells = cells_of(folder, last_survey(folder).targets)
    verdicts = defaultdict[tuple[str, str], list[tuple[Cell, bool]]](list)
    figures = defaultdict[tuple[str, str], list[tuple[Needs, Needs]]](list)
    with closing(ThisBuild()) as ours:
        measured = set[tuple[str, str]]()
        for done, (launch, target) in enumerate(cells):
            report(len(cells) - done)
            subject, key = input_of(folder, launch, target), (launch.provenance.place, target)
            outcome = baseline.run(Replay(subject, OracleName.VALIDATION, blames=False), limits)
            verdicts[key].append((Cell(verdict_of(outcome, None)), launch.provenance.is_tuned))
            if (code := (without_data(subject.text), target)) not in measured:
                measured.add(code)
                old, new = baseline.needs(subject, limits), ours.needs(subject, limits)
                figures[key] += [(old, new)] if old and new else []
    changes = []
    for kernel, row in kernel_table(folder).items():
        for target, cell in ((target, cell) for target, cell in row.items() if (kernel.place, target) in verdicts):
            before, after = worst_cell(verdicts[kernel.place, target]).verdict.soundness, cell.verdict.soundness
            changes += [Change(kernel.place, target, "verdict", before, after)] if before != after else []
            changes += [Change(kernel.place, target, *each) for each in _largest_changes(figures[kernel.place, target])]
    return changes
