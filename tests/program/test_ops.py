"""Runs over the registry, so a new op is covered as soon as it is declared."""

import pytest

from tests.interpreter import interpret, is_trustworthy
from tests.program.validity import assert_valid, programs_with
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.program.drafting.palette import is_supported
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.ops import OPS
from ttfuzz.program.reference import evaluate
from ttfuzz.store.errors import InternalError


def is_constexpr(spec, value_id):
    """An argument equal to 1 becomes one."""
    return any(node.op == "argument" and node.results[0].id == value_id for node in spec.main.walk())


def result_types_agree(spec):
    """Makes the front end check each value's type against the one that the type rule gave."""
    types, lines = spec.types, []
    for line in kernel_source(spec).splitlines():
        lines.append(line)
        name = line.strip().partition(" = ")[0]
        if name[:1] == "v" and name[1:].isdigit() and not is_constexpr(spec, int(name[1:])):
            type, indent = types[int(name[1:])], line[: line.index(name)]
            lines.append(f"{indent}tl.static_assert({name}.dtype == tl.{type.element.language_name})")
            lines.append(f"{indent}tl.static_assert(len({name}.shape) == {type.rank})")
            lines += [f"{indent}tl.static_assert({name}.shape[{axis}] == {n})" for axis, n in enumerate(type.shape)]
    kernel = load_kernel("\n".join(lines) + "\n", "kernel.py")
    backend = backend_for(kernel.target)
    return backend.front_end(kernel.source, backend.parse_options(kernel.options)).verify()


@pytest.mark.triton
@pytest.mark.parametrize("name", OPS)
def test_the_front_end_agrees_with_the_type_rule(targets, name):
    specs = list(programs_with(name, targets, 5))
    if not specs:
        pytest.skip("this Triton lacks the op")
    for spec in specs:
        assert_valid(spec, targets)
        assert result_types_agree(spec), kernel_source(spec)


@pytest.fixture(scope="module")
def interpreter():
    worker = Worker(interpret, Limits(seconds=5))
    yield worker
    worker.stop()


#: Triton's interpreter lacks these. They are checked against PyTorch, and by interpreting their IR.
NOT_INTERPRETED = {"libdevice", "inline_asm", "dot_scaled", "descriptor_reduce", "map_elementwise"}
NOT_INTERPRETED |= {"fp8_constant", "fp8_arithmetic"}


@pytest.mark.parametrize("name", [name for name in OPS if name not in NOT_INTERPRETED])
def test_the_meaning_agrees_with_tritons_interpreter(targets, interpreter, name):
    judged = 0
    if not any(is_supported(OPS[name], each) for each in targets):
        pytest.skip("this Triton lacks the op")
    for spec in programs_with(name, targets, 200):
        if not is_trustworthy(spec):
            continue
        try:
            actual = interpreter.call(spec)
        except InternalError:
            continue  # the interpreter lacks parts of the language
        assert not isinstance(actual, Death)
        expected = evaluate(spec)
        for buffer, allowed in expected.items():
            assert not allowed.violations(actual[buffer]).any(), kernel_source(spec)
        judged += all(allowed.known.mean() > 0.3 for allowed in expected.values())
        if judged == 3:
            return
    pytest.fail("too few programs could be compared")
