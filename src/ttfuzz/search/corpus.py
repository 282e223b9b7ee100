"""One process's view of a campaign's corpus, and the coverage records that spare compiling it again."""

from collections import deque
from typing import BinaryIO

from ttfuzz.coverage.feedback import FeedbackMap, Hits, pack_hits, unpack_hits
from ttfuzz.inputs.kinds.registry import AnyKind
from ttfuzz.program import codec
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import CorruptEntryError, Entry, content_name
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder


class Corpus:
    def __init__(self, folder: CampaignFolder, kind: AnyKind, feedback: FeedbackMap) -> None:
        self._folder = folder
        self._kind = kind
        self._feedback = feedback
        self._known: set[str] = set()
        self._waiting: deque[str] = deque()
        self._inbox: list[str] = []
        self._claims: dict[bytes, BinaryIO] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._known

    def scan(self) -> None:
        """Queues the entries that earlier or parallel shifts have added, and those that users have imported."""
        names = [name for name in self._folder.entry_names(self._kind.name) if name not in self._known]
        self._known.update(names)
        self._waiting += names
        self._inbox = self._folder.inbox_names(self._kind.name)

    def next_waiting(self) -> bytes | None:
        while self._waiting:
            name = self._waiting.popleft()
            try:
                entry = self._folder.read_entry(self._kind.name, name)
                self._kind.from_entry(entry)
            except CorruptEntryError as error:
                self._folder.set_aside(self._kind.name, name, str(error))
            except FileNotFoundError:
                continue  # `cmin` has removed it
            except OSError as error:
                self._folder.notify(f"passed over {error.filename}: {error.strerror}")
            else:
                self._known.add(content_name(entry.to_bytes()))  # a user may have copied it in under any name
                return entry.to_bytes()
        return None

    def next_imported(self) -> bytes | None:
        """Takes the newest, so that a user's inputs come before the seeds.

        It stays in the inbox until `finish_import`, so a stop or a kill while it is tried loses nothing.
        """
        while self._inbox:
            if not (claim := self._folder.claim_import(self._kind.name, name := self._inbox.pop())):
                continue
            try:
                self._kind.from_entry(Entry.from_bytes(data := claim.read()))
            except CorruptEntryError as error:
                self._folder.set_aside(self._kind.name, name, str(error), source="inbox")
                claim.close()
                continue
            self._claims[data] = claim
            return data
        return None

    def is_import(self, data: bytes) -> bool:
        return data in self._claims

    def finish_import(self, data: bytes) -> None:
        if claim := self._claims.pop(data, None):
            self._folder.finish_import(claim)

    def recorded_hits(self, name: str) -> Hits | None:
        try:
            record = self._folder.coverage_path(self._feedback.records_key, name).read_bytes()
        except FileNotFoundError:
            return None
        return unpack_hits(record, self._feedback.size)

    def record_hits(self, name: str, hits: Hits) -> None:
        write_atomically(self._folder.coverage_path(self._feedback.records_key, name), pack_hits(hits))

    def add(self, entry: Entry, hits: Hits) -> None:
        self.record_hits(content_name(entry.to_bytes()), hits)  # first, so that no other process compiles it again
        self._known.add(self._folder.add_entry(entry))


class KernelFeed:
    """Gives each program of the kernel corpus once, for a lower harness to take its IR."""

    def __init__(self, folder: CampaignFolder, order: int) -> None:
        self._folder = folder
        self._order = order  # so that parallel shifts start at different entries
        self._given: set[str] = set()
        self._waiting: list[str] = []

    def __call__(self) -> ProgramSpec | None:
        if not self._waiting:
            names = set(self._folder.entry_names(codec.HARNESS)) - self._given
            self._waiting = sorted(names, key=lambda name: content_name(f"{self._order}{name}".encode()))
            self._given |= names
        while self._waiting:
            try:
                return codec.from_entry(self._folder.read_entry(codec.HARNESS, self._waiting.pop()))
            except (CorruptEntryError, OSError):
                continue  # the kernel harness's own shifts see to it
        return None
