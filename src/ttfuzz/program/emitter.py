"""Writes a program as Triton or Gluon source."""

from ttfuzz.program.gluon.wording import in_gluon
from ttfuzz.program.languages import ops_of
from ttfuzz.program.line import INDENT, Emitter
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.records import Language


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
