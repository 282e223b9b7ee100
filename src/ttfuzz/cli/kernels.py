"""What `fuzz` does with users' kernels before and after its run, and the table that sums them up."""

import importlib.util
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttfuzz.cli.output import counted, print_table, say, short_path
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import OracleName, Soundness

if TYPE_CHECKING:
    from ttfuzz.campaign.running.supervisor import Settings
    from ttfuzz.inputs.around.original import Original

_MOST_REASONS = 12


def write_graphs(campaign: CampaignFolder, count: int, seed: int) -> list[Path]:
    from ttfuzz.campaign.kernels.graphs import graph_script
    from ttfuzz.program.choices import RandomChoices

    paths = [campaign.path / "graphs" / f"graph_{seed}_{at:03}.py" for at in range(count)]
    for at, path in enumerate(paths):
        write_atomically(path, graph_script(RandomChoices(f"{seed} {at}")).encode())
    return paths


def require_torch() -> None:
    if not importlib.util.find_spec("torch"):
        raise InputError("--inductor needs PyTorch; `scripts/setup --torch` installs it beside Triton")


def captured(
    paths: Sequence[Path], target: str | None, settings: "Settings", jobs: int, notify: Callable[[str], None]
) -> dict[Path, list["Original"]]:
    from ttfuzz.campaign.kernels.collect import collect, python_files

    say(f"Executing {counted(len(texts := python_files(paths)), 'file')} to capture kernels")
    found = collect(texts, paths, target, settings.limits, jobs, notify)
    kernels = [each.provenance for originals in found.values() for each in originals]
    say(f"Captured {counted(len(set(kernels)), 'kernel')}, with {len(kernels):,} launch{'es' * (len(kernels) != 1)}")
    return found


def compare_kernels(campaign: CampaignFolder, settings: "Settings", notify: Callable[[str], None]) -> int:
    """Asks the baseline about each launch that fails or is refused. Returns how many cells are newly so."""
    from msgspec.structs import replace

    from ttfuzz.campaign.kernels.collect import stored
    from ttfuzz.campaign.reporting.kernel_table import kernel_table, verdict_key
    from ttfuzz.search.survey import verdict_of
    from ttfuzz.triage.baseline import open_baseline
    from ttfuzz.triage.replay import Replay

    key = verdict_key(campaign) or ""
    with open_baseline(settings.baseline or "", notify) as baseline:
        for subject in stored(campaign, settings.targets):
            verdict = campaign.verdict(key, name := subject.surveyed_as() or "")
            if verdict and verdict.soundness in (Soundness.FAILING, Soundness.REFUSED):
                old = verdict_of(baseline.run(Replay(subject, OracleName.VALIDATION), settings.limits), None).soundness
                finding = campaign.finding(verdict.finding) if verdict.finding else None
                is_unknown = old == Soundness.UNJUDGED and finding and finding.oracle != OracleName.COMPILER
                is_regression = None if is_unknown else old in (Soundness.SOUND, Soundness.UNJUDGED)
                campaign.write_verdict(key, name, replace(verdict, is_regression=is_regression))
    return sum(bool(cell.verdict.is_regression) for cells in kernel_table(campaign).values() for cell in cells.values())


def print_kernels(campaign: CampaignFolder, findings: list[dict[str, Any]], targets: Sequence[str] = ()) -> None:
    from ttfuzz.campaign.reporting.kernel_table import kernel_table

    if not (table := kernel_table(campaign, targets)):
        return
    near = Counter(row["kernel"].place for row in findings if row["kernel"])
    say("Your kernels, as they stand:")
    print_table(
        ["Kernel", *next(iter(table.values())), "Findings near it"],
        [[each.place, *(cell.text for cell in cells.values()), near[each.place]] for each, cells in table.items()],
    )
    causes: dict[tuple[Soundness, str], list[str]] = {}
    for each, cells in table.items():
        for target, (verdict, path, _) in cells.items():
            reason = (
                f"finding {verdict.finding}"
                if verdict.finding
                else re.sub(r"(?<=target has):.*", "", verdict.reason)[:200]
            )
            example = f"{each.kernel} (ttfuzz run --validate --target {target} {short_path(str(path))})"
            causes.setdefault((verdict.soundness, reason), []).append(example)
    order = list(Soundness)
    listed = sorted(causes.items(), key=lambda item: (order.index(item[0][0]), -len(item[1])))
    for (soundness, reason), cases in [each for each in listed if each[0][0] != Soundness.SOUND][:_MOST_REASONS]:
        if soundness == Soundness.NOT_RUN:
            say(f"{len(cases):,} not run: there was no time, or the kernel is written for another target")
        else:
            say(f"{len(cases):,} {soundness}: {reason}; such as {cases[0]}")
