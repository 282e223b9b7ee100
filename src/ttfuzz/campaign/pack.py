"""Compiles kernels into a batch for a GPU host, with smaller candidates for the findings that one has sent back."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.campaign.kernels import kernel_jobs, prepare_forks
from ttfuzz.campaign.tally import in_processes
from ttfuzz.compiler.versions import versions
from ttfuzz.device.trial import Trial
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.packer import Packer
from ttfuzz.oracles.variants import variant_files
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import MARK, REDUCTION, CampaignFolder
from ttfuzz.store.records import Mark, Oracle, State
from ttfuzz.triage.shrink.programs import neighbours, sort_key

_CANDIDATES = 50  # of one finding in one round
_packer = cache(Packer)  # one for each process


def _trial(job: KernelJob, limits: Limits, *, all_builds: bool) -> Trial | None:
    result = _packer(job.target_name(), limits).trial(job, all_builds=all_builds)
    return result if isinstance(result, Trial) else None


def _trials_of(target: str, limits: Limits, varied_percent: int, path: Path) -> list[Trial] | str:
    """Or else why there are none."""
    trials = []
    try:
        for job in kernel_jobs(path, target, limits):
            choices, spec = RandomChoices(job.text), embedded_spec(job.text)
            trials.append(trial := _trial(job, limits, all_builds=(is_varied := choices.percent(varied_percent))))
            if trial and is_varied and spec:
                texts = variant_files(spec, choices)
                trials += [_trial(KernelJob(text), limits, all_builds=False) for text in texts]
    except InputError as error:
        return f"passed over {path}: {error}"
    return list(filter(None, trials))


def pack_kernels(
    paths: Sequence[Path], target: str, limits: Limits, varied_percent: int, jobs: int
) -> Iterator[list[Trial] | str]:
    prepare_forks(target)
    return in_processes(partial(_trials_of, target, limits, varied_percent), paths, jobs)


def _candidate(limits: Limits, task: tuple[str, str, bool]) -> Trial | None:
    finding_id, text, all_builds = task
    trial = _trial(KernelJob(text), limits, all_builds=all_builds)
    return replace(trial, stands_for=finding_id) if trial else None


def pack_candidates(folder: CampaignFolder, target: str, limits: Limits, jobs: int) -> Iterator[Trial]:
    """For each GPU finding of this build that is not reduced: smaller programs, and last itself in all builds."""
    tasks: list[tuple[str, str, bool]] = []
    for finding in folder.findings():
        home, mark = folder.finding_path(finding.id), folder.read_note(finding.id, MARK, Mark) or Mark()
        is_open = finding.oracle == Oracle.GPU and mark.state == State.NEW and not (home / f"{REDUCTION}.json").exists()
        is_own = finding.versions.get("libtriton") == versions()["libtriton"] and finding.evidence.target == target
        if is_open and is_own and (spec := embedded_spec((home / finding.input_file).read_text())):
            own, by_key = sort_key(spec), {sort_key(each): each for each in neighbours(spec)}
            smaller = [by_key[key] for key in sorted(by_key) if key < own]
            spread = smaller[:: -(-len(smaller) // _CANDIDATES) or 1]
            tasks += [(finding.id, kernel_file(each), each is spec) for each in (*spread, spec)]
    return filter(None, in_processes(partial(_candidate, limits), tasks, jobs))
