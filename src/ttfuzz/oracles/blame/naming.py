"""Words a defect of the lowered code by the ops that it lies in."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ttfuzz.emulator.faults import Defect
from ttfuzz.emulator.races import RACE
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.input import Input
from ttfuzz.ir.interpreter.values import element_name, is_a_cluster
from ttfuzz.ir.interpreter.verdict import short_name, with_article
from ttfuzz.ir.mlir import Operation
from ttfuzz.oracles.blame.relowering import source_line
from ttfuzz.store.records import Failure, OracleName

LOWERING, OPTIMISER, AXIS_ANALYSIS = "lowering to LLVM", "LLVM's optimiser", "axis analysis"
_MOST_QUOTED = 80
_LAYOUT = re.compile(r"#ttg\.(\w*(?:mma|mfma)|blocked|linear)")
#: Each pair of types has a conversion of its own, and each kind of layout its own code for these ops.
_BY_TYPES, _BY_LAYOUT = ("fp_to_fp", "fp4_to_fp", "extf", "truncf"), ("dot", "dot_scaled", "local_load")
_BY_CLUSTER = ("reduce", "scan", "gather", "histogram", "convert_layout", "cat")
_NAMES = {"func": "kernel's prologue", "warp_group_dot_wait": "warp_group_dot"}


def name_of(op: Operation | None) -> str:
    name = short_name(op) if op else "unknown op"
    return _NAMES.get(name, name)


def telling_name(op: Operation | None, root: Operation) -> str:
    """Adds what tells two wrong values of one op apart."""
    name = name_of(op)
    if op and name in _BY_TYPES:
        source, target = (element_name(each) for each in (op.operands[0], op.results[0]))
        return f"{name} of {source} to {target}"
    if op and name in _BY_LAYOUT and (layout := _LAYOUT.search(op.results[0].type)):
        return f"{name} in the {layout[1]} layout"
    if name in _BY_CLUSTER and is_a_cluster(root):
        return f"{name} across CTAs"
    return name


def source_places(ops: Sequence[Operation | None], subject: Input) -> Iterator[str]:
    """It quotes each line too, since a script's kernel is compiled from a file of its own."""
    lines, by_line = subject.file()[1].decode(errors="replace").splitlines(), defaultdict[int, list[str]](list)
    for op in ops:
        if op and (number := source_line(op)):
            by_line[number].append(f"the {name_of(op)}")
    for number, names in by_line.items():
        line = lines[number - 1] if subject.is_source and number <= len(lines) else ""
        quoted = f", `{textwrap.shorten(line, _MOST_QUOTED, placeholder=' ...')}`" if line else ""
        yield f"{' and '.join(dict.fromkeys(names))} in line {number}{quoted}"


def failure_at(
    subject: Input, defect: Defect, place: str | None, ops: Sequence[Operation | None], names: Sequence[str]
) -> Failure:
    names = sorted(names) if defect.kind.startswith(RACE) else names  # either of a racing pair may come first
    return Failure(
        oracle=OracleName.EMULATOR,
        verdict=defect.verdict,
        kind=defect.kind.format(*map(with_article, names)),
        detail="; ".join(filter(None, (defect.detail, *source_places(ops, subject)))),
        stage=LOWERING_STAGE,
        pass_name=place,
    )


def parting_ops(paths: list[list[Operation]]) -> list[Operation | None]:
    """Of two accesses in different functions, a barrier belongs between the ops of the one function that has both."""
    if len(paths) == 1:
        return [paths[0][-1] if paths[0] else None]
    depth = next((at for at, (one, other) in enumerate(zip(*paths, strict=False)) if one is not other), -1)
    return [path[depth] if path else None for path in paths]
