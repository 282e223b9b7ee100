"""The inputs that fail or are refused, from when a campaign meets them until the baseline has run them."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

import msgspec

from ttfuzz.store.entry import content_name
from ttfuzz.store.files import claim, finished_names, write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome

UNCOMPARED, COMPARED = "uncompared", "compared"


class Candidate(msgspec.Struct, frozen=True, kw_only=True):
    """An input that is a regression if the baseline gets it right."""

    format: int = 1
    entry: bytes = b""
    kernel: str = ""  # a kernel file, in place of an entry
    finding_id: str  # that its outcome has, or would have
    outcome: Outcome
    timeout: float
    memory: int


class Result(StrEnum):
    OLD = "old"  # the baseline fails on it too, or refuses it
    NEW = "new"  # a finding stands for it as a regression
    UNTOLD = "untold"


class Uncompared:
    def __init__(self, folder: CampaignFolder) -> None:
        self._folder, self._home = folder, folder.path / UNCOMPARED

    def __len__(self) -> int:
        return len(finished_names(self._home))

    def add(self, candidate: Candidate) -> None:
        name = content_name(candidate.entry or candidate.kernel.encode())
        write_atomically(self._home / name, msgspec.msgpack.encode(candidate))

    def claim_each(self) -> Iterator[tuple[str, Candidate]]:
        """No other process gets one until the next is asked for."""
        for name in finished_names(self._home):
            if stream := claim(self._home / name):
                with stream:
                    try:
                        candidate = msgspec.msgpack.decode(stream.read(), type=Candidate)
                    except msgspec.DecodeError as error:
                        self._folder.set_aside("", name, str(error), source=UNCOMPARED)
                        continue
                    yield name, candidate

    def settle(self, name: str, builds: str, result: Result) -> None:
        write_atomically(self._folder.path / COMPARED / builds / f"{name}.{result}", b"")
        (self._home / name).unlink(missing_ok=True)

    def results(self, builds: str) -> Counter[str]:
        return Counter(name.partition(".")[2] for name in finished_names(self._folder.path / COMPARED / builds))
