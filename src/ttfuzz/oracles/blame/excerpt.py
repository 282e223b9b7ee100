"""Quotes a few ops of a module, as Triton prints them and with the lines that hold them."""

import re
from collections.abc import Mapping, Sequence

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.ir.mlir import Module, Operation, print_module

_MOST_LINES, _MOST_COLUMNS = 14, 150
_PLACE = re.compile(r" loc\((#loc\d*)\)")
_NUMBERED = re.compile(r'(?m)^(#loc\d*) = loc\("op":(\d+):')
_LOOP = re.compile(r"(?P<head>\s*(?P<result>%\w+)(:\d+)? = scf\.for .*)iter_args\((?P<carried>[^()]*)\)")
_MOVES = ("ttg.convert_layout", "ttg.memdesc_index", "ttg.memdesc_trans", "ttng.reinterpret_tensor_descriptor")
_ALIAS = re.compile(r"(?m)^(#(?!loc)\w+) = .*")
_SCHEDULING = re.compile(r" \{(loop|tt|ttg)\.(cluster|stage|self_latency|latency|partition)[^{}]*\}")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _holders(lines: Sequence[str], at: int) -> list[int]:
    """Finds the lines that open the regions around one, up to its function."""
    found, depth = list[int](), _depth(lines[at])
    for earlier in range(at - 1, 0, -1):
        if 2 < _depth(lines[earlier]) < depth and not lines[earlier].lstrip().startswith("^"):
            found += {earlier, _first_line(lines, earlier)}  # an `else` goes with its `if`
            depth = _depth(lines[earlier])
    return found


def _first_line(lines: Sequence[str], last: int) -> int:
    """An op with a region has its location on its last line."""
    starts = (at for at in range(last, 0, -1) if _depth(lines[at]) == _depth(lines[last]))
    return next(at for at in starts if not lines[at].lstrip().startswith(("}", "^")))


def _without_idle_values(quoted: dict[int, str], lines: Sequence[str]) -> dict[int, str]:
    """A pipelined loop carries dozens of values, so it keeps only those that the other lines name."""
    others = " ".join(line for line in quoted.values() if not re.search(r"scf\.(for|yield)", line))
    named, shortened = set(re.findall(r"%[\w#-]+", others)), dict(quoted)
    for at, line in quoted.items():
        if loop := _LOOP.match(line):
            pairs = enumerate(each.partition(" = ")[0] for each in loop["carried"].split(", "))
            kept = {slot for slot, name in pairs if {name, f"{loop['result']}#{slot}"} & named}
            shortened[at] = f"{loop['head']}iter_args({_only(loop['carried'], kept)}) {{"
            for end in (each for each in quoted if "scf.yield" in quoted[each] and _holders(lines, each)[:1] == [at]):
                head, _, values = quoted[end].partition(" : ")[0].partition("scf.yield ")
                shortened[end] = f"{head}scf.yield {_only(values, kept)}"
    return shortened


def _only(values: str, kept: set[int]) -> str:
    listed = ", ".join(each if at in kept else "..." for at, each in enumerate(values.split(", ")))
    return re.sub(r"\.\.\.(, \.\.\.)+", "...", listed)


def makers_of(ops: Sequence[Operation], module: Operation) -> list[Operation]:
    """Lists the ops that give these their operands, and for an operand that a loop or a branch gives, its yields."""
    operands, found = {each for op in ops for each in op.operands}, list[Operation]()
    for op in (each for each in module.walk() if each.name not in ("arith.constant", "tt.func")):
        blocks = [block for region in op.regions for block in region] if op.name.startswith("scf.") else []
        if operands & {*op.results, *(arg for block in blocks for arg in block.args[1:])}:
            found += [block.ops[-1] for block in blocks] or [op]
    moves = [op for op in found if op.name in _MOVES]
    return found + makers_of(moves, module) if moves else found


def excerpt(
    module: Operation, ops: Sequence[Operation], remarks: Mapping[Operation, str], *, has_layouts: bool = False
) -> str:
    """`ops` come in order of importance. Is empty if Triton cannot read the module again."""
    numbers = {op: at for at, op in enumerate(module.walk())}
    try:
        text = str(
            parse_module(print_module(Module(module), lambda op: f'"op":{numbers[op]}:1'), context_for_any_target())
        )
    except RuntimeError:
        return ""
    lines, by_place = text.splitlines(), {place: int(number) for place, number in _NUMBERED.findall(text)}
    places = ((at, _PLACE.findall(line)) for at, line in enumerate(lines) if not line.startswith("#"))
    line_of = {by_place.get(found[-1]): at for at, found in places if found}
    shown, notes = set[int](), dict[int, str]()
    for op in (each for each in ops if numbers[each] in line_of):
        at = _first_line(lines, line_of[numbers[op]])
        if len(more := shown | {at, *_holders(lines, at)}) <= _MOST_LINES or not shown:
            shown, notes[at] = more, remarks.get(op, "")
    bare = {at: _SCHEDULING.sub("", re.sub(r" loc\([^()]*\)", "", lines[at][4:])) for at in sorted(shown)}
    quoted = []
    for at, line in _without_idle_values(bare, lines).items():
        line = line if has_layouts else re.sub(r", #[\w.]+(<\{[^{}]*\}>)?|, mutable", "", line)
        cut = line if len(line) <= _MOST_COLUMNS else f"{line[:_MOST_COLUMNS]} ..."
        quoted.append(f"{cut}  // <-- {notes[at]}" if notes.get(at) else cut)
    used = set(re.findall(r"#\w+", "\n".join(quoted)))
    return "\n".join([*(each[0] for each in _ALIAS.finditer(text) if each[1] in used), *quoted][-_MOST_LINES:])
