"""Follows a campaign's findings to another build of Triton by replaying them, since signatures drift."""

import time
from collections.abc import Callable, Iterator

from ttfuzz.compiler.versions import versions
from ttfuzz.harness.executor import Executor
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import PARSE, Finding, Oracle, Outcome, Sighting
from ttfuzz.triage.signature import finding_id, signature
from ttfuzz.triage.subject import limits_of, subject_of


def unreplayed(folder: CampaignFolder) -> list[Finding]:
    """Those from other builds that have not been tried on this one, and can be without a GPU."""
    build = versions()["libtriton"]
    others = (each for each in folder.findings() if each.versions.get("libtriton") != build)
    return [
        each
        for each in others
        if each.oracle not in (Oracle.GPU, Oracle.TOOL) and build not in folder.sightings(each.id)
    ]


def _outcomes(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool]) -> Iterator[Outcome]:
    """The reduced input first, since it holds no other bug."""
    subjects = {each.path: each for each in (subject_of(folder, finding, reduced=flag) for flag in (True, False))}
    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        for subject in subjects.values():
            try:
                yield subject.first_failure(executor)[1]
            except InputError:
                continue  # such as a pass that this release lacks


def _is_the_bug(finding: Finding, outcome: Outcome, *, is_reduced: bool) -> bool:
    """A larger input may get past a fixed bug, and fail of another."""
    old = finding.evidence
    is_near = outcome.pass_name == old.pass_name or (is_reduced and outcome.stage == old.stage)
    return outcome.failed and outcome.verdict == old.verdict and is_near and outcome.stage == old.stage


def replay(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> Sighting:
    """Call it in a process that compiles nothing itself."""
    is_reduced = subject_of(folder, finding, reduced=True).path != subject_of(folder, finding).path
    is_readable, failure = False, None
    for outcome in _outcomes(folder, finding, should_stop):
        is_readable |= outcome.stage != PARSE or finding.harness == "parser"
        if _is_the_bug(finding, outcome, is_reduced=is_reduced):
            failure = outcome
            break
        is_reduced = False
    if failure and not folder.known_id(finding_id(failure)):
        folder.add_alias(finding_id(failure), finding.id)
    sighting = Sighting(
        triton=versions()["triton"],
        signature=signature(failure) if failure else None,
        is_readable=is_readable,
        replayed_at=time.time(),
    )
    folder.write_note(finding.id, f"builds/{versions()['libtriton']}", sighting)
    return sighting
