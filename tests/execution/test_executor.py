import os

import pytest
import triton

from tests.support import COPY_KERNEL, KNOWN_BUGS, in_child
from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.execution import progress as progress_module
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import read_inputs
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.errors import InternalError
from ttfuzz.store.records import Cause, Verdict
from ttfuzz.triage.identity.signature import signature

pytestmark = pytest.mark.triton
CRASH = Verdict.COMPILE_CRASH
FIXED = (Verdict.OK, None, None, "")
LOCALITY = "TritonGPUOptimizeThreadLocality"
#: On 3.6.0, and on 3.9.0 if that differs.
EXPECTED = {
    "cast-fp8-to-fp8": [(CRASH, "ConvertTritonGPUToLLVM", "SIGABRT", "roundingMode.has_value()")],
    "locality-tuple-reduce": [(CRASH, LOCALITY, None, "'tt.reduce' op requires the same shape")],
    "ptx-cache-plus-evict": [(Verdict.REJECTED, None, None, "Modifier '.evict_first' cannot be combined")],
    "axisinfo-div-by-zero": [(CRASH, "TritonGPUCoalesce", "SIGFPE", ""), FIXED],
    "ws-blackwell-reduce-only": [(CRASH, "NVWSInsertAref", "SIGSEGV", ""), FIXED],
}
on_3_6 = triton.__version__ == "3.6.0"


def run_known(executor, name):
    return executor.run_after([], read_inputs(KNOWN_BUGS / f"{name}.py")[0].inputs[0])


@pytest.mark.parametrize("name", EXPECTED)
def test_real_bugs_get_their_class_pass_and_signal(executor, name):
    verdict, pass_name, signal, message = EXPECTED[name][0 if on_3_6 else -1]
    outcome = run_known(executor, name)
    assert (outcome.verdict, outcome.pass_name, outcome.signal) == (verdict, pass_name, signal)
    assert message in outcome.message
    assert any(frame.own for frame in outcome.frames) == bool(signal)
    assert executor.run(KernelFile(COPY_KERNEL)).verdict == Verdict.OK


@pytest.mark.skipif(not on_3_6, reason="these bugs are fixed")
def test_signatures_join_one_bug_and_part_two(executor):
    def of(name):
        return signature(run_known(executor, name))

    assert of("ws-blackwell-reduce-only") == of("ws-sm120-masked-dot") is not None
    assert of("locality-not-accumulator") != of("locality-unary-update")


def test_the_front_ends_refusal_is_no_failure(executor):
    outcome = executor.run(KernelFile(COPY_KERNEL.replace("64", "63")))
    assert (outcome.verdict, outcome.valid, outcome.failed) == (Verdict.REJECTED, False, False)
    assert "power of 2" in outcome.message


def test_a_hang_and_a_blow_up_are_failures_and_work_goes_on():
    with Executor(Limits(seconds=3, memory=2**30)) as executor:
        assert executor.run(KernelFile("while True: pass")).verdict == Verdict.COMPILE_TIMEOUT
    with Executor(Limits(memory=2**30)) as executor:
        outcome = executor.run(KernelFile("import time\nx = b'x' * 2**30\ntime.sleep(99)"))
        assert (outcome.verdict, outcome.cause) == (CRASH, Cause.MEMORY)
        assert executor.run(KernelFile(COPY_KERNEL)).verdict == Verdict.OK


def test_a_fault_of_ours_is_an_error_and_no_finding(executor, monkeypatch):
    monkeypatch.setattr(progress_module, "pass_tracker", None)
    with pytest.raises(InternalError, match="not callable"):
        executor.run(KernelFile(COPY_KERNEL))


class NewInTtgir(KernelFile):
    def compile(self, progress):
        progress.mark_features({"an op that no input has had"})
        super().compile(progress)


def test_llvm_and_ptxas_run_only_for_new_coverage_or_a_sample():
    def campaign():
        feedback = instrument(Scope.TRITON, [], pytest.fail)
        with Executor(Limits(), feedback) as executor:
            first = executor.run(Task(KernelFile(COPY_KERNEL), thorough=False)).stage
            feedback.remember(slice(None))
            later = [executor.run(Task(KernelFile(COPY_KERNEL), thorough=sampled)).stage for sampled in (False, True)]
        forgetful = FeedbackMap([])
        with Executor(Limits(), forgetful) as executor:
            executor.run(KernelFile(COPY_KERNEL))
            forgetful.remember(forgetful.hits())
            same_opcodes = executor.run(Task(NewInTtgir(COPY_KERNEL), thorough=False)).stage
        return first, later, same_opcodes

    assert in_child(campaign) == ("cubin", ["llir", "cubin"], "ptx")


def test_an_error_from_a_pass_that_succeeds_is_no_failure_and_names_no_later_one(executor, monkeypatch):
    def run(step, module, stock=Pass.run):
        if step.adder.endswith("add_inliner"):
            os.write(2, b"kernel.py:1:1: error: printed in passing\n")
        stock(step, module)

    monkeypatch.setattr(Pass, "run", run)
    assert executor.run_after([], KernelFile(COPY_KERNEL)).verdict == Verdict.OK
    outcome = run_known(executor, "locality-tuple-reduce")
    assert "'tt.reduce' op requires the same shape" in outcome.message
    assert "printed in passing" in outcome.stderr


def test_a_sibling_process_does_not_disturb_the_name_of_the_failing_pass(executor):
    def compile_elsewhere():
        with Executor(Limits()) as other:
            return other.run(KernelFile(COPY_KERNEL)).verdict

    assert run_known(executor, "locality-tuple-reduce").pass_name == LOCALITY
    assert in_child(compile_elsewhere) == Verdict.OK
    assert pass_tracker().finished_pass() == LOCALITY
