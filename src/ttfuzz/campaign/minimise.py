"""Minimises a corpus with the real afl-cmin."""

import math
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import cache, partial
from pathlib import Path

import numpy as np
from msgspec import Struct

from ttfuzz.compiler.targets import MissingToolError
from ttfuzz.coverage.feedback import FeedbackMap, Hits, union
from ttfuzz.engines import afl_tools
from ttfuzz.engines.standalone import ALL_PROBES, HIDE_FAILURES
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kinds.registry import AnyKind, kind_named
from ttfuzz.inputs.unusable import usable_default_targets
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.search.minimiser import covering
from ttfuzz.search.runner import Runner
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import finished_names, write_new_files
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.filing import file_finding

_LEAST_KEPT = 0.997
_CHUNK, _LEAST_SHARE = 20, 50  # entries
_POLL_SECONDS = 0.25
#: Takes a label and a total, and gives a function that is told how much more is done.
Bar = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


class Result(Struct, frozen=True):
    harness: str
    files_before: int
    files_after: int
    set_aside: int
    probes_before: int
    probes_after: int


@cache
def _probed(harness: str, limits: Limits) -> tuple[AnyKind, FeedbackMap, Executor, list[str]]:
    """Arms all probes, which patches the process for good."""
    notices: list[str] = []
    kind = kind_named(harness)(usable_default_targets(notices.append))
    feedback = instrument(kind.scope, kind.warm_up_tasks(), notices.append, retire=False)
    return kind, feedback, Executor(limits, feedback), notices


def _measure(
    path: Path, harness_name: str, in_place: bool, limits: Limits, names: Sequence[str]
) -> tuple[dict[str, Hits], list[str]]:
    """Compiles these entries, and sets aside those that fail."""
    kind, feedback, executor, first_notices = _probed(harness_name, limits)
    notices, reached = list(first_notices), {}
    folder = CampaignFolder(path, notices.append)

    def leave_out(name: str, reason: str) -> None:
        if in_place:
            folder.set_aside(harness_name, name, reason)
        else:
            notices.append(f"left out {folder.corpus_path(harness_name) / name}: {reason}")

    with executor:
        runner = Runner(kind, feedback, executor)
        for name in names:
            try:
                subject = kind.from_entry(entry := folder.read_entry(harness_name, name))
            except CorruptEntryError as error:
                leave_out(name, str(error))
                continue
            try:
                outcome, hits = runner.run(Task(subject))
            except MissingToolError as error:
                leave_out(name, str(error))
                continue
            if outcome.failed:  # an earlier entry may have spoilt the worker
                executor.worker.stop()
                outcome, hits = runner.run(Task(subject))
            if outcome.failed:
                if in_place:
                    file_finding(folder, subject, outcome, limits, entry=entry)
                leave_out(name, f"{outcome.verdict}: {outcome.message}")
            else:
                reached[name] = hits[hits < feedback.probe_count]
    return reached, notices


class _AflCmin:
    """Works on copies with plain names, because afl-cmin passes its paths through a shell unquoted."""

    def __init__(self, home: Path, folder: CampaignFolder, harness: str, names: Sequence[str], limits: Limits) -> None:
        self._home, self._by_content = home, {(folder.corpus_path(harness) / name).read_bytes(): name for name in names}
        write_new_files(home / "in", {str(number): data for number, data in enumerate(self._by_content)})
        target = ["ttfuzz.engines.standalone", harness, ALL_PROBES, HIDE_FAILURES]
        command = afl_tools.command("afl-cmin", harness, ["-i", "in", "-o", "out", "-e"], target, limits)
        self.run = Child(command, cwd=str(home), environment=afl_tools.environment(harness) | {"TMPDIR": str(home)})

    def traced(self) -> int:
        """Counts the entries that it has run."""
        if self.run.code is not None:
            return len(self._by_content)
        return len(finished_names(self._home / "out" / ".traces"))

    def kept(self) -> list[str]:
        """Some releases rename what they keep."""
        kept = [
            self._by_content[(self._home / "out" / name).read_bytes()] for name in finished_names(self._home / "out")
        ]
        if self.run.code or not kept:
            raise InternalError(f"afl-cmin failed, and the corpus stays as it was:\n{self.run.output[-2000:]}")
        return kept


def _run_afl_cmin(folder: CampaignFolder, harness: str, shares: list[list[str]], limits: Limits, bar: Bar) -> list[str]:
    """Runs one on each share of the entries, side by side."""
    with ExitStack() as stack:
        scratch, runs = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ttfuzz-"))), list[_AflCmin]()
        advance, done = stack.enter_context(bar(f"{harness}: afl-cmin", sum(map(len, shares)))), 0
        for at, names in enumerate(shares):
            runs.append(_AflCmin(scratch / str(at), folder, harness, names, limits))
            stack.callback(runs[-1].run.wait, 0)  # which ends it, if this is interrupted
        while any(each.run.code is None for each in runs):
            time.sleep(_POLL_SECONDS)
            more = max(sum(each.traced() for each in runs) - done, 0)
            advance(more)
            done += more
        return [name for each in runs for name in each.kept()]


def _chosen(folder: CampaignFolder, harness: str, names: list[str], limits: Limits, jobs: int, bar: Bar) -> list[str]:
    """Debian's afl-cmin has no threads. So a large corpus is minimised in shares, and then all that those keep."""
    if (count := min(jobs, len(names) // _LEAST_SHARE)) > 1:
        names = _run_afl_cmin(folder, harness, [names[at::count] for at in range(count)], limits, bar)
    return _run_afl_cmin(folder, harness, [names], limits, bar)


def _with_stragglers(kept: list[str], reached: dict[str, Hits]) -> tuple[list[str], int, int]:
    """Adds entries until few probes are lost, since some fire only now and then. Also counts before and after."""
    size = 1 + max((int(hits[-1]) for hits in reached.values() if len(hits)), default=0)
    before, covered = len(union(reached.values(), size)), union(map(reached.get, kept), size)
    others = sorted(
        reached.keys() - set(kept), key=lambda name: (-len(np.setdiff1d(reached[name], covered, True)), name)
    )
    kept = covering([*kept, *others], reached.__getitem__, size, max(math.ceil(_LEAST_KEPT * before), len(covered)))
    return kept, before, len(union(map(reached.get, kept), size))


def minimise(
    folder: CampaignFolder,
    harness: str,
    limits: Limits,
    notify: Callable[[str], None],
    output: Path | None = None,
    jobs: int = 1,
    bar: Bar = lambda label, total: nullcontext(lambda count: None),
) -> Result:
    """Only ever removes entries, and only at the end, so an interruption or a running campaign loses nothing.

    With `output` the kept entries are copied to that folder, and the campaign stays as it is.
    """
    names, reached, notices = folder.entry_names(harness), dict[str, Hits](), dict[str, None]()
    files_before, chunks = len(names), [names[at : at + _CHUNK] for at in range(0, len(names), _CHUNK)]
    results = in_workers(partial(_measure, folder.path, harness, not output, limits), chunks, jobs)
    with bar(f"{harness}: compiling", files_before) as advance:
        for chunk, (hits, own_notices) in zip(chunks, results, strict=True):
            reached |= hits
            notices |= dict.fromkeys(own_notices)
            advance(len(chunk))
    for notice in notices:
        notify(notice)
    kept = _chosen(folder, harness, list(reached), limits, jobs, bar) if reached else []
    kept, before, after = _with_stragglers(kept, reached)
    if output:
        write_new_files(output, {name: (folder.corpus_path(harness) / name).read_bytes() for name in kept})
    else:
        for name in reached.keys() - set(kept):
            folder.remove_entry(harness, name)
    return Result(harness, files_before, len(kept), max(files_before - len(reached), 0), before, after)
