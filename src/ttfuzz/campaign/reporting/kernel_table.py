"""The table of users' kernels by target. It needs no Triton."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.campaign.kernels.launches import KeptLaunch, kept_launches, last_survey
from ttfuzz.launch.provenance import Provenance
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import NO_TENSOR_MEMORY, TOO_LARGE, TOO_MANY_THREADS, KernelVerdict, Soundness

_PASSED_OVER = (TOO_LARGE, NO_TENSOR_MEMORY, TOO_MANY_THREADS, "CompileTimeAssertionFailure")
_NO_TIME = KernelVerdict(soundness=Soundness.NOT_RUN, reason="there was no time; resuming goes on with it")
_NOT_FOR_IT = KernelVerdict(soundness=Soundness.NOT_RUN, reason="it is written or launched for other targets only")


class Cell(NamedTuple):
    """The worst verdict of a kernel's launches on one target."""

    verdict: KernelVerdict
    path: Path | None = None  # of that launch

    @property
    def text(self) -> str:
        return self.verdict.soundness + {True: ", new", False: ", as before", None: ""}[self.verdict.is_regression]


class KernelRow(Struct, frozen=True):
    kernel: str
    file: str
    line: int
    targets: dict[str, Soundness]
    reasons: dict[str, str]  # for each target on which it is not sound


def _cell(folder: CampaignFolder, key: str, launch: KeptLaunch, target: str) -> Cell:
    if not launch.file:
        return Cell(KernelVerdict(soundness=Soundness.UNJUDGED, reason=launch.gap or ""))
    unsurveyed = KernelVerdict(soundness=Soundness.KERNEL_BUG, reason=launch.bug) if launch.bug else _NO_TIME
    verdict = folder.verdict(key, launch.verdict_name(target)) or unsurveyed
    return Cell(
        replace(verdict, finding=verdict.finding and folder.known_id(verdict.finding)), folder.path / launch.file
    )


def worst_cell(cells: list[tuple[Cell, bool]]) -> Cell:
    """Each comes with whether it is tuned. An autotuner passes over what does not fit or fails a `static_assert`."""
    fitting = [cell for cell, is_tuned in cells if not (is_tuned and cell.verdict.reason.startswith(_PASSED_OVER))]

    def rank(cell: Cell) -> tuple[bool, int]:
        is_urgent = cell.verdict.is_regression or cell.verdict.soundness == Soundness.KERNEL_BUG
        return not is_urgent, list(Soundness).index(cell.verdict.soundness)

    return min(fitting or [cell for cell, _ in cells], key=rank, default=Cell(_NOT_FOR_IT))


def _worst(folder: CampaignFolder, key: str, launches: list[KeptLaunch], target: str) -> Cell:
    own = (each for each in launches if each.is_for(target))
    return worst_cell([(_cell(folder, key, each, target), each.provenance.is_tuned) for each in own])


def kernel_table(folder: CampaignFolder) -> dict[Provenance, dict[str, Cell]]:
    """Has the targets of the last run."""
    by_kernel: dict[Provenance, list[KeptLaunch]] = {}
    for launch in kept_launches(folder):
        own = launch.provenance
        by_kernel.setdefault(Provenance(own.kernel, own.file, own.line), []).append(launch)
    if not by_kernel:
        return {}
    survey = last_survey(folder)
    columns = sorted(survey.targets, key=lambda name: (name[0], len(name), name))
    in_order = sorted(by_kernel, key=lambda each: (each.file, each.line, each.kernel))
    return {
        each: {target: _worst(folder, survey.key, by_kernel[each], target) for target in columns} for each in in_order
    }


def kernel_rows(folder: CampaignFolder) -> list[KernelRow]:
    return [
        KernelRow(
            each.kernel,
            each.file,
            each.line,
            {target: cell.verdict.soundness for target, cell in cells.items()},
            {target: cell.verdict.reason for target, cell in cells.items() if cell.verdict.reason},
        )
        for each, cells in kernel_table(folder).items()
    ]
