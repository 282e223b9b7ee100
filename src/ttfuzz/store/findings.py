"""Adds a finding to a campaign, or improves on the one that it has."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from ttfuzz.store.causes import CAUSE
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.folder import BASELINE, EXPLANATION, HISTORY, MARK, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import BaselineResult, Finding, Reach


def is_nearer(reach: Reach, than: Reach) -> bool:
    return list(Reach).index(reach) < list(Reach).index(than)


def is_a_regression(folder: CampaignFolder, finding: Finding) -> bool:
    return bool((note := folder.read_note(finding.id, BASELINE, BaselineResult)) and note.is_regression)


def _is_better(folder: CampaignFolder, finding: Finding, known: Finding) -> bool:
    """A regression keeps its input, since another with the same signature may show an older bug."""
    return is_nearer(finding.reach, known.reach) and not is_a_regression(folder, known)


def with_stderr(finding: Finding, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {**files, "stderr.txt": finding.evidence.stderr.encode(errors="replace")}


def store_finding(
    folder: CampaignFolder, finding: Finding, files: Mapping[str, bytes], *, replaces: bool = False
) -> str:
    """Returns its id. A finding that the folder has keeps its evidence, unless this has more reach or `replaces`."""
    files = with_stderr(finding, files)
    if not (known_id := folder.known_id(finding.id)):
        finding = replace(finding, id=folder.home_id(finding.id))
        if damaged := folder.set_aside_finding(finding.id):
            notes = (*damaged.glob(f"{MARK}.json"), *damaged.glob("builds/*"))
            files |= {str(path.relative_to(damaged)): path.read_bytes() for path in notes}
        folder.add_finding(finding, files)
    elif (known := folder.finding(known_id)) and (replaces or _is_better(folder, finding, known)):
        folder.remove_from_finding(
            known_id,
            *(f"{each}.json" for each in (REDUCTION, BASELINE, EXPLANATION, CAUSE)),
            REDUCED,
            HISTORY,
            "before.*",
        )
        folder.update_finding(replace(finding, id=known_id, found_at=known.found_at), files)
    return known_id or finding.id


def retry_damaged_findings(folder: CampaignFolder) -> None:
    """Puts the input of each finding whose record is damaged into the inbox, so that a shift files it again."""
    for name in (name for name in folder.finding_ids() if not folder.has_finding(name)):
        with suppress(OSError, CorruptEntryError):
            folder.add_to_inbox(Entry.from_bytes((folder.finding_path(name) / "input.entry").read_bytes()))
