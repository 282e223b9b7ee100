"""Which parts of Triton's source a campaign has reached."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler import native
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.feedback import numbering_key, unpack_hits
from ttfuzz.coverage.lines import in_repository, source_lines
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.signature import function_name

_LINE = np.dtype([("file", "S160"), ("line", "<u4")])


class Part(NamedTuple):
    name: str
    reached: int
    probes: int
    place: str = ""


@dataclass(frozen=True)
class SourceCoverage:
    offsets: NDArray[Any]  # of each probe
    reached: NDArray[np.bool_]
    plan_key: str

    @cached_property
    def _files(self) -> tuple[list[str], NDArray[Any]]:
        """Returns the compiled files, and each probe's. A header counts with the file that it was compiled in."""
        if not len(units := native.libraries()[0].unit_ranges):
            return ["(no debug information)"], np.zeros(len(self.offsets), np.int64)
        names, numbers = np.unique(units["unit"], return_inverse=True)
        return [in_repository(name.decode()) for name in names], numbers[
            np.searchsorted(units["start"], self.offsets, "right") - 1
        ]

    def _tally(self, groups: NDArray[Any]) -> Iterator[tuple[int, int, int]]:
        """Returns each group with its probes reached and in all, the most unreached first."""
        totals, reached = np.bincount(groups), np.bincount(groups, self.reached).astype(np.int64)
        return ((int(at), int(reached[at]), int(totals[at])) for at in np.argsort(reached - totals) if totals[at])

    def by_file(self) -> list[Part]:
        names, numbers = self._files
        return [Part(names[at], reached, total) for at, reached, total in self._tally(numbers)]

    def by_directory(self) -> list[Part]:
        folders, numbers = np.unique([name.rpartition("/")[0] for name in self._files[0]], return_inverse=True)
        return [Part(str(folders[at]), reached, total) for at, reached, total in self._tally(numbers[self._files[1]])]

    def by_function(self, count: int) -> list[Part]:
        library, (names, files) = native.libraries()[0], self._files
        numbers = np.searchsorted(library.functions["offset"], self.offsets, "right") - 1
        parts = []
        for (at, reached, total), _ in zip(self._tally(numbers), range(count), strict=False):
            first = int(np.searchsorted(numbers, at))
            name = function_name(library.function_name_at(int(self.offsets[first])) or "")
            parts.append(Part(name, reached, total, names[files[first]]))
        return parts

    def lcov(self) -> str:
        """A line counts as hit if any probe on it is. Only a probe's own line is listed."""

        def look_up() -> NDArray[Any]:
            lines = source_lines(native.libraries()[0], self.offsets.tolist())
            return np.array(
                [(in_repository(each.file).encode(), each.line) if each else (b"", 0) for each in lines], _LINE
            )

        files: defaultdict[bytes, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        for (file, line), is_reached in zip(
            cached_array(f"{self.plan_key}-lines-1", look_up).tolist(), self.reached.tolist(), strict=True
        ):
            if line:
                files[file][line] |= is_reached
        records = []
        for file, lines in sorted(files.items()):
            counts = [f"DA:{line},{hit}" for line, hit in sorted(lines.items())]
            records += [
                "TN:",
                f"SF:{file.decode()}",
                *counts,
                f"LF:{len(lines)}",
                f"LH:{sum(lines.values())}",
                "end_of_record",
            ]
        return "\n".join(records) + "\n"


def source_coverage(folder: CampaignFolder) -> SourceCoverage | None:
    """None unless the campaign has run with probes in the installed Triton's own code."""
    try:
        ((_, plan),) = native.plans_for(Scope.TRITON)
    except native.ProbesUnavailableError:
        return None
    home, reached = folder.coverage_path(numbering_key([plan.key]), ""), np.zeros(len(plan.sites), np.bool_)
    for name in (name for name in finished_names(home) if name.startswith("reached-by-")):
        if (hits := unpack_hits((home / name).read_bytes(), len(reached))) is not None:
            reached[hits] = True
    return SourceCoverage(plan.sites["offset"].astype(np.int64), reached, plan.key) if reached.any() else None
