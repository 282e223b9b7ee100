"""A campaign folder: plain files, named by content and written by rename, so processes share it without locks."""

import fcntl
import glob
import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from ttfuzz.store.entry import CorruptEntryError, Entry, content_name
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import PARTIAL_PREFIX, claim, finished_names, partial_name, write_atomically
from ttfuzz.store.migrations import migrated, migrated_verdict
from ttfuzz.store.records import Comparison, Finding, KernelVerdict, ShiftStats, Sighting

FORMAT = 1
_MARKER = "campaign.json"
_RUNNING = ".running"
FINDING_FILE = "finding.json"
SUSPECTED = "unsearched.json"  # among a dead worker's inputs, until they have been searched
KERNELS, AROUND = "kernels", "around"  # hold what those options have named
HISTORY, REDUCED = "history", "reduced"  # folders in a finding's
REDUCTION, MARK, BASELINE, BISECTION, EXPLANATION = "reduction", "mark", "baseline", "bisection", "explanation"  # notes

Record = TypeVar("Record")


class _Marker(msgspec.Struct):
    ttfuzz_campaign_format: int


def to_json(record: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


class CampaignFolder:
    def __init__(self, path: Path, notify: Callable[[str], None] = lambda notice: None) -> None:
        """Opens an existing campaign. `notify` is told of damaged files, which are passed over."""
        self.path = path
        self.notify = notify
        self._findings: dict[str, tuple[tuple[int, ...], Finding | None]] = {}
        if not path.is_dir():
            raise InputError(f"{path} is not a folder" if path.exists() else f"{path}: no such campaign folder")
        try:
            marker = msgspec.json.decode((path / _MARKER).read_bytes(), type=_Marker)
        except FileNotFoundError:
            raise InputError(f"{path} is not a ttfuzz campaign: it has no {_MARKER}") from None
        except msgspec.DecodeError:
            raise InputError(f"{path} is not a ttfuzz campaign: its {_MARKER} is foreign or damaged") from None
        if marker.ttfuzz_campaign_format > FORMAT:
            raise InputError(f"{path} has campaign format {marker.ttfuzz_campaign_format} and needs a newer ttfuzz")

    @classmethod
    def open_or_create(cls, path: Path, notify: Callable[[str], None] = lambda notice: None) -> "CampaignFolder":
        """Starts a campaign only where nothing else is."""
        if not path.exists() or (path.is_dir() and all(map(_is_leftover, path.iterdir()))):
            write_atomically(path / _MARKER, to_json(_Marker(FORMAT)))
        folder = cls(path, notify)
        folder.check_writable()
        return folder

    def check_writable(self) -> None:
        for path in (self.path, *(each for each in self.path.iterdir() if each.is_dir() and not _is_leftover(each))):
            if not os.access(path, os.W_OK):
                raise InputError(f"{path} is read-only, and this command writes to it")

    @contextmanager
    def running(self) -> Iterator[None]:
        """Several commands may hold this at once. The system lets go of it when one is killed."""
        with (self.path / _RUNNING).open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)
            yield

    def is_running(self) -> bool:
        try:
            with (self.path / _RUNNING).open() as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def corpus_path(self, harness: str) -> Path:
        return self.path / "corpus" / harness

    def entry_names(self, harness: str) -> list[str]:
        return finished_names(self.corpus_path(harness))

    def corpus_size(self) -> int:
        return sum(len(self.entry_names(harness)) for harness in finished_names(self.path / "corpus"))

    def add_entry(self, entry: Entry) -> str:
        data = entry.to_bytes()
        name = content_name(data)
        write_atomically(self.corpus_path(entry.harness) / name, data)
        return name

    def read_entry(self, harness: str, name: str) -> Entry:
        entry = Entry.from_bytes((self.corpus_path(harness) / name).read_bytes())
        if entry.harness != harness:
            raise CorruptEntryError(f"an entry of the {entry.harness} harness")
        return entry

    def set_aside(self, harness: str, name: str, reason: str, source: str = "corpus") -> None:
        """Takes an entry out of the corpus, or out of the inbox, and keeps it."""
        destination = self.path / "set-aside" / harness / name
        destination.parent.mkdir(parents=True, exist_ok=True)
        try:
            (self.path / source / harness / name).rename(destination)
        except FileNotFoundError:
            return  # another process was first
        self.notify(f"set aside {destination}: {reason}")

    def keep_error(self, name: str, traceback: str, entry: Entry | None = None) -> None:
        """Keeps a fault of ttfuzz itself, which is never a finding."""
        write_atomically(path := self.path / "errors" / f"{name}.txt", traceback.encode(errors="replace"))
        if entry:
            write_atomically(path.with_suffix(".entry"), entry.to_bytes())
        self.notify(f"internal error (not a finding), kept in {path}")

    def keep_suspects(self, death: Finding, entries: Sequence[Entry]) -> None:
        """Keeps a dead worker's inputs for the follow-up process to search, once for each signature."""
        if (home := self.path / "suspects" / death.id).exists():
            return
        files = {f"{at:03}.entry": entry.to_bytes() for at, entry in enumerate(entries)}
        all_files = files | {"stderr.txt": death.evidence.stderr.encode(errors="replace"), SUSPECTED: to_json(death)}
        add_folder(home, all_files)
        self.notify(f"a worker died, and its last input alone does not repeat that (not a finding yet); see {home}")

    def remove_entry(self, harness: str, name: str) -> None:
        for path in (self.corpus_path(harness) / name, *self.path.glob(f"coverage/*/{glob.escape(name)}")):
            path.unlink(missing_ok=True)

    def add_to_inbox(self, entry: Entry) -> None:
        """A shift will try it, and move it to the corpus if it compiles."""
        data = entry.to_bytes()
        write_atomically(self.path / "inbox" / entry.harness / content_name(data), data)

    def inbox_names(self, harness: str) -> list[str]:
        """Lists the oldest first."""
        stamps = dict[str, int]()
        for name in finished_names(home := self.path / "inbox" / harness):
            with suppress(FileNotFoundError):  # a shift has just taken it
                stamps[name] = (home / name).stat().st_mtime_ns
        return sorted(stamps, key=stamps.__getitem__)

    def claim_import(self, harness: str, name: str) -> BinaryIO | None:
        """Opens and locks it. It stays in the inbox until `finish_import`. None if another process has it."""
        return claim(self.path / "inbox" / harness / name)

    def finish_import(self, claimed: BinaryIO) -> None:
        Path(claimed.name).unlink(missing_ok=True)
        claimed.close()

    def reached_path(self, key: str, harness: str) -> Path:
        return self.coverage_path(key, f"reached-by-{harness}")

    def search_path(self, harness: str, policy: str) -> Path:
        return self.path / "search" / harness / policy

    def coverage_path(self, key: str, name: str) -> Path:
        return self.path / "coverage" / key / name

    def finding_path(self, finding_id: str) -> Path:
        return self.path / "findings" / finding_id

    def has_finding(self, finding_id: str) -> bool:
        """False also where its record is damaged, so that the bug is filed again."""
        return self.finding(finding_id) is not None

    def set_aside_finding(self, finding_id: str) -> Path | None:
        """Moves what is left of a damaged finding out of the way. None if there is nothing to move."""
        destination = self.path / "set-aside" / "findings" / f"{finding_id}-{secrets.token_hex(4)}"
        if not self.finding_path(finding_id).exists() or self.has_finding(finding_id):
            return None
        destination.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.finding_path(finding_id).rename(destination)
        except FileNotFoundError:
            return None  # another process was first
        self.notify(f"filed {finding_id} again; its damaged files are in {destination}")
        return destination

    def add_finding(self, finding: Finding, files: dict[str, bytes]) -> None:
        add_folder(self.finding_path(finding.id), {**files, FINDING_FILE: to_json(finding)})

    def update_finding(self, finding: Finding, files: dict[str, bytes]) -> None:
        self.add_to_finding(finding.id, {**files, FINDING_FILE: to_json(finding)})

    def add_to_finding(self, finding_id: str, files: dict[str, bytes]) -> None:
        for name, data in files.items():
            write_atomically(self.finding_path(finding_id) / name, data)

    def remove_from_finding(self, finding_id: str, *patterns: str) -> None:
        for path in (path for pattern in patterns for path in self.finding_path(finding_id).glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)

    def write_note(self, finding_id: str, name: str, note: msgspec.Struct) -> None:
        """Notes are files of their own, so that a user's mark and a campaign's reduction cannot undo each other."""
        write_atomically(self.finding_path(finding_id) / f"{name}.json", to_json(note))

    def read_note(self, finding_id: str, name: str, kind: type[Record]) -> Record | None:
        return self.read(self.finding_path(finding_id) / f"{name}.json", kind)

    def read(self, path: Path, kind: type[Record]) -> Record | None:
        """Returns None if there is no such record, or it is damaged."""
        return next(self._read_all([path], kind), None) if path.exists() else None

    def sightings(self, finding_id: str) -> dict[str, Sighting]:
        """Has them by each build's id."""
        names = (name.removesuffix(".json") for name in finished_names(self.finding_path(finding_id) / "builds"))
        return {name: note for name in names if (note := self.read_note(finding_id, f"builds/{name}", Sighting))}

    def add_alias(self, other_id: str, finding_id: str) -> None:
        """The same bug has another id under another build, and as a hit that had to wait for triage."""
        write_atomically(self.path / "aliases" / other_id, finding_id.encode())

    def known_id(self, finding_id: str) -> str | None:
        """The id under which this campaign has the bug, if it does."""
        return home if self.has_finding(home := self.home_id(finding_id)) else None

    def home_id(self, finding_id: str) -> str:
        """The name of the folder that holds the bug, or would."""
        alias = self.path / "aliases" / finding_id
        if self.finding_path(finding_id).exists() or not alias.exists():
            return finding_id
        target = alias.read_text(errors="replace")
        return target if target.isalnum() and self.finding_path(target).exists() else finding_id

    def finding(self, finding_id: str) -> Finding | None:
        """A shift asks for every failure, so a record is decoded again only once its file has changed."""
        path = self.finding_path(finding_id) / FINDING_FILE
        try:
            stamp = (status := path.stat()).st_ino, status.st_mtime_ns, status.st_size
        except (FileNotFoundError, NotADirectoryError):
            return None
        if self._findings.get(finding_id, (None,))[0] != stamp:
            self._findings[finding_id] = stamp, next(map(migrated, self._read_all([path], Finding)), None)
        return self._findings[finding_id][1]

    def finding_ids(self) -> list[str]:
        return finished_names(self.path / "findings")

    def findings(self) -> list[Finding]:
        """Oldest first."""
        for name in (name for name in self.finding_ids() if not (self.finding_path(name) / FINDING_FILE).exists()):
            self.notify(f"passed over {self.finding_path(name)}: it has no {FINDING_FILE}")
        return sorted(filter(None, map(self.finding, self.finding_ids())), key=lambda finding: finding.found_at)

    def comparison_path(self, builds: str, name: str) -> Path:
        return self.path / "comparisons" / builds / f"{name}.json"

    def comparisons(self, builds: str | None = None) -> list[Comparison]:
        """Lists those of one pair of builds, by default the last that was compared."""
        homes = sorted(self.path.glob(f"comparisons/{builds or '*'}"), key=lambda home: home.stat().st_mtime)[-1:]
        return list(self._read_all([home / name for home in homes for name in finished_names(home)], Comparison))

    def kernel_paths(self, part: str = KERNELS) -> list[Path]:
        """Lists the users' kernels, in a folder for each of the files that they came from."""
        homes = (self.path / part / name for name in finished_names(self.path / part))
        return [home / name for home in homes for name in finished_names(home)]

    def kernel_texts(self, part: str = KERNELS) -> list[str]:
        return [path.read_text(errors="replace") for path in self.kernel_paths(part)]

    def replace_kernels(self, home_name: str, files: dict[str, bytes]) -> None:
        """What an earlier version of the same file launched goes."""
        home = self.path / "kernels" / home_name
        for name, data in files.items():
            write_atomically(home / name, data)
        for name in set(finished_names(home)) - set(files):
            (home / name).unlink()

    def keep_parents(self, texts: Sequence[str]) -> str:
        """Keeps what one run has named with `--around`, and returns the part of the folder that has it."""
        part = f"{AROUND}/{content_name(repr(sorted(texts)).encode())[:12]}"
        for data in map(str.encode, texts):
            write_atomically(self.path / part / content_name(data)[:12] / "kernel.py", data)
        return part

    def write_verdict(self, key: str, name: str, verdict: KernelVerdict) -> None:
        write_atomically(self.path / "verdicts" / key / f"{name}.json", to_json(verdict))

    def verdict(self, key: str, name: str) -> KernelVerdict | None:
        verdict = self.read(self.path / "verdicts" / key / f"{name}.json", KernelVerdict)
        return verdict and migrated_verdict(verdict)

    def claim_finding(self, finding_id: str) -> BinaryIO | None:
        """Locks it for triage until the file is closed. None if another process has it."""
        return claim(self.finding_path(finding_id) / ".claim", creates=True)

    def add_refusal(self, refusal_id: str, name: str, data: bytes) -> None:
        """Keeps the first input that was refused with a message."""
        if not self.refusal_example(refusal_id):
            write_atomically(self.path / "refusals" / refusal_id / name, data)

    def refusal_example(self, refusal_id: str) -> Path | None:
        home = self.path / "refusals" / refusal_id
        return next((home / name for name in finished_names(home)), None)

    def write_shift(self, name: str, stats: ShiftStats) -> None:
        write_atomically(self.path / "shifts" / f"{name}.json", to_json(stats))

    def shifts(self) -> list[ShiftStats]:
        """Oldest first. A hit that has since joined a finding counts for that."""
        paths = [self.path / "shifts" / name for name in finished_names(self.path / "shifts")]
        shifts = sorted(self._read_all(paths, ShiftStats), key=lambda stats: stats.started)
        aliases = {name: self.home_id(name) for name in finished_names(self.path / "aliases")}
        for shift in shifts:
            for name in shift.hits.keys() & aliases.keys():
                count = shift.hits.pop(name)
                shift.hits[aliases[name]] = shift.hits.get(aliases[name], 0) + count
        return shifts

    def is_older_shift(self, ours: Path, theirs: Path) -> bool:
        """Of two copies of one shift's counts."""
        updates = [stats.updated for stats in self._read_all([ours, theirs], ShiftStats)]
        return len(updates) == 2 and updates[0] < updates[1]

    def _read_all(self, paths: list[Path], kind: type[Record]) -> Iterator[Record]:
        for path in paths:
            try:
                yield msgspec.json.decode(path.read_bytes(), type=kind)
            except (OSError, msgspec.DecodeError, UnicodeError) as error:
                self.notify(f"passed over {path}: {error}")


def add_folder(destination: Path, files: dict[str, bytes]) -> None:
    """It appears whole. If another process has written it first, that one stays."""
    (partial := partial_name(destination)).mkdir(parents=True)
    try:
        for name, data in files.items():
            write_atomically(partial / name, data)
        partial.rename(destination)
    except OSError:
        shutil.rmtree(partial)
        if not destination.exists():
            raise


def _is_leftover(path: Path) -> bool:
    """Knows what a start that was killed, or a freshly formatted volume, leaves in an otherwise empty folder."""
    return path.name.startswith(PARTIAL_PREFIX) or path.name == "lost+found"
