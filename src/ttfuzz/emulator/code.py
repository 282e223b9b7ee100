"""Turns a module's blocks into steps that are ready to run."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ttfuzz.emulator import amd, nvidia
from ttfuzz.emulator.amd.arithmetic import may_overflow_fp16, under_the_mode
from ttfuzz.emulator.llvm import intrinsics
from ttfuzz.emulator.llvm.block_order import block_order
from ttfuzz.emulator.llvm.instructions import EFFECTS, PURE
from ttfuzz.emulator.llvm.poison import Breach, breaches_of, with_poison
from ttfuzz.emulator.machine import Call, Machine, Table
from ttfuzz.emulator.values import Value
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.ir.llvm.syntax import Instruction

MACHINE = "machine"  # the operand through which a step gets it
#: Inline assembly that starts with this and a number hands its operands to the device, on any target.
WATCHPOINT = "watchpoint "
INTRINSICS = Table(intrinsics.INTRINSICS, nvidia.INTRINSICS, amd.INTRINSICS, suffix=intrinsics.TYPE_SUFFIXES)
_STEPS_OF_AN_EFFECT = 12


class Step(NamedTuple):
    name: str | None
    function: Callable[..., Value] | None  # None for a call to a function of the module
    operands: tuple[str, ...]
    instruction: Instruction


class Edge(NamedTuple):
    target: int
    moves: list[tuple[str, str]]  # the name and the operand of each phi


class Block(NamedTuple):
    steps: list[Step]
    end: Instruction
    edges: list[Edge]  # one for each of the end's labels
    cost: int
    last_uses: list[tuple[str, ...]]  # for each step, the values that nothing needs after it


def _watchpoint(number: int, machine: Machine, values: Value, indices: Value) -> Value:
    threads = machine.threads
    if machine.device.on_watchpoint:
        active_indices = threads.spread(indices)[threads.mask]
        machine.device.on_watchpoint(number, threads.spread(values)[threads.mask], active_indices)
    return indices


def _pure_with_poison(
    instruction: Instruction, breaches: list[Breach], function: Callable[..., Value], machine: Machine, *operands: Value
) -> Value:
    return with_poison(instruction, breaches, function(*operands), machine, *operands)


def _effect_with_poison(
    instruction: Instruction, breaches: list[Breach], effect: Callable[..., Value], machine: Machine, *operands: Value
) -> Value:
    return with_poison(instruction, breaches, effect(machine, *operands), machine)


class Code:
    def __init__(self, function: Function, module: Module, is_amd: bool, makes_poison: bool) -> None:
        self._makes_poison, self._has_a_mode = makes_poison, is_amd and "llvm.amdgcn.s.setreg" in module.text
        self.function, self._module, self._vendor = function, module, amd if is_amd else nvidia
        self._ends = {label: function.parse(lines[-1]) for label, lines in function.by_label.items()}
        self._order = block_order({label: end.labels for label, end in self._ends.items()})
        self._ranks = {each: rank for rank, each in enumerate(self._order)}
        self._blocks: dict[int, Block] = {}
        self._phis: dict[str, list[Instruction]] = {}

    def block(self, rank: int) -> Block:
        if rank not in self._blocks:
            label, goes_round = self._order[rank]
            if goes_round:
                return Block([], Instruction("br"), [Edge(self._ranks[label, False], [])], 0, [])
            lines, end = self.function.by_label[label][len(self._phis_of(label)) : -1], self._ends[label]
            steps = [self._step(self.function.parse(line)) for line in lines]
            cost = 2 + sum(
                1 if step.instruction.opcode in PURE or not step.function else _STEPS_OF_AN_EFFECT for step in steps
            )
            edges = [self._edge(label, each) for each in end.labels]
            self._blocks[rank] = Block(steps, end, edges, cost, self._last_uses(steps))
        return self._blocks[rank]

    def _last_uses(self, steps: list[Step]) -> list[tuple[str, ...]]:
        """Dropping values early keeps the others in the CPU's caches."""
        mentions = {step.name: 1 for step in steps if step.name}
        last_uses = []
        for step in steps:
            dead: tuple[str, ...] = ()
            for name in step.operands:
                if name in mentions:
                    mentions[name] += 1
                    dead += (name,) if self.function.is_only_in(name, mentions[name]) else ()
            last_uses.append(dead)
        return last_uses

    def _phis_of(self, label: str) -> list[Instruction]:
        if label not in self._phis:
            self._phis[label] = [
                self.function.parse(line) for line in self.function.by_label[label] if " = phi " in line
            ]
        return self._phis[label]

    def _edge(self, source: str, target: str) -> Edge:
        moves = [(phi.name or "", phi.operands[phi.labels.index(source)].key) for phi in self._phis_of(target)]
        rank = self._ranks[target, False]
        return Edge(self._ranks.get((target, True), rank) if rank <= self._ranks[source, False] else rank, moves)

    def _step(self, instruction: Instruction) -> Step:
        step = self._plain_step(instruction)
        if not (self._has_a_mode and (function := step.function) and may_overflow_fp16(instruction)):
            return step
        if step.operands[0] == MACHINE:
            return step._replace(function=partial(under_the_mode, instruction, function))
        moded = partial(under_the_mode, instruction, lambda machine, *operands: function(*operands))
        return step._replace(function=moded, operands=(MACHINE, *step.operands))

    def _plain_step(self, instruction: Instruction) -> Step:
        name = instruction.name
        opcode = instruction.opcode
        operands = tuple([each.key for each in instruction.operands])
        breaches = breaches_of(instruction) if self._makes_poison else []
        if opcode in PURE and breaches:
            checked = partial(_pure_with_poison, instruction, breaches, PURE[opcode](instruction))
            return Step(name, checked, (MACHINE, *operands), instruction)
        if opcode in PURE:
            return Step(name, PURE[opcode](instruction), operands, instruction)
        if instruction.constraints is None and instruction.callee in self._module.functions:
            return Step(name, None, operands, instruction)
        effect = self._effect(instruction)
        effect = partial(_effect_with_poison, instruction, breaches, effect) if breaches else effect
        return Step(name, effect, (MACHINE, *operands), instruction)

    def _effect(self, instruction: Instruction) -> Callable[..., Value]:
        if instruction.opcode in EFFECTS:
            return partial(EFFECTS[instruction.opcode], instruction)
        if instruction.opcode != "call":
            raise UnjudgedError(f"the instruction {instruction.opcode}")
        if instruction.constraints is None:
            form, meaning = INTRINSICS.find(instruction.callee[1:])
            return lambda machine, *operands: meaning(Call(machine, form, instruction, self.function), *operands)
        if instruction.callee.startswith(WATCHPOINT):
            return partial(_watchpoint, int(instruction.callee.removeprefix(WATCHPOINT)))
        return self._vendor.inline_assembly(instruction)
