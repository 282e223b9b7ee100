"""Checks kernels and their variants as on a GPU, with the emulator in its place."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ttfuzz.campaign.gpu.kernels import kernels_in, prepare_forks
from ttfuzz.campaign.gpu.tally import AGREES, NOT_COMPILED, UNJUDGED, Tally
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import FALLBACK_TARGET
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.program import gpu_neighbours
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.oracles.emulation import Emulation
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.filing import file_finding

_CHUNK = 10


def _ending(kernel: KernelInput, executor: Executor, folder: CampaignFolder, tally: Tally) -> str:
    task = Task(kernel, (Emulation(),))
    if (outcome := executor.run(task)).signal:  # an earlier kernel may have spoilt the worker
        outcome = executor.run_after([], task)
    if outcome.failed:
        tally.hits[file_finding(folder, kernel, outcome, executor.worker.limits)] += 1
    if not (check := outcome.validation):
        return outcome.verdict if outcome.failure else NOT_COMPILED
    tally.unjudged.update(filter(None, [check.reason]))
    return AGREES if check.judged else UNJUDGED


def _check_chunk(path: Path, target: str | None, limits: Limits, variants: int, sources: Sequence[Path]) -> Tally:
    folder, tally = CampaignFolder(path), Tally()
    with Executor(limits) as executor:
        for source in sources:
            try:
                for kernel in kernels_in(source, target, limits):
                    tally.programs[ending := _ending(kernel, executor, folder, tally)] += 1
                    choices = RandomChoices(kernel.text)
                    for neighbour in (
                        gpu_neighbours(kernel, choices) if ending == AGREES and choices.percent(variants) else ()
                    ):
                        _ending(neighbour, executor, folder, tally)
                        tally.variants += 1
            except InputError as error:
                tally.notices.append(f"passed over {source}: {error}")
    return tally


def check_emulated(
    sources: Sequence[Path], folder: CampaignFolder, target: str | None, limits: Limits, variants: int, jobs: int
) -> Iterator[Tally]:
    """Without a target, each kernel keeps its own."""
    prepare_forks(target or FALLBACK_TARGET)
    size = max(min(_CHUNK, len(sources) // jobs), 1)
    chunks = [sources[at : at + size] for at in range(0, len(sources), size)]
    return in_workers(partial(_check_chunk, folder.path, target, limits, variants), chunks, jobs)
