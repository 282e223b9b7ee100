"""The launches that a campaign keeps of users' kernels, each with all of its data. This needs no Triton."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from ttfuzz.compiler.targets import FALLBACK_TARGET, portable_range, within
from ttfuzz.launch.provenance import Provenance, provenance_in
from ttfuzz.store.entry import content_name
from ttfuzz.store.files import finished_names, write_atomically
from ttfuzz.store.folder import CampaignFolder, to_json
from ttfuzz.store.migrations import ONLY_A_SAMPLE

_INDEX, _SURVEY = "index.json", "survey.json"


class KeptLaunch(Struct, frozen=True, kw_only=True):
    provenance: Provenance
    file: str | None  # from the campaign's folder; None if the kernel could not be written down
    ranges: tuple[str, ...]  # the targets, or whole vendors, for which its script launches it
    bug: str | None = None
    gap: str | None = None
    refused_at: str | None = None

    def is_for(self, target: str) -> bool:
        return any(within(each, target) for each in self.ranges)

    def verdict_name(self, target: str) -> str:
        return f"{Path(self.file or '').stem}-{target.replace(':', '-')}"


class _Index(Struct, frozen=True, kw_only=True):
    format: int = 1
    launches: Sequence[KeptLaunch]


class Survey(Struct, frozen=True, kw_only=True):
    """Says which verdicts are the current ones."""

    format: int = 1
    key: str
    targets: tuple[str, ...]


def home_of(source: Path) -> str:
    """Names the folder for what one of the user's files launches."""
    return content_name(os.fsencode(source.resolve()))[:12]


def replace_launches(
    folder: CampaignFolder, home: str, launches: Sequence[KeptLaunch], files: Mapping[str, str]
) -> None:
    """What an earlier version of the same file launched goes."""
    for name, text in files.items():
        write_atomically(folder.path / name, text.encode())
    write_atomically(folder.path / "launches" / home / _INDEX, to_json(_Index(launches=launches)))
    for name in finished_names(folder.path / "launches" / home):
        if name != _INDEX and f"launches/{home}/{name}" not in files:
            (folder.path / "launches" / home / name).unlink()


def _from_sample(folder: CampaignFolder, path: Path) -> list[KeptLaunch]:
    """A campaign that has no index of a file's launches has only the samples from which variants are made."""
    text = path.read_text(errors="replace")
    if not (found := provenance_in(text)):
        return []
    target = [FALLBACK_TARGET, *re.findall(r"(?m)^TARGET = '(.*)'", text)][-1]
    provenance, file = Provenance(found.kernel, found.file, found.line, found.is_tuned), path.relative_to(folder.path)
    return [
        KeptLaunch(provenance=provenance, file=str(file), ranges=(portable_range(text, target),), gap=ONLY_A_SAMPLE)
    ]


def kept_launches(folder: CampaignFolder) -> list[KeptLaunch]:
    homes = (folder.path / "launches" / name for name in finished_names(folder.path / "launches"))
    indices = {home.name: index for home in homes if (index := folder.read(home / _INDEX, _Index))}
    unindexed = (path for path in folder.kernel_paths() if path.parent.name not in indices)
    samples = (launch for path in unindexed for launch in _from_sample(folder, path))
    return [*(launch for index in indices.values() for launch in index.launches), *samples]


def start_survey(folder: CampaignFolder, survey: Survey) -> None:
    write_atomically(folder.path / "verdicts" / _SURVEY, to_json(survey))


def last_survey(folder: CampaignFolder) -> Survey:
    """Without a record of it, the verdicts are those of the last shift whose key has any."""
    if survey := folder.read(folder.path / "verdicts" / _SURVEY, Survey):
        return survey
    keys = finished_names(folder.path / "verdicts")
    key = next((each.coverage_key for each in folder.shifts()[::-1] if each.coverage_key in keys), "")
    names = (re.fullmatch(r"\w+-(\w+)-(\w+)\.json", name) for name in finished_names(folder.path / "verdicts" / key))
    return Survey(key=key, targets=tuple({f"{each[1]}:{each[2]}" for each in names if each}))
