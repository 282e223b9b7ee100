"""What an emulated kernel can do wrong, and what is left to chance."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

#: An instruction, as the debug locations of the calls that lead to it and then its own. 0 stands for none.
Site = tuple[int, ...]


class Chance(NamedTuple):
    """One way to settle what the hardware leaves open."""

    fill: int  # the byte that memory holds before it is written, and that undefined values are made of
    order: int  # 1 if the last of the threads that store to one place at once wins, and -1 if the first


class Element(NamedTuple):
    memory: str
    place: int
    value: Array  # has it alone


class Defect(NamedTuple):
    verdict: Verdict
    kind: str  # the same each time that one bug shows, with a `{}` for the op of each site
    sites: tuple[Site, ...]
    detail: str = ""
    element: Element | None = None  # of an output, if that is wrong
    is_minor: bool = False  # a missing fence that a whole release may lack, and that must not hide other defects


@dataclass
class Suspicions:
    """What a launch notes without stopping."""

    poisoned: frozenset[Site] | None = None  # the only places at which poison is made; None for all
    checks_fences: bool = True  # for minor defects
    poison_sites: list[Site] = field(default_factory=list)
    minor_defect: Defect | None = None

    def poisons(self, site: Site) -> bool:
        if site not in self.poison_sites:
            self.poison_sites.append(site)
        return self.poisoned is None or site in self.poisoned


class DefectError(Exception):
    def __init__(self, defect: Defect) -> None:
        super().__init__(defect)
        self.defect = defect
