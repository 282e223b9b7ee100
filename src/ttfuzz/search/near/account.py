"""The account of rewrites that `status` shows. This module imports quickly."""

from enum import IntEnum
from typing import Self

from ttfuzz.search.state import State

REWRITES = "rewrites"  # its name among the states


class Standing(IntEnum):
    UNFIRED = 0
    FIRED = 1
    HAS_PARENT = 2


class Account(State):
    coverage_key: str = ""
    standings: dict[str, Standing] = {}  # by a rewrite's file and function

    def absorb(self, other: Self) -> None:
        for name, standing in other.standings.items() if other.coverage_key == self.coverage_key else ():
            self.note(name, standing)

    def note(self, name: str, standing: Standing) -> None:
        self.standings[name] = max(self.standings.get(name, standing), standing)
