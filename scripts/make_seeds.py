"""Writes seeds/distilled/ from a campaign: `.venv/bin/python scripts/make_seeds.py DIR [PYTHON...]`.

It takes the entries that add the most coverage for their size, as long as they compile under each Python's Triton.
Every new campaign compiles its seeds first, so there are only as many as pay for that.
"""

import heapq
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ttfuzz.campaign.importer import DISTILLED, collect
from ttfuzz.coverage.feedback import FEATURE_SLOTS, Hits, unpack_hits
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.store.files import shipped, write_new_files
from ttfuzz.store.folder import CampaignFolder

_MOST_FILES = {"kernel": 260, "parser": 60, "passes": 20, "llvm": 10}
_MOST_BYTES = {"kernel": 900_000, "parser": 100_000, "passes": 400_000, "llvm": 300_000}  # with the rest, under 2 MB
_MOST_KERNEL_LINES = 60  # so that a person can read each
_ROUNDS = 4
_FIXED_BYTES = 3000  # what any input costs to compile, in bytes of input


def _best_first(files: dict[str, bytes], hits: dict[str, Hits], size: int) -> Iterator[str]:
    missing = np.ones(size, np.bool_)
    queue = sorted((-float("inf"), name) for name in hits)
    while queue:
        name = heapq.heappop(queue)[1]
        worth = int(missing[hits[name]].sum()) / (_FIXED_BYTES + len(files[name]))
        if queue and worth < -queue[0][0]:  # worth only falls, so the others' old ones are upper bounds
            heapq.heappush(queue, (-worth, name))
        elif worth:
            missing[hits[name]] = False
            yield name


def _compiling_everywhere(files: dict[str, bytes], pythons: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        write_new_files(Path(scratch), files)
        for python in (each for each in pythons if files):
            command = [python, "-m", "ttfuzz", "run", "--json", "--timeout", "4", *files]
            lines = subprocess.run(command, cwd=scratch, capture_output=True, check=False).stdout.splitlines()
            rows = list(map(json.loads, lines))
            good = {row["input"] for row in rows} - {row["input"] for row in rows if row["outcome"] != "OK"}
            files = {name: data for name, data in files.items() if name in good}
    return files


def distil(folder: CampaignFolder, harness_name: str, pythons: list[str]) -> dict[str, bytes]:
    shift = [each for each in folder.shifts() if each.harness == harness_name][-1]
    kind, size = kind_named(harness_name)(), shift.probes + FEATURE_SLOTS
    files, hits = dict[str, bytes](), dict[str, Hits]()
    for name in folder.entry_names(harness_name):
        record = folder.coverage_path(shift.coverage_key, name)
        if record.exists() and (reached := unpack_hits(record.read_bytes(), size)) is not None:
            usual_name, data = kind.from_entry(folder.read_entry(harness_name, name)).file()
            file_name = f"{name[:10]}.{usual_name.partition('.')[2]}"
            if harness_name != "kernel" or data.count(b"\n") <= _MOST_KERNEL_LINES:
                files[file_name], hits[file_name] = data, reached
    good: dict[str, bytes] = {}
    for _ in range(_ROUNDS):  # each fills the places of those that did not compile
        chosen, room = dict[str, bytes](), _MOST_BYTES[harness_name]
        for name in _best_first(files, hits, size):
            if len(chosen) < _MOST_FILES[harness_name] and len(files[name]) <= room:
                chosen[name], room = files[name], room - len(files[name])
        if not (untried := {name: data for name, data in chosen.items() if name not in good}):
            break
        good |= _compiling_everywhere(untried, pythons)
        hits = {name: reached for name, reached in hits.items() if name in good or name not in untried}
    return {name: data for name, data in chosen.items() if name in good}


def _remove_twins(home: Path) -> None:
    """Importing drops comments and blank lines, so several files may give one entry."""
    written = shipped("seeds") / home.name
    seen = set(collect([written], print) if written.exists() else ())
    for path in sorted(home.iterdir()):
        if seen.issuperset(entries := collect([path], print)):
            path.unlink()
        seen.update(entries)


def main(campaign: str, *pythons: str) -> None:
    folder = CampaignFolder(Path(campaign))
    for name in (name for name in _MOST_FILES if folder.entry_names(name)):
        files, home = (
            distil(folder, name, [str(Path(each).absolute()) for each in pythons]),
            shipped("seeds") / DISTILLED / name,
        )
        shutil.rmtree(home, ignore_errors=True)
        write_new_files(home, files)
        _remove_twins(home)
        sizes = [path.stat().st_size for path in home.iterdir()]
        print(f"{home}: {len(sizes)} files, {sum(sizes):,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
