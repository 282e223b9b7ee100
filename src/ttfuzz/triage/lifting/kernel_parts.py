"""Takes a kernel file apart, so that it can stand inside a lifted test."""

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ttfuzz.program.kernel_file import names_bound_by, without_data

TEMPLATE = "runner.py.jinja"
TABLES = ("SIGNATURE", "CONSTEXPRS", "ATTRS", "OPTIONS")
_STANDARD_IMPORTS = ("import triton", "import triton.language as tl")


@dataclass
class KernelParts:
    """A kernel file in parts, with a suffix on each name that it defines."""

    name: str
    imports: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    tables: dict[str, str] = field(default_factory=dict)


def _is_plain_setting(node: ast.stmt, uses: Counter[str]) -> bool:
    """Whether it gives a setting a literal value that nothing else in the file reads or changes."""
    names = names_bound_by(node)
    if not isinstance(node, ast.Assign | ast.AnnAssign) or len(names) != 1 or not names <= {"TARGET", *TABLES}:
        return False
    try:
        ast.literal_eval(node.value or "")
    except (ValueError, SyntaxError, TypeError):
        return False
    return uses[names.pop()] == 1


def _renamed(text: str, suffix: str) -> str:
    """Gives functions the suffix, and takes every name out of the way of the test's own."""
    tree, taken = ast.parse(text), _template_names()
    defined = [node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    own = {name for node in defined for name in names_bound_by(node)}
    names = {name: f"own_{name}" for name in own if name in taken or name.startswith("test")}
    names |= {node.name: f"{node.name}_{suffix}" for node in defined if suffix and isinstance(node, ast.FunctionDef)}
    places = [(node.lineno, node.col_offset, node.id) for node in ast.walk(tree) if isinstance(node, ast.Name)]
    places += [(node.lineno, node.col_offset, node.arg) for node in ast.walk(tree) if isinstance(node, ast.arg)]
    places += [(node.lineno, node.col_offset, node.name) for node in defined if isinstance(node, ast.FunctionDef)]
    lines = text.encode().split(b"\n")
    for line, column, name in sorted((each for each in places if each[2] in names), reverse=True):
        start, rest = lines[line - 1][:column], lines[line - 1][column:]
        lines[line - 1] = start + re.sub(rb"\b%b\b" % name.encode(), names[name].encode(), rest, count=1)
    return b"\n".join(lines).decode()


@cache
def _template_names() -> set[str]:
    text = Path(__file__).with_name(TEMPLATE).read_text()
    defined = re.findall(r"(?m)^(?:def|class|import|from \S+ import) (\w+)|^([A-Z_, ]+) = ", text)
    return {"IR", "np", *(name for pair in defined for name in re.findall(r"\w+", " ".join(pair)))}


def split_kernel_file(text: str, suffix: str) -> KernelParts:
    """A setting that is computed keeps its statements, and the test refers to it by name."""
    text = _renamed(without_data(text), suffix)
    tree, lines = ast.parse(text), text.split("\n")
    kernel = KernelParts(f"kernel_{suffix}" if suffix else "kernel")
    uses = Counter(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
    for node in tree.body:
        code = ast.unparse(node)
        if isinstance(node, ast.Import | ast.ImportFrom):
            if code not in _STANDARD_IMPORTS and "__future__" not in code:
                kernel.imports.append(code)
        elif _is_plain_setting(node, uses):
            kernel.tables[names_bound_by(node).pop()] = ast.unparse(node.value)  # type: ignore[attr-defined]
        elif not (code.startswith("if __name__ ==") or (node is tree.body[0] and ast.get_docstring(tree))):
            start = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            is_alone = not node.col_offset and lines[(node.end_lineno or 0) - 1].rstrip().find(";") < 0
            kernel.definitions.append("\n".join(lines[start - 1 : node.end_lineno]) if is_alone else code)
            kernel.tables |= {name: name for name in names_bound_by(node) & set(TABLES)}
    return kernel
