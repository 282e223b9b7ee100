"""Minimises a corpus with the real afl-cmin."""

import math
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from msgspec import Struct

from ttfuzz.compiler.targets import MissingToolError
from ttfuzz.coverage.feedback import Hits, union
from ttfuzz.engines import afl_tools
from ttfuzz.engines.standalone import ALL_PROBES, HIDE_FAILURES
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kinds.registry import kind_named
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


class Result(Struct, frozen=True):
    harness: str
    files_before: int
    files_after: int
    set_aside: int
    probes_before: int
    probes_after: int


def _measure(path: Path, harness_name: str, in_place: bool, limits: Limits) -> tuple[dict[str, Hits], list[str]]:
    """Compiles every entry with all probes armed, and sets aside those that fail. It patches the process for good."""
    notices: list[str] = []
    folder = CampaignFolder(path, notices.append)
    kind = kind_named(harness_name)(usable_default_targets(notices.append))
    feedback = instrument(kind.scope, kind.warm_up_tasks(), notices.append, retire=False)
    reached = {}

    def leave_out(name: str, reason: str) -> None:
        if in_place:
            folder.set_aside(harness_name, name, reason)
        else:
            notices.append(f"left out {folder.corpus_path(harness_name) / name}: {reason}")

    with Executor(limits, feedback) as executor:
        runner = Runner(kind, feedback, executor)
        for name in folder.entry_names(harness_name):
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


def _run_afl_cmin(folder: CampaignFolder, harness: str, names: list[str], limits: Limits) -> list[str]:
    """Works on copies with plain names, because afl-cmin passes its paths through a shell unquoted."""
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        Path(scratch, "in").mkdir()
        by_content = {(folder.corpus_path(harness) / name).read_bytes(): name for name in names}
        for number, data in enumerate(by_content):
            Path(scratch, "in", str(number)).write_bytes(data)
        target = ["ttfuzz.engines.standalone", harness, ALL_PROBES, HIDE_FAILURES]
        command = afl_tools.command("afl-cmin", harness, ["-i", "in", "-o", "out", "-e"], target, limits)
        environment = afl_tools.environment(harness) | {"TMPDIR": scratch}
        run = Child(command, cwd=scratch, environment=environment).wait()
        # Some releases rename what they keep.
        kept = [by_content[Path(scratch, "out", name).read_bytes()] for name in finished_names(Path(scratch, "out"))]
    if run.code or not kept:
        raise InternalError(f"afl-cmin failed, and the corpus stays as it was:\n{run.output[-2000:]}")
    return kept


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
    folder: CampaignFolder, harness: str, limits: Limits, notify: Callable[[str], None], output: Path | None = None
) -> Result:
    """Only ever removes entries, and only at the end, so an interruption or a running campaign loses nothing.

    With `output` the kept entries are copied to that folder, and the campaign stays as it is.
    """
    files_before = len(folder.entry_names(harness))
    [(reached, notices)] = in_workers(partial(_measure, folder.path, harness, not output), [limits], 1)
    for notice in notices:
        notify(notice)
    kept = _run_afl_cmin(folder, harness, list(reached), limits) if reached else []
    kept, before, after = _with_stragglers(kept, reached)
    if output:
        write_new_files(output, {name: (folder.corpus_path(harness) / name).read_bytes() for name in kept})
    else:
        for name in reached.keys() - set(kept):
            folder.remove_entry(harness, name)
    return Result(harness, files_before, len(kept), max(files_before - len(reached), 0), before, after)
