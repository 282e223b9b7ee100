"""What MLIR and LLVM IR have in common as inputs: a module, a target and a schedule."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self

import msgspec

from ttfuzz.compiler.targets import Target
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs.roles import Launchable, Liftable, Reportable
from ttfuzz.ir.mlir_parser import MOST_BYTES
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.packing import inflate
from ttfuzz.store.records import Cause, Outcome, Verdict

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
            case = msgspec.msgpack.decode(inflate(entry.body, 2 * MOST_BYTES), type=IrCase)
            Target.parse(case.target)
        except (ValueError, InputError) as error:
            raise CorruptEntryError(f"the entry holds no module: {error}") from None
        return case

    def as_file(self, comment: str, text: str) -> str:
        """Adds all that it needs besides the module, in comments that `ttfuzz run` reads."""
        lines = [f"TARGET: {self.target}"]
        if self.options:
            lines.append(f"OPTIONS: {' '.join(f'{name}={value}' for name, value in self.options)}")
        if self.passes is not None:
            lines.append(f"PASSES: {','.join(self.passes)}")
        origin = f"{comment} ORIGIN: {self.origin}\n" if self.origin else ""
        return "".join(f"{comment} {line}\n" for line in lines) + text.rstrip() + "\n" + origin


def header_field(text: str, name: str) -> str | None:
    match = re.search(rf"^[ \t]*+(?://|;) {name}:(.*)", text, re.MULTILINE)
    return match[1].strip() if match else None


def header_options(text: str) -> Options:
    return tuple(
        (name, int(value)) for name, value in re.findall(r"(\w+)=(\d{1,6})\b", header_field(text, "OPTIONS") or "")
    )


@contextmanager
def one_kernel_expected() -> Iterator[None]:
    """Triton's Python code fails in its own ways on a module that is not exactly one kernel."""
    try:
        yield
    except (AssertionError, IndexError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "Could not find kernel" not in str(error):
            raise
        raise CompilerError("Triton's backend needs a module with exactly one kernel", Verdict.REJECTED) from error


@dataclass(frozen=True)
class IrInput(Input, Launchable, Reportable, Liftable):
    case: IrCase

    def changed(self, **fields: Any) -> Self:
        return replace(self, case=msgspec.structs.replace(self.case, **fields))

    def entry(self) -> Entry:
        return self.case.to_entry(self.harness)

    def target_name(self) -> str | None:
        return self.case.target

    def overridden(self, target: str | None, passes: tuple[str, ...] | None = None) -> Input:
        return self.changed(target=target or self.case.target, passes=passes or self.case.passes)

    def options(self) -> dict[str, Any]:
        return dict(self.case.options)

    def origin(self) -> str | None:
        return self.case.origin

    def is_fair(self, outcome: Outcome) -> bool:
        return outcome.cause != Cause.DIAGNOSTIC
