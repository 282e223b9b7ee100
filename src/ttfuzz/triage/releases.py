"""Follows a campaign's findings to another build of Triton by replaying them, since signatures drift."""

import time
from collections.abc import Callable

from ttfuzz.compiler.versions import versions
from ttfuzz.execution.executor import Executor
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, OracleName, Outcome, Sighting
from ttfuzz.triage.signature import VERSION, finding_id, signature
from ttfuzz.triage.subject import Subject, limits_of, subject_of

_TRIES_IF_FLAKY = 10


def link_older_signatures(folder: CampaignFolder) -> None:
    """A finding that was filed under older rules keeps its id, and takes the hits that today's rules name otherwise."""
    for finding in folder.findings():
        if finding.signature_version < VERSION and not folder.known_id(today := finding_id(finding.evidence)):
            folder.add_alias(today, finding.id)


def unreplayed(folder: CampaignFolder) -> list[Finding]:
    """Lists those from other builds that have not been tried on this one, and can be without a GPU."""
    build = versions()["libtriton"]

    def was_tried(finding: Finding) -> bool:
        sighting = folder.sightings(finding.id).get(build)
        return bool(sighting and (sighting.signature or sighting.tries))

    others = (each for each in folder.findings() if each.versions.get("libtriton") != build)
    return [each for each in others if each.oracle not in (OracleName.GPU, OracleName.TOOL) and not was_tried(each)]


def _replayed(subject: Subject, executor: Executor, tries: int) -> Outcome | None:
    """Returns None if this build cannot take the input, as where it lacks a pass."""
    try:
        return subject.first_failure(executor, tries)[1]
    except InputError:
        return None


def _is_in_the_same_place(finding: Finding, outcome: Outcome, *, is_reduced: bool) -> bool:
    """A larger input may get past a fixed bug, and fail of another. A reduced one holds no other bug."""
    old = finding.evidence
    is_near = is_reduced or (outcome.pass_name, outcome.stage) == (old.pass_name, old.stage)
    return outcome.verdict == old.verdict and is_near


def replay(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> Sighting:
    """A finding is fixed only if its smallest input passes. Call it in a process that compiles nothing itself."""
    smallest, original = subject_of(folder, finding, reduced=True), subject_of(folder, finding)
    rate, is_reduced = finding.reproduction, smallest.path != original.path
    tries = _TRIES_IF_FLAKY if rate and rate.reproduced < rate.tries else 1
    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        outcome = _replayed(smallest, executor, tries)
        if is_reduced and not (outcome and outcome.failed):
            larger = _replayed(original, executor, tries)
            is_the_bug = larger and _is_in_the_same_place(finding, larger, is_reduced=False)
            if is_the_bug or not (outcome and outcome.shows_a_fix(finding.harness)):
                outcome, is_reduced = larger, False
    failure = outcome if outcome and outcome.failed else None
    is_alias = failure and _is_in_the_same_place(finding, failure, is_reduced=is_reduced)
    if failure and is_alias and not folder.known_id(finding_id(failure)):
        folder.add_alias(finding_id(failure), finding.id)
    is_fixed = outcome and outcome.shows_a_fix(finding.harness) and not (rate and not rate.reproduced)
    sighting = Sighting(
        triton=versions()["triton"],
        signature=signature(failure) if failure else None,
        is_readable=bool(failure or is_fixed),
        tries=tries,
        replayed_at=time.time(),
    )
    folder.write_note(finding.id, f"builds/{versions()['libtriton']}", sighting)
    return sighting
