"""Finds the findings that a kernel's failure at run time may belong to. It needs no Triton."""

import hashlib

from ttfuzz.store.causes import Unexplained, cause_of, shape_in
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Outcome, Reach, Shape
from ttfuzz.triage.identity.signature import finding_key, finding_keys, id_of

_MOST_WAITING_ALIKE = 3


def kin_of(folder: CampaignFolder, outcome: Outcome) -> list[Finding]:
    """Lists the findings from kernels that have its signature, oldest first."""
    keys = finding_keys(outcome)
    first = folder.known_id(id_of(keys[0]))

    def is_kin(finding: Finding) -> bool:
        if finding.reach != Reach.KERNEL or not finding.evidence.failure:
            return False
        cause = cause_of(folder, finding)
        return finding.id == first or (cause.signature == keys[0] if cause else finding.signature in keys)

    return [each for each in folder.findings() if is_kin(each)]


def explaining(folder: CampaignFolder, kin: list[Finding], shape: Shape) -> Finding | None:
    """Of several that do, it takes the one that needs the most."""

    def strength(finding: Finding) -> int:
        cause = cause_of(folder, finding)
        if shape == shape_in(finding) or (cause and shape == cause.shape):
            return len(shape.facts) + 2
        patterns = cause.patterns if cause else ()
        return max((len(each.needs) + 1 for each in patterns if each.explains(shape)), default=0)

    best = max(kin, key=strength, default=None)
    return best if best and strength(best) else None


def waiting_like(folder: CampaignFolder, hit: Finding, shape: Shape) -> Finding | None:
    """Returns a waiting hit that can stand for this one: one of the same shape, or the nearest of several alike."""
    waiting = ((each, shape_in(each)) for each in Unexplained(folder).hits() if each.signature == hit.signature)
    alike = [(len(own.facts ^ shape.facts), each) for each, own in waiting if own and own.outline == shape.outline]
    distance, nearest = min(alike, key=lambda pair: pair[0], default=(1, None))
    return nearest if not distance or len(alike) >= _MOST_WAITING_ALIKE else None


def further_id(outcome: Outcome, content: bytes) -> str:
    """Names a finding whose signature another has too, by its first input."""
    return id_of(f"{finding_key(outcome)} {hashlib.sha256(content).hexdigest()}")
