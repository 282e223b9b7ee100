"""Joins campaign folders. It only ever adds to the first, or improves on what that has."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.store.causes import UNEXPLAINED
from ttfuzz.store.files import finished_names, write_atomically
from ttfuzz.store.findings import is_a_regression, is_nearer, store_finding
from ttfuzz.store.folder import AROUND, KERNELS, MARK, REDUCTION, CampaignFolder
from ttfuzz.store.records import Finding, Mark, OracleName, State

_PLAIN_FOLDERS = (
    "corpus",
    "inbox",
    "coverage",
    "shifts",
    "aliases",
    "errors",
    "refusals",
    "suspects",
    "search",
    "comparisons",
    KERNELS,
    AROUND,
    "launches",
    "verdicts",
    "uncompared",
    "compared",
    UNEXPLAINED,
)


def _files(folder: Path) -> dict[str, Path]:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    named = {str(path.relative_to(folder)): path for path in paths}
    return {name: path for name, path in named.items() if not any(part[0] == "." for part in Path(name).parts)}


def _says_more(theirs: Path, ours: Path) -> bool:
    """Compares two records of all that a harness has reached. The next shift makes it exact again."""
    return theirs.name.startswith("reached-by-") and theirs.stat().st_size > ours.stat().st_size


def _is_better(theirs: Finding, source: Path, ours: Finding, home: Path) -> bool:
    if theirs.reach != ours.reach:
        return is_nearer(theirs.reach, ours.reach)
    is_reduced, was_reduced = ((each / f"{REDUCTION}.json").exists() for each in (source, home))
    sizes = [path.stat().st_size for path in (source / theirs.input_file, home / ours.input_file) if path.exists()]
    is_smaller = theirs.oracle == ours.oracle == OracleName.GPU and len(sizes) == 2 and sizes[0] < sizes[1]
    return not was_reduced and (is_reduced or is_smaller)


def _merge_finding(into: CampaignFolder, other: CampaignFolder, finding: Finding, own_id: str) -> bool:
    """Returns whether it is new."""
    source, known_id = other.finding_path(finding.id), into.known_id(own_id)
    files = {name: path for name, path in _files(source).items() if name not in ("finding.json", f"{MARK}.json")}
    ours = into.finding(known_id) if known_id else None
    may_change = ours and not is_a_regression(into, ours)
    if not known_id or (ours and may_change and _is_better(finding, source, ours, into.finding_path(known_id))):
        contents = {name: path.read_bytes() for name, path in files.items()}
        store_finding(into, replace(finding, id=own_id), contents, replaces=True)
    home = into.finding_path(into.home_id(own_id))
    if not into.known_id(finding.id):
        into.add_alias(finding.id, home.name)
    for name in (name for name in files if name.startswith("builds/") and not (home / name).exists()):
        write_atomically(home / name, files[name].read_bytes())
    mark, our_mark = other.read_note(finding.id, MARK, Mark), into.read_note(home.name, MARK, Mark)
    if mark and mark.marked_at > (our_mark or Mark()).marked_at:
        into.write_note(home.name, MARK, mark)
    return not known_id


def merge(
    into: CampaignFolder, other: CampaignFolder, id_for: Callable[[Finding], str] = lambda finding: finding.id
) -> Counter[str]:
    """Counts what was added, by folder. Merging twice adds nothing. `id_for` names a finding in `into`."""
    added: Counter[str] = Counter()
    for finding in other.findings():
        if Path(finding.input_file).name == finding.input_file and finding.id.isalnum():
            added["findings"] += _merge_finding(into, other, finding, id_for(finding))
    for part in _PLAIN_FOLDERS:
        for name, path in _files(other.path / part).items():
            destination = into.path / part / name
            is_sorted_out = part == UNEXPLAINED and into.known_id(Path(name).parts[0])
            is_new = not destination.exists() and not is_sorted_out
            if (
                is_new
                or (part == "coverage" and _says_more(path, destination))
                or (part == "search" and path.stat().st_mtime > destination.stat().st_mtime)
                or (part == "shifts" and into.is_older_shift(destination, path))
            ):
                write_atomically(destination, path.read_bytes())
                added[part] += is_new
    for name in finished_names(other.path / "aliases"):  # a smaller program has taken a GPU finding's place
        successor = other.known_id(name)
        if successor and successor != name and into.has_finding(name) and not into.read_note(name, MARK, Mark):
            into.write_note(name, MARK, Mark(state=State.DUPLICATE, link=successor, marked_at=time.time()))
    return added
