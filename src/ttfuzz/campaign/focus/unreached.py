"""What a campaign has not reached of a focus."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ttfuzz.campaign.reporting.source_coverage import source_coverage
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.search.aim import probes_in
from ttfuzz.search.plan import Focus
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.identity.signature import function_name

_NOT_THE_AUTHORS = re.compile(r"~|^(std|llvm)::|::impl::|^mlir::(Op|Rewriter)\w*::")


class Unreached(NamedTuple):
    functions: list[str]  # that were never entered, the largest first
    lines: dict[str, list[int]]  # by file
    changed_lines: dict[str, list[int]]  # those of them that stand for a diff's changes
    changed_count: int  # reached or not


def spans(lines: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for line in sorted(lines):
        if runs and line - runs[-1][-1] <= 1:
            runs[-1].append(line)
        else:
            runs.append([line])
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def unreached(folder: CampaignFolder, focus: Focus, since: float) -> Unreached:
    """Python counts as reached only by the shifts since that time, as it may change while the library stays."""
    places, probes = source_map(), probes_in(focus.probes)
    reached = coverage.reached[probes] if (coverage := source_coverage(folder)) else np.zeros(len(probes), np.bool_)
    functions, of_probe = np.unique(places.functions[probes], return_inverse=True)
    sizes, entered = defaultdict[str, int](int), set[str]()
    for function, size, hits in zip(functions, np.bincount(of_probe), np.bincount(of_probe, reached), strict=True):
        sizes[name := function_name(places.name_of(function))] += size
        entered |= {name} if hits else set()
    lines = [(file.decode(), line) for file, line in places.lines_of(probes).tolist()]
    is_changed = np.isin(probes, probes_in(focus.changed))
    own = {places.file_names[file] for file in np.unique(places.files[probes])}
    changed = {place for place, flag in zip(lines, is_changed, strict=True) if flag}
    wanted = {(file, line) for file, line in lines if line and file in own | {file for file, _ in changed}}
    missed = wanted - {place for place, flag in zip(lines, reached, strict=True) if flag}

    shifts = [each.focus for each in folder.shifts() if each.focus and each.started >= since]
    run = {at for each in shifts if each.names == focus.names for at in each.statements}
    changed |= {(each.file, each.first) for each in focus.statements if each.is_changed}
    missed |= {(each.file, each.first) for at, each in enumerate(focus.statements) if at not in run}

    def by_file(found: set[tuple[str, int]]) -> dict[str, list[int]]:
        return {file: sorted(line for each, line in found if each == file) for file in sorted(dict(found))}

    written = {
        function_name(places.name_of(function))
        for function, place in zip(places.functions[probes], lines, strict=True)
        if place in wanted
    }
    names = (name for name in (sizes.keys() - entered) & written if not _NOT_THE_AUTHORS.search(name))
    largest_first = sorted(names, key=lambda name: (-sizes[name], name))
    return Unreached(largest_first, by_file(missed), by_file(missed & changed), len(changed))
