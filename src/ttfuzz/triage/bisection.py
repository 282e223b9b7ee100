"""Runs one input under several Tritons: releases from the package index, or the interpreters of source builds."""

import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from msgspec import Struct
from packaging.version import VERSION_PATTERN, Version

from ttfuzz.compiler.versions import triton_version
from ttfuzz.isolation.child import Child
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import cache_folder, partial_name
from ttfuzz.store.records import PARSE, Verdict

_RELEASE = re.compile(rf"(?=\d+\.\d){VERSION_PATTERN}", re.VERBOSE)
#: Its own packages come first, so that it keeps its Triton and borrows only what it lacks.
_BOOTSTRAP = "import sys; sys.path += {paths!r}; from ttfuzz.cli.main import main; main()"
UNKNOWN = "UNKNOWN"  # this Triton could not be asked, or cannot read the input


@dataclass(frozen=True)
class Build:
    name: str
    python: str
    packages: Path | None = None  # goes before the interpreter's own


class Cell(Struct, frozen=True):
    triton: str
    target: str | None
    outcome: str
    detail: str
    signature: str | None = None

    @property
    def fails(self) -> bool:
        return self.outcome not in (Verdict.OK, Verdict.REJECTED, UNKNOWN)


def check_name(name: str) -> None:
    if not _RELEASE.fullmatch(name) and not (Path(name).is_file() and os.access(name, os.X_OK)):
        raise InputError(f"--triton takes releases such as 3.9.0 and paths of Python interpreters, not {name!r}")


def in_order(names: Sequence[str]) -> list[str]:
    """Sorts releases from old to new. Interpreters stay where they were named."""
    releases = iter(sorted(filter(_RELEASE.fullmatch, names), key=Version))
    return [next(releases) if _RELEASE.fullmatch(name) else name for name in names]


def prepare(name: str, notify: Callable[[str], None]) -> Build:
    if not _RELEASE.fullmatch(name):
        return Build(name, str(Path(name).absolute()))
    if name == triton_version():
        return Build(name, sys.executable)
    packages = cache_folder() / "releases" / f"triton-{name}-{sys.implementation.cache_tag}"
    if not packages.exists():
        notify(f"installing Triton {name} in {packages} (first use only)")
        partial = partial_name(packages)
        command = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:", "--target", str(partial)]
        try:
            if (run := Child([*command, f"triton=={name}"]).wait()).code:
                raise InputError(f"cannot install Triton {name}: {run.last_words()}")
            if not packages.exists():
                partial.rename(packages)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return Build(name, sys.executable, packages)


def run_under(build: Build, path: Path, target: str | None, flags: Sequence[str]) -> Cell:
    bootstrap = _BOOTSTRAP.format(paths=[str(Path(__file__).parents[2]), *filter(None, sys.path)])
    arguments = ["run", "--json", *flags, *(["--target", target] if target else []), "--", str(path)]
    if build.python != sys.executable and Child([build.python, "-P", "-c", "import triton"]).wait().code:
        raise InputError(f"{build.name} cannot import Triton")
    environment = {"PYTHONPATH": str(build.packages)} if build.packages else {}
    run = Child([build.python, "-P", "-c", bootstrap, *arguments], environment=environment).wait()
    if not (rows := [json.loads(line) for line in run.stdout.splitlines() if line.startswith(b"{")]):
        return Cell(build.name, target, UNKNOWN, run.last_words())
    row = next((row for row in rows if row["signature"]), rows[-1])
    is_unread = row["outcome"] == Verdict.REJECTED and row["stage"] == PARSE and "parser" not in path.name
    detail = row["message"] if not row["signature"] else f"{row['pass'] or row['stage']}: {row['message']}"
    return Cell(build.name, target or row["target"], UNKNOWN if is_unread else row["outcome"], detail, row["signature"])


def history_of(cells: Sequence[Cell]) -> str:
    """Sums up one target's cells, which come oldest first."""
    known = [cell for cell in cells if cell.outcome != UNKNOWN]
    if not any(cell.fails for cell in known):
        return "not affected" if known else "unknown"
    events = [f"present in {known[0].triton}"] if known[0].fails else []
    for before, cell in pairwise(known):
        if cell.fails != before.fails:
            refused = " (by refusing the input)" if cell.outcome == Verdict.REJECTED else ""
            events.append(f"came in with {cell.triton}" if cell.fails else f"fixed in {cell.triton}{refused}")
    if known[-1].fails and len(known) > 1:
        events.append(f"still in {known[-1].triton}")
    return ", ".join(events)
