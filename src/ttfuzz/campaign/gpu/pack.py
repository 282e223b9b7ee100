"""Compiles kernels into a batch for a GPU host, with smaller candidates for the findings that one has sent back."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.campaign.gpu.kernels import kernels_in, prepare_forks
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.versions import versions
from ttfuzz.device.trial import Trial
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.program import Program, gpu_neighbours
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.oracles.packer import Packer
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.shrink.programs import simplified, sort_key
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import MARK, REDUCTION, CampaignFolder
from ttfuzz.store.records import Mark, OracleName, State

_CANDIDATES = 50  # of one finding in one round
_packer = cache(Packer)  # one for each process


def _trial(kernel: KernelInput, limits: Limits, *, all_builds: bool) -> Trial | None:
    result = _packer(kernel.target_name(), limits).trial(kernel, all_builds=all_builds)
    return result if isinstance(result, Trial) else None


def _trials_of(target: str, limits: Limits, varied_percent: int, path: Path) -> list[Trial] | str:
    """Where there are none, says why."""
    trials = []
    try:
        for kernel in kernels_in(path, target, limits):
            choices = RandomChoices(kernel.text)
            trials.append(trial := _trial(kernel, limits, all_builds=(is_varied := choices.percent(varied_percent))))
            if trial and is_varied:
                trials += [_trial(neighbour, limits, all_builds=False) for neighbour in gpu_neighbours(kernel, choices)]
    except InputError as error:
        return f"passed over {path}: {error}"
    return list(filter(None, trials))


def pack_kernels(
    paths: Sequence[Path], target: str, limits: Limits, varied_percent: int, jobs: int
) -> Iterator[list[Trial] | str]:
    prepare_forks(target)
    return in_workers(partial(_trials_of, target, limits, varied_percent), paths, jobs)


def _candidate(limits: Limits, task: tuple[str, Program, bool]) -> Trial | None:
    finding_id, neighbour, all_builds = task
    trial = _trial(neighbour, limits, all_builds=all_builds)
    return replace(trial, stands_for=finding_id) if trial else None


def pack_candidates(folder: CampaignFolder, target: str, limits: Limits, jobs: int) -> Iterator[Trial]:
    """Packs, for each unreduced GPU finding of this build, smaller programs and last itself in all builds."""
    tasks: list[tuple[str, Program, bool]] = []
    for finding in folder.findings():
        home, mark = folder.finding_path(finding.id), folder.read_note(finding.id, MARK, Mark) or Mark()
        is_reduced = (home / f"{REDUCTION}.json").exists()
        is_open = finding.oracle == OracleName.GPU and mark.state == State.NEW and not is_reduced
        is_own = finding.versions.get("libtriton") == versions()["libtriton"] and finding.evidence.target == target
        if is_open and is_own and (spec := embedded_spec((home / finding.input_file).read_text())):
            own, by_key = sort_key(spec), {sort_key(each): each for each in simplified(spec)}
            smaller = [by_key[key] for key in sorted(by_key) if key < own]
            spread = smaller[:: -(-len(smaller) // _CANDIDATES) or 1]
            tasks += [(finding.id, Program(each), each is spec) for each in (*spread, spec)]
    return filter(None, in_workers(partial(_candidate, limits), tasks, jobs))
