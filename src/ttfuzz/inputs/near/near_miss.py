"""A near miss as an input."""

import zlib
from dataclasses import dataclass, field

from msgspec.structs import replace

from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.near.parents import table_in, with_launch
from ttfuzz.launch.arguments import Launch, Number
from ttfuzz.program.launch import launch_from
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.packing import inflate
from ttfuzz.store.records import NEAR

#: For the integers that a launch leaves free. The first is what is invented, and the others make loops short or empty.
SCALARS = (3, 1, -2)
_MOST_BODY_BYTES = 2**24


@dataclass(frozen=True)
class NearMiss(KernelFile):
    """Its provenance lists its edits, so the oracles screen it as they do a variant."""

    has_other_launch: bool = field(default=False, kw_only=True, compare=False)
    harness = NEAR

    def entry(self) -> Entry:
        return Entry(NEAR, zlib.compress(self.file()[1], 1))

    def traits(self) -> frozenset[str]:
        """Steering thus avoids a pair of parent and edit that only repeats known bugs."""
        if not (provenance := self.provenance()):
            return frozenset()
        return frozenset(f"{self.target_name()} {provenance.place} {each}" for each in provenance.changes or ())

    def _launch(self) -> Launch:
        return launch_from(self.origin()) or Launch((1 + ("program_id" in self.text), 1, 1), {}, {})

    def free_scalars(self) -> dict[str, str]:
        """Gives their types by name."""
        given, signature = self._launch().args, table_in(self.text, "SIGNATURE")
        return {name: type for name, type in signature.items() if type in ("i32", "i64") and name not in given}

    def launched_with(self, scalar: int) -> "NearMiss":
        if scalar == SCALARS[0]:
            return self
        launch, scalars = self._launch(), {name: Number(type, scalar) for name, type in self.free_scalars().items()}
        return NearMiss(with_launch(self.text, replace(launch, args=launch.args | scalars)), has_other_launch=True)


def near_miss_from(body: bytes) -> NearMiss:
    try:
        return NearMiss(inflate(body, _MOST_BODY_BYTES).decode())
    except ValueError as error:
        raise CorruptEntryError(f"damaged near miss: {error}") from None
