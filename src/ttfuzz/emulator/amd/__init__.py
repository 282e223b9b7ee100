"""AMD's instructions, after the CDNA and RDNA ISA manuals: the AMDGCN intrinsics, and a little inline assembly."""

import re
from collections.abc import Callable
from functools import partial

import numpy as np

from ttfuzz.emulator.amd import access, arithmetic, matrices, tdm, wave
from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.llvm.inline_operands import Operands
from ttfuzz.emulator.machine import Machine, Table
from ttfuzz.emulator.values import Value
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Instruction

_AMDGCN = {**access.AMDGCN, **arithmetic.AMDGCN, **matrices.AMDGCN, **tdm.AMDGCN, **wave.AMDGCN}
INTRINSICS = {rf"llvm\.amdgcn\.(?:{name})": meaning for name, meaning in _AMDGCN.items()}
#: An instruction's function of its sources.
ASSEMBLY: Table[Callable[..., Value]] = Table(
    {
        "v_mov_b32": lambda value: value,
        "v_and_b32": np.bitwise_and,
        "v_or_b32": np.bitwise_or,
        "v_xor_b32": np.bitwise_xor,
    }
)
_IDLE = re.compile(r"s_waitcnt lgkmcnt\(\d+\)|s_nop \d+|")


def inline_assembly(instruction: Instruction) -> Callable[..., Value]:
    given = Operands(instruction)
    lines = (line.partition(";")[0].strip() for line in given.text.splitlines())
    statements = [line.replace(",", " ").split() for line in lines if not _IDLE.fullmatch(line)]
    steps = [(ASSEMBLY.find(opcode)[1], operands) for opcode, *operands in statements]
    return partial(_run, given, steps, "s_waitcnt" in given.text)


def _run(
    operands: Operands,
    steps: list[tuple[Callable[..., Value], list[str]]],
    waits_for_lds: bool,
    machine: Machine,
    *values: Value,
) -> Value:
    if waits_for_lds:
        machine.clocks.complete(Agent.SELF_FENCED, machine.threads.active_warps())
    registers = operands.registers(values)
    for meaning, (target, *sources) in steps:
        if not registers.keys() >= set(sources):
            raise UnjudgedError("inline assembly with an operand that is no register")
        registers[target] = meaning(*(registers[each] for each in sources))
    return operands.results(registers, machine.device.chance.fill)
