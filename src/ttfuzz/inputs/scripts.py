"""The parts of standalone scripts, which need only Triton and no GPU, and leave the compiler's result in `output`."""

import ast
import re
from collections.abc import Mapping
from functools import partial

from ttfuzz.compiler.targets import FALLBACK_TARGET, MOST_SHARED_MEMORY, Target
from ttfuzz.program.kernel_file import names_bound_by
from ttfuzz.store.records import Cause, Outcome, Verdict

OUTPUT_DIFFERS = "the output differs"
STAGE_IMPORTS = "from triton.backends.compiler import GPUTarget, Language\nfrom triton.compiler import make_backend\n"
GLUON_IMPORT = "from triton.experimental.gluon._runtime import GluonASTSource\n"
_EITHER_SOURCE = "(GluonASTSource if kernel.is_gluon() else triton.compiler.ASTSource)"
_ASKS_THE_DRIVER = re.compile(r"instrumentation_mode.*gsan|target_info|(?<!\b[gt]l)\.atomic_(min|max)\(")
_DRIVER = """
from unittest.mock import Mock
from triton.runtime import driver
try:
    driver.active
except RuntimeError:  # there is no GPU, and compiling this asks about one
    answers = {{"get_current_target.return_value": {target}}}
    answers["utils.get_device_properties.return_value"] = {{"max_shared_mem": {shared}}}
    driver.set_active(Mock(**answers))
"""
_PARSE = """

def parse(text):
    context = ir.context()
    for dialects in (ir, nvidia, amd):
        dialects.load_dialects(context)
    with tempfile.NamedTemporaryFile(suffix=".mlir") as file:
        file.write(text.encode(errors="surrogateescape"))
        file.flush()
        module = ir.parse_mlir_module(file.name, context)
    module.context = context
    return module

"""
_STAGES = """
backend = make_backend(target := {target})
options, stages = backend.parse_options({options!r}), {{}}
backend.add_stages(stages, options, Language.TRITON)
metadata = {{"target": target, **options.__dict__}}
for name in list(stages)[{first}:]:
    print("stage", name, flush=True)
    output = stages[name](output, metadata)
"""


def literal(text: str) -> str:
    """Returns it as a Python string, readable where that is safe."""
    if not re.fullmatch(r"[ -~\n\t]*\n", text):
        return ascii(text)
    return '"""\\\n' + text.replace("\\", "\\\\").replace('"""', r"\"\"\"") + '"""'


def gpu_target(name: str | None) -> str:
    target = Target.parse(name or FALLBACK_TARGET)
    return f"GPUTarget({target.backend!r}, {target.arch!r}, {target.warp_size})".replace("'", '"')


def driver_for(text: str, target: str) -> str:
    """Returns a stand-in for the GPU's driver, if the kernel or options in this text need one. `target` is code."""
    return _DRIVER.format(target=target, shared=MOST_SHARED_MEMORY) if _ASKS_THE_DRIVER.search(text) else ""


def bare_ir(text: str) -> str:
    """Leaves out the comments in which ttfuzz keeps its target, passes and launch."""
    return re.sub(r"(?m)^(//|;) *(TARGET|OPTIONS|PASSES|ORIGIN|RUN):.*\n?", "", text).strip() + "\n"


def defines(text: str, name: str) -> bool:
    return any(name in names_bound_by(statement) for statement in ast.parse(text).body)


def is_gluon(text: str) -> bool:
    """Tells from a kernel file's text whether it may be in Gluon."""
    return bool(re.search(r"(?m)^\s*(from|import) .*\bgluon\b", text))


def ast_source(text: str) -> str:
    """Returns an expression over a kernel file's tables. One in Gluon needs GLUON_IMPORT."""
    has = partial(defines, text)
    types = '{name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names}' if has("SIGNATURE") else "{}"
    constants = "CONSTEXPRS" if has("CONSTEXPRS") else "{}"
    if re.search(r"\.constexpr *=", text.partition("def kernel(")[2].partition("):")[0]):
        constants = f"{{p.name: p.default for p in kernel.params if p.is_constexpr and p.has_default}} | {constants}"
    attrs = "{(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()}"
    arguments = ["kernel", types, constants, attrs] if has("ATTRS") else ["kernel", types, constants]
    function = "triton.compiler.ASTSource"
    if is_gluon(text):
        function = "GluonASTSource" if re.search(r"@gluon\.jit.*\ndef kernel\(", text) else _EITHER_SOURCE
    return f"{function}(\n" + "".join(f"    {each},\n" for each in arguments) + ")"


def parsing(ir: str, body: str, imports: str = "") -> str:
    """Returns a script whose body can call `parse(IR)`."""
    bindings = "amd, ir, nvidia, passes" if "\npasses." in body else "amd, ir, nvidia"
    head = f"import tempfile\n\nfrom triton._C.libtriton import {bindings}\n{imports}"
    return f"{head}\nIR = {literal(ir)}\n{_PARSE}\n{body}"


def running_stages(target: str, options: Mapping[str, object], first: int) -> str:
    return driver_for(repr(options), gpu_target(target)) + _STAGES.format(
        target=gpu_target(target), options=options, first=first
    )


def last_words(outcome: Outcome) -> str:
    """Returns text that the failure prints outside ttfuzz too, with single blanks. A bare signal has none."""
    is_silent = outcome.cause in (Cause.SIGNAL, Cause.TIME, Cause.MEMORY)
    if is_silent or outcome.failure or outcome.verdict not in (Verdict.COMPILE_CRASH, Verdict.REJECTED):
        return ""
    message = re.sub(r"^(\S+:\d+: |LLVM: |\w+Error: )?(unreachable: ?)?", "", outcome.message)
    return max(re.split(r"\S*/\S+|\b(?:0x[0-9a-f]+|t\d+|line \d+)|[%$]\S+", message[:200]), key=len).strip()[:80]
