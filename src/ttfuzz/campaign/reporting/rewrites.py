"""Says which of Triton's rewrites have a parent for near misses, and which have none."""

from msgspec import Struct

from ttfuzz.search.near.account import REWRITES, Account, Standing
from ttfuzz.search.state import States
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import NEAR


class RewriteLists(Struct, frozen=True):
    """Each is named by its file and function."""

    with_parent: list[str]
    without_parent: list[str]  # though an input has fired them
    never_fired: list[str]

    @property
    def sentence(self) -> str:
        fired = len(self.with_parent) + len(self.without_parent)
        return (
            f"Of the {fired:,} rewrites that have fired, {len(self.with_parent):,} have a parent for near misses; "
            f"{len(self.never_fired):,} more have never fired."
        )


def rewrite_lists(folder: CampaignFolder) -> RewriteLists | None:
    """Returns None if no search for near misses has kept an account."""
    if not (standings := States(folder, NEAR).load(REWRITES, Account).standings):
        return None
    order = (Standing.HAS_PARENT, Standing.FIRED, Standing.UNFIRED)
    return RewriteLists(*(sorted(name for name in standings if standings[name] == each) for each in order))
