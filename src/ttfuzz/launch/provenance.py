"""The line of a kernel file that says whose kernel it is, and what a campaign has changed."""

import ast
import linecache
import os
import re
from pathlib import Path

import msgspec

_LINE = re.compile(r"(?m)^PROVENANCE = (.*)")
_MOST_QUOTED = 100

TEXTBOOK = "ttfuzz's textbook"  # stands for the file of a parent that ships with ttfuzz


class Provenance(msgspec.Struct, frozen=True, omit_defaults=True):
    kernel: str  # its name in the user's file
    file: str
    line: int  # 0 for a kernel that is not a user's
    is_tuned: bool = False  # whether an autotuner chooses between its launches
    changes: tuple[str, ...] | None = None  # None unless it is a variant

    @property
    def place(self) -> str:
        return f"{self.kernel} at {self.file}:{self.line}" if self.line else f"{self.kernel} in {self.file}"

    @property
    def sentence(self) -> str:
        if self.changes:
            return f"{self.place}, with {'; '.join(self.changes)}"
        return f"{self.place}, unchanged" if self.line else self.place

    def assignment(self) -> str:
        return f"PROVENANCE = {msgspec.to_builtins(self)!a}"


def short_name(path: Path) -> str:
    """Names a user's file from the working folder, if it lies there."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (links stay as the user knows them)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def quoted_line(file: str, line: int) -> str:
    code = linecache.getline(file, line).strip()
    quoted = f", `{code[:_MOST_QUOTED]}{'...' if code[_MOST_QUOTED:] else ''}`" if code else ""
    return f"line {line} of {short_name(Path(file))}{quoted}"


def provenance_in(kernel_text: str) -> Provenance | None:
    try:
        return msgspec.convert(ast.literal_eval(match[1]), Provenance) if (match := _LINE.search(kernel_text)) else None
    except (SyntaxError, ValueError, TypeError):
        return None
