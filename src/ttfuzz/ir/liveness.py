"""Finds the ops of a module that no pass may drop, since what it writes or returns depends on them."""

import re
from collections import Counter

from ttfuzz.ir.mlir import Block, Operation, Value

_EFFECT = re.compile(r"tt\.(store|descriptor_(store|reduce|scatter)|atomic_\w+|print|return)$")
_MAY_HAVE_EFFECT = re.compile(r"(?!arith\.|math\.|tt\.)|tt\.(call|atomic_|elementwise_inline_asm|extern_elementwise)")
_LOOP_BOUNDS = 3  # operands of `scf.for` before those that it carries


def _sources(root: Operation) -> tuple[dict[Value, Operation], dict[Value, list[Value]]]:
    """Returns the op that makes each value, and the values that each is made of."""
    makers, sources = dict[Value, Operation](), dict[Value, list[Value]]()
    for op in root.walk():
        yields = [region[0].ops[-1].operands for region in op.regions if region and region[0].ops]
        for at, result in enumerate(op.results):
            makers[result], sources[result] = op, op.operands
            if op.name == "scf.if":
                sources[result] = [each[at] for each in yields]
            elif op.name == "scf.for":
                sources[result] = sources[op.regions[0][0].args[1 + at]] = [
                    yields[0][at],
                    op.operands[_LOOP_BOUNDS + at],
                ]
            elif op.name == "scf.while":
                sources[result] = []
    return makers, sources


def live_ops(root: Operation) -> list[Operation]:
    """Lists them in order. It leaves out those for which it cannot tell."""
    makers, sources = _sources(root)
    live = {op for op in root.walk() if _EFFECT.match(op.name)}
    waiting, seen = [value for op in live for value in op.operands], set[Value]()
    while waiting:
        if (value := waiting.pop()) not in seen:
            seen.add(value)
            waiting += sources.get(value, ())
    live |= {makers[value] for value in seen & makers.keys()}
    return [op for op in root.walk() if op in live]


def drop_unused_ops(root: Operation) -> None:
    """Removes what any compiler would: ops with no effect whose results nothing uses."""
    uses = Counter(operand for op in root.walk() for operand in op.operands)

    def sweep(block: Block) -> None:
        kept = []
        for op in reversed(block.ops):
            if op.results and not _MAY_HAVE_EFFECT.match(op.name) and not any(uses[each] for each in op.results):
                uses.subtract(operand for inner in op.walk() for operand in inner.operands)
                continue
            kept.append(op)
            for inner_block in (each for region in op.regions for each in reversed(region)):
                sweep(inner_block)
        block.ops = kept[::-1]

    sweep(root.regions[0][0])
