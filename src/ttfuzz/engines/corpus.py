"""One process's view of a campaign's corpus, and the coverage records that spare compiling it again."""

from collections import deque

from ttfuzz.coverage.feedback import FeedbackMap, Hits, pack_hits, unpack_hits
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.store.entry import CorruptEntryError, Entry, content_name
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder


class Corpus:
    def __init__(self, folder: CampaignFolder, harness: KernelHarness, feedback: FeedbackMap) -> None:
        self._folder = folder
        self._harness = harness
        self._feedback = feedback
        self._known: set[str] = set()
        self._waiting: deque[str] = deque()

    def __contains__(self, data: bytes) -> bool:
        return content_name(data) in self._known

    def scan(self) -> None:
        """Queues the entries that earlier or parallel shifts have added."""
        names = [name for name in self._folder.entry_names(self._harness.name) if name not in self._known]
        self._known.update(names)
        self._waiting += names

    def next_waiting(self) -> bytes | None:
        while self._waiting:
            name = self._waiting.popleft()
            try:
                entry = self._folder.read_entry(self._harness.name, name)
                self._harness.check(entry)
            except CorruptEntryError as error:
                self._folder.set_aside(self._harness.name, name, str(error))
            except OSError as error:
                self._folder.notify(f"passed over {error.filename}: {error.strerror}")
            else:
                self._known.add(content_name(entry.to_bytes()))  # a user may have copied it in under any name
                return entry.to_bytes()
        return None

    def recorded_hits(self, data: bytes) -> Hits | None:
        try:
            record = self._folder.coverage_path(self._feedback.key, content_name(data)).read_bytes()
        except FileNotFoundError:
            return None
        return unpack_hits(record, self._feedback.size)

    def record_hits(self, data: bytes, hits: Hits) -> None:
        write_atomically(self._folder.coverage_path(self._feedback.key, content_name(data)), pack_hits(hits))

    def add(self, entry: Entry, hits: Hits) -> None:
        self.record_hits(entry.to_bytes(), hits)  # first, so that no other process compiles the entry again
        self._known.add(self._folder.add_entry(entry))
