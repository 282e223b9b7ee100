"""Assembles the few x86-64 routines that ttfuzz writes into a process."""

from iced_x86 import BlockEncoder, Code, Instruction, MemoryOperand, Register

#: A label, or iced-x86's name of an instruction's form and then its operands: registers, labels, numbers or memory.
Line = str | tuple[str | int | MemoryOperand, ...]


def at(register: str, offset: int = 0) -> MemoryOperand:
    return MemoryOperand(getattr(Register, register.upper()), displ=offset, displ_size=int(offset != 0))


def _instruction(form: str, operands: list[str | int | MemoryOperand], labels: dict[str, int]) -> Instruction:
    code = getattr(Code, form)
    if "_REL" in form:
        return Instruction.create_branch(code, labels[str(operands[0])])
    number = "u64" if form.endswith("IMM64") else "i32"
    kinds = [{str: "reg", int: number, MemoryOperand: "mem"}[type(each)] for each in operands]
    values = [getattr(Register, each.upper()) if isinstance(each, str) else each for each in operands]
    return getattr(Instruction, "_".join(["create", *kinds]))(code, *values)


def assemble(*lines: Line) -> bytes:
    """The code runs at any address."""
    encoder = BlockEncoder(64)
    labels = {line: number + 1 for number, line in enumerate(lines, 1) if isinstance(line, str)}
    for number, line in enumerate(lines, 1):
        if not isinstance(line, str):
            instruction = _instruction(str(line[0]), list(line[1:]), labels)
            instruction.ip = number  # by which the encoder finds a branch's target
            encoder.add(instruction)
    return encoder.encode(0)
