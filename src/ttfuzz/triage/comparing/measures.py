"""What a build makes of an input that compiles, in figures."""

import re
import time

from ttfuzz.compiler.features import opcodes
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.store.records import Measures

_TRIES = 2  # the first may meet cold caches
_SECTIONS_WITHOUT_CODE = re.compile(r"\n\s*\.(section\s+\.debug|amdgpu_metadata)")


def measure(subject: Input) -> Measures | None:
    """Call it in a worker. It compiles as far as PTX or AMDGCN."""
    seconds = []
    for _ in range(_TRIES):
        compilation = collect(subject, Compilation({Artefact.ASSEMBLY}, stops_early=True))
        seconds.append(time.process_time() - compilation.started)
        if Artefact.ASSEMBLY not in compilation.artefacts:
            return None
    instructions = len(opcodes(_SECTIONS_WITHOUT_CODE.split(compilation.artefacts[Artefact.ASSEMBLY])[0]))
    return Measures(compilation.metadata.get("shared", 0), instructions, round(min(seconds), 3))
