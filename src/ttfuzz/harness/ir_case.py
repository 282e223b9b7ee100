"""The input of the `passes` and `llvm` harnesses, as an entry and as a file."""

import re
import zlib

import msgspec

from ttfuzz.compiler.targets import Target
from ttfuzz.ir.mlir_parser import MOST_BYTES
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.errors import InputError

Options = tuple[tuple[str, int], ...]


class IrCase(msgspec.Struct, frozen=True, array_like=True):
    text: str
    target: str
    passes: tuple[str, ...] | None = None  # None for the stock pipeline from the module's stage
    options: Options = ()  # for TTIR, which does not say its own `num_warps`
    origin: str | None = None  # gives the launch of the kernel that it came from; see `program.launch`

    def to_entry(self, harness: str) -> Entry:
        return Entry(harness, zlib.compress(msgspec.msgpack.encode(self), 1))

    @staticmethod
    def from_entry(entry: Entry, harness: str) -> "IrCase":
        if entry.harness != harness:
            raise CorruptEntryError(f"an entry of the {entry.harness} harness")
        try:
            case = msgspec.msgpack.decode(zlib.decompressobj().decompress(entry.body, 2 * MOST_BYTES), type=IrCase)
            Target.parse(case.target)
        except (zlib.error, ValueError, InputError) as error:
            raise CorruptEntryError(f"the entry holds no module: {error}") from None
        return case

    def as_file(self, comment: str, text: str) -> str:
        """With all that it needs besides the module, in comments that `ttfuzz run` reads."""
        lines = [f"TARGET: {self.target}"]
        lines += [f"OPTIONS: {' '.join(f'{name}={value}' for name, value in self.options)}"] * bool(self.options)
        lines += [f"PASSES: {','.join(self.passes)}"] if self.passes is not None else []
        origin = f"{comment} ORIGIN: {self.origin}\n" if self.origin else ""
        return "".join(f"{comment} {line}\n" for line in lines) + text.rstrip() + "\n" + origin


def header_field(text: str, name: str) -> str | None:
    match = re.search(rf"^[ \t]*+(?://|;) {name}:(.*)", text, re.MULTILINE)
    return match[1].strip() if match else None


def header_options(text: str) -> Options:
    return tuple(
        (name, int(value)) for name, value in re.findall(r"(\w+)=(\d{1,6})\b", header_field(text, "OPTIONS") or "")
    )
