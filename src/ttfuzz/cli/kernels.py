"""What `fuzz` does with users' kernels before its search, and the table that sums them up."""

import importlib.util
import re
import shlex
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttfuzz.cli.output import counted, print_table, say, short_path
from ttfuzz.compiler.targets import RARE_TARGETS
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Soundness

if TYPE_CHECKING:
    from ttfuzz.campaign.kernels.collect import Collected
    from ttfuzz.campaign.running.supervisor import Settings

_MOST_REASONS, _MOST_CHARACTERS = 12, 400
_LINE_SECONDS = 10


def write_graphs(campaign: CampaignFolder, count: int, seed: int) -> list[Path]:
    from ttfuzz.campaign.kernels.graphs import graph_script
    from ttfuzz.choices import RandomChoices

    paths = [campaign.path / "graphs" / f"graph_{seed}_{at:03}.py" for at in range(count)]
    for at, path in enumerate(paths):
        write_atomically(path, graph_script(RandomChoices(f"{seed} {at}")).encode())
    return paths


def require_torch() -> None:
    if not importlib.util.find_spec("torch"):
        raise InputError("--inductor needs PyTorch; `scripts/setup --torch` installs it beside Triton")


def _surveyed_targets(settings: "Settings", are_named: bool) -> list[str]:
    return [each for each in settings.targets if are_named or each not in RARE_TARGETS]


def captured(
    paths: Sequence[Path], settings: "Settings", jobs: int, notify: Callable[[str], None], *, are_named: bool
) -> dict[Path, "Collected"]:
    """`are_named` tells whether the user has chosen the targets."""
    from ttfuzz.campaign.kernels.collect import collect, python_files

    say(f"Executing {counted(len(texts := python_files(paths)), 'file')} to capture kernels")
    targets = _surveyed_targets(settings, are_named)
    found = collect(texts, paths, targets, settings.limits, jobs, notify, are_named=are_named)
    kernels = {launch.provenance.place for each in found.values() for _, launch in each.launches()}
    say(f"Captured {counted(len(kernels), 'kernel')}")
    return found


def count_losses(found: dict[Path, "Collected"], *, are_named: bool) -> int:
    """Counts the files that did not run whole. One need not run on a GPU that the user has not asked for."""
    wanted = ([*each.captures.values()][: None if are_named else 1] for each in found.values())
    return sum(any(capture.losses for capture in captures) for captures in wanted)


def judge_launches(
    campaign: CampaignFolder, settings: "Settings", jobs: int, stop: threading.Event, *, are_named: bool
) -> float:
    """Verdicts come before the search. Returns the seconds that they have left for it."""
    from ttfuzz.campaign.kernels.survey import survey

    deadline, next_line = time.time() + settings.seconds, time.time() + _LINE_SECONDS
    targets = _surveyed_targets(settings, are_named)
    for left in survey(campaign, settings, targets, jobs, lambda: stop.is_set() or time.time() > deadline):
        if left and time.time() >= next_line:
            say(f"verdicts to come {left:,}")
            next_line = time.time() + _LINE_SECONDS
    return max(deadline - time.time(), 0)


def fail_the_gate(campaign: CampaignFolder) -> bool:
    from ttfuzz.campaign.reporting.kernel_table import kernel_table

    verdicts = (cell.verdict for cells in kernel_table(campaign).values() for cell in cells.values())
    return any(each.is_regression or each.soundness == Soundness.KERNEL_BUG for each in verdicts)


def print_kernels(campaign: CampaignFolder, findings: list[dict[str, Any]]) -> None:
    from ttfuzz.campaign.reporting.kernel_table import kernel_table

    if not (table := kernel_table(campaign)):
        return
    near = Counter(row["kernel"].place for row in findings if row["kernel"])
    say("Your kernels, as they stand:")
    print_table(
        ["Kernel", *next(iter(table.values())), "Findings near it"],
        [[each.place, *(cell.text for cell in cells.values()), near[each.place]] for each, cells in table.items()],
    )
    causes: dict[tuple[Soundness, str], list[str]] = {}
    for each, cells in table.items():
        for target, (verdict, path) in cells.items():
            example = f"{each.kernel} for {target}"
            if path and verdict.soundness in (Soundness.FAILING, Soundness.REFUSED):
                file = shlex.quote(short_path(str(path)))
                example = f"{each.kernel} (ttfuzz run --validate --target {target} {file})"
            reason = (
                f"finding {verdict.finding}" if verdict.finding else re.sub(r"(?<=target has):.*", "", verdict.reason)
            )
            causes.setdefault((verdict.soundness, reason[:_MOST_CHARACTERS]), []).append(example)
    order = list(Soundness)
    listed = sorted(causes.items(), key=lambda item: (order.index(item[0][0]), -len(item[1])))
    listed = [each for each in listed if each[0][0] != Soundness.SOUND]
    shown = max(_MOST_REASONS, sum(soundness == Soundness.KERNEL_BUG for (soundness, _), _ in listed))
    for (soundness, reason), cases in listed[:shown]:
        say(f"{len(cases):,} {soundness}: {reason}; such as {cases[0]}")
    if listed[shown:]:
        say(f"`ttfuzz status --json` has the other {counted(len(listed) - shown, 'reason')}.")
