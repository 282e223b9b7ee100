"""Reduces a failing kernel that no finding explains, and then joins it to a finding or makes it one."""

from collections.abc import Callable
from contextlib import nullcontext, suppress

from ttfuzz.execution.executor import Executor
from ttfuzz.store.causes import CAUSE, OTHERS, KnownCause, Pattern, Unexplained, are_alike, cause_of, shape_in
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import REDUCTION, CampaignFolder
from ttfuzz.store.records import Finding, Reduction, Shape
from ttfuzz.triage.identity.kin import explaining, kin_of
from ttfuzz.triage.identity.signature import finding_id, finding_key
from ttfuzz.triage.input_file import InputFile, input_file_of, limits_of
from ttfuzz.triage.reducing.write_up import Smallest, saver, smallest_of, store_write_up, written_up

Stop = Callable[[], bool]


def _learn_cause(folder: CampaignFolder, finding: Finding, should_stop: Stop) -> KnownCause:
    """A finding that an earlier release has reduced has none, so its kernel runs once more."""
    if not (cause := cause_of(folder, finding)):
        cause = KnownCause(signature=finding.signature)
        with Executor(limits_of(finding), should_stop=should_stop) as executor, suppress(InputError):
            first, last = (
                input_file_of(folder, finding, reduced=each).replay().alone().run(executor) for each in (False, True)
            )
            if reduced := last.shape:
                cause = KnownCause(signature=finding_key(last), shape=reduced)
                cause = cause.with_pattern(Pattern.of(first.shape or reduced, reduced))
        folder.write_note(finding.id, CAUSE, cause)
    return cause


def _has_that_bug(folder: CampaignFolder, finding: Finding, reduced: Shape) -> bool:
    """One whose reduction was cut short holds more than its bug needs."""
    cause, record = cause_of(folder, finding), folder.read_note(finding.id, REDUCTION, Reduction)
    if not cause or not cause.shape:
        return False
    return are_alike(cause.shape, reduced) or bool(
        record and not record.is_complete and reduced.facts <= cause.shape.facts
    )


def _take_first_id(folder: CampaignFolder, hit: Finding, own_id: str) -> None:
    """It is free if only findings with signatures of an earlier version were there."""
    if not folder.known_id(finding_id(hit.evidence)):
        folder.add_alias(finding_id(hit.evidence), own_id)


def _join(folder: CampaignFolder, hit: Finding, finding: Finding, smallest: Smallest | None = None) -> str:
    if smallest and (cause := cause_of(folder, finding)) and (pattern := smallest.pattern):
        folder.write_note(finding.id, CAUSE, cause.with_pattern(pattern))
        folder.add_to_finding(finding.id, {f"{OTHERS}/{hit.id}.py": smallest.reduced.main.file()[1]})
    _take_first_id(folder, hit, finding.id)
    Unexplained(folder).join(hit, finding.id)
    return finding.id


def sort_out(folder: CampaignFolder, hit: Finding, seconds: float, should_stop: Stop = lambda: False) -> str:
    """Returns the id of its finding. Those of its signature should have been reduced, or it cannot join them."""
    waiting, shape = Unexplained(folder), shape_in(hit)
    for each in kin_of(folder, hit.evidence):
        if folder.read_note(each.id, REDUCTION, Reduction):
            _learn_cause(folder, each, should_stop)
    kin = kin_of(folder, hit.evidence)
    if shape and (known := explaining(folder, kin, shape)):
        return _join(folder, hit, known)
    smallest = None
    try:
        replay = InputFile(waiting.path_of(hit) / hit.input_file, hit.oracle, finding=hit).replay()
        smallest = smallest_of(hit, replay, seconds, saver(lambda: folder, hit), should_stop, keeps_ir=True)
    except InputError as error:
        folder.notify(f"cannot reduce {waiting.path_of(hit)}: {error}")
    if smallest and (reduced := smallest.outcome.shape):
        known = next((each for each in kin if _has_that_bug(folder, each, reduced)), None)
    else:  # one finding stands for all that do not come back
        known = next((each for each in kin if each.reproduction and not each.reproduction.reproduced), None)
    if known:
        return _join(folder, hit, known, smallest)
    waiting.promote(hit)
    _take_first_id(folder, hit, hit.id)
    with folder.claim_finding(hit.id) or nullcontext():
        store_write_up(folder, hit, written_up(hit, smallest, seconds, should_stop) if smallest else None)
    return hit.id
