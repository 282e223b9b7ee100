"""Stores a failure as a finding."""

import time

from ttfuzz.compiler.versions import versions
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.registry import AnyHarness
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Outcome
from ttfuzz.triage import signature


def file_finding(
    folder: CampaignFolder, harness: AnyHarness, data: bytes, outcome: Outcome, seed: int, limits: Limits
) -> None:
    """If the folder has this finding already, it keeps the one that it has."""
    input_file, reproducer = harness.reproducer(data)
    finding = Finding(
        id=signature.finding_id(outcome),
        signature=signature.signature(outcome) or "",
        signature_version=signature.VERSION,
        title=signature.title(outcome),
        harness=harness.name,
        reach=harness.reach(data, outcome),
        evidence=outcome,
        input_file=input_file,
        options=harness.options(data),
        seed=seed,
        versions=versions(outcome.target),
        found_at=time.time(),
        timeout=limits.seconds,
        memory=limits.memory,
    )
    entry, stderr = harness.canonical(data).to_bytes(), outcome.stderr.encode()
    folder.add_finding(finding, {input_file: reproducer, "input.entry": entry, "stderr.txt": stderr})
