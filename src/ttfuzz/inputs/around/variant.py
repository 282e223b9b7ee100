"""A user's kernel with a few changes, as an input."""

import base64
import binascii
import dataclasses
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from ttfuzz.execution.input import Input, Shrinking, Variation
from ttfuzz.inputs.around.changes import KINDS, TARGET, Change, Draft
from ttfuzz.inputs.around.original import Original
from ttfuzz.inputs.kernel import KernelFile, KernelInput
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.program.kernel_file import digest_of
from ttfuzz.program.provenance import Provenance
from ttfuzz.shrink.reducer import shortest_sublist
from ttfuzz.store.entry import CorruptEntryError, Entry, content_name
from ttfuzz.store.records import VARIANT

_VARIANT_LINE = re.compile(r'^VARIANT = "(\w+):([\w=-]+)"[ \t\r]*$', re.MULTILINE)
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

    def entry(self) -> Entry:
        return Entry(VARIANT, zlib.compress(msgspec.msgpack.encode(_Body(_FORMAT, self.original, self.changes)), 1))

    def file(self) -> tuple[str, bytes]:
        packed = base64.urlsafe_b64encode(self.entry().body).decode()
        return "kernel.py", f'{self.text}VARIANT = "{digest_of(self.text)}:{packed}"\n'.encode()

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

    def variations(self) -> Iterable[Variation]:
        return self._as_file.variations()


def variant_from(body: bytes) -> Variant:
    try:
        read = msgspec.msgpack.decode(zlib.decompressobj().decompress(body, _MOST_BODY_BYTES), type=_Body)
    except (zlib.error, ValueError) as error:
        raise CorruptEntryError(f"damaged variant: {error}") from None
    if read.format != _FORMAT or not KINDS.issuperset(each.kind for each in read.changes):
        raise CorruptEntryError(f"a variant of format {read.format}, or with changes that need a newer ttfuzz")
    return Variant(read.original, read.changes)


def embedded_variant(text: str) -> Variant | None:
    """Returns None if the file has no readable VARIANT, or has been edited since it was written."""
    match = _VARIANT_LINE.search(text)
    if not match or match[1] != digest_of(text[: match.start()] + text[match.end() :]):
        return None
    try:
        return variant_from(base64.urlsafe_b64decode(match[2]))
    except (binascii.Error, CorruptEntryError):
        return None
