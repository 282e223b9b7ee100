"""Tells GPU failures apart by the unusual ops and options of their programs. It needs no Triton."""

from msgspec.structs import replace

from ttfuzz.store.folder import REDUCED, CampaignFolder
from ttfuzz.store.records import LAUNCH, Outcome
from ttfuzz.triage.identity.signature import signature


def _without_features(outcome: Outcome) -> Outcome:
    return replace(outcome, failure=replace(outcome.failure, features=())) if outcome.failure else outcome


def is_same_kind(outcome: Outcome, other: Outcome) -> bool:
    """Their signatures are equal but for the features, which are what a reduction takes away."""
    return signature(_without_features(outcome)) == signature(_without_features(other))


def _features(outcome: Outcome) -> set[str]:
    return set(outcome.failure.features if outcome.failure else ())


def explained_by(folder: CampaignFolder, outcome: Outcome) -> str | None:
    """Finds a reduced finding of the same kind and layer, all of whose features this program has too."""
    for finding in folder.findings() if outcome.stage == LAUNCH else ():
        is_alike = is_same_kind(finding.evidence, outcome) and (folder.finding_path(finding.id) / REDUCED).exists()
        if is_alike and set() < _features(finding.evidence) <= _features(outcome):
            return finding.id
    return None
