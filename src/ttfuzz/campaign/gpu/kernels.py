"""The kernels that `check` and `pack` take: a campaign's corpus, folders of kernel files, or single inputs."""

from collections.abc import Sequence
from pathlib import Path

from ttfuzz.compiler.binary.native import load_tables
from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.versions import versions
from ttfuzz.inputs.files import Request, read_inputs
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.neighbours import retargeted
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.trials import launchable
from ttfuzz.program import codec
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


def kernels_in(path: Path, target: str | None, limits: Limits | None = None) -> list[KernelInput]:
    """A program for another target is rebuilt for this one."""

    def read(target: str | None) -> list[KernelInput]:
        sections = read_inputs(path, Request(target=target, limits=limits or Limits()))
        return [launchable(each) for section in sections for each in section.inputs]

    if not target:
        return read(None)
    if spec := (kernels := read(None))[0].program():
        return [Program(retargeted(spec, target))]
    return kernels if kernels[0].target_name() == target else read(target)


def prepare_forks(target: str) -> None:
    """Does once the seconds of reading that each process would otherwise do for itself."""
    measure_capabilities(target)
    versions(target)
    load_tables()
    pass_tracker()
