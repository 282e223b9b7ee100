"""Mutation of LLVM IR that keeps it valid. Each mutator edits in place, and says whether it found something to edit."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ttfuzz.choices import Choices
from ttfuzz.ir.llvm.builder import FLAGS, Builder, draw_constant
from ttfuzz.ir.llvm.editing import LOCAL, TYPE, arguments, definition, editable, visible
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.ir.llvm.syntax import BINARY, FLOAT_OPS, INTEGER_OPS

_BINARY = re.compile(rf"(\s*{LOCAL} = )(\w+) (?:[a-z]+ )*?({TYPE}) ({LOCAL}|[-\w.+]+), (.*)")
#: Instructions that need no declaration, global or block, and whose operands may be any value of their type.
_SELF_CONTAINED = re.compile(
    r"(?!.*(?: phi | asm |!|#|@(?!llvm\.(?!nvvm|amdgcn)[a-z.]+\()|alloca|\bbr |\bret |switch|label))"
)
_SKELETON = """target triple = "{triple}"
define {convention} void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {{
entry:
  %lane = call i32 @llvm.{lane}.x()
  %source = getelementptr {type}, ptr addrspace(1) %in, i32 %lane
  %first = load {type}, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi {type} [ %first, %entry ], [ %value, %loop ]
  %value = freeze {type} %carried
  %destination = getelementptr {type}, ptr addrspace(1) %out, i32 %index
  store {type} %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %again = icmp slt i32 %next, {trips}
  br i1 %again, label %loop, label %exit
exit:
  ret void
}}
"""


class Spot(NamedTuple):
    function: Function
    block: list[str]
    line: int

    @property
    def text(self) -> str:
        return self.block[self.line]

    def visible(self) -> dict[str, str]:
        return visible(self.function, self.block, self.line)


def _spots(module: Module, wanted: Callable[[str], object]) -> list[Spot]:
    return [
        Spot(function, block, line)
        for function in module.functions.values()
        for block in function.blocks
        for line in range(1, len(block))
        if wanted(block[line])
    ]


@dataclass
class Mutation:
    module: Module
    choices: Choices
    donor: Module | None = None

    def spot(self, wanted: Callable[[str], object]) -> Spot | None:
        spots = _spots(self.module, wanted)
        return self.choices.pick(spots) if spots else None

    def redefine(self, through: Callable[[Builder, tuple[str, str]], tuple[str, str]]) -> bool:
        """Sends some number through new instructions on its way to all its users."""
        if not (spot := self.spot(lambda line: _number(line) and " phi " not in line)) or not (
            found := _number(spot.text)
        ):
            return False
        name, type = found
        builder = Builder(self.choices, spot.visible(), str(self.module))
        original = builder.fresh_name()
        result = builder.convert(through(builder, (type, original)), type)
        renamed = spot.text.replace(f"{name} =", f"{original} =", 1)
        spot.block[spot.line : spot.line + 1] = [
            renamed,
            *builder.lines,
            f"  {name} = bitcast {type} {result} to {type}",
        ]
        return True


def _number(line: str) -> tuple[str, str] | None:
    found = definition(line)
    return found if found and not found[1].startswith("ptr") else None


def _mentions(name: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(name)}(?![\w.$-])")


def change_operand(m: Mutation) -> bool:
    if not (
        spot := m.spot(lambda line: " phi " not in line and " asm " not in line and "%" in line.rpartition("=")[2])
    ):
        return False
    visible = spot.visible()
    used = [match for match in re.finditer(LOCAL, spot.text) if match[0] in visible]
    old = m.choices.pick(used) if used else None
    others = [name for name, type in visible.items() if old and type == visible[old[0]] and name != old[0]]
    if old and others:
        spot.block[spot.line] = spot.text[: old.start()] + m.choices.pick(others) + spot.text[old.end() :]
    return bool(others)


def change_binary(m: Mutation) -> bool:
    """Another opcode, other flags, or a constant as the second operand."""
    spot = m.spot(lambda line: (match := _BINARY.match(line)) and match[2] in BINARY)
    if not spot or not (match := _BINARY.match(spot.text)):
        return False
    start, opcode, type, left, right = match.groups()
    if m.choices.percent(40):
        opcode = m.choices.pick(FLOAT_OPS if opcode.startswith("f") else INTEGER_OPS)
    if m.choices.percent(50):
        right = draw_constant(m.choices, type)
    flags = m.choices.pick(("", *(f"{each} " for each in FLAGS.get(opcode, ()))))
    spot.block[spot.line] = f"{start}{opcode} {flags}{type} {left}, {right}"
    return True


def change_access(m: Mutation) -> bool:
    """Another alignment, and perhaps volatile."""
    if not (spot := m.spot(lambda line: re.search(r" (load|store) (?!atomic).*, align \d", line))):
        return False
    text = re.sub(r"align \d+", f"align {1 << m.choices.below(6)}", spot.text)
    spot.block[spot.line] = re.sub(
        r" (load|store) (volatile )?", r" \1 " + "volatile " * m.choices.percent(30), text, count=1
    )
    return True


def insert_operation(m: Mutation) -> bool:
    return m.redefine(lambda builder, value: builder.compute(value))


def change_width(m: Mutation) -> bool:
    """Computes in another integer width, float type or vector length."""

    def detour(builder: Builder, value: tuple[str, str]) -> tuple[str, str]:
        type = builder.draw_type()
        value = type, builder.convert(value, type)
        for _ in range(m.choices.pick((1, 1, 2, 3))):
            value = builder.compute(value)
        return value

    return m.redefine(detour)


def splice(m: Mutation) -> bool:
    """Copies a run of the donor's instructions, with this function's values for what they use."""
    if not (sources := _spots(m.donor or m.module, lambda line: _number(line) and _SELF_CONTAINED.match(line))):
        return False
    source = m.choices.pick(sources)
    types = dict(filter(None, (definition(line) for block in source.function.blocks for line in block)))
    types |= arguments(source.function)

    def copy(builder: Builder, value: tuple[str, str]) -> tuple[str, str]:
        names: dict[str, str] = {}
        for line in source.block[source.line : source.line + 1 + m.choices.below(8)]:
            found, instruction = _number(line), line.partition(" = ")[2]
            operands = re.findall(LOCAL, instruction)
            if not (found and _SELF_CONTAINED.match(line) and all(name in types for name in operands)):
                break
            for name in operands:
                if name not in names:
                    is_first_number = not names and not types[name].startswith("ptr")
                    names[name] = (
                        builder.convert(value, types[name]) if is_first_number else builder.operand(types[name])
                    )
            value = builder.emit(found[1], re.sub(LOCAL, lambda match: names[match[0]], instruction))
            names[found[0]] = value[1]
        return value

    return m.redefine(copy)


def delete(m: Mutation) -> bool:
    """Users take another value of the type. Whatever only the deleted line used goes too."""
    if not (
        spot := m.spot(
            lambda line: " phi " not in line and (definition(line) or re.match(r"\s*(store|(tail )?call void) ", line))
        )
    ):
        return False
    if found := definition(spot.text):
        others = [name for name, type in spot.visible().items() if type == found[1]]
        if not others:
            return False
        stand_in, pattern = m.choices.pick(others), _mentions(found[0])
        for block in spot.function.blocks:
            block[:] = [pattern.sub(stand_in, line) for line in block]
    del spot.block[spot.line]
    _drop_unused(spot.function)
    return True


def _drop_unused(function: Function) -> None:
    def operands(line: str) -> list[str]:
        return re.findall(LOCAL, line.partition(" = ")[2] or line)

    while True:
        used = {name for block in function.blocks for line in block for name in operands(line)}
        unused = {
            line
            for block in function.blocks
            for line in block
            if (found := definition(line)) and found[0] not in used and not re.search("atomicrmw|volatile| asm ", line)
        }
        if not unused:
            return
        for block in function.blocks:
            block[:] = [line for line in block if line not in unused]


Mutator = Callable[[Mutation], bool]
MUTATORS: dict[Mutator, int] = {
    change_operand: 3,
    change_binary: 3,
    change_access: 1,
    insert_operation: 4,
    change_width: 6,
    splice: 1,
    delete: 5,
}


def mutate(module: Module, choices: Choices, donor: Module | None = None) -> None:
    mutation = Mutation(module, choices, donor)
    wanted = choices.pick((1, 1, 2, 3)) - bool(donor and splice(mutation))
    for _ in range(20):
        if wanted > 0:
            wanted -= choices.weighted(list(MUTATORS), list(MUTATORS.values()))(mutation)


def skeleton(choices: Choices, backend: str) -> Module:
    """A kernel that copies values of some type in a loop."""
    is_cuda = backend == "cuda"
    text = _SKELETON.format(
        triple="nvptx64-nvidia-cuda" if is_cuda else "amdgcn-amd-amdhsa",
        convention="ptx_kernel" if is_cuda else "amdgpu_kernel",
        lane="nvvm.read.ptx.sreg.tid" if is_cuda else "amdgcn.workitem.id",
        type=Builder(choices, {}, "").draw_type(),
        trips=choices.pick(("1", "1", "2", "%count")),
    )
    return editable(text)
