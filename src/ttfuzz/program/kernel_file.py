"""Kernel files: plain Python that needs only Triton, and says how to compile its `kernel`."""

import ast
import hashlib
import json
import re
from collections.abc import Mapping

from ttfuzz.launch.hints import alignment_hint, small_tensor_hint
from ttfuzz.program import codec
from ttfuzz.program.gluon.wording import gluon_imports, in_gluon
from ttfuzz.program.languages import ops_of
from ttfuzz.program.line import INDENT, Emitter
from ttfuzz.program.spec import Buffer, Node, Param, ProgramSpec
from ttfuzz.store.entry import CorruptEntryError, Entry
from ttfuzz.store.packing import pack, unpack
from ttfuzz.store.records import Language

_MOST_SPEC_BYTES = 2**22


def _literal(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in value.items()) + "}"
    return json.dumps(value) if isinstance(value, str) else repr(value)


def _hints(param: Param, target: str) -> dict[str, int]:
    """Gives the attributes that the JIT would give this argument."""
    if not isinstance(param, Buffer):
        return alignment_hint(param.value) if param.hinted else {}
    if param.view:
        return {}
    hints = alignment_hint() if param.aligned else {}
    return hints | small_tensor_hint(target) if param.small else hints


def is_constexpr(param: Param) -> bool:
    """The JIT turns an integer that equals 1 into a constant."""
    return not isinstance(param, Buffer) and param.hinted and param.value == 1


def _type_name(param: Param, node: Node) -> str:
    if not isinstance(param, Buffer):
        return "constexpr" if is_constexpr(param) else param.dtype
    layout = str(node.attrs.get("shared_text", "")).replace("gl.", ",")  # which only Gluon's descriptors have
    return f"tensordesc<{param.dtype}{list(param.view.block)}{layout}>" if param.view else f"*{param.dtype}"


def kernel_source(spec: ProgramSpec) -> str:
    """Writes a kernel file with no SPEC."""
    params = spec.params
    signature = {name: _type_name(param, node) for node in spec.main.walk() for name, param in node.params.items()}
    settings = {
        "TARGET": spec.target,
        "SIGNATURE": signature,
        "CONSTEXPRS": {name: 1 for name, type_name in signature.items() if type_name == "constexpr"},
        "ATTRS": {name: hints for name, param in params.items() if (hints := _hints(param, spec.target))},
        "OPTIONS": {name: value for name, value in spec.options.items() if value is not None},
    }
    assignments = "".join(f"{name} = {_literal(value)}\n" for name, value in settings.items() if value)
    functions = emit_functions(spec)
    extra = "from triton.language.extra import libdevice\n" if "libdevice." in functions else ""
    extra += gluon_imports(functions) if spec.language == Language.GLUON else ""
    return f"import triton\nimport triton.language as tl\n{extra}\n{assignments}\n\n{functions}"


def _digest(source: str) -> str:
    """Ignores what editors change by themselves: line endings, trailing blanks and empty lines."""
    lines = (line.rstrip() for line in source.splitlines())
    return hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:8]


def sealed(name: str, word: str, source: str) -> str:
    """Writes the line that gives a word to a kernel file, for as long as nobody edits its source."""
    return f'{name} = "{_digest(source)}:{word}"\n'


def unsealed(name: str, text: str) -> str | None:
    """Returns that word, or None if the file has none or has been edited."""
    match = re.search(rf'(?m)^{name} = "(\w+):([\w=-]+)"[ \t\r]*$', text)
    return match[2] if match and match[1] == _digest(text[: match.start()] + text[match.end() :]) else None


def pack_spec(spec: ProgramSpec) -> str:
    return pack(codec.encode(spec))


def unpack_spec(word: str) -> ProgramSpec | None:
    try:
        return codec.from_entry(Entry.from_bytes(unpack(word, _MOST_SPEC_BYTES)))
    except (ValueError, CorruptEntryError):
        return None


def names_bound_by(statement: ast.stmt) -> set[str]:
    """Gives the names that a statement at the top level of a file defines or imports."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        names = (node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}
    inner = (node for node in ast.iter_child_nodes(statement) if isinstance(node, ast.stmt))
    return {name for node in inner for name in names_bound_by(node)}


def without_data(text: str) -> str:
    """Leaves out the lines that only ttfuzz reads."""
    return re.sub(r"(?m)^(SPEC|LAUNCH|PROVENANCE|VARIANT) = .*", "", text).rstrip() + "\n"


def kernel_file(spec: ProgramSpec) -> str:
    """Writes a kernel file that also carries the program, and so its grid and data."""
    source = kernel_source(spec)
    return f"{source}\n\n{sealed('SPEC', pack_spec(spec), source)}"


def embedded_spec(text: str) -> ProgramSpec | None:
    word = unsealed("SPEC", text)
    return unpack_spec(word) if word else None


def emit_functions(spec: ProgramSpec) -> str:
    """Writes the function `kernel`, after the helpers that it calls."""
    ops = ops_of(spec.language)
    emitter = Emitter(spec, lambda line: ops[line.node.op].text(line))
    emitter.emit(spec.main)
    kernel = f"\n{INDENT}".join(
        (f"@triton.jit\ndef kernel({', '.join(spec.params)}):", *emitter.constant_lines(), *emitter.lines)
    )
    text = "\n\n\n".join((*emitter.helpers.values(), kernel)) + "\n"
    return in_gluon(text) if spec.language == Language.GLUON else text
