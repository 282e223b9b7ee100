"""What `kill -9` and damaged files cost a campaign."""

import argparse
import random
import subprocess
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import Figures, ttfuzz, workspace
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.coverage.feedback import unpack_hits
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import CampaignFolder

_HARNESSES = ("kernel", "parser")  # the parser writes entries and findings all the time
_ROLES = ("supervisor", "shift", "shift", "worker", "worker", "follow-up")
_MOST_PAUSE_SECONDS, _PATIENCE_SECONDS = 4, 60


def _start(path: Path, harness: str, seed: int) -> psutil.Popen:
    command = ttfuzz("fuzz", path, "--harness", harness, "--time", "1h", "--jobs", 1, "--seed", seed)
    return psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def _with_role(supervisor: psutil.Process, role: str) -> list[psutil.Process]:
    with suppress(psutil.Error):
        children = {child: " ".join(child.cmdline()) for child in supervisor.children()}
        shifts = [child for child, command in children.items() if "campaign.shift" in command]
        return {
            "supervisor": [supervisor] * bool(shifts),
            "shift": shifts,
            "worker": [worker for shift in shifts for worker in shift.children()],
            "follow-up": [child for child, command in children.items() if "running.follow_up" in command],
        }[role]
    return []


def _unreadable(path: Path) -> set[str]:
    problems: list[str] = []
    folder = CampaignFolder(path, problems.append)
    problems += [row["input"] for row in finding_rows(folder) if not Path(row["input"]).stat().st_size]
    for harness, name in ((each, name) for each in _HARNESSES for name in folder.entry_names(each)):
        try:
            folder.read_entry(harness, name)
        except CorruptEntryError as error:
            problems.append(f"{name}: {error}")
    for key in finished_names(path / "coverage"):
        records = (folder.coverage_path(key, name) for name in finished_names(path / "coverage" / key))
        problems += [str(record) for record in records if unpack_hits(record.read_bytes(), 2**31) is None]
    return set(problems)


def _damage_is_set_aside(folder: CampaignFolder, seed: int) -> int:
    """Cuts one entry short and flips a bit in another. Returns how many of them a resume sets aside, and names."""
    cut, flipped = (folder.corpus_path("parser") / name for name in folder.entry_names("parser")[:2])
    cut.write_bytes(cut.read_bytes()[:-3])
    flipped.write_bytes((data := flipped.read_bytes())[:-1] + bytes([data[-1] ^ 1]))
    places = [folder.path / "set-aside/parser" / each.name for each in (cut, flipped)]
    supervisor, give_up = _start(folder.path, "parser", seed), time.time() + _PATIENCE_SECONDS
    while not all(place.exists() for place in places) and time.time() < give_up:
        time.sleep(0.5)
    supervisor.terminate()
    output = supervisor.communicate()[0]
    return sum(place.exists() and place.name in output for place in places)


def kills(args: argparse.Namespace) -> Figures:
    """Kills a campaign's processes --count times at random moments, and reads every file after each."""
    chance, killed, family = random.Random(args.seed), Counter[str](), set[psutil.Process]()
    found, lost, unreadable = set[str](), set[str](), set[str]()
    with workspace(args.keep) as home:
        folder = CampaignFolder.open_or_create(home / "kills")
        supervisor = _start(folder.path, _HARNESSES[0], args.seed)
        while killed.total() < args.count:
            time.sleep(chance.uniform(0, _MOST_PAUSE_SECONDS))
            if supervisor.poll() is not None:
                raise SystemExit(f"the campaign ended by itself:\n{supervisor.communicate()[0]}")
            if not (victims := _with_role(supervisor, role := chance.choice(_ROLES))):
                continue
            found |= {*folder.finding_ids(), *(name for shift in folder.shifts() for name in shift.hits)}
            family |= set(supervisor.children(recursive=True))
            with suppress(psutil.NoSuchProcess):
                chance.choice(victims).kill()
                killed[role] += 1
            if role == "supervisor":
                supervisor.communicate()
                supervisor = _start(folder.path, _HARNESSES[killed[role] % len(_HARNESSES)], args.seed)
            lost |= {name for name in found if not folder.known_id(name)}
            unreadable |= _unreadable(folder.path)
        supervisor.terminate()
        supervisor.communicate()
        left = psutil.wait_procs(family, timeout=10)[1]
        return {
            "killed": dict(killed),
            "findings": len(found),
            "findings_lost": len(lost | {name for name in found if not folder.known_id(name)}),
            "unreadable_files": sorted(unreadable | _unreadable(folder.path)),
            "processes_left": sum(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in left),
            "damaged_entries_set_aside_of_2": _damage_is_set_aside(folder, args.seed),
        }
