"""Follows a campaign's findings to another build of Triton by replaying them, since signatures drift."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from ttfuzz.compiler.versions import build_id, versions
from ttfuzz.execution.executor import Executor
from ttfuzz.store.causes import CAUSE, cause_of
from ttfuzz.store.errors import InputError
from ttfuzz.store.findings import is_a_regression
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, OracleName, Outcome, Sighting, Verdict
from ttfuzz.triage.identity.signature import finding_id, finding_key, finding_keys
from ttfuzz.triage.input_file import InputFile, input_file_of, limits_of

_TRIES_IF_FLAKY = 10


def unreplayed(folder: CampaignFolder) -> list[Finding]:
    """Lists those that another build has tried last, and that can be tried without a GPU."""

    def was_last_tried_here(finding: Finding) -> bool:
        sightings = folder.sightings(finding.id)
        if not (last := max(sightings, key=lambda build: sightings[build].replayed_at, default=None)):
            return finding.versions.get("build") == build_id()
        return last == build_id()

    replayable = (each for each in folder.findings() if each.oracle not in (OracleName.GPU, OracleName.TOOL))
    return [each for each in replayable if not was_last_tried_here(each)]


def _replayed(subject: InputFile, executor: Executor, tries: int) -> Outcome | None:
    """Returns None if this build cannot take the input, as where it lacks a pass."""
    try:
        return subject.first_failure(executor, tries)[1]
    except InputError:
        return None


def _is_in_the_same_place(finding: Finding, outcome: Outcome, *, is_reduced: bool) -> bool:
    """A larger input may get past a fixed bug, and fail of another. A reduced one holds no other bug."""
    old = finding.evidence
    is_near = is_reduced or (outcome.pass_name, outcome.stage) == (old.pass_name, old.stage)
    return (outcome.verdict == old.verdict and is_near) or finding.signature in finding_keys(outcome)


def replay(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> Sighting:
    """A finding is fixed only if its smallest input passes. Call it in a process that compiles nothing itself."""
    smallest, original = input_file_of(folder, finding, reduced=True), input_file_of(folder, finding)
    rate, is_reduced = finding.reproduction, smallest.path != original.path
    tries = _TRIES_IF_FLAKY if rate and rate.reproduced < rate.tries else 1
    # A regression is not mended by refusing an input that the baseline compiles.
    counts_refusals = finding.evidence.verdict == Verdict.REJECTED or is_a_regression(folder, finding)

    def shows(outcome: Outcome | None) -> bool:
        return bool(outcome and (outcome.failed or (counts_refusals and outcome.verdict == Verdict.REJECTED)))

    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        outcome = _replayed(smallest, executor, tries)
        if is_reduced and not shows(outcome):
            larger = _replayed(original, executor, tries)
            is_the_bug = larger and _is_in_the_same_place(finding, larger, is_reduced=False)
            if is_the_bug or not (outcome and outcome.shows_a_fix(finding.input_file)):
                outcome, is_reduced = larger, False
    failure = outcome if shows(outcome) else None
    is_alias = failure and _is_in_the_same_place(finding, failure, is_reduced=is_reduced)
    if failure and is_alias and not folder.known_id(finding_id(failure)):
        folder.add_alias(finding_id(failure), finding.id)
    if failure and is_alias and (cause := cause_of(folder, finding)):
        folder.write_note(finding.id, CAUSE, replace(cause, signature=finding_key(failure)))
    is_fixed = outcome and outcome.shows_a_fix(finding.input_file) and not (rate and not rate.reproduced)
    sighting = Sighting(
        triton=versions()["triton"],
        signature=finding_key(failure) if failure else None,
        is_readable=bool(failure or is_fixed),
        tries=tries,
        replayed_at=time.time(),
    )
    folder.write_note(finding.id, f"builds/{build_id()}", sighting)
    return sighting
