"""Adds a finding to a campaign, or improves on the one that it has."""

from collections.abc import Mapping

from msgspec.structs import replace

from ttfuzz.store.folder import HISTORY, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import Finding, Reach


def is_nearer(reach: Reach, than: Reach) -> bool:
    return list(Reach).index(reach) < list(Reach).index(than)


def store_finding(
    folder: CampaignFolder, finding: Finding, files: Mapping[str, bytes], *, replaces: bool = False
) -> str:
    """Returns its id. A finding that the folder has keeps its evidence, unless this has more reach or `replaces`."""
    files = {**files, "stderr.txt": finding.evidence.stderr.encode(errors="replace")}
    if not (known_id := folder.known_id(finding.id)):
        folder.add_finding(finding, files)
    elif (known := folder.finding(known_id)) and (replaces or is_nearer(finding.reach, known.reach)):
        folder.remove_from_finding(known_id, f"{REDUCTION}.json", REDUCED, HISTORY, "before.*")
        folder.update_finding(replace(finding, id=known_id, found_at=known.found_at), files)
    return known_id or finding.id
