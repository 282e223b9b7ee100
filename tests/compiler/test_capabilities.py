import os
import subprocess
import sys

import pytest
import triton

from tests.support import COPY_KERNEL
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.compiler.stages import Backend
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.oracles.emulation import Validation
from ttfuzz.program.capabilities import Overload
from ttfuzz.store.records import Verdict


@pytest.mark.triton
def test_measuring_leaves_the_front_end_unused_since_it_may_start_the_cuda_driver(tmp_path, monkeypatch):
    cached, callers, front_end = measure_capabilities("cuda:90"), set(), Backend.front_end

    def noted(*args):
        callers.add(os.getpid())
        return front_end(*args)

    monkeypatch.setenv("TTFUZZ_CACHE", str(tmp_path))
    monkeypatch.setattr(Backend, "front_end", noted)
    assert measure_capabilities.__wrapped__("cuda:90") == cached
    assert list(tmp_path.glob("*-trials-*"))
    assert not callers


@pytest.mark.triton
@pytest.mark.parametrize("mode", ["consan", "fpsan", "gsan"])
def test_an_instrumented_kernel_compiles_with_no_gpu_and_is_not_judged(executor, tmp_path, mode):
    if mode not in measure_capabilities("cuda:90").options.get("instrumentation_mode", ()):
        assert triton.__version__ == "3.6.0"
        pytest.skip("this Triton has no such mode")
    kernel = KernelFile(f'{COPY_KERNEL}\nOPTIONS = {{"instrumentation_mode": "{mode}"}}\n')
    outcome = executor.run(Task(kernel, (Validation(),), last_stage="llir"))
    assert outcome.verdict == Verdict.OK
    assert (outcome.validation.judged, outcome.validation.reason) == (False, f"instrumentation by {mode}")
    if mode == "gsan":  # it asks the driver, so a script needs a stand-in too
        (tmp_path / "script.py").write_text(kernel.script())
        subprocess.run([sys.executable, tmp_path / "script.py"], check=True)


@pytest.mark.triton
def test_libdevice_is_offered_as_each_back_end_has_it():
    nvidia, amd = (measure_capabilities(each).libdevice for each in ("cuda:90", "hip:gfx942"))
    assert Overload("isnan", ("fp64",), "i1") in nvidia["i1"]
    assert Overload("ldexp", ("fp32", "i32"), "fp32") in amd["fp32"]
    assert {each.function for each in nvidia["fp32"]} - {each.function for each in amd["fp32"]} >= {"add_rz"}
