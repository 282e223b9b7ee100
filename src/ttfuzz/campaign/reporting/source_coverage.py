"""Which parts of Triton's source a campaign has reached."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.binary.source_map import SourceMap, source_map
from ttfuzz.coverage.feedback import numbering_key, unpack_hits
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.identity.signature import function_name


class Part(NamedTuple):
    name: str
    reached: int
    probes: int  # or lines
    place: str = ""


@dataclass(frozen=True)
class SourceCoverage:
    offsets: NDArray[Any]  # of each probe
    reached: NDArray[np.bool_]
    plan_key: str

    @cached_property
    def places(self) -> SourceMap:
        return SourceMap(native.libraries()[0], self.offsets, self.plan_key)

    def _tally(self, groups: NDArray[Any]) -> Iterator[tuple[int, int, int]]:
        """Returns each group with its probes reached and in all, the most unreached first."""
        totals, reached = np.bincount(groups), np.bincount(groups, self.reached).astype(np.int64)
        return ((int(at), int(reached[at]), int(totals[at])) for at in np.argsort(reached - totals) if totals[at])

    def by_file(self) -> list[Part]:
        return [
            Part(self.places.file_names[at], reached, total) for at, reached, total in self._tally(self.places.files)
        ]

    def by_directory(self) -> list[Part]:
        folders, numbers = np.unique([name.rpartition("/")[0] for name in self.places.file_names], return_inverse=True)
        return [
            Part(str(folders[at]), reached, total) for at, reached, total in self._tally(numbers[self.places.files])
        ]

    def by_function(self, count: int) -> list[Part]:
        places, parts = self.places, []
        for (at, reached, total), _ in zip(self._tally(places.functions), range(count), strict=False):
            file = places.file_names[places.files[np.searchsorted(places.functions, at)]]
            parts.append(Part(function_name(places.name_of(at)), reached, total, file))
        return parts

    @cached_property
    def lines(self) -> dict[str, dict[int, bool]]:
        """Has the lines that carry a probe. One counts as reached if any probe on it is."""
        files = defaultdict[bytes, dict[int, bool]](dict)
        for (file, line), is_reached in zip(self.places.lines.tolist(), self.reached.tolist(), strict=True):
            if line and (is_reached or line not in files[file]):
                files[file][line] = is_reached
        return {file.decode(): lines for file, lines in sorted(files.items())}

    def lines_by_file(self) -> list[Part]:
        parts = (Part(file, sum(lines.values()), len(lines)) for file, lines in self.lines.items())
        return sorted(parts, key=lambda part: part.reached - part.probes)

    def lcov(self) -> str:
        records = []
        for file, lines in self.lines.items():
            counts = [f"DA:{line},{hit:d}" for line, hit in sorted(lines.items())]
            records += ["TN:", f"SF:{file}", *counts, f"LF:{len(lines)}", f"LH:{sum(lines.values())}", "end_of_record"]
        return "\n".join(records) + "\n"


def source_coverage(folder: CampaignFolder) -> SourceCoverage | None:
    """None unless the campaign has run with probes in the installed Triton's own code."""
    try:
        places = source_map()
    except native.ProbesUnavailableError:
        return None
    home, reached = folder.coverage_path(numbering_key([places.key]), ""), np.zeros(len(places.offsets), np.bool_)
    for name in (name for name in finished_names(home) if name.startswith("reached-by-")):
        if (hits := unpack_hits((home / name).read_bytes(), len(reached))) is not None:
            reached[hits] = True
    return SourceCoverage(places.offsets, reached, places.key) if reached.any() else None
