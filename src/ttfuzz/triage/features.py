"""Tells GPU failures apart by the unusual ops and options of their programs. It needs no Triton."""

from ttfuzz.store.folder import REDUCED, CampaignFolder
from ttfuzz.store.records import DETAILS, FEATURES, LAUNCH, Outcome
from ttfuzz.triage.signature import signature


def is_same_kind(outcome: Outcome, other: Outcome) -> bool:
    """Their signatures are equal but for the features, which are what a reduction takes away."""
    first, second = ((signature(each) or "").partition(FEATURES)[0] for each in (outcome, other))
    return first == second


def _features(outcome: Outcome) -> set[str]:
    return set(outcome.message.partition(DETAILS)[0].partition(FEATURES)[2].split())


def explained_by(folder: CampaignFolder, outcome: Outcome) -> str | None:
    """A reduced finding of the same kind and layer, all of whose features this program has too."""
    for finding in folder.findings() if outcome.stage == LAUNCH else ():
        is_alike = is_same_kind(finding.evidence, outcome) and (folder.finding_path(finding.id) / REDUCED).exists()
        if is_alike and set() < _features(finding.evidence) <= _features(outcome):
            return finding.id
    return None
