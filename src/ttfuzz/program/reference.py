"""Runs a program on the CPU and gives each output element its allowed values."""

import itertools
from contextlib import suppress

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.buffers import ReturnedError
from ttfuzz.program.languages import meaning_in
from ttfuzz.program.spec import Buffer, ProgramSpec
from ttfuzz.program.step import Evaluator, UndecidedError


def evaluate(spec: ProgramSpec) -> dict[str, Allowed]:
    """Returns the final contents of each written buffer. Raises UnsoundProgramError for a program that has none."""
    evaluator = Evaluator(spec, meaning_in(spec.language))
    decided = True
    try:
        with np.errstate(all="ignore"):
            for program_ids in itertools.product(*map(range, spec.grid)):
                with suppress(ReturnedError):
                    evaluator.run(spec.main, (), program_ids)
    except UndecidedError:
        decided = False
    buffers = {name: param for name, param in spec.params.items() if isinstance(param, Buffer)}
    outputs = (name for name, buffer in buffers.items() if buffer.written and not buffer.alias_of)
    return {name: evaluator.memories[name].content.judged_only(decided) for name in outputs}
