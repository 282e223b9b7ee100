"""How the commands' time grows with a campaign's size."""

import argparse
import itertools
import shutil
import subprocess
import time
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.common import Figures, children_cpu_seconds, ttfuzz, workspace
from ttfuzz.coverage.feedback import FEATURE_SLOTS, pack_hits, union, unpack_hits
from ttfuzz.program import codec
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder

_USUAL_ENTRIES, _USUAL_FINDINGS, _USUAL_SHIFTS = 2000, 50, 20


def _enlarge(model: CampaignFolder, path: Path, factor: int) -> CampaignFolder:
    """Copies of real entries, findings and shifts. Each entry gets a feature of its own, so that an engine keeps it."""
    folder, shift = CampaignFolder.open_or_create(path), [s for s in model.shifts() if s.harness == codec.HARNESS][-1]
    key, size = shift.coverage_key, shift.probes + FEATURE_SLOTS
    names = [name for name in model.entry_names(codec.HARNESS) if model.coverage_path(key, name).exists()]
    for number, name in zip(range(factor * _USUAL_ENTRIES), itertools.cycle(names)):
        spec = replace(codec.from_entry(model.read_entry(codec.HARNESS, name)), data_seed=number)
        hits = unpack_hits(model.coverage_path(key, name).read_bytes(), size)
        assert hits is not None
        record = pack_hits(union((hits, np.array([shift.probes + number], np.uint32)), size))
        write_atomically(folder.coverage_path(key, folder.add_entry(codec.to_entry(spec))), record)
    reduced = [each for each in model.findings() if (model.finding_path(each.id) / "report.md").exists()]
    for number, finding in zip(range(factor * _USUAL_FINDINGS), itertools.cycle(reduced)):
        shutil.copytree(model.finding_path(finding.id), folder.finding_path(name := f"{number:010}"))
        folder.update_finding(replace(finding, id=name), {})
    for number in range(factor * _USUAL_SHIFTS):
        folder.write_shift(f"{number:06}", replace(shift, hits=dict.fromkeys(folder.finding_ids(), 1)))
    shutil.copy(model.reached_path(key, codec.HARNESS), folder.reached_path(key, codec.HARNESS))
    return folder


def _timed(*arguments: object) -> dict[str, float]:
    start, cpu = time.perf_counter(), children_cpu_seconds()
    subprocess.run(ttfuzz(*arguments), check=True, stdout=subprocess.DEVNULL)
    return {"seconds": round(time.perf_counter() - start, 2), "cpu_seconds": round(children_cpu_seconds() - cpu, 2)}


def _resume(folder: CampaignFolder) -> dict[str, float]:
    """Up to the first new input. The CPU time is the shift's."""
    start = time.time()
    with subprocess.Popen(ttfuzz("fuzz", folder.path, "--time", "1h", "--jobs", 1), stdout=subprocess.DEVNULL) as run:
        while not ((shift := folder.shifts()[-1]).started > start and shift.resume_seconds):
            if run.poll() is not None:
                raise SystemExit("the campaign did not resume")
            time.sleep(1)
        run.terminate()
    return {
        "seconds": round(shift.started + shift.resume_seconds - start, 1),
        "cpu_seconds": round(shift.cpu_seconds, 1),
    }


def scale(args: argparse.Namespace) -> Figures:
    """`status`, `report` and resuming at the usual size and at ten times that, with copies from --campaign."""
    figures: Figures = {}
    for factor in (1, 10):
        with workspace(None) as home:
            folder = _enlarge(CampaignFolder(Path(args.campaign)), home / "campaign", factor)
            _timed("report", folder.path)  # the first one fills the cache of source lines
            figures[f"{folder.corpus_size()} entries, {len(folder.finding_ids())} findings"] = {
                "status": _timed("status", folder.path),
                "report": _timed("report", folder.path),
                "resume": _resume(folder),
            }
    return figures
