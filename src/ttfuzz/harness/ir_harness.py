"""What the `passes` and `llvm` harnesses share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ttfuzz.harness.base import Harness, KernelFeed
from ttfuzz.harness.ir_case import IrCase
from ttfuzz.harness.job import CompilerError
from ttfuzz.harness.lowering import Lowering
from ttfuzz.ir.extract import decode_text
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Verdict


@contextmanager
def one_kernel_expected() -> Iterator[None]:
    """Triton's Python code fails in its own ways on a module that is not exactly one kernel."""
    try:
        yield
    except (AssertionError, IndexError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "Could not find kernel" not in str(error):
            raise
        raise CompilerError("Triton's backend needs a module with exactly one kernel", Verdict.REJECTED) from error


class IrHarness(Harness[IrCase]):
    def __init__(
        self, targets: Sequence[str], kernels: KernelFeed = lambda: None, profile: Profile | None = None
    ) -> None:
        super().__init__(targets, kernels, profile)
        self.lowering = Lowering(targets, kernels, profile)

    @abstractmethod
    def _cases_in(self, text: str) -> list[IrCase]: ...

    def _decode(self, data: bytes) -> IrCase:
        """Bytes that are no entry are the text of a file."""
        try:
            return IrCase.from_entry(Entry.from_bytes(data), self.name)
        except InputError:
            text = decode_text(data)
        try:
            return self._cases_in(text)[0]
        except (InputError, IndexError):
            return IrCase(text, self.targets[0])

    def encode(self, case: IrCase) -> bytes:
        return case.to_entry(self.name).to_bytes()

    def check(self, entry: Entry) -> None:
        IrCase.from_entry(entry, self.name)

    def canonical(self, data: bytes) -> Entry:
        return self.decode(data).to_entry(self.name)

    def close(self) -> None:
        self.lowering.close()
