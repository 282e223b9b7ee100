"""One numbering for all feedback: the probes of each library, then hashed features, then a search's own beacons."""

import hashlib
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ttfuzz.coverage import memory
from ttfuzz.coverage.probes import Probes

FEATURE_SLOTS, BEACON_SLOTS = 2**16, 2**12
Hits = NDArray[np.uint32]  # sorted indices into a FeedbackMap


def numbering_key(plan_keys: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(plan_keys).encode()).hexdigest()[:12]


def _slots(features: Iterable[str]) -> list[int]:
    return [zlib.crc32(feature.encode()) % FEATURE_SLOTS for feature in features]


class FeedbackMap:
    """What the current input has reached, and what any has. Forked children share both."""

    def __init__(self, probes: Sequence[Probes], beacons_key: str = "") -> None:
        """It has beacons only with a key, which names what they stand for."""
        self._probes = probes
        self._features, self._beacons = memory.shared_bytes(FEATURE_SLOTS), memory.shared_bytes(BEACON_SLOTS)
        self._segments = [*(each.counters for each in probes), self._features, *[self._beacons] * bool(beacons_key)]
        *self._starts, self.size = accumulate((len(segment) for segment in self._segments), initial=0)
        self.probe_count = self._starts[len(probes)]
        self.first_beacon = self.probe_count + FEATURE_SLOTS
        #: Is entered around each compilation, and may light beacons.
        self.watching: Callable[[], AbstractContextManager[None]] = nullcontext
        self._seen = memory.shared_bytes(self.size).view(np.bool_)
        self._early = memory.shared_bytes(self.size).view(np.bool_)
        self._wanted = np.ones(self.size, np.bool_)
        #: Names the numbering: hits stored under one key mean nothing under another.
        self.key = numbering_key([each.key for each in probes])
        self.records_key = numbering_key([self.key, beacons_key]) if beacons_key else self.key

    def light(self, beacon: int) -> None:
        self._beacons[beacon] = 1

    def mark_features(self, features: Iterable[str]) -> None:
        self._features[_slots(features)] = 1

    def has_new(self, features: Iterable[str]) -> bool:
        return self.is_new(self.probe_count + np.array(_slots(features), np.uint32))

    def hits(self) -> Hits:
        parts = zip(self._segments, self._starts, strict=True)
        return np.concatenate([np.flatnonzero(part.view(np.bool_)) + start for part, start in parts]).astype(np.uint32)

    def clear(self) -> None:
        for segment in self._segments:
            segment[:] = 0

    def is_new(self, hits: Hits) -> bool:
        return not self._seen[self.wanted(hits)].all()

    def narrow(self, probes: Hits) -> None:
        """From now on only these count as new. Call it before a worker is forked."""
        self._wanted[:] = False
        self._wanted[probes] = True

    def wanted(self, hits: Hits) -> Hits:
        return hits[self._wanted[hits]]

    def note_early(self) -> None:
        """Call it where the lowering to LLVM starts."""
        self._early[self.hits()] = True

    def are_early(self, hits: Hits) -> NDArray[np.bool_]:
        """Tells of each whether it has ever been reached before the lowering."""
        return self._early[hits]

    def count_new(self, hits: Hits) -> int:
        return len(hits) - int(np.count_nonzero(self._seen[hits]))

    def remember(self, hits: Hits) -> None:
        self._seen[hits] = True

    def seen(self) -> Hits:
        return np.flatnonzero(self._seen).astype(np.uint32)

    def probes_reached(self) -> int:
        return int(np.count_nonzero(self._seen[: self.probe_count]))

    def retire(self, hits: Hits) -> None:
        """Counts these as reached, and takes their probes out so that they cost no more time."""
        self.remember(hits)
        for probes, start in zip(self._probes, self._starts, strict=False):
            probes.disarm(hits[(hits >= start) & (hits < start + len(probes.counters))] - start)


def union(records: Iterable[Hits | None], size: int) -> Hits:
    """Unites the hits below `size`. `np.union1d` hashes, and takes a hundred times as long."""
    is_hit = np.zeros(size, np.bool_)
    for hits in records:
        if hits is not None:
            is_hit[hits[hits < size]] = True
    return np.flatnonzero(is_hit).astype(np.uint32)


def pack_hits(hits: Hits) -> bytes:
    gaps = np.diff(hits, prepend=np.uint32(0)).astype("<u4")
    return zlib.compress(gaps.view(np.uint8).reshape(-1, 4).T.tobytes(), 1)  # by byte plane: most are all zero


def unpack_hits(data: bytes, size: int) -> Hits | None:
    """Returns None if the record is damaged or does not fit a map of this size."""
    try:
        planes = np.frombuffer(zlib.decompress(data), np.uint8).reshape(4, -1)
    except (zlib.error, ValueError):
        return None
    hits = np.cumsum(np.ascontiguousarray(planes.T).view("<u4").ravel(), dtype=np.uint32)
    return hits if (hits < size).all() else None
