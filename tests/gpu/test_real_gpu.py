"""The real driver, the real compute-sanitizer and `fuzz --gpu`. The nightly tier runs these."""

import json

import pytest
from msgspec.structs import replace

from tests.campaign.running import campaign, interrupt, totals
from tests.support import ROOT, program_with, ttfuzz, ttfuzz_json, wait_for
from tests.triage.test_write_up import outcomes_of_pytest
from ttfuzz.choices import RandomChoices
from ttfuzz.device.sanitizer import find_sanitizer, sanitize_all
from ttfuzz.device.trial import Build
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.program import kernel_input
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.agreement import DISAGREEMENTS, OLDER_TARGET, Agreement, compare
from ttfuzz.oracles.launcher import Launcher, gpu_target
from ttfuzz.oracles.trials import other_build, trial_around
from ttfuzz.program.kernel_file import kernel_file

pytestmark = pytest.mark.gpu
needs_sanitizer = pytest.mark.skipif(not find_sanitizer(), reason="needs compute-sanitizer")
KERNEL = """import triton
import triton.language as tl
SIGNATURE = {{"x": "*i32", "out": "*i32"}}
@triton.jit
def kernel(x, out):
    lanes = tl.arange(0, 128)
    value = tl.load(x + lanes)
    {statement}
    tl.store(out + lanes, value)
"""
DESCRIPTORS = """import triton
import triton.language as tl
SIGNATURE = {{"x": "tensordesc<fp32[{rows}, 64]>", "out": "tensordesc<fp32[{rows}, 64]>"}}
@triton.jit
def kernel(x, out):
    out.store([0, 0], x.load([{rows}, 0]) + 1)
"""
RACE = 'tl.inline_asm_elementwise("{ .shared .b32 s; st.shared.b32 [s], $1; ld.shared.b32 $0, [s]; }", "=r,r", [lanes], tl.int32, False, 1)'  # noqa: E501


def trial_of(text, planted=None):
    """With `planted`, that kernel's binary is launched where this one's is expected."""
    job = kernel_input(text, target=gpu_target())
    binary = other_build(kernel_input(planted or text, target=gpu_target()), Build.STOCK)
    return in_fork(lambda: trial_around(job, binary), None)


def planted(statement):
    return trial_of(KERNEL.format(statement="pass"), KERNEL.format(statement=statement))


def test_doctor_sees_each_planted_fault():
    checks = ttfuzz_json("doctor", "--gpu")
    assert len(checks) >= 8
    assert [check for check in checks if check["required"] and not check["ok"]] == []


@pytest.mark.parametrize("rows", [8, 256])  # below and above the size up to which a descriptor's bit is cleared
def test_host_descriptors_give_the_right_values(rows):
    launcher = Launcher()
    try:
        found = launcher.check(trial_of(DESCRIPTORS.format(rows=rows)))
    finally:
        launcher.close()
    assert (found.fault, found.stock.why_unjudged) == (None, None)
    assert found.stock.judged >= rows * 64


def test_kernels_and_their_batch_agree(tmp_path):
    (kernels := tmp_path / "kernels").mkdir()
    for op in ("negate", "reduce_sum"):
        (kernels / f"{op}.py").write_text(kernel_file(program_with(op)))
    assert ttfuzz("pack", kernels, "-o", tmp_path / "b.zip", "--target", gpu_target(), "--variants", 0).returncode == 0
    for source in (kernels, tmp_path / "b.zip"):
        result = ttfuzz_json("check", source, "-o", tmp_path / "out", "--sanitize", 100, "--variants", 0, "--jobs", 1)
        assert (result["programs"], result["findings"]) == ({"agrees": 2}, [])
        assert (result["sanitized"], result["not_sanitized"]) == (2 if find_sanitizer() else 0, {})


@needs_sanitizer
def test_the_sanitizer_places_each_fault_and_goes_on_after_it():
    statements = ("pass", "tl.load(x + 2**15 + 1, volatile=True)", RACE, "value += 0")
    result = sanitize_all(find_sanitizer(), list(map(planted, statements)))
    assert {at: fault.kind for at, fault in result.faults.items()} == {
        1: "memcheck: Invalid __global__ read",
        2: "racecheck: Race reported",
    }
    assert result.unchecked == {}


@needs_sanitizer
def test_a_sanitizer_that_sees_no_gpu_checks_nothing(monkeypatch):
    trial = planted("pass")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    assert list(sanitize_all(find_sanitizer(), [trial], ["memcheck"]).unchecked) == [0]


@needs_sanitizer
def test_a_kernel_that_the_driver_refuses_is_not_counted_as_sanitized():
    good = planted("pass")
    too_large = replace(good, binaries=(replace(good.binaries[0], shared_bytes=2**20),))
    assert list(sanitize_all(find_sanitizer(), [too_large, planted("value += 0")], ["memcheck"]).unchecked) == [0]


def test_a_campaign_launches_its_kernels(tmp_path):
    with campaign(tmp_path / "c", "--gpu", "--jobs", "2") as (process, folder):
        wait_for(lambda: totals(folder).launched >= 20 and totals(folder).corpus, seconds=400)
        _, errors = interrupt(process)
    assert (process.returncode, errors) == (0, "")
    assert json.loads(ttfuzz("status", tmp_path / "c", "--json").stdout)["launched"] >= 20
    assert not list(folder.path.glob("errors/*"))


def test_a_lifted_hand_written_kernel_launches_and_passes(tmp_path):
    if not pytest.importorskip("torch").version.cuda:
        pytest.skip("needs a build of PyTorch with CUDA")
    (tmp_path / "k.py").write_text(KERNEL.format(statement="value += 1"))
    assert ttfuzz("lift", tmp_path / "k.py", "-o", tmp_path / "test_it.py", "--target", gpu_target()).returncode == 0
    assert outcomes_of_pytest(tmp_path / "test_it.py")["test_launch[original]"] == "PASSED"


@pytest.mark.parametrize("target", [None, OLDER_TARGET])
def test_the_emulator_and_the_gpu_agree(target):
    kind, launcher = ProgramKind([target or gpu_target()]), Launcher()
    try:
        results = [compare(kind.generate(RandomChoices(seed)), launcher) for seed in range(30)]
    finally:
        launcher.close()
    assert not [each for each in results if each.agreement in DISAGREEMENTS]
    assert sum(each.agreement == Agreement.BOTH_RIGHT for each in results) >= 20


def test_a_miscompile_gives_the_same_wrong_value_both_ways():
    launcher = Launcher()
    try:
        found = compare(
            kernel_input(
                (ROOT / "tests/regressions/negative_range_division/reduced.py").read_text(), target=gpu_target()
            ),
            launcher,
        )
    finally:
        launcher.close()
    assert found.agreement == Agreement.BOTH_FAIL
    assert found.on_emulator.partition(": ")[2] == found.on_gpu.partition(": ")[2]
