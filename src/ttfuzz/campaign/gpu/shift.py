"""A shift that checks a running campaign's kernels on the GPU: new corpus entries first, and then their mutants."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ttfuzz.campaign.gpu.check_kernels import Checker, Sampling
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.versions import triton_version, versions
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.neighbours import retargeted
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.oracles.launcher import find_gpu
from ttfuzz.program import codec
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT, ShiftStats

_A_ROUND = 20  # programs between two looks at the corpus


def _claim(marker: Path) -> bool:
    marker.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        marker.touch(exist_ok=False)
        return True
    return False


def run_gpu_shift(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> None:
    def should_stop() -> bool:
        return is_interrupted() or time.time() >= plan.deadline

    folder, target, choices = CampaignFolder(Path(plan.folder)), find_gpu().target, RandomChoices(plan.seed)
    kind = ProgramKind([target], languages=plan.languages)
    checker = Checker(folder, target, plan.limits, Sampling(), should_stop)
    checked = folder.coverage_path(f"launched-{versions()['libtriton'][:12]}-{target.replace(':', '')}", "")
    stats = ShiftStats(
        harness=GPU_SHIFT,
        engine=GPU_SHIFT,
        seed=plan.seed,
        triton=triton_version(),
        coverage_key="",
        probes=0,
        started=plan.start,
        updated=plan.start,
    )

    def program(name: str | None, *, is_new: bool) -> Program:
        with suppress(CorruptEntryError, FileNotFoundError):
            if name:
                stored = Program(retargeted(codec.from_entry(folder.read_entry(codec.HARNESS, name)), target))
                return stored if is_new else kind.mutate(stored, choices)
        return kind.generate(choices)

    while not should_stop():
        names = folder.entry_names(codec.HARNESS)
        waiting = choices.shuffled(sorted(set(names).difference(finished_names(checked)))[:1000])[:_A_ROUND]
        with suppress(CancelledError):
            for name in [*waiting, *[None] * (_A_ROUND - len(waiting))]:
                is_new = bool(name and _claim(checked / name))
                parent = name or (choices.pick(names) if names and choices.percent(50) else None)
                if not should_stop():
                    checker.check(program(parent, is_new=is_new), choices)
        stats.launched, stats.hits = checker.tally.programs.total(), dict(checker.tally.hits)
        stats.notices = [f"compute-sanitizer could not run: {why}" for why in checker.tally.not_sanitized][:5]
        stats.updated, stats.cpu_seconds = time.time(), sum(os.times()[:4])
        folder.write_shift(plan.name, stats)
    checker.close()
