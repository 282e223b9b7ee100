"""Looks through the kernel corpus for programs that fire what no parent does. Its coverage records say which."""

import time
from contextlib import suppress
from typing import NamedTuple

from ttfuzz.coverage.feedback import FeedbackMap, unpack_hits
from ttfuzz.inputs.near.parents import parent_from
from ttfuzz.inputs.program import Program
from ttfuzz.launch.provenance import Provenance
from ttfuzz.program import codec
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.search.fringe import is_fringe
from ttfuzz.search.near.account import Standing
from ttfuzz.search.near.holders import Holder, Holders
from ttfuzz.search.near.rewrites import Rewrites
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder

_SCAN_SECONDS = 10
_NEW_PROBE_WORTH = 4  # beside one that has a parent on another target


class _Candidate(NamedTuple):
    spec: ProgramSpec
    size: int
    probes: set[int]


class Recruits:
    def __init__(
        self, folder: CampaignFolder, feedback: FeedbackMap, rewrites: Rewrites, holders: Holders, targets: set[str]
    ) -> None:
        self._folder, self._feedback, self._rewrites, self._holders = folder, feedback, rewrites, holders
        self._targets, self._read, self._scanned = targets, set[str](), 0.0
        self._candidates: dict[str, _Candidate] = {}
        self._has_none = False  # until the next scan

    def _scan(self) -> None:
        self._scanned, self._has_none = time.time(), False
        for name in set(self._folder.entry_names(codec.HARNESS)) - self._read:
            with suppress(OSError, CorruptEntryError):  # the kernel harness's own shifts see to it
                record = self._folder.coverage_path(self._feedback.records_key, name).read_bytes()
                self._read.add(name)
                spec = codec.from_entry(self._folder.read_entry(codec.HARNESS, name))
                if (hits := unpack_hits(record, self._feedback.size)) is None:
                    continue
                self._rewrites.note(probes := self._rewrites.fired_by(hits), Standing.FIRED)
                if spec.target in self._targets and not spec.options.get("instrumentation_mode"):
                    self._candidates[name] = _Candidate(
                        spec, len(list(spec.main.walk())), self._rewrites.wanted(probes)
                    )

    def next(self) -> Holder | None:
        """Returns the program that gains the most for its size. It has yet to be judged."""
        if time.time() > self._scanned + _SCAN_SECONDS:
            self._scan()
        if self._has_none:
            return None
        holders, held = self._holders, self._holders.probes()

        def gain(name: str) -> float:
            spec, size, probes = self._candidates[name]
            elsewhere = (probes & holders.early).difference(holders.held.get(spec.target, ()))
            return (_NEW_PROBE_WORTH * len(probes - held) + len(elsewhere)) / (size + 1)

        gains = {name: gain(name) for name in sorted(self._candidates.keys() - holders.tried)}
        self._candidates = {name: self._candidates[name] for name in gains if gains[name]}
        if not self._candidates:
            self._has_none = True
            return None
        holders.tried.add(name := max(gains, key=gains.__getitem__))
        spec = self._candidates[name].spec
        with suppress(InputError):
            parent = parent_from(Program(spec), Provenance(f"program {name[:8]}", "the campaign's corpus", 0))
            return Holder(parent, parent.size(), is_fringe(spec))
        return None
