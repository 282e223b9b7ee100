import pytest

from tests.support import COPY_KERNEL, KNOWN_BUGS, in_child
from ttfuzz.compiler.binary.verifier import verifier
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Scope
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import read_inputs
from ttfuzz.isolation.limits import Limits

pytestmark = pytest.mark.triton


def test_a_module_is_verified_again_only_after_a_change():
    def probes_of_each_run():
        feedback, kernel = instrument(Scope.TRITON, [], pytest.fail), load_kernel(COPY_KERNEL, "kernel.py")
        backend = backend_for(kernel.target)
        module = backend.front_end(kernel.source, backend.parse_options({}))

        def reached(adder="add_licm"):
            feedback.clear()
            Pass(f"passes.common.{adder}").run(module)
            return len(feedback.hits())

        reached()
        stock = reached()
        with verifier().only_after_changes():
            first, unchanged = reached(), reached()
            changing = reached("add_canonicalizer")
        return stock, first, unchanged, changing, reached()

    stock, first, unchanged, changing, afterwards = in_child(probes_of_each_run)
    assert unchanged < stock / 2
    assert min(first, changing, afterwards) > 0.8 * stock


def test_a_pass_that_breaks_the_module_fails_as_it_does_under_the_stock_verifier():
    def outcomes():
        job = read_inputs(KNOWN_BUGS / "locality-tuple-reduce.py")[0].inputs[0]
        with Executor(Limits(), instrument(Scope.TRITON, [], pytest.fail)) as executor:
            return [executor.run(Task(job, thorough=each)) for each in (True, False)]

    stock, spared = in_child(outcomes)
    assert "'tt.reduce' op" in stock.message
    assert (spared.verdict, spared.pass_name, spared.message) == (stock.verdict, stock.pass_name, stock.message)
