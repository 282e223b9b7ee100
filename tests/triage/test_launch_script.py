"""A report's script passes on right results, and on no others."""

import runpy
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from tests.support import ROOT, in_child
from ttfuzz.inputs.program import kernel_input
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer
from ttfuzz.store.records import Failure, OracleName, Verdict
from ttfuzz.triage.reports.jit_launch import hints_of_the_jit
from ttfuzz.triage.reports.launch_script import NO_GPU, launch_scripts

WRONG = Failure(oracle=OracleName.EMULATOR, verdict=Verdict.WRONG_RESULT, kind="wrong")


def endings(subject, path, form):
    """Runs the script with a stand-in for the GPU that checks the inputs, and leaves right or spoilt outputs."""
    import torch
    import triton

    expected = subject.expectations()[0]
    path.write_text([*launch_scripts(subject, WRONG)][form].text)

    def launch(spoil, *arguments, **options):
        for argument, given in zip(expected.launch.args.values(), arguments, strict=True):
            if not (name := getattr(argument, "memory", None)):
                assert given == argument.value
                continue
            held, allowed = given.view(torch.uint8).numpy(), expected.contents.get(name)
            assert expected.launch.memories[name].data.startswith(held.tobytes()), "not the same input"
            assert len(given) >= expected.extents.get(name, 0), "not the same input"
            if allowed:
                right = allowed.middle().low.copy()
                written = np.flatnonzero(right != allowed.dtype.decode(expected.launch.memories[name].array))
                right[written[1:2]] = spoil(right[written[1:2]])
                held[:] = allowed.dtype.encode(right).view(np.uint8)[: len(held)]

    def ending(spoil, arch=90):
        triton.compile = lambda *_, **__: {expected.launch.grid: lambda *arguments: launch(spoil, *arguments)}
        triton.JITFunction.run = lambda _, *arguments, **options: launch(spoil, *arguments)
        triton.runtime.driver.set_active(SimpleNamespace(get_current_target=lambda: SimpleNamespace(arch=arch)))
        try:
            runpy.run_path(str(path), run_name="__main__")
        except AssertionError as error:
            return "other input" if "not the same input" in str(error) else "fails"
        except SystemExit as error:
            return error.code
        return "passes"

    torch.cuda.is_available, torch.cuda.synchronize, torch.Tensor.cuda = lambda: True, lambda: None, lambda self: self
    spoils = (lambda values: values, lambda values: values + 1, lambda values: values * np.nan)
    return [*map(ending, spoils), ending(None, arch=80)]


@pytest.mark.parametrize("form", [0, -1], ids=["through the JIT", "compiled apart"])
@pytest.mark.parametrize("name", ["pipeline_dot_and_sum", "cbrt_gives_nan"])
def test_it_fails_for_any_wrong_element_and_passes_once_all_are_right(tmp_path, name, form):
    pytest.importorskip("torch")
    subject = kernel_input((ROOT / "tests" / "regressions" / name / "reduced.py").read_text())
    assert in_child(lambda: endings(subject, tmp_path / "script.py", form)) == ["passes", "fails", "fails", NO_GPU]


def test_copies_of_one_element_are_compared_with_each_other():
    subject = kernel_input((ROOT / "tests/regressions/reduce_copies_disagree/reduced.py").read_text())
    failure = replace(WRONG, detail="out[8] is 2e+38 and out[0] is inf, of one reduction")
    assert "assert_equal(observed[8], observed[0]" in in_child(lambda: next(launch_scripts(subject, failure)).text)


@pytest.mark.parametrize(
    ("type", "value", "hints"),
    [("i32", 3, {}), ("i32", 32, {"n": {"tt.divisibility": 16}}), ("i32", 1, None), ("i64", 3, None)],
)
def test_the_jit_is_used_only_where_it_gives_each_argument_its_own_type(type, value, hints):
    launch = Launch((1, 1, 1), {}, {"n": Number(type, value)})
    found = hints_of_the_jit(f"SIGNATURE = {{'n': {type!r}}}", launch, "cuda:90")
    assert (found and found[1]) == hints


def test_a_pointer_gets_the_hints_of_its_address_and_its_vendor():
    launch = Launch((1, 1, 1), {"x": Memory("fp32", bytes(64))}, {"x": Pointer("x"), "y": Pointer("x", 1)})
    _, hints = hints_of_the_jit("SIGNATURE = {'x': '*fp32', 'y': '*fp32'}", launch, "hip:gfx942")
    assert hints == {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y": {"tt.pointer_range": 32}}
