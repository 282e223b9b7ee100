import re
import subprocess
import sys

import pytest
import triton

from tests.support import COPY_KERNEL, in_child
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler import features
from ttfuzz.compiler.binary import native
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer, backend_for, compile_kernel
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Scope
from ttfuzz.execution.instrument import instrument
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict

pytestmark = pytest.mark.triton


class UpToAssembly(Observer):
    def start_stage(self, stage, code):
        return stage not in BINARY_STAGES


class Recorder(Observer):
    def __init__(self):
        self.passes, self.inputs = {}, {}

    def start_stage(self, stage, code):
        self.passes[stage], self.inputs[stage] = [], str(code)
        return True

    def start_pass(self, step, module):
        if step:
            self.passes[list(self.passes)[-1]].append(step.text(module.context))


def stock_assembly(text):
    kernel = load_kernel(text, "kernel.py")
    compiled = triton.compile(kernel.source, target=backend_for(kernel.target).gpu, options=kernel.options)
    return next(compiled.asm[stage] for stage in ASSEMBLY_STAGES if stage in compiled.asm)


ONCE = pytest.mark.skipif(triton.__version__ == "3.6.0", reason="its plan takes a minute, so one release runs it")


@pytest.mark.parametrize("scope", [Scope.TRITON, pytest.param(Scope.ALL, marks=[ONCE, pytest.mark.slow])])
def test_probed_assembly_is_byte_identical_to_stock_tritons(targets, executor, scope, tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    specs = [generate(RandomChoices(seed), [targets[seed % len(targets)]]) for seed in range(13)]
    # With several CTAs, stock 3.6 itself gives other assembly from run to run.
    texts = [kernel_source(spec) for spec in specs if not spec.options.get("num_ctas")]
    texts = [text for text in texts if executor.run(KernelFile(text)).verdict == Verdict.OK]

    def probed():
        feedback = instrument(scope, [], pytest.fail)
        assembly = [compile_kernel(load_kernel(text, "kernel.py"), UpToAssembly()) for text in texts]
        return assembly, int((feedback.hits() < feedback.probe_count).sum())

    assembly, fired = in_child(probed)
    assert len(texts) >= 9
    assert fired > {"triton": 20_000, "all": 200_000}[scope]
    assert assembly == in_child(lambda: [stock_assembly(text) for text in texts])


@pytest.mark.parametrize("target", DEFAULT_TARGETS)
def test_every_stage_runs_and_records_its_passes(target, tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    recorder = Recorder()
    binary = compile_kernel(load_kernel(COPY_KERNEL, "kernel.py", target), recorder)
    assert binary.startswith(b"\x7fELF")
    assert list(recorder.passes)[:4] == ["frontend", "ttir", "ttgir", "llir"]
    assert recorder.passes["ttir"][0].startswith("inline")
    assert f"target={target}" in recorder.passes["ttgir"][0]
    assert any(name.startswith("convert-triton-") for name in recorder.passes["llir"])
    assert "arith.addf f32 ttg.blocked" in features.ttgir_features(recorder.inputs["llir"])
    opcodes = features.assembly_features(list(recorder.inputs.values())[-1])
    assert any(re.fullmatch(r"add(\.rn)?\.f32|v_(dual_)?add_f32\w*", opcode) for opcode in opcodes)
    assert not list(tmp_path.iterdir())


def test_capabilities_differ_by_target(targets):
    ampere, hopper, *_, amd = targets
    assert "fp8e4nv" in set(hopper.dtypes) - set(ampere.dtypes)
    assert "num_ctas" in hopper.options.keys() - ampere.options.keys() - amd.options.keys()
    assert "fp32" in hopper.supported["atomic_max"]
    assert "fp16" not in hopper.supported["atomic_max"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def (", "line 1"),
        ("\nimport nowhere", "line 2: ModuleNotFoundError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("kernel = 1", "no @triton.jit or @gluon.jit function named `kernel`"),
        (COPY_KERNEL + "SIGNATURE = {}", "covers the argument 'x'"),
        (COPY_KERNEL + "SIGNATURE = ['*fp32']", "SIGNATURE must be a dict"),
        (COPY_KERNEL + "ATTRS = {'y': {}}", "ATTRS names 'y'"),
        (COPY_KERNEL + "TARGET = 'tpu:1'", "unknown target 'tpu:1'"),
    ],
)
def test_a_bad_kernel_file_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        load_kernel(text, "kernel.py")


def test_a_stripped_library_leaves_ir_features(monkeypatch):
    def without_symbols():
        notices = []
        monkeypatch.setattr(type(native.libraries()[0]), "is_stripped", True)
        feedback = instrument(Scope.TRITON, [KernelFile(COPY_KERNEL)], notices.append)
        return notices, feedback.probe_count, len(feedback.seen())

    (notice,), probes, seen = in_child(without_symbols)
    assert "no symbol table" in notice
    assert probes == 0
    assert seen > 5


GLUON = """from triton.experimental import gluon
from triton.experimental.gluon import language as gl
SIGNATURE = {"x": "*fp32"}
@gluon.jit
def kernel(x):
    gl.store(x, gl.load(x) + 1)
"""


def test_a_language_with_other_stages_is_compiled_to_the_end():
    from triton.experimental.gluon._runtime import GluonASTSource

    from ttfuzz.compiler.source import Kernel

    def work():
        loaded = KernelFile(GLUON).load()
        source = GluonASTSource(loaded.source.fn, loaded.source.signature)
        return compile_kernel(Kernel(source, loaded.target, {}), Observer())

    assert in_child(work).startswith(b"\x7fELF")


@pytest.mark.triton
@pytest.mark.slow
def test_a_kernel_that_asks_for_its_target_is_told_it_and_so_is_its_script(executor, tmp_path):
    asking = KernelFile(COPY_KERNEL + "    tl.static_assert(tl.target_info.is_hip())\n")
    assert executor.run(asking.overridden("cuda:90")).verdict == Verdict.REJECTED
    on_amd = asking.overridden("hip:gfx942")
    assert executor.run(on_amd).verdict == Verdict.OK
    (tmp_path / "script.py").write_text(on_amd.script())
    subprocess.run([sys.executable, tmp_path / "script.py"], check=True)
