"""The kernels that `check` and `pack` take: a campaign's corpus, folders of kernel files, or single inputs."""

from collections.abc import Sequence
from pathlib import Path

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.native import load_tables
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.versions import versions
from ttfuzz.harness.inputs import Request, read_inputs
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.variants import retargeted
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder


def kernel_paths(paths: Sequence[Path]) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        if (path / "campaign.json").exists():
            folder = CampaignFolder(path)
            found += [folder.corpus_path(codec.HARNESS) / name for name in folder.entry_names(codec.HARNESS)]
        elif (path / "finding.json").exists():
            found.append(path / "kernel.py")
        elif not path.exists():
            raise InputError(f"{path}: no such file or folder")
        else:
            found += sorted(path.glob("*.py")) if path.is_dir() else [path]
    return found


def kernel_jobs(path: Path, target: str, limits: Limits | None = None) -> list[KernelJob]:
    """A program for another target is rebuilt for this one."""
    limits = limits or Limits()
    jobs = [job for each in read_inputs(path, Request(limits=limits)) for job in each.jobs]
    if not all(isinstance(job, KernelJob) for job in jobs):
        raise InputError("only kernels can be launched; `ttfuzz lift` takes IR")
    if isinstance(jobs[0], KernelJob) and (spec := embedded_spec(jobs[0].text)):
        return [KernelJob(kernel_file(retargeted(spec, target)))]
    others = (
        jobs
        if jobs[0].target_name() == target
        else [j for each in read_inputs(path, Request(target=target, limits=limits)) for j in each.jobs]
    )
    return [job for job in others if isinstance(job, KernelJob)]


def prepare_forks(target: str) -> None:
    """Does once the seconds of reading that each process would otherwise do for itself."""
    measure_capabilities(target)
    versions(target)
    load_tables()
    pass_tracker()
