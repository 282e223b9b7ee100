"""What the harnesses for MLIR and for LLVM IR have in common."""

from abc import abstractmethod
from typing import TypeVar

from ttfuzz.inputs.ir_case import IrCase, IrInput
from ttfuzz.inputs.kinds.kind import InputKind
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.text import decode_text

AnInput = TypeVar("AnInput", bound=IrInput)


class IrKind(InputKind[AnInput]):
    @abstractmethod
    def cases_in(self, text: str) -> list[IrCase]: ...

    @abstractmethod
    def of(self, case: IrCase) -> AnInput: ...

    def from_body(self, body: bytes) -> AnInput:
        return self.of(IrCase.from_entry(Entry(self.name, body), self.name))

    def from_bytes(self, data: bytes) -> AnInput:
        text = decode_text(data)
        try:
            return self.of(self.cases_in(text)[0])
        except (InputError, IndexError):
            return self.of(IrCase(text, self.targets[0]))
