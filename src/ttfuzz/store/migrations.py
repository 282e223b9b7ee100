"""Brings records of earlier formats up to date as they are read. The files stay as they are."""

import re

from msgspec.structs import replace

from ttfuzz.store.records import LAUNCH, Failure, Finding, KernelVerdict, OracleName, Outcome, Soundness, Verdict

ONLY_A_SAMPLE = "only a sample of its programs and its data was kept"
#: A signature of version 2 has `@kernel` for each function that a diagnostic names, and one of version 1 its name.
FUNCTION_NAME = re.compile(r'@(?!llvm\.|__)("[^"]*"|\w(?:[\w.]*\w)?)')
MOST_MESSAGE = 140  # characters in a signature


def migrated_pattern(pattern: str) -> str:
    """Takes a signature of version 1, in which `*` may stand for any text. Names of other lengths move its cut."""
    head, bar, message = pattern.rpartition(" | ")
    if not (renamed := FUNCTION_NAME.sub("@kernel", message)) or renamed == message:
        return pattern
    if len(message) >= MOST_MESSAGE or len(renamed) > MOST_MESSAGE:
        renamed = renamed[:MOST_MESSAGE] + "*"
    return head + bar + renamed


def migrated(finding: Finding) -> Finding:
    if finding.format > 1:
        return finding
    return replace(finding, format=2, evidence=with_failure(finding.evidence, finding.oracle))


def migrated_verdict(verdict: KernelVerdict) -> KernelVerdict:
    """Format 1 called a launch sound from a few of its programs and a part of its data."""
    if verdict.format == 1 and verdict.soundness == Soundness.SOUND:
        verdict = replace(verdict, soundness=Soundness.UNJUDGED, reason=ONLY_A_SAMPLE)
    return replace(verdict, format=2)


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
