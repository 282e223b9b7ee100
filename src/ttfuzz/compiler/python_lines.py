"""Coverage of some lines of Triton's own Python."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from triton.compiler.code_generator import CodeGenerator

from ttfuzz.compiler.versions import triton_folder

_Trace = Callable[[FrameType, str, Any], Any]


class LineWatch:
    """The lines of a `@jit` function never run as Python, so they count when the front end visits them."""

    def __init__(self, numbers: Mapping[str, Mapping[int, int]], notify: Callable[[int], None]) -> None:
        """`notify` gets the number that a line has there, by its file in Triton's package."""
        self._by_path = {(triton_folder() / module).resolve(): lines for module, lines in numbers.items()}
        self._by_name: dict[str, Mapping[int, int]] = {}
        self._notify = notify

    def _lines_in(self, file: str) -> Mapping[int, int]:
        if file not in self._by_name:
            self._by_name[file] = self._by_path.get(Path(file).resolve(), {})
        return self._by_name[file]

    def _reach(self, file: str, line: int) -> None:
        if (number := self._lines_in(file).get(line)) is not None:
            self._notify(number)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> _Trace | None:
        if frame.f_code is CodeGenerator.visit.__code__:
            generator, node = frame.f_locals["self"], frame.f_locals["node"]
            if hasattr(node, "lineno"):
                self._reach(generator.file_name, generator.begin_line + node.lineno)
        return self._on_line if self._lines_in(frame.f_code.co_filename) else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> _Trace:
        if event == "line":
            self._reach(frame.f_code.co_filename, frame.f_lineno)
        return self._on_line

    @contextmanager
    def watching(self) -> Iterator[None]:
        usual = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(usual)
