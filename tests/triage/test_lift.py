"""Hand-written kernel files keep their meaning inside a lifted test."""

import runpy

import numpy as np
import pytest

from tests.store.test_folder import finding
from tests.support import COPY_KERNEL, ttfuzz
from tests.triage.test_write_up import python
from ttfuzz.choices import RandomChoices
from ttfuzz.inputs.program import Program
from ttfuzz.inputs.roles import LiftedCase
from ttfuzz.program.generator import generate
from ttfuzz.triage.lifting.writer import lifted_test

COMPUTED = """import triton
import triton.language as tl

ARCH = 80
TARGET = f"cuda:{ARCH}"
SIGNATURE = dict(src="*fp32", dst="*fp32")
ATTRS = {pointer: {"tt.divisibility": 16} for pointer in SIGNATURE}
OPTIONS = {}
if ARCH < 90:
    OPTIONS["num_warps"] = 2
TIMEOUT = tl.constexpr(64); unused = 1


@triton.jit
def check(value):
    return tl.clamp(value, -1.0, 1.0)


@triton.jit
def kernel(src, dst):
    at = tl.arange(0, TIMEOUT)
    tl.store(dst + at, check(tl.load(src + at)))
"""
SHOW = """import runpy, sys
test = runpy.run_path(sys.argv[1])
case = test["CASES"]["original"]
assert list(case["arguments"]) == ["src", "dst"]
print(case["target"].arch, case["attrs"], test["compile_case"](case).metadata.num_warps)
"""


@pytest.mark.parametrize("flags", [[], pytest.param(["--autotune"], marks=pytest.mark.slow)])
def test_computed_settings_and_names_that_the_test_uses_too_keep_their_values(tmp_path, flags):
    (tmp_path / "k.py").write_text(COMPUTED)
    run = ttfuzz("lift", tmp_path / "k.py", "-o", path := tmp_path / "test_it.py", *flags)
    assert run.returncode == 0, run.stderr
    shown = python("-c", SHOW, path)
    assert shown.stdout == "80 {'src': {'tt.divisibility': 16}, 'dst': {'tt.divisibility': 16}} 2\n", shown.stderr
    assert ("triton.Config({}, num_warps=2)" in path.read_text().partition("configs=[")[2][:50]) == bool(flags)


def test_a_test_that_would_not_load_is_not_written(tmp_path):
    (tmp_path / "k.py").write_text(COPY_KERNEL + "assert not __name__.startswith('test'), 'not here'\n")
    run = ttfuzz("lift", tmp_path / "k.py", "-o", tmp_path / "test_it.py")
    assert (run.returncode, run.stdout, (tmp_path / "test_it.py").exists()) == (2, "", False)
    assert "would not load" in run.stderr


def test_a_programs_data_comes_from_its_seed_and_no_line_is_long(tmp_path, targets):
    from_seed = 0
    for seed in range(12):
        program = Program(generate(RandomChoices(seed), targets[1:2]))
        if program.spec.options.get("instrumentation_mode"):
            continue
        [expected] = program.expectations()
        case = LiftedCase("original", "cuda:90", expected, program.text, origin=program.origin())
        text = lifted_test(finding("x"), [case], None, [])
        (path := tmp_path / f"test_{seed}.py").write_text(text)
        test = runpy.run_path(str(path))
        for name, buffer in test["CASES"]["original"]["buffers"].items():
            assert buffer["data"].tobytes() == expected.launch.memories[name].data
            if allowed := expected.contents.get(name):
                for bound, wanted in zip(test["bounds"](buffer), (allowed.low, allowed.high), strict=True):
                    np.testing.assert_array_equal(bound[allowed.known], wanted[allowed.known])
        from_seed += text.count('"data": drawn(')
        assert max(len(line) for line in text.partition('"buffers": {')[2].splitlines()) < 140
    assert from_seed > 24
