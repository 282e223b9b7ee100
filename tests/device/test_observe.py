import itertools
from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ttfuzz.device.batch import Batch, write_batch
from ttfuzz.device.driver import CannotLaunchError, KernelFaultError
from ttfuzz.device.layout import GUARD_BYTES, Layout
from ttfuzz.device.observe import Observation, observe
from ttfuzz.device.performance import pathology
from ttfuzz.device.sanitizer import faults_in
from ttfuzz.device.trial import Binary, Expected, Run, Trial
from ttfuzz.launch.arguments import Launch, Memory, Pointer
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import FLOAT32
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict

BINARY = Binary(name="k", cubin=b"", packed_ptx=b"", parameter_count=4, has_atomics=False, num_warps=4)
LAUNCH = Launch(
    (1, 1, 1),
    {"x": Memory("fp32", bytes(16)), "out": Memory("fp32", bytes(16), aligned=False)},
    {"x": Pointer("x"), "out": Pointer("out")},
)
ALLOWED = Allowed(FLOAT32, np.array([1, 2, np.nan, 0]), np.array([1, 3, np.nan, 0]), np.array([1, 1, 1, 0], bool))
RUNS = (Run(LAUNCH, {"out": Expected.of(ALLOWED)}),)
RIGHT = [1, 2.5, np.nan, 7]


class ScriptedGpu:
    def __init__(self, *results, poke=None):
        self.results, self.poke = itertools.cycle(results), poke

    @contextmanager
    def loaded(self, binary):
        yield None

    def registers_and_spills(self, function):
        return 0, 0

    def execute(self, function, binary, launch, layout):
        if isinstance(result := next(self.results), Exception):
            raise result
        image = layout.image.copy()
        image[layout.places["out"]] = np.array(result, np.float32).view(np.uint8)
        if self.poke:
            image[self.poke(layout.places)] ^= 1
        return image, 1.0


@pytest.mark.parametrize(
    ("gpu", "verdict"),
    [
        (ScriptedGpu(RIGHT), None),
        (ScriptedGpu(RIGHT, [1, 2.5, np.nan, 8]), None),
        (ScriptedGpu([1, 3.5, np.nan, 7]), Verdict.WRONG_RESULT),
        (ScriptedGpu([1, 2.5, 0, 7]), Verdict.WRONG_RESULT),
        (ScriptedGpu(RIGHT, [1, 2.75, np.nan, 7]), Verdict.NON_DETERMINISM),
        (ScriptedGpu(*[[0, 2, np.nan, 7]] * 3, RIGHT), Verdict.NON_DETERMINISM),
        (ScriptedGpu(RIGHT, poke=lambda places: places["out"].stop), Verdict.RUNTIME_CRASH),
        (ScriptedGpu(RIGHT, poke=lambda places: places["x"].start), Verdict.RUNTIME_CRASH),
        (ScriptedGpu(KernelFaultError("CUDA_ERROR_ILLEGAL_ADDRESS")), Verdict.RUNTIME_CRASH),
    ],
)
def test_each_misbehaviour_gets_its_outcome(gpu, verdict):
    seen = observe(gpu, BINARY, RUNS, 2)
    assert (seen.fault and seen.fault.verdict) == verdict


def test_atomics_may_differ_within_the_allowed_values():
    assert not observe(ScriptedGpu(RIGHT, [1, 2.75, np.nan, 7]), replace(BINARY, has_atomics=True), RUNS, 2).fault


def test_a_refused_launch_is_unjudged():
    seen = observe(ScriptedGpu(CannotLaunchError("too much shared memory")), BINARY, RUNS, 2)
    assert (seen.fault, seen.why_unjudged) == (None, "too much shared memory")


@given(st.lists(st.tuples(st.sampled_from(["i8", "fp16", "fp64"]), st.integers(0, 40), st.booleans()), max_size=5))
def test_memories_keep_their_alignment_and_have_guards_between(kinds):
    memories = {str(at): Memory(dtype, bytes(8 * size), aligned) for at, (dtype, size, aligned) in enumerate(kinds)}
    layout, end = Layout(Launch((1, 1, 1), memories, {})), 0
    for name, place in layout.places.items():
        assert place.start >= end + GUARD_BYTES
        assert place.start % 16 == (0 if memories[name].aligned else memories[name].array.itemsize)
        end = place.stop
    assert layout.image.size >= end + GUARD_BYTES


@pytest.mark.parametrize(
    ("own", "word"),
    [
        (Observation(microseconds=[5000.0] * 9), "runs"),
        (Observation(microseconds=[5000.0] * 8 + [10.0]), None),  # it had to wait for another process
        (Observation(microseconds=[150.0] * 9), None),
        (Observation(microseconds=[10.0] * 9, spilled_bytes=10_000), "spills"),
    ],
)
def test_only_a_steady_large_cost_is_a_pathology(own, word):
    fault = pathology([BINARY] * 3, [own, *[Observation(microseconds=[9.0, 10.0, 12.0])] * 2])
    assert (fault and fault.kind.split()[1]) == word


def test_a_sanitizers_errors_are_placed_by_kernel_name_and_warnings_ignored():
    log = """========= COMPUTE-SANITIZER
========= Warning: Race reported between Write access at kernel_aa+0x10 in kernel.py:3
=========     and Write access at kernel_aa+0x10 in kernel.py:3 [4 hazards]
=========
========= Invalid __global__ read of size 4 bytes
=========     at kernel_bb+0x470 in kernel.py:16
=========     by thread (0,0,0) in block (0,0,0)
========= ERROR SUMMARY: 1 error
"""
    faults = faults_in(log, "memcheck", ["kernel_aa", "kernel_bb"])
    assert {name: fault.kind for name, fault in faults.items()} == {"kernel_bb": "memcheck: Invalid __global__ read"}


def test_a_batch_reads_back_and_a_cut_one_is_refused(tmp_path):
    trial = Trial(source="", target="cuda:90", features=(), binaries=(BINARY,), runs=RUNS)
    path = tmp_path / "batch.zip"
    assert write_batch(path, [trial] * 2, "cuda:90", {"triton": "1"}) == 2
    assert Batch(path).trial(1) == trial
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(InputError, match="damaged"):
        Batch(path)
