"""What a script's process writes down as it goes, so that one that dies or never ends loses nothing."""

import io
import pickle
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import BinaryIO, NamedTuple

import msgspec

from ttfuzz.launch.arguments import Launch, data_origin
from ttfuzz.launch.provenance import Provenance

NEVER_LAUNCHED = "it has no launch of its own, so its arguments are invented"
SEVERAL_CASES = "\t"  # parts the names of tests; pytest writes it as an escape in the name of a case


@dataclass(frozen=True)
class Captured:
    """One launch of one kernel."""

    code: str  # a kernel file with no provenance and no launch
    provenance: Provenance
    launch: Launch | None  # None if its own cannot be kept, or it was only compiled
    key: str  # the same for a repeat of it
    bug: str | None = None  # of the kernel itself, or of its caller
    gap: str | None = None  # why it can never be called sound
    refused_at: str | None = None  # the user's line, if the front end refuses it

    @staticmethod
    def of(code: str, provenance: Provenance, launch: Launch | None, gap: str | None = None) -> "Captured":
        key = sha256(msgspec.msgpack.encode((code, provenance.place, launch, gap))).hexdigest()
        return Captured(code, provenance, launch, key, gap=gap)

    @property
    def origin(self) -> str | None:
        return data_origin(self.launch) if self.launch else None

    @property
    def text(self) -> str:
        launch = f'\n\nLAUNCH = "{self.origin}"\n' if self.launch else ""
        return f"{self.code}{self.provenance.assignment()}\n{launch}"


class Amendment(NamedTuple):
    """What has since been learnt of a launch."""

    key: str
    bug: str | None
    gap: str | None


class Refused(NamedTuple):
    code: str
    line: str


class Gap(NamedTuple):
    """Some launches of this kernel, or else of any, were not run or not kept."""

    reason: str
    kernel: Provenance | None = None


class Loss(NamedTuple):
    """A part of the script did not run to its end, or a kernel could not be kept. The command then fails."""

    reason: str
    kernel: Provenance | None = None


class Note(NamedTuple):
    text: str


class AskedForTarget(NamedTuple):
    """The script may launch something else on another GPU of the same vendor."""


Record = Captured | Amendment | Refused | Gap | Loss | Note | AskedForTarget


def drop_what_is_launched_too(captures: Sequence["Capture"]) -> None:
    """A warm-up, or Inductor's file of one kernel, adds nothing to a launch of the same kernel."""
    everything = [each for capture in captures for each in capture.launches]
    launched = {(each.code, each.provenance.kernel) for each in everything if each.gap != NEVER_LAUNCHED}
    for capture in captures:
        capture.launches = [
            each
            for each in capture.launches
            if each.gap != NEVER_LAUNCHED or (each.code, each.provenance.kernel) not in launched
        ]


class Journal:
    def __init__(self, output: BinaryIO) -> None:
        self._output, self._said = output, set[bytes]()

    def write(self, record: Record) -> None:
        data = pickle.dumps(record)
        if not isinstance(record, Captured | Amendment):
            if data in self._said:
                return
            self._said.add(data)
        self._output.write(data)
        self._output.flush()


def records_in(data: bytes) -> Iterator[Record]:
    stream = io.BytesIO(data)
    with suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            yield pickle.load(stream)


@dataclass
class Capture:
    launches: list[Captured] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what was sampled or skipped
    losses: list[Loss] = field(default_factory=list)
    asked_for_target: bool = False

    @staticmethod
    def of(records: Iterable[Record]) -> "Capture":
        """Gives each launch the first gap of its own, of its kernel or of the script."""
        capture, launches, gaps = Capture(), dict[str, Captured](), list[Gap]()
        refusals: dict[str, str] = {}
        for record in records:
            match record:
                case Captured():
                    launches.setdefault(record.key, record)
                case Amendment(key, bug, gap):
                    launches[key] = replace(launches[key], bug=launches[key].bug or bug, gap=gap)
                case Refused(code, line):
                    refusals[code] = line
                case Gap(reason):
                    gaps.append(record)
                    capture.notes.append(reason)
                case Loss(reason, kernel):
                    gaps.append(Gap(reason if kernel else f"the script did not run whole: {reason}", kernel))
                    capture.losses.append(record)
                case Note(text):
                    capture.notes.append(text)
                case AskedForTarget():
                    capture.asked_for_target = True
        for each in launches.values():
            shared = (gap.reason for gap in gaps if not gap.kernel or gap.kernel.place == each.provenance.place)
            capture.launches.append(
                replace(each, gap=each.gap or next(shared, None), refused_at=refusals.get(each.code))
            )
        return capture

    def why_empty(self) -> str:
        if self.losses:
            return "; ".join(each.reason for each in self.losses)
        return "; ".join(("the script ran and launched no kernel", *self.notes))
