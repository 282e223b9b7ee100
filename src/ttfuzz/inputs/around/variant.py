"""A user's kernel with a few changes, as an input."""

import dataclasses
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.inputs.around.changes import KINDS, TARGET, Change, Draft
from ttfuzz.inputs.around.original import Original
from ttfuzz.inputs.kernel import KernelFile, KernelInput
from ttfuzz.inputs.roles import Contrast
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.launch.provenance import Provenance
from ttfuzz.program.kernel_file import sealed, unsealed
from ttfuzz.shrink.reducer import shortest_sublist
from ttfuzz.store.entry import CorruptEntryError, Entry, content_name
from ttfuzz.store.packing import inflate, pack, unpack
from ttfuzz.store.records import VARIANT

_FORMAT, _MOST_BODY_BYTES = 1, 2**24


class _Body(msgspec.Struct):
    format: int
    original: Original
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Variant(KernelInput):
    original: Original
    changes: tuple[Change, ...] = ()
    harness = VARIANT

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.original, self.changes)

    @cached_property
    def text(self) -> str:
        return self.draft.text()

    @cached_property
    def _as_file(self) -> KernelFile:
        return KernelFile(self.text, overrides=self.overrides)

    def changed(self, change: Change) -> "Variant":
        """It takes the place of an earlier change of the same thing. The target comes first, since hints follow it."""
        kept = [each for each in self.changes if (each.kind, each.name) != (change.kind, change.name)]
        kept += [change] * (change != Change(TARGET, "", self.original.target))
        return Variant(self.original, tuple(sorted(kept, key=lambda each: each.kind != TARGET)))

    def overridden(self, target: str | None, passes: tuple[str, ...] | None = None) -> "Variant":
        return self.changed(Change(TARGET, "", target)) if target else self

    def _encoded(self) -> bytes:
        return msgspec.msgpack.encode(_Body(_FORMAT, self.original, self.changes))

    def entry(self) -> Entry:
        return Entry(VARIANT, zlib.compress(self._encoded(), 1))

    def file(self) -> tuple[str, bytes]:
        return "kernel.py", (self.text + sealed("VARIANT", pack(self._encoded(), level=1), self.text)).encode()

    @property
    def original_name(self) -> str:
        return content_name(msgspec.msgpack.encode(self.original))[:12]

    def target_name(self) -> str:
        return self.draft.target

    def options(self) -> dict[str, Any]:
        return {name: int(value) for name, value in self.draft.options.items() if value.isdecimal()}

    def origin(self) -> str | None:
        return self._as_file.origin()

    def provenance(self) -> Provenance:
        return msgspec.structs.replace(self.original.provenance, changes=tuple(self.draft.descriptions))

    def traits(self) -> frozenset[str]:
        own = (f"{each.kind} {each.name} {each.value}" for each in self.changes if each.kind != TARGET)
        return frozenset(f"{self.original.provenance.place} {each}" for each in (self.target_name(), *own))

    def shrunk(self, shrinking: Shrinking) -> Input:
        """First finds the least change that it takes, and then cuts the source down."""

        def holds(changes: list[Change]) -> bool:
            return shrinking.holds(dataclasses.replace(self, changes=tuple(changes)))

        least = shortest_sublist(self.changes, holds, shrinking.should_stop)
        return dataclasses.replace(self, changes=tuple(least))._as_file.shrunk(shrinking)

    def expectations(self, count: int = 1) -> list[Expectation]:
        return self._as_file.expectations(count)

    def neighbours(self) -> Iterable[KernelInput]:
        return self._as_file.neighbours()

    def contrasts(self) -> Iterable[Contrast]:
        return self._as_file.contrasts()


def _decoded(data: bytes) -> Variant:
    read = msgspec.msgpack.decode(data, type=_Body)
    if read.format != _FORMAT or not KINDS.issuperset(each.kind for each in read.changes):
        raise CorruptEntryError(f"a variant of format {read.format}, or with changes that need a newer ttfuzz")
    return Variant(read.original, read.changes)


def variant_from(body: bytes) -> Variant:
    try:
        return _decoded(inflate(body, _MOST_BODY_BYTES))
    except ValueError as error:
        raise CorruptEntryError(f"damaged variant: {error}") from None


def embedded_variant(text: str) -> Variant | None:
    """Returns None if the file has no readable VARIANT, or has been edited since it was written."""
    word = unsealed("VARIANT", text)
    try:
        return _decoded(unpack(word, _MOST_BODY_BYTES)) if word else None
    except (ValueError, CorruptEntryError):
        return None
