"""What runs on a cluster's worker. A shift is a process of its own there too, with a local copy of the campaign."""

import hashlib
import os
import shutil
import tempfile
import time
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ttfuzz.campaign.running.processes import Shift
from ttfuzz.compiler.versions import versions
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder

_RETURNED = (
    "uncompared",
    "unexplained",
    "corpus",
    "coverage",
    "findings",
    "shifts",
    "inbox",
    "errors",
    "refusals",
    "suspects",
    "search",
)
_shifts: defaultdict[str, list[Shift]] = defaultdict(list)  # by the token of the command that started them


class Parcel(msgspec.Struct, frozen=True):
    token: str
    seat: int
    plan: ShiftPlan
    paths: list[str]  # all that the copy should have
    files: dict[str, bytes]  # those that it lacks


@cache
def build() -> str:
    sources = sorted(Path(__file__).parents[2].rglob("*.py"))
    own = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]
    return f"Triton {versions()['triton']} ({versions()['build'][:8]}) with ttfuzz {own}"


def introduce(dask_worker: Any) -> tuple[str, str, dict[str, float]]:
    return str(dask_worker.name), build(), dict(dask_worker.state.total_resources)


def _home(token: str) -> Path:
    return Path(tempfile.gettempdir(), f"ttfuzz-{token}-{os.getpid()}")


def unpack(root: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        if not (root / name).resolve().is_relative_to(root.resolve()):
            raise InternalError(f"a parcel names {name!r}, which is outside its folder")
        write_atomically(root / name, data)


def _stamps(root: Path) -> dict[str, int]:
    paths = (path for part in _RETURNED for path in (root / part).rglob("*") if path.is_file())
    return {str(path.relative_to(root)): path.stat().st_mtime_ns for path in paths}


def run_shift(packed: bytes) -> bytes:
    """Gives the exit code, and the files that the shift wrote."""
    parcel = msgspec.msgpack.decode(packed, type=Parcel)
    (home := _home(parcel.token)).mkdir(mode=0o700, exist_ok=True)
    root, wanted = CampaignFolder.open_or_create(home / str(parcel.seat)).path, set(parcel.paths)
    for name in _stamps(root).keys() - wanted:
        (root / name).unlink()
    unpack(root, parcel.files)
    for finding in (path for path in root.glob("findings/*") if not (path / "finding.json").exists()):
        shutil.rmtree(finding)
    before, now = _stamps(root), time.time()  # this machine's clock may differ
    plan = replace(parcel.plan, folder=str(root), start=now, deadline=now + parcel.plan.deadline - parcel.plan.start)
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        _shifts[parcel.token].append(shift := Shift(plan, scratch))
        while not shift.is_over():
            time.sleep(0.1)
        _shifts[parcel.token].remove(shift)
        code = shift.finish()
    written = [name for name, stamp in _stamps(root).items() if before.get(name) != stamp or name.startswith("inbox")]
    return msgspec.msgpack.encode((code, {name: (root / name).read_bytes() for name in written}))


def stop_shifts(token: str) -> None:
    for shift in list(_shifts[token]):
        shift.process.terminate()


def clear_up(token: str) -> None:
    _shifts.pop(token, None)
    shutil.rmtree(_home(token), ignore_errors=True)
