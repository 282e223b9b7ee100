"""The table of users' kernels by target. It needs no Triton."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ttfuzz.program.provenance import Provenance, provenance_in
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import NO_TENSOR_MEMORY, TOO_LARGE, VARIANT, KernelVerdict, Soundness

_PASSED_OVER = (TOO_LARGE, NO_TENSOR_MEMORY, "CompileTimeAssertionFailure")


class Cell(NamedTuple):
    """The worst verdict of a kernel's launches on one target."""

    verdict: KernelVerdict
    path: Path  # of that launch
    sound: int = 0  # of its launches

    @property
    def text(self) -> str:
        if self.verdict.soundness == Soundness.NOT_RUN and self.sound:
            return f"{self.sound} sound, others not run"
        return self.verdict.soundness + {True: ", new", False: ", as before", None: ""}[self.verdict.is_regression]


class KernelRow(Struct, frozen=True):
    kernel: str
    file: str
    line: int
    targets: dict[str, Soundness]


def verdict_key(folder: CampaignFolder) -> str | None:
    """Returns the key of the build on which the kernels were last fuzzed."""
    return next((each.coverage_key for each in folder.shifts()[::-1] if each.harness == VARIANT), None)


def _targets(folder: CampaignFolder, key: str) -> list[str]:
    names = (re.fullmatch(r"\w+-(\w+)-(\w+)\.json", name) for name in finished_names(folder.path / "verdicts" / key))
    return list({f"{each[1]}:{each[2]}" for each in names if each})


def kernel_table(folder: CampaignFolder, targets: Sequence[str] = ()) -> dict[Provenance, dict[str, Cell]]:
    """Has these targets, and all for which there is a verdict."""
    if not (paths := folder.kernel_paths()):
        return {}
    key, launches = verdict_key(folder) or "", dict[Provenance, list[tuple[Path, bool]]]()
    columns = sorted({*targets, *_targets(folder, key)}, key=lambda name: (name[0], len(name), name))
    for path in paths:
        if each := provenance_in(path.read_text(errors="replace")):
            launches.setdefault(Provenance(each.kernel, each.file, each.line), []).append((path, each.is_tuned))

    def worst(own: list[tuple[Path, bool]], target: str) -> Cell:
        """An autotuner passes over a configuration that does not fit, or fails a `static_assert`."""
        cells, fitting = list[Cell](), list[Cell]()
        for path, is_tuned in own:
            verdict = folder.verdict(key, f"{path.stem}-{target.replace(':', '-')}")
            cells.append(cell := Cell(verdict or KernelVerdict(soundness=Soundness.NOT_RUN), path))
            fitting += [] if is_tuned and cell.verdict.reason.startswith(_PASSED_OVER) else [cell]
        order = list(Soundness)
        cell = min(
            fitting or cells, key=lambda each: (not each.verdict.is_regression, order.index(each.verdict.soundness))
        )
        return cell._replace(sound=sum(each.verdict.soundness == Soundness.SOUND for each in cells))

    in_order = sorted(launches, key=lambda each: (each.file, each.line, each.kernel))
    return {each: {target: worst(launches[each], target) for target in columns} for each in in_order}


def kernel_rows(folder: CampaignFolder) -> list[KernelRow]:
    return [
        KernelRow(each.kernel, each.file, each.line, {target: cell.verdict.soundness for target, cell in cells.items()})
        for each, cells in kernel_table(folder).items()
    ]
