"""Judges users' kernels as they stand, for `kernels` and before the search of `fuzz`, and prints their table."""

import importlib.util
import re
import shlex
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, counted, print_json, print_table, say, short_path
from ttfuzz.compiler.targets import RARE_TARGETS
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Soundness

if TYPE_CHECKING:
    from ttfuzz.campaign.kernels.collect import Collected
    from ttfuzz.campaign.kernels.upgrade import Change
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


class _Countdown:
    def __init__(self, tell: Callable[[str], None], what: str = "verdicts") -> None:
        self._tell, self._what, self._next_line = tell, what, time.time() + _LINE_SECONDS

    def report(self, left: int) -> None:
        if left and time.time() >= self._next_line:
            self._tell(f"{self._what} to come {left:,}")
            self._next_line = time.time() + _LINE_SECONDS

    def follow(self, counts_left: Iterable[int]) -> None:
        for left in counts_left:
            self.report(left)


def judge_launches(
    campaign: CampaignFolder, settings: "Settings", jobs: int, stop: threading.Event, *, are_named: bool
) -> float:
    """Verdicts come before the search. Returns the seconds that they have left for it."""
    from ttfuzz.campaign.kernels.survey import survey

    deadline, targets = time.time() + settings.seconds, _surveyed_targets(settings, are_named)
    _Countdown(say).follow(survey(campaign, settings, targets, jobs, lambda: stop.is_set() or time.time() > deadline))
    return max(deadline - time.time(), 0)


def fail_the_gate(campaign: CampaignFolder) -> bool:
    from ttfuzz.campaign.reporting.kernel_table import kernel_table

    verdicts = (cell.verdict for cells in kernel_table(campaign).values() for cell in cells.values())
    return any(each.is_regression or each.soundness == Soundness.KERNEL_BUG for each in verdicts)


def print_kernels(campaign: CampaignFolder, findings: list[dict[str, Any]] | None) -> None:
    """Without findings there has been no search, and the folder will not stay."""
    from ttfuzz.campaign.reporting.kernel_table import kernel_table

    if not (table := kernel_table(campaign)):
        return
    heads = ["Kernel", *next(iter(table.values()))]
    rows: list[list[object]] = [[each.place, *(cell.text for cell in cells.values())] for each, cells in table.items()]
    if stays := findings is not None:
        near = Counter(row["kernel"].place for row in findings or () if row["kernel"])
        heads, rows = [*heads, "Findings near it"], [[*row, near[row[0]]] for row in rows]
    say("Your kernels, as they stand:")
    print_table(heads, rows)
    causes: dict[tuple[Soundness, str], list[str]] = {}
    for each, cells in table.items():
        for target, (verdict, path) in cells.items():
            example = f"{each.kernel} for {target}"
            if stays and path and verdict.soundness in (Soundness.FAILING, Soundness.REFUSED):
                file = shlex.quote(short_path(str(path)))
                example = f"{each.kernel} (ttfuzz run --validate --target {target} {file})"
            reason = re.sub(r"(?<=target has):.*", "", verdict.reason)
            reason = f"finding {verdict.finding}" if verdict.finding and stays else reason
            causes.setdefault((verdict.soundness, reason[:_MOST_CHARACTERS]), []).append(example)
    order = list(Soundness)
    listed = sorted(causes.items(), key=lambda item: (order.index(item[0][0]), -len(item[1])))
    listed = [each for each in listed if each[0][0] != Soundness.SOUND]
    shown = max(_MOST_REASONS, sum(soundness == Soundness.KERNEL_BUG for (soundness, _), _ in listed))
    for (soundness, reason), cases in listed[:shown]:
        say(f"{len(cases):,} {soundness}: {reason}; such as {cases[0]}")
    if listed[shown:]:
        command = "ttfuzz status --json" if stays else "--json"
        say(f"`{command}` has the other {counted(len(listed) - shown, 'reason')}.")


def _print_changes(changes: Sequence["Change"], triton: str) -> None:
    if not changes:
        return say(f"No verdict and no figure has changed since Triton {triton}.")
    columns = ("verdict", "shared_bytes", "registers", "spills", "instructions")
    cells: dict[tuple[str, str], dict[str, str]] = {}
    for each in changes:
        cells.setdefault((each.kernel, each.target), {})[each.what] = f"{each.before} -> {each.after}"
    say(f"What has changed since Triton {triton}:")
    return print_table(
        ["Kernel", "Target", *(each.replace("_", " ").capitalize() for each in columns)],
        [[*key, *(own.get(each, "") for each in columns)] for key, own in cells.items()],
    )


def kernels(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Scripts, test files, kernel files or folders.")
    ],
    target: Annotated[
        list[str] | None,
        typer.Option(help=f"{options.TARGET_VALUES} Repeat it to name several.", show_default="the first seven"),
    ] = None,
    baseline: options.Baseline = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
) -> int:
    """Give each of your kernels a verdict on each target, with no fuzzing. This executes the files."""
    from ttfuzz.campaign.kernels import collect, survey
    from ttfuzz.campaign.kernels.upgrade import changes_since
    from ttfuzz.campaign.reporting.kernel_table import kernel_rows, kernel_table
    from ttfuzz.search.plan import Search
    from ttfuzz.triage.comparing.baseline import open_baseline

    limits, jobs, texts = options.parse_limits(timeout, memory), jobs or options.cores(), collect.python_files(paths)
    targets = [each for each in options.parse_targets(target) if target or each not in RARE_TARGETS]
    with ExitStack() as stack:
        other = stack.enter_context(open_baseline(baseline, complain)) if baseline else None
        if other and (likeness := other.likeness()):
            complain(likeness)
        found = collect.collect(
            texts, paths, targets, limits, jobs, complain, are_named=bool(target), will_be_varied=False
        )
        folder = CampaignFolder.open_or_create(Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ttfuzz-"))))
        collect.store(folder, found)
        search = Search(engine="", targets=(), scope=None, limits=limits, seed=0)
        _Countdown(complain).follow(survey.survey(folder, search, targets, jobs, lambda: False))
        if other:
            survey.compare_with(other, folder, limits)
        changes = changes_since(other, folder, limits, _Countdown(complain, "comparisons").report) if other else None
        if json:
            print_json({"kernels": kernel_rows(folder), "changes": changes})
        else:
            print_kernels(folder, None)
        if other and not json:
            _print_changes(changes or (), other.triton)
        verdicts = [cell.verdict for cells in kernel_table(folder).values() for cell in cells.values()]
        if fail_the_gate(folder) or any(
            each.soundness == Soundness.FAILING and each.is_regression is not False for each in verdicts
        ):
            return 1
    if losses := count_losses(found, are_named=bool(target)):
        raise InputError(f"there is no verdict, since {counted(losses, 'file')} did not run whole")
    return 0
