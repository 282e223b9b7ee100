"""What a build makes of an input that compiles, in figures."""

import re
import time
from typing import NamedTuple

from ttfuzz.compiler.binary.resources import resources_of
from ttfuzz.compiler.features import opcodes
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.store.records import Measures

_TRIES = 2  # the first may meet cold caches
_SECTIONS_WITHOUT_CODE = re.compile(r"\n\s*\.(section\s+\.debug|amdgpu_metadata)")


class Needs(NamedTuple):
    """What a kernel takes of its GPU."""

    shared_bytes: int
    registers: int
    spills: int
    instructions: int  # of PTX or AMDGCN


def _instructions(compilation: Compilation) -> int:
    return len(opcodes(_SECTIONS_WITHOUT_CODE.split(compilation.artefacts[Artefact.ASSEMBLY])[0]))


def needs_of(subject: Input) -> Needs | None:
    """Call it in a worker. Returns None if it does not compile."""
    compilation = collect(subject, Compilation({Artefact.ASSEMBLY, Artefact.BINARY}))
    if not (binary := compilation.artefacts.get(Artefact.BINARY)):
        return None
    return Needs(compilation.metadata.get("shared", 0), *resources_of(binary), _instructions(compilation))


def measure(subject: Input) -> Measures | None:
    """Call it in a worker. It compiles as far as PTX or AMDGCN."""
    seconds = []
    for _ in range(_TRIES):
        compilation = collect(subject, Compilation({Artefact.ASSEMBLY}, stops_early=True))
        seconds.append(time.process_time() - compilation.started)
        if Artefact.ASSEMBLY not in compilation.artefacts:
            return None
    return Measures(compilation.metadata.get("shared", 0), _instructions(compilation), round(min(seconds), 3))
