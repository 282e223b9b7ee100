from ttfuzz.program.builder import rebuild
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.generator import is_affordable
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.reference import evaluate


def assert_valid(spec, targets):
    """It obeys every type rule, is Python, and neither strays nor races."""
    capabilities = next(each for each in targets if each.target == spec.target)
    assert rebuild(spec, RandomChoices(0), capabilities) == spec
    assert is_affordable(spec, capabilities)
    compile(kernel_source(spec), "kernel.py", "exec")
    assert evaluate(spec)
