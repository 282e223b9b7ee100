"""The bugs of tests/regressions. Each case's `row.toml` holds what its other files do not say."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from ttfuzz.store.records import OracleName
from ttfuzz.triage.regress.regressions import Case, case_folders, read_case

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "tests" / "regressions"
Table = Literal["wrong results", "races", "faults", "crashes", "clusters", "unsupported", "doubtful", "IR"]
AT_RUN_TIME: tuple[Table, ...] = ("wrong results", "races", "faults")
_WITHOUT_A_GPU: dict[str, str] = {OracleName.VALIDATION: "interpreter", OracleName.EMULATOR: "emulator"}


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    table: Table | None = None
    same_as: str | None = None  # the case in whose row it stands, in place of a table
    takes: str = ""  # what a kernel needs to meet it
    seen: str = ""  # by default the message in its case's title
    where: str = ""  # by default the pass in its case's title
    shown_by: str = ""  # with no GPU; by default its case's oracle
    hardware: str = ""  # what a GPU has made of it
    is_met: bool = True  # by a campaign
    releases: str = ""
    upstream: str | None = None  # a report of this very bug
    like: str | None = None  # a report of a similar one
    file_first: int | None = None  # its place among the reports to file first


class Bug(NamedTuple):
    home: Path
    case: Case
    row: Row
    other_cases: list[str]

    @property
    def name(self) -> str:
        return self.home.name

    @property
    def input(self) -> Path:
        return self.home / self.case.input_file

    @property
    def target(self) -> str:
        found = re.search(r"TARGET\W+((?:cuda|hip):\w+)", self.input.read_text(errors="replace"))
        return found[1] if found else ""

    @property
    def shown_by(self) -> str:
        return self.row.shown_by or _WITHOUT_A_GPU.get(self.case.oracle, "")

    @property
    def where(self) -> str:
        return self.row.where or self.case.title.partition(": ")[0].removesuffix("Pass")


def bugs() -> list[Bug]:
    rows = {home: msgspec.toml.decode((home / "row.toml").read_bytes(), type=Row) for home in case_folders(CORPUS)}
    return [
        Bug(home, read_case(home), row, [other.name for other in rows if rows[other].same_as == home.name])
        for home, row in rows.items()
        if not row.same_as
    ]


def run_time_bugs() -> list[Bug]:
    return [each for each in bugs() if each.row.table in AT_RUN_TIME]
