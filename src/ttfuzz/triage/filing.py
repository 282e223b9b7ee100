"""The one way to store a failure as a finding. It needs no Triton, since a GPU host may have none."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ttfuzz.device.trial import Build
from ttfuzz.execution.input import Input
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.causes import Unexplained, are_alike, cause_of, shape_in
from ttfuzz.store.entry import Entry
from ttfuzz.store.findings import store_finding, with_stderr
from ttfuzz.store.folder import HISTORY, CampaignFolder
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Finding, OracleName, Outcome, Reach, Refusal, Shape
from ttfuzz.store.uncompared import Candidate, Uncompared
from ttfuzz.triage.identity import signature
from ttfuzz.triage.identity.kin import explaining, further_id, kin_of, waiting_like

_MOST_REFUSALS = 300  # messages in one shift


def _installed_versions(target: str | None) -> dict[str, str]:
    from ttfuzz.compiler.versions import versions

    return versions(target)


def describe(
    subject: Input,
    outcome: Outcome,
    limits: Limits,
    seed: int = 0,
    profile: Profile | None = None,
    versions: Mapping[str, str] | None = None,
) -> Finding:
    """`versions` is for an input that another machine compiled."""
    failure = outcome.failure
    is_oracles = failure and failure.oracle != OracleName.COMPILER
    return Finding(
        id=signature.finding_id(outcome),
        signature=signature.signature(outcome) or "",
        signature_version=signature.VERSION,
        title=signature.title(outcome),
        harness=subject.harness,
        oracle=failure.oracle if failure and is_oracles else subject.crash_oracle,
        reach=Reach.SYNTHETIC if failure and failure.build == Build.FEWER_PASSES else subject.reach(outcome),
        evidence=outcome,
        input_file=subject.file()[0],
        options=subject.options(),
        seed=seed,
        versions=dict(versions or _installed_versions(outcome.target)),
        found_at=time.time(),
        timeout=limits.seconds,
        memory=limits.memory,
        profile=profile,
        tool=subject.tool(),
    )


def link_older_signatures(folder: CampaignFolder) -> None:
    """A finding that was filed under older rules keeps its id, and takes the hits that today's rules name otherwise."""
    for finding in (each for each in map(folder.finding, folder.finding_ids()) if each):
        if finding.signature_version < signature.VERSION:
            today = signature.finding_id(finding.evidence)
            if not folder.known_id(today):
                folder.add_alias(today, finding.id)


def link_for_merging(into: CampaignFolder, other: CampaignFolder) -> None:
    """Lets the findings that `other` filed under older rules meet those that `into` has of the same bugs."""
    link_older_signatures(into)
    for finding in other.findings():
        if finding.signature_version < signature.VERSION and finding.id.isalnum() and not into.known_id(finding.id):
            same_bug = into.known_id(signature.finding_id(finding.evidence))
            if same_bug:
                into.add_alias(finding.id, same_bug)


def id_for_merging(into: CampaignFolder, other: CampaignFolder, finding: Finding) -> str:
    """Two campaigns may have given a signature's first id to different bugs, and one bug different ids."""
    cause, own = cause_of(other, finding), shape_in(finding)
    if not own or not (kin := kin_of(into, finding.evidence)):
        return finding.id
    for each in kin if cause and cause.shape else ():
        ours = cause_of(into, each)
        if ours and ours.shape and cause and cause.shape and are_alike(ours.shape, cause.shape):
            return each.id
    if known := explaining(into, kin, own):
        return known.id
    return further_id(finding.evidence, repr(own).encode()) if into.known_id(finding.id) else finding.id


def queue_for_baseline(folder: CampaignFolder, subject: Input, outcome: Outcome, limits: Limits) -> None:
    """Its signature cannot tell whether the baseline fails too, since two bugs may share one."""
    candidate = Candidate(
        entry=b"" if subject.is_source else subject.entry().to_bytes(),
        kernel=subject.file()[1].decode() if subject.is_source else "",
        finding_id=signature.finding_id(outcome),
        outcome=replace(outcome, stderr="", frames=()),
        timeout=limits.seconds,
        memory=limits.memory,
    )
    Uncompared(folder).add(candidate)


def file_finding(
    folder: CampaignFolder,
    subject: Input,
    outcome: Outcome,
    limits: Limits,
    *,
    entry: Entry | None = None,
    history: Sequence[Entry] = (),
    files: Mapping[str, bytes] | None = None,
    replaces: bool = False,
    **fields: Any,
) -> str:
    """Returns its finding's id, or its own if it has to wait until reducing shows which bug it is.

    `history` is what the same process had compiled before, and `fields` are further ones of the Finding.
    """
    finding = replace(describe(subject, outcome, limits, versions=fields.get("versions")), **fields)
    if not folder.known_id(finding.id):
        link_older_signatures(folder)
    files = dict([subject.file()]) | dict(files or {}) | ({"input.entry": entry.to_bytes()} if entry else {})
    shape = None if replaces or "id" in fields else shape_in(finding)
    if shape and (known := _among_kin(folder, finding, shape, files)):
        return known
    earlier = {f"{HISTORY}/{at:03}.entry": each.to_bytes() for at, each in enumerate(history)}
    stored = store_finding(folder, finding, files | earlier, replaces=replaces)
    return (shape and _among_kin(folder, finding, shape, files)) or stored  # another process may have been first


def _among_kin(folder: CampaignFolder, hit: Finding, shape: Shape, files: Mapping[str, bytes]) -> str | None:
    """Returns None if it is the first kernel with its signature."""
    if not (kin := kin_of(folder, hit.evidence)):
        return None
    if known := explaining(folder, kin, shape) or waiting_like(folder, hit, shape):
        return known.id
    if not folder.known_id(own_id := further_id(hit.evidence, files[hit.input_file])):
        Unexplained(folder).add(replace(hit, id=own_id), with_stderr(hit, files))
    return folder.home_id(own_id)


def known_id_of(folder: CampaignFolder, outcome: Outcome) -> str | None:
    """Returns the id of the finding that is known to have this failure's bug."""
    if (shape := outcome.shape) and (kin := kin_of(folder, outcome)):
        known = explaining(folder, kin, shape)
        return known.id if known else None
    return folder.known_id(signature.finding_id(outcome))


def count_refusal(folder: CampaignFolder, counts: dict[str, Refusal], outcome: Outcome, subject: Input) -> None:
    """A bug can hide behind the word "unsupported", so each message is counted and its first input kept."""
    if (key := signature.refusal_id(outcome)) not in counts and len(counts) >= _MOST_REFUSALS:
        counts.setdefault("other", Refusal("other messages")).count += 1
        return
    if key not in counts:
        counts[key] = Refusal(signature.title(outcome))
        folder.add_refusal(key, *subject.file())
    counts[key].count += 1
