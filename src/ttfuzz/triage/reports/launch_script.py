"""A kernel's failure at run time, as a script that launches it and fails for as long as its results are wrong.

The script is a kernel file too, so the emulator shows the same with no GPU.
"""

import ast
import io
import re
import textwrap
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from ttfuzz.compiler.targets import Target
from ttfuzz.inputs import scripts
from ttfuzz.inputs.kernel import KernelInput, expectation_or_reason
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.numerics.allowed import Array
from ttfuzz.program.kernel_file import names_bound_by, pack_spec, sealed, without_data
from ttfuzz.store.records import Failure
from ttfuzz.triage.reports.jit_launch import hints_of_the_jit
from ttfuzz.triage.reports.launch_code import DATA_FILE, MOST_IN_A_LINE, launch_code

NO_GPU = 77  # the exit status of a test that is skipped
_COMPILING = """source = {source}
compiled = triton.compile(source, target={target}{options})
"""
_NEEDING_A_GPU = """import torch

if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != {arch!r}:
    print("Launching it takes a GPU for {target}.")
    raise SystemExit({no_gpu})
"""
_ALLOCATOR = 'triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))\n'
_DRAWN = "drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)\n"
_ON_GPU = """
def on_gpu(array, dtype, skipped=0):
    return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

"""
_FOR_TTFUZZ = "\n# Only ttfuzz reads the rest, to show the same with no GPU.\n"


class LaunchScript(NamedTuple):
    text: str
    files: dict[str, bytes]  # that it reads
    is_a_kernel_file: bool  # whether ttfuzz can have the same launch from the text alone


def _with_launch(text: str, subject: KernelInput) -> str | None:
    """Returns None if that line would be too long."""
    if spec := subject.program():
        line = sealed("SPEC", pack_spec(spec), text)
    else:
        line = f'LAUNCH = "{subject.origin() or "invented"}"\n'
    return text + line if len(line) <= MOST_IN_A_LINE else None


def _without(kernel: str, tables: Collection[str]) -> str:
    """Leaves out those tables, and the docstring, which a report has as its own text."""
    tree, lines = ast.parse(kernel), kernel.splitlines(keepends=True)
    unwanted = [each for each in tree.body if isinstance(each, ast.Assign) and names_bound_by(each) <= {*tables}]
    for statement in reversed([*tree.body[: bool(ast.get_docstring(tree))], *unwanted]):
        del lines[statement.lineno - 1 : statement.end_lineno]
    return re.sub(r"\n{4,}", "\n\n\n", "".join(lines)).strip().replace("from __future__ import annotations\n", "")


def _imports(kernel: str, main: str) -> str:
    is_needed = {
        "import base64\n": "base64." in main,
        "import zlib\n": "zlib." in main,
        "from pathlib import Path\n": "Path(" in main,
        "import numpy as np\n": True,
        "import triton\n": "import triton" not in kernel.splitlines(),
        "from triton.backends.compiler import GPUTarget\n": "GPUTarget(" in main,
        scripts.GLUON_IMPORT: "GluonASTSource" in main,
        "from triton.tools.tensor_descriptor import TensorDescriptor\n": "TensorDescriptor(" in main,
    }
    return "".join(line for line in is_needed if is_needed[line])


def _compiling(kernel: str, target_name: str) -> str:
    target = scripts.gpu_target(target_name)
    options = ", options=OPTIONS" if scripts.defines(kernel, "OPTIONS") else ""
    compiling = _COMPILING.format(source=scripts.ast_source(kernel), target=target, options=options)
    return scripts.driver_for(kernel, target).lstrip() + compiling


def _script(subject: KernelInput, kernel: str, expected: Expectation, failure: Failure, tables: str) -> LaunchScript:
    """With `tables`, which only ttfuzz then needs, the kernel is launched through the JIT."""
    large: dict[str, Array] = {}
    body, target = launch_code(subject, expected, failure, large, uses_jit=bool(tables)), subject.target_name()
    main = "" if tables else _compiling(kernel, target)
    main += _NEEDING_A_GPU.format(arch=Target.parse(target).arch, target=target, no_gpu=NO_GPU)
    for part, is_needed in (
        (_ALLOCATOR, "make_tensor_descriptor" in kernel),
        (_DRAWN, "drawn(" in body),
        (_ON_GPU, "on_gpu(" in body),
    ):
        main += part if is_needed else ""
    main = textwrap.indent(f"{main}{body}\n", "    ")
    text = f'{_imports(kernel, main)}{kernel}\n\n\nif __name__ == "__main__":\n{main}'
    archive = io.BytesIO()
    np.savez_compressed(archive, **large)  # type: ignore[arg-type]
    whole = _with_launch(text + _FOR_TTFUZZ + tables, subject)
    return LaunchScript(whole or text, {DATA_FILE: archive.getvalue()} if large else {}, bool(whole))


def launch_scripts(subject: KernelInput, failure: Failure) -> Iterator[LaunchScript]:
    """Yields the plainest first, whose JIT may give the kernel other hints. The last compiles the very kernel.

    There is none if the kernel has no launch whose results are known.
    """
    if isinstance(expected := expectation_or_reason(lambda: subject.expectations(failure.data_set + 1)[-1]), str):
        return
    kernel, target = without_data(subject.file()[1].decode()), subject.target_name()
    if found := hints_of_the_jit(kernel, expected.launch, target):
        tables = {"TARGET": target, "SIGNATURE": found[0], "ATTRS": found[1]}
        written = "".join(f"{name} = {value!r}\n" for name, value in tables.items())
        yield _script(subject, _without(kernel, tables), expected, failure, written)
    yield _script(subject, _without(kernel, ()), expected, failure, "")
