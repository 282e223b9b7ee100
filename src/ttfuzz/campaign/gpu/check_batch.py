"""Checks a packed batch. This needs the CUDA driver, and neither Triton nor Atheris."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ttfuzz.campaign.gpu.tally import Tally
from ttfuzz.device.batch import Batch
from ttfuzz.device.evidence import evidence_files
from ttfuzz.device.sanitizer import find_sanitizer, sanitize_all
from ttfuzz.device.trial import Trial
from ttfuzz.execution.input import Input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.oracles.launcher import Launcher, LaunchResult
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome, Reach, Reproduction
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.identity.features import explained_by
from ttfuzz.triage.identity.signature import finding_id

_CHUNK, _TRIES = 100, 3
_launcher, _batch = cache(Launcher), cache(Batch)  # one for each process


@dataclass(frozen=True)
class _Packed(Input):
    """A kernel that another machine has compiled."""

    source: str
    harness = "kernel"

    def compile(self, progress: object) -> None:
        raise InputError("a batch holds compiled kernels")

    def file(self) -> tuple[str, bytes]:
        return "kernel.py", self.source.encode()

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.KERNEL


def _file(folder: CampaignFolder, trial: Trial, found: LaunchResult, versions: dict[str, str]) -> str:
    assert found.fault and found.binary
    outcome, gpu = found.failure(trial).outcome(trial.target), _launcher().info
    if not trial.stands_for and (known := explained_by(folder, outcome)):
        return known
    tries = _TRIES if found.stock.fault and not found.stock.spoils_context else 1  # a new context is too costly
    return file_finding(
        folder,
        _Packed(trial.source),
        outcome,
        Limits(),
        files=evidence_files(trial, found.binary, found.fault, gpu),
        replaces=trial.stands_for == finding_id(outcome),
        versions=versions | {"GPU": gpu.name, "driver": gpu.driver},
        reproduction=Reproduction(1 + sum(bool(_launcher().check(trial).fault) for _ in range(tries - 1)), tries),
    )


def _check_chunk(path: Path, campaign: Path, sanitized_every: int, numbers: range) -> Tally:
    batch, folder, tally = _batch(path), CampaignFolder(campaign), Tally()
    sample, settled = list[tuple[Trial, LaunchResult]](), set[str | None]()
    for number in numbers:
        try:
            trial = batch.trial(number)
        except InputError as error:
            tally.notices.append(f"passed over {path}: {error}")
            continue
        if trial.stands_for and trial.stands_for in settled:
            continue  # candidates come smallest first
        found = _launcher().check(trial)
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
                _file(folder, trial, LaunchResult(found.stock, fault, trial.binaries[0]), batch.manifest.versions)
            ] += 1
    return tally


def check_batch(path: Path, folder: CampaignFolder, jobs: int, sanitized_every: int) -> Iterator[Tally]:
    """A sanitizer takes seconds to start, so its chunks are as large as the jobs allow."""
    manifest = Batch(path).manifest
    size = max(_CHUNK, -(-manifest.trials // jobs) if sanitized_every else 0)
    starts = range(manifest.candidates, manifest.trials, size)
    chunks = [range(manifest.candidates), *(range(start, min(start + size, manifest.trials)) for start in starts)]
    return in_workers(partial(_check_chunk, path, folder.path, sanitized_every), chunks, jobs)
