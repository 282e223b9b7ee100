"""Checks a packed batch. This needs the CUDA driver, and neither Triton nor Atheris."""

import time
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from ttfuzz.campaign.tally import Tally, in_processes
from ttfuzz.device.batch import Batch
from ttfuzz.device.evidence import evidence_files
from ttfuzz.device.sanitizer import find_sanitizer, sanitize_all
from ttfuzz.device.trial import Trial
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.examiner import Examination, Examiner
from ttfuzz.store.errors import InputError
from ttfuzz.store.findings import store_finding
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Oracle, Reach, Reproduction
from ttfuzz.triage import signature
from ttfuzz.triage.features import explained_by

_CHUNK, _TRIES = 100, 3
_examiner, _batch = cache(Examiner), cache(Batch)  # one for each process


def _file(folder: CampaignFolder, trial: Trial, found: Examination, versions: dict[str, str]) -> str:
    assert found.fault and found.binary
    outcome, gpu, is_repeated = found.outcome(trial), _examiner().info, bool(found.stock.fault)
    if not trial.stands_for and (known := explained_by(folder, outcome)):
        return known
    is_repeated &= not found.stock.spoils_context  # too costly to repeat
    repeats = sum(bool(_examiner().examine(trial).fault) for _ in range(_TRIES - 1) if is_repeated)
    finding = Finding(
        id=signature.finding_id(outcome),
        signature=signature.signature(outcome) or "",
        signature_version=signature.VERSION,
        title=signature.title(outcome),
        harness="kernel",
        oracle=Oracle.GPU,
        reach=Reach.SYNTHETIC if "only under optional" in outcome.message else Reach.KERNEL,
        evidence=outcome,
        input_file="kernel.py",
        options={},
        seed=0,
        versions=versions | {"GPU": gpu.name, "driver": gpu.driver},
        found_at=time.time(),
        timeout=Limits().seconds,
        memory=Limits().memory,
        reproduction=Reproduction(1 + repeats, _TRIES if is_repeated else 1),
    )
    files = {"kernel.py": trial.source.encode(), **evidence_files(trial, found.binary, found.fault, gpu)}
    return store_finding(folder, finding, files, replaces=trial.stands_for == finding.id)


def _check_chunk(path: Path, campaign: Path, sanitized_every: int, numbers: range) -> Tally:
    batch, folder, tally = _batch(path), CampaignFolder(campaign), Tally()
    sample, settled = list[tuple[Trial, Examination]](), set[str | None]()
    for number in numbers:
        try:
            trial = batch.trial(number)
        except InputError as error:
            tally.notices.append(f"passed over {path}: {error}")
            continue
        if trial.stands_for and trial.stands_for in settled:
            continue  # candidates come smallest first
        found = _examiner().examine(trial)
        tally.variants += len(trial.binaries) - 1
        tally.programs[found.fault.verdict if found.fault else tally.note(found.stock)] += 1
        if found.fault:
            tally.hits[filed := _file(folder, trial, found, batch.manifest.versions)] += 1
            settled.add(trial.stands_for)
            if trial.stands_for not in (None, filed):
                folder.add_alias(str(trial.stands_for), filed)
        elif sanitized_every and number % sanitized_every == 0 and not found.stock.skipped:
            sample.append((trial, found))
    if sample and (program := find_sanitizer()):
        tally.note_sanitized(len(sample), result := sanitize_all(program, [trial for trial, _ in sample]))
        for at, fault in result.faults.items():
            trial, found = sample[at]
            tally.hits[
                _file(folder, trial, Examination(found.stock, fault, trial.binaries[0]), batch.manifest.versions)
            ] += 1
    return tally


def check_batch(path: Path, folder: CampaignFolder, jobs: int, sanitized_every: int) -> Iterator[Tally]:
    """A sanitizer takes seconds to start, so its chunks are as large as the jobs allow."""
    manifest = Batch(path).manifest
    size = max(_CHUNK, -(-manifest.trials // jobs) if sanitized_every else 0)
    starts = range(manifest.candidates, manifest.trials, size)
    chunks = [range(manifest.candidates), *(range(start, min(start + size, manifest.trials)) for start in starts)]
    return in_processes(partial(_check_chunk, path, folder.path, sanitized_every), chunks, jobs, ordered=False)
