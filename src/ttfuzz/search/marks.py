"""What the marks of a feedback map stand for: statements of Triton's Python, and kinds of difference."""

from collections import defaultdict
from collections.abc import Sequence

from ttfuzz.coverage.feedback import MARK_SLOTS
from ttfuzz.search.plan import Statement

DIFFERENCES = range(MARK_SLOTS - 256, MARK_SLOTS)
MOST_STATEMENTS = DIFFERENCES.start


def marks_by_line(statements: Sequence[Statement]) -> dict[str, dict[int, int]]:
    marks = defaultdict[str, dict[int, int]](dict)
    for mark, each in enumerate(statements):
        marks[each.module] |= dict.fromkeys(range(each.first, each.last + 1), mark)
    return marks
