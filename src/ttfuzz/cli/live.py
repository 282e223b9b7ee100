"""Shows a running campaign: a live panel on a terminal, and plain lines elsewhere."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.panel import Panel
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from ttfuzz.campaign.reporting.status import status
from ttfuzz.cli.output import clock, complain, printable, say
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding

_REFRESH_SECONDS = 1
_LINE_SECONDS = 10
_FOCUS_SECONDS = 35
_RATE_SAMPLES = 20
_NEWEST_FINDINGS = 6


class _Watcher:
    def __init__(self, folder: CampaignFolder, deadline: float, is_focused: bool) -> None:
        self._awaits_the_focus = is_focused
        self._folder = folder
        self._deadline = deadline
        self._started = time.time()
        self._samples: deque[tuple[float, int]] = deque(maxlen=_RATE_SAMPLES)
        self._notices: set[str] = set()
        self.findings = folder.findings()

    def figures(self) -> dict[str, str]:
        shifts = self._folder.shifts()
        for notice in (notice for shift in shifts if shift.started >= self._started for notice in shift.notices):
            if notice not in self._notices:
                self._notices.add(notice)
                complain(notice)
        now, current = time.time(), status(self._folder, shifts)
        if self._awaits_the_focus and current.focus and (current.focus_ratio or now > self._started + _FOCUS_SECONDS):
            self._awaits_the_focus = False
            if not current.focus_ratio:
                beyond = " beyond what the simplest kernel runs" if current.focus_probes_reached else ""
                complain(f"no input has reached the focus{beyond}, of {current.executions:,} so far; still trying")
        waiting = sum(len(self._folder.inbox_names(name)) for name in current.harnesses)
        self._samples.append((now, current.executions))
        then, executions_then = self._samples[0]
        return {
            "time left": clock(self._deadline - now) if now < self._deadline else "0:00 (confirming findings)",
            "executions": f"{current.executions:,}",
            "per second": f"{(current.executions - executions_then) / (now - then or 1):.1f}",
            "valid": f"{current.valid_ratio:.1%}",
            "probes reached": f"{current.probes_reached:,}",
            **({"in the focus": f"{current.focus_probes_reached:,}"} if current.focus else {}),
            "corpus": f"{current.corpus:,}",
            "findings": f"{current.findings:,}",
            **({"seeds and imports left": f"{waiting:,}"} if waiting else {}),
        }

    def new_findings(self) -> list[Finding]:
        known = {finding.id for finding in self.findings}
        if known.issuperset(self._folder.finding_ids()):
            return []
        new = [finding for finding in self._folder.findings() if finding.id not in known]
        self.findings += new
        return new


def _panel(figures: dict[str, str], findings: list[Finding]) -> Panel:
    table = Table(*figures, box=None, pad_edge=False, header_style="dim")
    table.add_row(*figures.values(), style="bold")
    newest = [
        Text(printable(f"{finding.id}  {finding.title}"), no_wrap=True, overflow="ellipsis")
        for finding in reversed(findings[-_NEWEST_FINDINGS:])
    ]
    heading = Text("\nnewest findings" if newest else "\nno findings yet", "dim")
    return Panel(Group(table, heading, *newest), title="ttfuzz", subtitle="Ctrl-C stops; the same command resumes")


def _line(figures: dict[str, str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in figures.items())


def _every(seconds: float, action: Callable[[], object], *, at_once: bool) -> Callable[[], None]:
    due = 0 if at_once else time.time() + seconds

    def tick() -> None:
        nonlocal due
        if time.time() >= due:
            due = time.time() + seconds
            action()

    return tick


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that takes how much more is done. It draws on standard error, if that is a terminal.

    It has no thread of its own, since the work forks.
    """
    console = Console(stderr=True)
    columns = TextColumn(label), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda count: bar.update(task, advance=count, refresh=True)


@contextmanager
def progress_view(folder: CampaignFolder, deadline: float, *, is_focused: bool = False) -> Iterator[Callable[[], None]]:
    """Gives a function to call often."""
    watcher, console = _Watcher(folder, deadline, is_focused), Console()
    watcher.figures()  # the first rate counts from here
    if console.is_terminal and not console.is_dumb_terminal:
        with Live(console=console, auto_refresh=False, transient=True) as live:

            def redraw() -> None:
                watcher.new_findings()
                live.update(_panel(watcher.figures(), watcher.findings), refresh=True)

            yield _every(_REFRESH_SECONDS, redraw, at_once=True)
    else:
        line = _every(_LINE_SECONDS, lambda: say(_line(watcher.figures())), at_once=False)

        def log() -> None:
            for finding in watcher.new_findings():
                say(f"found {finding.id}: {finding.title}")
            line()

        yield _every(_REFRESH_SECONDS, log, at_once=True)
    watcher.figures()  # passes on the last notices
