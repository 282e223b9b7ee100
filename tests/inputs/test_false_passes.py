"""Scripts whose kernels must not be called sound, and some that must."""

import re

import pytest

from tests.support import FALSE_PASSES
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.capturing.capture import captures
from ttfuzz.inputs.kernel import CapturedLaunch
from ttfuzz.isolation.limits import Limits
from ttfuzz.triage.replay import Replay

CHECKED = "OK: checked"
#: What becomes of each launch for cuda:90.
LAUNCHES = {
    "missing-mask": ["KERNEL_BUG: line 6 of .*, writes element 1000 of the 1000 in y"],
    "programs-race": ["KERNEL_BUG: line 6 of .*, races in global memory"],
    "adds-into-empty": ["KERNEL_BUG: line 6 of .* element 0 of out, which is as `torch.empty` left it"],
    "second-size-strays": [CHECKED, "KERNEL_BUG: line 7 of .*, writes element 1008"],
    "offset-overflows": ["KERNEL_BUG: line 7 of .*, reads element -2001223680 of the 2293760000 in cache"],
    "fails-its-assertion": ["KERNEL_BUG: an assertion .* line 11"],
    "fib": ["WRONG_RESULT: a value is not what Triton's interpreter computes .* is 1, not 89"],
    "warmup-zeros": [CHECKED, r"WRONG_RESULT: .*out\[0\] is 768.0, not -768.0"],
    "after-big-grid": [CHECKED, r"WRONG_RESULT: .*out\[0\] is 768.0, not -768.0"],
    "middle-program": [r"WRONG_RESULT: .*out\[8\] is 3, not 0"],
    "default-argument-finfo": [CHECKED],
    "test-errors-hidden": ["OK: the script did not run whole"],
    "launch-after-failed-assert": ["OK: the script did not run whole: test_a: line 13"],
    "launch-in-a-thread": [CHECKED, CHECKED],
    "unittest-class": [CHECKED],
    "scalar-index-upgrade": ["REJECTED: ValueError"],
    "true-hint-called-false": [CHECKED],
    "descriptor-pads-nan": [CHECKED],
    "pointer-table": ["OK: it makes pointers from integers"],
    "online-softmax-attention": [CHECKED],
}
ON_AMD = {"too-many-threads-amd": ["REJECTED: it needs more threads"], "target-not-seen": [CHECKED]}


@pytest.fixture(scope="module")
def captured():
    found = {}
    for target, names in ((None, LAUNCHES), ("hip:gfx950", ON_AMD)):
        found |= zip(names, captures([FALSE_PASSES / f"{name}.py" for name in names], target, Limits()), strict=True)
    return found


def ending_of(launch):
    with Executor(Limits()) as executor:
        outcome = Replay(CapturedLaunch(launch.text, launch.bug, launch.gap), "validation").run(executor)
    check = outcome.validation
    is_checked = check and check.judged and check.through == "llvm"
    return f"{outcome.verdict}: {'checked' if is_checked else check.reason if check else outcome.message}"


@pytest.mark.parametrize(("name", "wanted"), (LAUNCHES | ON_AMD).items())
def test_each_launch_gets_its_right_verdict(captured, name, wanted):
    endings = [ending_of(each) for each in captured[name].launches]
    assert len(endings) == len(wanted), endings
    assert all(map(re.match, wanted, endings)), endings


def test_each_test_that_dies_is_named(captured):
    lost = [each.reason.partition(":")[0] for each in captured["test-errors-hidden"].losses]
    assert lost == ["test_b_needs_extension", "test_c_needs_module"]


def test_a_script_sees_the_vendor_of_its_target(captured):
    assert [each.provenance.kernel for each in captured["target-not-seen"].launches] == ["on_amd"]


def test_a_refusal_has_the_users_own_line(captured):
    (launch,) = captured["scalar-index-upgrade"].launches
    assert re.match(r"line 7 of .*scalar-index-upgrade.py, `tl.store\(y", launch.refused_at)
