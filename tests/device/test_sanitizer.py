"""Scripts stand in for compute-sanitizer here. `tests/gpu` runs the real one."""

import ctypes
import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.device.test_observe import BINARY, RUNS, ScriptedGpu
from ttfuzz.device import driver
from ttfuzz.device.observe import observe
from ttfuzz.device.sanitizer import faults_in, sanitize, sanitize_all
from ttfuzz.device.trial import TensorMap, Trial
from ttfuzz.launch.arguments import View
from ttfuzz.store.errors import InputError

TRIALS = [
    Trial(source="", target="cuda:90", features=(), binaries=(replace(BINARY, name=f"kernel_{name}"),), runs=RUNS)
    for name in "abc"
]
TOOL = """#!{python}
import sys
log, (progress, start, stop) = open(sys.argv[sys.argv.index("--log-file") + 1], "w"), sys.argv[-3:]
numbers = range(int(start), int(stop))
def say(text): print("=========", text, file=log)
def launch(number, word="launched"): print(number, word, file=open(progress, "a"))
say("COMPUTE-SANITIZER")
{body}
"""
LAUNCH_ALL = "for number in numbers: launch(number)\n"


@pytest.fixture
def tool(tmp_path):
    def write(body):
        (path := tmp_path / "compute-sanitizer").write_text(TOOL.format(python=sys.executable, body=body))
        path.chmod(0o700)
        return str(path)

    return write


@pytest.mark.parametrize(
    ("report", "kind"),
    [
        (
            "Potential invalid __shared__ write of size 4 bytes\n    at kernel_b+0x70",
            "Potential invalid __shared__ write",
        ),
        (
            "Warpgroup MMA sequence error detected. Missing fence.\n    at kernel_b+0x70",
            "Warpgroup MMA sequence error detected",
        ),
        ("Deadlock detected in block (1,0,0)\n    at kernel_b+0x70", "Deadlock detected"),
        ("Tensor Memory column 96 being accessed\n    at kernel_b+0x70", "Tensor Memory column N being accessed"),
        ("A kind of error from a later release\n    at kernel_b+0x70", "A kind of error from a later release"),
    ],
)
def test_any_error_that_names_a_kernel_is_its_fault(report, kind):
    log = "".join(
        f"========= {line}\n" for line in f"COMPUTE-SANITIZER\n{report}\n\nERROR SUMMARY: 1 error".split("\n")
    )
    faults = faults_in(log, "tool", ["kernel_a", "kernel_b"])
    assert {name: fault.kind for name, fault in faults.items()} == {"kernel_b": f"tool: {kind}"}


def test_a_run_that_ends_with_its_summary_is_clean(tool):
    result = sanitize_all(tool(LAUNCH_ALL + "say('ERROR SUMMARY: 0 errors')"), TRIALS)
    assert (result.faults, result.unchecked) == ({}, {})


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("sys.exit('no such option')", "no such option"),
        ("say('ERROR SUMMARY: 0 errors')", "launched nothing"),
        (LAUNCH_ALL, "no summary"),
        (LAUNCH_ALL + "say('Error: Device not supported.'); say('ERROR SUMMARY: 1 error')", "Device not supported"),
        ("for n in numbers: launch(n, 'CUDA_ERROR_UNKNOWN')\nsay('ERROR SUMMARY: 0 errors')", "CUDA_ERROR_UNKNOWN"),
    ],
)
def test_a_tool_that_could_not_run_has_checked_nothing(tool, body, reason):
    result = sanitize_all(tool(body), TRIALS, ["memcheck"])
    assert (result.faults, [reason in each for each in result.unchecked.values()]) == ({}, [True] * 3)
    with pytest.raises(InputError, match="could not run"):
        sanitize(tool(body), TRIALS, ["memcheck"])


def test_a_report_that_names_no_kernel_is_placed_by_running_each_alone(tool):
    body = (
        LAUNCH_ALL + "if 1 in numbers: say('Deadlock detected in block (0,0,0)')\nsay('RACECHECK SUMMARY: 0 hazards')"
    )
    result = sanitize_all(tool(body), TRIALS, ["racecheck"])
    assert (list(result.faults), result.unchecked) == ([1], {})


def gpu_with(**functions):
    gpu = object.__new__(driver.Gpu)
    gpu._cuda = SimpleNamespace(cuGetErrorName=lambda code, name: 0, **functions)
    return gpu


@pytest.mark.parametrize(("code", "is_fault"), [(700, True), (721, True), (999, False)])
def test_any_error_that_outlasts_its_launch_costs_the_context(code, is_fault):
    with pytest.raises((driver.KernelFaultError, driver.CannotLaunchError)) as raised:
        gpu_with(cuCtxSynchronize=lambda: code)._call("cuCtxSynchronize")
    seen = observe(ScriptedGpu(raised.value), BINARY, RUNS, 1)
    assert (bool(seen.fault), seen.spoils_context) == (is_fault, True)


@pytest.mark.parametrize(
    ("rows", "version", "is_cleared"), [(512, 13010, True), (513, 13010, False), (8, 13020, False)]
)
def test_a_small_tensors_descriptor_loses_the_bit_that_triton_clears(rows, version, is_cleared):
    gpu = gpu_with(cuTensorMapEncodeTiled=lambda place, *rest: ctypes.memset(place, 0xFF, 128) and 0)
    gpu._version = version
    descriptor = gpu._tensor_map(TensorMap(0, 4, 7, (8, 64)), View((rows, 64), (64, 1), (8, 64)), 0)
    assert descriptor == b"\xff" * 10 + (b"\xdf" if is_cleared else b"\xff") + b"\xff" * 117
