"""A report's script passes on right results, and on no others."""

import runpy
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support import ROOT, in_child
from ttfuzz.inputs.program import kernel_input
from ttfuzz.store.records import Failure, OracleName, Verdict
from ttfuzz.triage.reports.launch_script import NO_GPU, launch_script

WRONG = Failure(oracle=OracleName.EMULATOR, verdict=Verdict.WRONG_RESULT, kind="wrong")


def endings(subject, path):
    """Runs the script with a stand-in for the GPU that checks the inputs, and leaves right or spoilt outputs."""
    import torch
    import triton

    expected = subject.expectations()[0]
    path.write_text(launch_script(subject, WRONG).text)

    def launch(spoil, *arguments):
        for argument, given in zip(expected.launch.args.values(), arguments, strict=True):
            if not (name := getattr(argument, "memory", None)):
                assert given == argument.value
                continue
            held, allowed = given.view(torch.uint8).numpy(), expected.contents.get(name)
            assert held.tobytes() == expected.launch.memories[name].data, "not the same input"
            if allowed:
                right = allowed.middle().low.copy()
                written = np.flatnonzero(right != allowed.dtype.decode(expected.launch.memories[name].array))
                right[written[1:2]] = spoil(right[written[1:2]])
                held[:] = allowed.dtype.encode(right).view(np.uint8)

    def ending(spoil, arch=90):
        triton.compile = lambda *_, **__: {expected.launch.grid: lambda *arguments: launch(spoil, *arguments)}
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


@pytest.mark.parametrize("name", ["pipeline_dot_and_sum", "cbrt_gives_nan"])
def test_it_fails_for_any_wrong_element_and_passes_once_all_are_right(tmp_path, name):
    pytest.importorskip("torch")
    subject = kernel_input((ROOT / "tests" / "regressions" / name / "reduced.py").read_text())
    assert in_child(lambda: endings(subject, tmp_path / "script.py")) == ["passes", "fails", "fails", NO_GPU]
