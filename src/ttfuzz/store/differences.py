"""What a change does, as seen between two builds: the IR that differs, and the bugs that it cures."""

from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from ttfuzz.store.files import finished_names, write_atomically
from ttfuzz.store.folder import CampaignFolder, to_json
from ttfuzz.store.records import Verdict


class Difference(Struct, frozen=True, kw_only=True):
    """The smallest input that shows one kind of difference."""

    format: int = 1
    stage: str  # the first that differs
    target: str | None
    size: int  # of the input's first IR, in lines
    diff: str
    input: str  # in the campaign


class OtherResults(Struct, frozen=True, kw_only=True):
    """The smallest kernel to which the front ends of the two builds give different meanings."""

    format: int = 1
    size: int
    detail: str
    input: str


class Cure(Struct, frozen=True, kw_only=True):
    """An input that the baseline gets wrong and this build gets right."""

    format: int = 1
    id: str
    verdict: Verdict  # under the baseline
    title: str
    target: str | None
    input: str
    case: str | None = None  # the name of the regression case or finding that it is


class Standing(StrEnum):
    CURED = "cured"
    STILL_FAILS = "still fails"
    PASSES = "passes under both"
    UNTOLD = "cannot be told"


class ReplayedCase(Struct, frozen=True, kw_only=True):
    format: int = 1
    name: str
    standing: Standing


Record = TypeVar("Record", Difference, OtherResults, Cure, ReplayedCase)
_PARTS = {Difference: "ir", OtherResults: "results", Cure: "cures", ReplayedCase: "cases"}


class Differences:
    def __init__(self, folder: CampaignFolder, builds: str) -> None:
        self._folder, self._home = folder, folder.path / "differences" / builds

    def _path(self, kind: type[Record], name: str) -> Path:
        return self._home / _PARTS[kind] / f"{name}.json"

    def read(self, kind: type[Record], name: str) -> Record | None:
        return self._folder.read(self._path(kind, name), kind)

    def all(self, kind: type[Record]) -> list[Record]:
        names = (name.removesuffix(".json") for name in finished_names(self._home / _PARTS[kind]))
        return [record for name in names if (record := self.read(kind, name))]

    def write(self, name: str, record: Record) -> None:
        write_atomically(self._path(type(record), name), to_json(record))

    def keep_input(self, name: str, file: tuple[str, bytes]) -> str:
        """Returns its path in the campaign."""
        write_atomically(path := self._home / "inputs" / name / file[0], file[1])
        return str(path.relative_to(self._folder.path))
