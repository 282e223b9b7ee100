"""Each kind of a kernel's own bug, beside a kernel that only looks like it."""

import json
import re
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import ttfuzz
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import first_module
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.capturing.capture import captures
from ttfuzz.inputs.capturing.rehearsal import Scene, rehearse
from ttfuzz.inputs.kernel import CapturedLaunch
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.isolation.limits import Limits
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer
from ttfuzz.triage.replay import Replay

SCRIPT = """import torch, triton, triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor
@triton.jit
def k(x, y):
    p, i = tl.program_id(0), tl.arange(0, 256)
    {body}
x, y = torch.randn(2048, device="cuda"), torch.{made}(2048, device="cuda")
{before}
k[({programs},)](x, y)
{after}
"""
RACE, UNWRITTEN, ASSERTION = "races in global memory", "as `torch.empty` left it", "an assertion in"
COPY = "tl.store(y + i, tl.load(x + i))"
LOCKED = """while tl.atomic_cas((y + 2047).to(tl.pointer_type(tl.int32)), 0, 1) == 1:
        pass
    tl.store(y + i, tl.load(y + i) + 1)
    tl.debug_barrier()
    tl.atomic_xchg((y + 2047).to(tl.pointer_type(tl.int32)), 0)"""
SPIN = "while tl.atomic_add(y, 0, sem='{}') == 0:\n            pass"
HANDOVER = "if p == 0:\n        {}\n        tl.store(x + i, tl.load(x + 256 + i))\n    else:\n        {}"
RELEASE = "tl.store(x + 256 + i, 1.0); tl.atomic_xchg(y, 1, sem='release', scope='{}')"
FLAGS = "y = y.int()"
SOFTMAX = """v = tl.load(x + i, i < 100, other={})
    e = tl.exp(v - tl.max(v))
    tl.store(y + i, e / tl.sum(e), i < 100)"""
IS_SOFTMAX = "assert torch.allclose(y[:100], x[:100].softmax(0))"
OPAQUE = """v = tl.inline_asm_elementwise("ex2.approx.f32 $0, $1;", "=r,r", [tl.load(x + i)], tl.float32, True, 1)
    tl.store(y + i, v)"""


def script(body, made="zeros", programs=1, before="", after=""):
    return SCRIPT.format(body=body, made=made, programs=programs, before=before, after=after)


#: The bug of the last launch, or else its gap.
CASES = {
    "reads before its buffer": (script("tl.store(y + i, tl.load(x + i - 1))"), "reads element -1 of"),
    "an unused load strays": (script(f"tl.load(x + i - 1); {COPY}"), None),
    "a middle program strays": (script("tl.store(y + p * 32 + (p == 20) * 4096, 1.0)", programs=40), "element 4736"),
    "threads shift in place": (script("tl.store(x + i, tl.load(x + i + 1))"), RACE),
    "with a barrier between": (script("v = tl.load(x + i + 1); tl.debug_barrier(); tl.store(x + i, v)"), None),
    "reads a neighbour's output": (
        script("tl.store(x + p * 256 + i, tl.load(x + p * 256 + 256 + i))", programs=4),
        RACE,
    ),
    "reads one and drops it": (
        script("tl.store(x + p * 99 + i, 2 * tl.load(x + p * 99 + i), i < 99)", programs=4),
        None,
    ),
    "programs store unlike values": (script("tl.store(y, p.to(tl.float32))", programs=2), RACE),
    "programs store one value": (script("tl.store(y, 1.0)", programs=4), None),
    "one program clears a sum": (script("tl.store(y, 0.0, p == 0); tl.atomic_add(y, 1.0)", programs=4), RACE),
    "atomics alone": (script("tl.atomic_add(y, 1.0)", programs=4, after="assert y[0] == 4"), None),
    "under a lock": (script(LOCKED, programs=4, after="assert y[0] == 4"), "gap: .* control flow on a value"),
    "a flag hands data over": (
        script(
            HANDOVER.format(SPIN.format("acquire"), RELEASE.format("gpu")),
            programs=2,
            before=FLAGS,
            after="assert x[0] == 1",
        ),
        None,
    ),
    "a relaxed poll": (
        script(HANDOVER.format(SPIN.format("relaxed"), RELEASE.format("gpu")), programs=2, before=FLAGS),
        RACE,
    ),
    "a narrow scope": (
        script(HANDOVER.format(SPIN.format("acquire"), RELEASE.format("cta")), programs=2, before=FLAGS),
        RACE,
    ),
    "a flag that nobody sets": (
        script(HANDOVER.format(SPIN.format("acquire"), "pass"), programs=2, before=FLAGS),
        "line 7 .* waits for ever",
    ),
    "a step that is negative at run time": (
        script("for j in range(4, 0, p - 1):\n        tl.store(y + j, 1.0)"),
        "makes no trips",
    ),
    "half is written": (script("tl.store(x, tl.sum(tl.load(y + i)))", "empty", before="y[:128] = 1"), UNWRITTEN),
    "all is written": (script("tl.store(x, tl.sum(tl.load(y + i)))", "empty", before="y[:256] = 1"), None),
    "a narrow copy": (
        script("tl.store(x + i, tl.load(y + i))", "empty", before="y = y.half().new_empty(256).clone()"),
        UNWRITTEN,
    ),
    "unwritten is masked": (
        script("tl.store(x + i, tl.where(i < 8, tl.load(y + i), 0.0))", "empty", before="y[:8] = 1"),
        None,
    ),
    "pads softmax with zeros": (script(SOFTMAX.format(0.0), after=IS_SOFTMAX), ASSERTION),
    "pads it with infinity": (script(SOFTMAX.format('-float("inf")'), after=IS_SOFTMAX), None),
    "an error by way of a number": (script(COPY, after="e = (y - x).abs().max().item()\nassert e < 0.1"), ASSERTION),
    "asserts a difference": (script(COPY, after="assert not torch.allclose(x, y)"), None),
    "differs by rounding": (
        script("tl.store(y + i, tl.load(x + i) * 1.0000001)", after="assert torch.equal(x[:256], y[:256])"),
        "gap: .*no more than rounding",
    ),
    "has no real results": (
        script(OPAQUE, after="torch.testing.assert_close(y, x)"),
        "gap: the interpreter met inline",
    ),
    "follows one without": (
        script(OPAQUE, after="@triton.jit\ndef m(x):\n    tl.store(x + tl.load(x).to(tl.int32), 1.0)\nm[(1,)](y - 9)"),
        "gap: its data is not the script's own",
    ),
}
OTHERS = {
    "twins": script(
        COPY,
        after=f"@triton.jit\ndef m(x, y):\n    p, i = tl.program_id(0), tl.arange(0, 256)\n    {COPY}\nm[(1,)](x, y)",
    ),
    "a[1]_test": script(COPY, programs=0, after="def test_it():\n    k[(1,)](x, y)"),
    "tuple": script("pass", after="@triton.jit\ndef m(t):\n    pass\nm[(1,)]((x, 1))"),
    "thread": script(COPY, after="import threading\nthreading.Thread(target=lambda: 1 / 0).start()"),
    "fixture": script(COPY, after="def test_it(missing):\n    pass"),
    "rounds": script(
        "tl.store(y + i, x.load([0]))",
        before="x = TensorDescriptor(x, [200], [1], [256], padding='nan', round_f32_to_tf32=True)",
        after="assert y[200].isnan() and not (y[:200].view(torch.int32) & 0x1FFF).any()",
    ),
}


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    home, texts = tmp_path_factory.mktemp("bugs"), {name: text for name, (text, _) in CASES.items()} | OTHERS
    for name, text in texts.items():
        (home / f"{name}.py").write_text(text)
    return dict(zip(texts, captures([home / f"{name}.py" for name in texts], None, Limits()), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_only_a_real_bug_is_called_one(captured, name):
    last, wanted = captured[name].launches[-1], CASES[name][1]
    said = last.bug or (last.gap and f"gap: {last.gap}")
    assert not captured[name].losses
    assert re.search(wanted, said or "") if wanted else said is None, said
    assert bool(last.bug) == bool(wanted and not wanted.startswith("gap"))


def test_two_kernels_with_one_body_are_both_kept(captured):
    assert [each.provenance.kernel for each in captured["twins"].launches] == ["k", "m"]


def test_a_file_with_brackets_in_its_name_has_its_tests_run(captured):
    assert [bool(each.launch) for each in captured["a[1]_test"].launches] == [True]


@pytest.mark.parametrize(
    ("name", "cause"), [("tuple", "m at .* was passed over"), ("thread", "a thread: .*Zero"), ("fixture", "no fixture")]
)
def test_nothing_is_lost_in_silence(captured, name, cause):
    (loss,) = captured[name].losses
    assert re.search(cause, loss.reason)


@pytest.mark.parametrize("target", ["cuda:90", "cuda:80", "hip:gfx942"])
def test_a_descriptor_pads_and_rounds_as_the_script_asks(captured, target):
    (launch,) = captured["rounds"].launches
    with Executor(Limits()) as executor:
        outcome = Replay(CapturedLaunch(launch.text, launch.bug, launch.gap, target=target), "validation").run(executor)
    assert (outcome.verdict, outcome.message, outcome.validation.judged) == ("OK", "", True)
    assert outcome.validation.through == "llvm"


TAIL = """import triton
import triton.language as tl
SIGNATURE = {"x": "*i32", "n": "i32", "stride": "i32"}
@triton.jit
def kernel(x, n, stride):
    i = tl.program_id(0) * stride + tl.arange(0, 8)
    tl.store(x + i, tl.program_id(0), i < n)
"""


@cache
def tail_module():
    return module_from(first_module(load_kernel(TAIL, "tail.py"), with_locations=True))


@settings(max_examples=150)
@given(st.integers(1, 60), st.integers(0, 70), st.integers(0, 12), st.integers(1, 9))
def test_a_store_strays_or_races_just_when_its_indices_say_so(size, n, stride, programs):
    args = {"x": Pointer("x"), "n": Number("i32", n), "stride": Number("i32", stride)}
    launch = Launch((programs, 1, 1), {"x": Memory("i32", np.full(size, -1, np.int32).tobytes())}, args)
    stores = [(at, each) for each in range(programs) for at in range(each * stride, each * stride + 8) if at < n]
    result = rehearse(Scene(tail_module(), launch, 4), 60)
    if any(at >= size for at, _ in stores):
        assert "writes element" in result.bug
    elif len(dict(stores)) < len(stores):
        assert RACE in result.bug
    else:
        assert result.results.contents["x"].low.tolist() == [dict(stores).get(at, -1) for at in range(size)]


@pytest.mark.slow
def test_run_fails_for_a_bug_and_for_a_loss_and_lift_says_what_it_leaves_out(tmp_path):
    for name, text in {
        "bug": CASES["threads shift in place"][0],
        "loss": OTHERS["thread"],
        "two": OTHERS["twins"],
    }.items():
        (tmp_path / f"{name}.py").write_text(text)
    bug, loss = (ttfuzz("run", name, "--json", cwd=tmp_path) for name in ("bug.py", "loss.py"))
    assert (bug.returncode, json.loads(bug.stdout)["outcome"], json.loads(bug.stdout)["signature"]) == (
        1,
        "KERNEL_BUG",
        None,
    )
    assert (loss.returncode, "not all of it was run: a thread" in loss.stderr) == (2, True)
    assert "the kernel itself is at fault" in ttfuzz("reduce", "bug.py", cwd=tmp_path).stderr
    (tmp_path / "idle.py").write_text(script("tl.store(y + i, tl.load(x + i, i < 0))"))
    assert "Of 2 launches, this test has only" in ttfuzz("lift", "two.py", "-o", "a.py", cwd=tmp_path).stdout
    assert "checks no value" in ttfuzz("lift", "idle.py", "-o", "b.py", cwd=tmp_path).stdout
    assert "checks no value" in (tmp_path / "b.py").read_text()
