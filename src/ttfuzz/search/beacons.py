"""What the beacons of a feedback map stand for: statements of Triton's Python, and kinds of difference."""

from collections import defaultdict
from collections.abc import Sequence

from ttfuzz.coverage.feedback import BEACON_SLOTS
from ttfuzz.search.plan import Statement

DIFFERENCES = range(BEACON_SLOTS - 256, BEACON_SLOTS)
MOST_STATEMENTS = DIFFERENCES.start


def beacons_by_line(statements: Sequence[Statement]) -> dict[str, dict[int, int]]:
    beacons = defaultdict[str, dict[int, int]](dict)
    for beacon, each in enumerate(statements):
        beacons[each.module] |= dict.fromkeys(range(each.first, each.last + 1), beacon)
    return beacons
