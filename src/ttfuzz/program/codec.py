"""Programs as bytes, and any bytes as a program."""

from collections.abc import Sequence

import msgspec

from ttfuzz.choices import ByteChoices
from ttfuzz.numerics.dtypes import ELEMENTS
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.generator import generate
from ttfuzz.program.languages import ops_of
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.records import Language

HARNESS = "kernel"
_ENCODER = msgspec.msgpack.Encoder()
_DECODER = msgspec.msgpack.Decoder(ProgramSpec)


def to_entry(spec: ProgramSpec) -> Entry:
    # A Triton program leaves out its language, so that stored entries keep their bytes and names.
    fields = msgspec.structs.astuple(spec)[:-1] if spec.language == Language.TRITON else spec
    return Entry(HARNESS, _ENCODER.encode(fields))


def from_entry(entry: Entry) -> ProgramSpec:
    if entry.harness != HARNESS:
        raise CorruptEntryError(f"an entry of the {entry.harness} harness, not a program")
    try:
        spec = _DECODER.decode(entry.body)
    except (ValueError, RecursionError) as error:
        raise CorruptEntryError(f"the entry holds no program: {error}") from None
    unknown = spec.ops - ops_of(spec.language).keys()
    unknown |= {value.type.dtype for value in spec.main.values()} - ELEMENTS.keys()
    if unknown:
        raise CorruptEntryError(f"the program uses {', '.join(sorted(unknown))} and needs a newer ttfuzz")
    return spec


def encode(spec: ProgramSpec) -> bytes:
    return to_entry(spec).to_bytes()


def decode(data: bytes, targets: Sequence[Capabilities]) -> ProgramSpec:
    """Never fails: bytes that are not an encoded program are read as the builder's choices."""
    try:
        return from_entry(Entry.from_bytes(data))
    except CorruptEntryError:
        return generate(ByteChoices(data), targets)
