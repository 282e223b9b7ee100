"""Brings records of earlier formats up to date as they are read. The files stay as they are."""

from msgspec.structs import replace

from ttfuzz.store.records import LAUNCH, Failure, Finding, OracleName, Outcome, Verdict


def migrated(finding: Finding) -> Finding:
    if finding.format > 1:
        return finding
    return replace(finding, format=2, evidence=with_failure(finding.evidence, finding.oracle))


def with_failure(old: Outcome, oracle: str = OracleName.COMPILER) -> Outcome:
    """Format 1 held an oracle's failure only as its message."""
    headline, has_detail, detail = old.message.partition(" -- ")
    is_oracles = oracle == OracleName.HEAP or (has_detail and old.verdict != Verdict.COMPILE_CRASH)
    if old.failure or not is_oracles or not old.failed:
        return old
    failure = Failure(oracle=oracle, verdict=old.verdict, kind=headline, detail=detail)
    if old.stage == LAUNCH:
        rest, _, features = headline.partition(", with ")
        kind, _, build = rest.partition(" only under ")
        sanitizer = kind.partition(":")[0] if old.verdict == Verdict.SANITIZER_FAILURE else None
        failure = replace(
            failure, kind=kind, features=tuple(features.split()), build=build or None, sanitizer=sanitizer
        )
    return replace(old, failure=replace(failure, stage=old.stage, pass_name=old.pass_name))
