"""What a `pull-request` run leaves in its campaign, so that the page can open with its verdict."""

from collections.abc import Sequence

from msgspec import Struct

from ttfuzz.campaign.reporting.listing import Row, is_news
from ttfuzz.campaign.reporting.rank import SETTLED
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder, to_json

_FILE = "pull-request.json"


class Gate(Struct, frozen=True, kw_only=True):
    format: int = 1
    baseline: str  # its version
    gap: str | None  # why finding nothing shows nothing
    likeness: str | None = None  # if both builds have the same files
    files: dict[str, str] = {}  # each changed file that was not aimed at or not reached, and why

    def headline(self, rows: Sequence[Row]) -> str:
        """It follows the marks that findings have got since."""
        if count := len(regressions(rows)):
            return f"{count} regression{'s' * (count != 1)}"
        if self.gap:
            return f"nothing shown, since {self.gap}"
        if count := len(undecided(rows)):
            return f"no regression found, and {count} failure{'s' * (count != 1)} of which the baseline says nothing"
        return "no regression found"


def regressions(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if is_news(row, {}, has_baseline=True)]


def undecided(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["regression"] is None and row["reproduced"] != 0 and row["state"] not in SETTLED]


def read_gate(folder: CampaignFolder) -> Gate | None:
    return folder.read(folder.path / _FILE, Gate)


def write_gate(folder: CampaignFolder, gate: Gate) -> None:
    write_atomically(folder.path / _FILE, to_json(gate))


def forget_gate(folder: CampaignFolder) -> None:
    """A verdict does not hold for a later run."""
    (folder.path / _FILE).unlink(missing_ok=True)
