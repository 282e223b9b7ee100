"""A kernel's failure at run time, as a script that launches it and fails for as long as its results are wrong.

The script is a kernel file too, so the emulator shows the same with no GPU.
"""

import io
import textwrap
from typing import NamedTuple

import numpy as np

from ttfuzz.inputs import scripts
from ttfuzz.inputs.kernel import KernelInput, expectation_or_reason
from ttfuzz.numerics.allowed import Array
from ttfuzz.program.kernel_file import pack_spec, sealed, without_data
from ttfuzz.store.records import Failure
from ttfuzz.triage.reports.launch_code import DATA_FILE, MOST_IN_A_LINE, launch_code

NO_GPU = 77  # the exit status of a test that is skipped
_COMPILING = """source = {source}
compiled = triton.compile(source, target=(target := {target}){options})
import torch

if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != target.arch:
    print("It compiles. Launching it takes a GPU for", target.arch)
    raise SystemExit({no_gpu})
"""
_ALLOCATOR = 'triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))\n'
_DRAWN = "drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)\n"
_ON_GPU = """
def on_gpu(array, dtype, skipped=0):
    return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

"""
_FOR_TTFUZZ = "\n# Only ttfuzz reads this line, which gives it the same launch.\n"


class LaunchScript(NamedTuple):
    text: str
    files: dict[str, bytes]  # that it reads
    is_a_kernel_file: bool  # whether ttfuzz can have the same launch from the text alone


def _with_launch(text: str, subject: KernelInput) -> str | None:
    """Returns None if that line would be too long."""
    if spec := subject.program():
        line = sealed("SPEC", pack_spec(spec), text + _FOR_TTFUZZ)
    else:
        line = f'LAUNCH = "{subject.origin() or "invented"}"\n'
    return text + _FOR_TTFUZZ + line if len(line) <= MOST_IN_A_LINE else None


def _imports(kernel: str, body: str) -> str:
    is_needed = {
        "import base64\n": "base64." in body,
        "import zlib\n": "zlib." in body,
        "from pathlib import Path\n": "Path(" in body,
        "import numpy as np\n": True,
        "import triton\n": "import triton" not in kernel.splitlines(),
        "from triton.backends.compiler import GPUTarget\n": True,
        scripts.GLUON_IMPORT: scripts.is_gluon(kernel),
        "from triton.tools.tensor_descriptor import TensorDescriptor\n": "TensorDescriptor(" in body,
    }
    return "".join(line for line in is_needed if is_needed[line])


def launch_script(subject: KernelInput, failure: Failure) -> LaunchScript | None:
    """Returns None if the kernel has no launch whose results are known."""
    if isinstance(expected := expectation_or_reason(lambda: subject.expectations(failure.data_set + 1)[-1]), str):
        return None
    large: dict[str, Array] = {}
    body, target = launch_code(subject, expected, failure, large), scripts.gpu_target(subject.target_name())
    kernel = without_data(subject.file()[1].decode()).rstrip().replace("from __future__ import annotations\n", "")
    options = ", options=OPTIONS" if scripts.defines(kernel, "OPTIONS") else ""
    main = _COMPILING.format(source=scripts.ast_source(kernel), target=target, options=options, no_gpu=NO_GPU)
    main = scripts.driver_for(kernel, target).lstrip() + main
    main += (_ALLOCATOR if "make_tensor_descriptor" in kernel else "") + (_DRAWN if "drawn(" in body else "")
    main = textwrap.indent(f"{main}{_ON_GPU}{body}\n", "    ")
    text = f'{_imports(kernel, body)}{kernel}\n\n\nif __name__ == "__main__":\n{main}'
    archive = io.BytesIO()
    np.savez_compressed(archive, **large)  # type: ignore[arg-type]
    whole = _with_launch(text, subject)
    return LaunchScript(whole or text, {DATA_FILE: archive.getvalue()} if large else {}, bool(whole))
