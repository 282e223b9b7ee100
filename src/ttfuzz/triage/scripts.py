"""Standalone scripts that need only Triton and no GPU, and fail while a bug exists."""

import ast
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from ttfuzz.compiler.pipelines import resolve
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.harness.checked import unchecked
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob, has_computed_target
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.llvm import UNOPTIMISED, LlvmJob
from ttfuzz.harness.parser import ParserJob
from ttfuzz.harness.passes import PassesJob, compile_options, stock_for
from ttfuzz.ir.extract import is_ttgir
from ttfuzz.program.kernel_file import names_bound_by, without_data
from ttfuzz.store.records import CORRUPTS_HEAP, TOOL, Cause, Outcome, Verdict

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
_STAGE_IMPORTS = "from triton.backends.compiler import GPUTarget, Language\nfrom triton.compiler import make_backend\n"
_SAME_WRONG_IR = "the pass still gives this wrong IR"
_CHANGES = "the output differs"


def literal(text: str) -> str:
    """As a Python string: readable where that is safe."""
    if not re.fullmatch(r"[ -~\n\t]*\n", text):
        return ascii(text)
    return '"""\\\n' + text.replace("\\", "\\\\").replace('"""', r"\"\"\"") + '"""'


def gpu_target(name: str | None) -> str:
    target = Target.parse(name or FALLBACK_TARGET)
    return f"GPUTarget({target.backend!r}, {target.arch!r}, {target.warp_size})".replace("'", '"')


def bare_ir(text: str) -> str:
    """Without the comments in which ttfuzz keeps its target, passes and launch."""
    return re.sub(r"(?m)^(//|;) *(TARGET|OPTIONS|PASSES|ORIGIN|RUN):.*\n?", "", text).strip() + "\n"


def _defines(text: str, name: str) -> bool:
    return any(name in names_bound_by(statement) for statement in ast.parse(text).body)


def ast_source(text: str) -> str:
    """An expression over a kernel file's tables."""
    has = partial(_defines, text)
    types = '{name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names}' if has("SIGNATURE") else "{}"
    constants = "CONSTEXPRS" if has("CONSTEXPRS") else "{}"
    if re.search(r"tl\.constexpr *=", text.partition("def kernel(")[2].partition("):")[0]):
        constants = f"{{p.name: p.default for p in kernel.params if p.is_constexpr and p.has_default}} | {constants}"
    attrs = "{(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()}"
    arguments = ["kernel", types, constants, *[attrs] * has("ATTRS")]
    return "triton.compiler.ASTSource(\n" + "".join(f"    {each},\n" for each in arguments) + ")"


def _kernel(job: KernelJob) -> str:
    text = without_data(job.text)
    text = (text if has_computed_target(text) else re.sub(r"(?m)^TARGET = .*\n", "", text)).rstrip()
    options = ", options=OPTIONS" * _defines(text, "OPTIONS")
    imports = "import triton.language as tl\n"
    head, found, rest = text.partition(imports)
    needed = "from triton.backends.compiler import GPUTarget\n"
    text = f"{head}{found}{needed}{rest}" if found else f"{text}\n\n\nimport triton\n{needed}"
    compiled = f"triton.compile(source, target={gpu_target(job.target_name())}{options})"
    return f"{text.rstrip()}\n\n\nsource = {ast_source(text)}\noutput = {compiled}.kernel\n"


def _passes(job: PassesJob) -> str:
    case = job.case
    head = "import tempfile\n\nfrom triton._C.libtriton import amd, ir, nvidia{}\n{}\nIR = " + "{}\n"
    if case.passes is None:
        first, options = 2 * is_ttgir(case.text), dict(compile_options(case))
        stages = _STAGES.format(target=gpu_target(case.target), options=options, first=first)
        return head.format("", _STAGE_IMPORTS, literal(bare_ir(case.text))) + f"{_PARSE}\noutput = parse(IR){stages}"
    steps = resolve(case.passes, stock_for(case), exact_options=False)
    adds = "".join(f"{step.adder}({', '.join(['manager', *map(repr, step.args)])})\n" for step in steps)
    body = f'module = parse(IR)\nmanager = ir.pass_manager(module.context)\n{adds}manager.run(module, "")\n'
    head = head.format(", passes" * ("\npasses." in body), "", literal(bare_ir(case.text)))
    return f"{head}{_PARSE}\n{body}print(output := module.str_nodebug())\n"


def _llvm(job: LlvmJob) -> str | None:
    if job.case.passes != UNOPTIMISED:
        return None  # no binding gives text to LLVM's optimiser
    stages = _STAGES.format(target=gpu_target(job.case.target), options={"enable_fp_fusion": True}, first=3)
    head = f"from triton._C.libtriton import llvm\n{_STAGE_IMPORTS}"
    return f"{head}\noutput = {literal(bare_ir(job.case.text))}\n\nllvm.init_targets(){stages}"


def _parser(job: ParserJob) -> str:
    text = literal(job.text.decode(errors="surrogateescape"))
    check = f'print(output := parse(IR).str_nodebug())\nassert parse(output).str_nodebug() == output, "{_CHANGES}"\n'
    return f"import tempfile\n\nfrom triton._C.libtriton import amd, ir, nvidia\n\nIR = {text}\n{_PARSE}\n{check}"


def compile_script(job: Job) -> str | None:
    """It leaves the compiler's result in `output`."""
    job = unchecked(job)
    if isinstance(job, KernelJob):
        return _kernel(job)
    if isinstance(job, PassesJob):
        return _passes(job)
    return _llvm(job) if isinstance(job, LlvmJob) else _parser(job) if isinstance(job, ParserJob) else None


def reproducer(job: Job, outcome: Outcome, history: Sequence[Job] = (), wrong_ir: str | None = None) -> str | None:
    """None where nothing short of a GPU or of ttfuzz shows the bug. `wrong_ir` is what the job's passes give."""
    if outcome.stage == TOOL:
        return None
    script, earlier = compile_script(job), [compile_script(each) for each in history]
    if not script or None in earlier:
        return None
    before = "".join(f"{each}\n# Then, in the same process:\n" for each in earlier)
    uncached = 'import os\n\nos.environ["TRITON_ALWAYS_COMPILE"] = "1"\n\n'
    if outcome.verdict == Verdict.NON_DETERMINISM:
        return f'{uncached}{script}alone = output\n\n{before}{script}assert output == alone, "{_CHANGES}"\n'
    if outcome.verdict in (Verdict.COMPILE_CRASH, Verdict.COMPILE_TIMEOUT) or isinstance(job, ParserJob):
        return uncached * bool(history) + before + script
    if wrong_ir:
        return f'{script}\nWRONG = {literal(wrong_ir)}\nassert output.split() != WRONG.split(), "{_SAME_WRONG_IR}"\n'
    return None


def last_words(outcome: Outcome) -> str:
    """Text that the failure prints outside ttfuzz too, with single blanks. Empty for a bare signal."""
    if outcome.cause in (Cause.SIGNAL, Cause.TIME, Cause.MEMORY) or outcome.verdict != Verdict.COMPILE_CRASH:
        return ""
    if outcome.message == CORRUPTS_HEAP:
        return ""
    message = re.sub(r"^(\S+:\d+: |LLVM: |\w+Error: )?(unreachable: ?)?", "", outcome.message)
    return max(re.split(r"\S*/\S+|\b(?:0x[0-9a-f]+|t\d+|line \d+)|[%$]\S+", message[:200]), key=len).strip()[:80]


def shows(script: str, outcome: Outcome, limits: Limits, python: str = sys.executable) -> bool:
    """Runs it in a new Python with an empty cache."""
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        Path(scratch, "reproducer.py").write_text(script)
        memory = f'ulimit -c 0; ulimit -d {2 * limits.memory >> 10}; exec "$@"'
        process = subprocess.Popen(
            ["sh", "-c", memory, "sh", python, "reproducer.py"],
            cwd=scratch,
            env={**os.environ, "TRITON_CACHE_DIR": scratch, "TMPDIR": scratch},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            printed = " ".join(process.communicate(timeout=limits.seconds + 5)[0].decode(errors="replace").split())
        except subprocess.TimeoutExpired:
            return outcome.cause in (Cause.TIME, Cause.MEMORY)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
    if words := last_words(outcome):
        return words in printed
    if outcome.verdict in (Verdict.WRONG_RESULT, Verdict.NON_DETERMINISM):
        return bool(re.search(f"AssertionError: ({_SAME_WRONG_IR}|{_CHANGES})|in <module> assert parse", printed))
    return process.returncode < 0 or bool(re.search("PassManager::run failed|MemoryError", printed))
