"""What an emulated kernel can do wrong, and what is left to chance."""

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


class DefectError(Exception):
    def __init__(self, defect: Defect) -> None:
        super().__init__(defect)
        self.defect = defect
