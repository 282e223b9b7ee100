import json

import pytest

from tests.support import ttfuzz
from ttfuzz.choices import RandomChoices
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.profiles import first_within, restricted
from ttfuzz.program.reference import evaluate
from ttfuzz.review.review import is_sound, review
from ttfuzz.review.rules import RULES
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import load_profile

ASCEND = load_profile("ascend")
SCRIPT = """import math
import torch
import triton
import triton.language as tl

{tuning}
@triton.jit
def scale(x, out, n, BLOCK{annotation}):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + at, at < n, 0.0)
    tile = tl.zeros((16, 32), tl.float16)
    {body}
    tl.store(out + at, v, mask=at < n)


def call(n):
    x = torch.randn(n, dtype=torch.float16)
    cores = device_properties()["num_aicore"]
    {host}
    scale[{grid}](x, torch.empty_like(x), n)
"""
PLAIN = {"tuning": "", "annotation": ": tl.constexpr", "body": "pass", "host": "pass", "grid": "lambda meta: (cores,)"}
TUNED = '@triton.autotune([triton.Config({{"BLOCK": 64}}), triton.Config({{"BLOCK": 128}})], key=[]{})'
BARE, RESTORED = TUNED.format(""), TUNED.format(', restore_value=["out"]')
DOT = "tl.dot(tl.zeros(({}, {}), tl.{}), tl.zeros((32, 16), tl.float16))"
UPDATE, VECTOR_CORES = "v += tl.load(out + at, at < n, 0.0)", 'cores = device_properties()["num_vectorcore"]'
#: What trips each rule, and the change to that which is a near miss.
CASES = {
    "foreign-call": ({"body": "v = torch.exp(v)"}, {"body": "v = tl.exp(v) * math.log(2)"}),
    "autotune-clobbers-input": ({"tuning": BARE, "body": UPDATE}, {"tuning": RESTORED}),
    "autotune-fixed-grid": ({"tuning": RESTORED, "grid": "(n // 64,)"}, {"grid": 'lambda meta: (n // meta["BLOCK"],)'}),
    "unmasked-access": ({"body": "v += tl.load(out + at)"}, {"body": "v += tl.load(out + tl.arange(0, BLOCK))"}),
    "block-size-not-constexpr": ({"annotation": ""}, {"annotation": ': "tl.constexpr"'}),
    "narrow-reduction": ({"body": "v = tl.sum(v * 2, 0)"}, {"body": "v = tl.sum(v.to(tl.float32) * 2, 0)"}),
    "softmax-without-max": (
        {"body": "e = tl.exp(v); v = e / tl.sum(e, 0)"},
        {"body": "e = tl.exp(v - tl.max(v, 0)); v = e / tl.sum(e, 0)"},
    ),
    "repeated-load": (
        {"body": "v += tl.load(x + at, at < n, 0.0)"},
        {"body": "at += 1; v += tl.load(x + at, at < n, 0.0)"},
    ),
    "strided-access": ({"body": "tl.load(x + at * 2, at < n, 0)"}, {"body": "tl.load(x + n * 2 + at, at < n, 0)"}),
    "autotune-without-restore": ({"tuning": BARE}, {"tuning": RESTORED}),
    "unguarded-access": (
        {"body": "tl.load(out + at, at < n)"},
        {"body": "tl.load(tl.make_block_ptr(out, [n], [1], [0], [8], [0]))"},
    ),
    "dot-dtype": ({"body": DOT.format(16, 32, "int32")}, {"body": DOT.format(16, 32, "int8")}),
    "dot-scaled": ({"body": 'tl.dot_scaled(tile, None, "fp16", tile, None, "fp16")'}, {"body": "tl.dot(tile, tile.T)"}),
    "permute-int64": ({"body": "tile.to(tl.int64).T"}, {"body": "tl.trans(tile).to(tl.int64)"}),
    "atomic-in-loop": (
        {"body": "for _ in range(n): tl.atomic_or(out, 1)"},
        {"body": "for _ in range(n): tl.atomic_add(out, 1)"},
    ),
    "atomic-add-result": ({"body": "v = tl.atomic_add(out, 1)"}, {"grid": "(1,)"}),
    "literal-core-count": ({"host": "cores = 20", "grid": "(cores,)"}, {"host": "cores = n // 20"}),
    "vector-cores-for-dot": ({"host": VECTOR_CORES, "body": "tl.dot(tile, tile.T)"}, {"body": "pass"}),
    "permute-reversal": ({"body": "tl.permute(tile[None], (2, 1, 0))"}, {"body": "tl.permute(tile[None], (0, 2, 1))"}),
    "matrix-block-size": ({"body": DOT.format(8, 32, "float16")}, {"body": DOT.format(16, 32, "float16")}),
    "k-block-alignment": ({"body": DOT.format(16, 16, "int8")}, {"body": DOT.format(16, 16, "float16")}),
    "needless-grid-axis": ({"grid": "(cores, n)"}, {"body": "at += tl.program_id(axis=1)"}),
    "item-in-host-loop": ({"host": "for i in range(n): x[i].item()"}, {"host": "for i in range(x[0].item()): pass"}),
}


def rules_of(**parts):
    return {remark.rule for remark in review(SCRIPT.format(**PLAIN | parts), ASCEND)}


def test_the_plain_script_is_clean():
    assert rules_of() == set()


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_trips_and_has_a_near_miss(rule):
    trips, mended = CASES[rule]
    assert rule in rules_of(**trips)
    assert rule not in rules_of(**trips | mended)


def test_a_helper_is_read_with_its_callers_values_and_loops():
    helper = "@triton.jit\ndef swap(block, lock):\n    tl.atomic_xchg(lock, 1)\n    return tl.load(block)\n"
    call = "for _ in range(n): swap(tl.make_block_ptr(x, [n], [1], [0], [8], [0]), out)"
    assert rules_of(tuning=helper, body=call) == {"atomic-in-loop"}


def test_the_way_a_file_is_saved_or_imports_makes_no_difference(tmp_path):
    text = SCRIPT.format(**PLAIN | {"tuning": BARE, "body": UPDATE + "; tl.sum(tl.load(x + at))"})
    forms = (
        text,
        "\ufeff" + text.replace("\n", "\r\n"),
        text.replace("    ", "\t"),
        text.replace("as tl", "as L").replace("tl.", "L."),
    )
    results = []
    for form in forms:
        (tmp_path / "kernel.py").write_bytes(form.encode())
        run = ttfuzz("review", tmp_path / "kernel.py", "--profile", "ascend", "--json")
        results.append((run.returncode, json.loads(run.stdout)))
    assert results == [results[0]] * len(forms)
    assert (results[0][0], list(results[0][1][0])) == (1, ["file", "line", "rule", "severity", "message"])


def test_a_syntax_error_gets_one_line_and_nothing_is_executed(tmp_path):
    (tmp_path / "broken.py").write_text("def (")
    (tmp_path / "lively.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    run = ttfuzz("review", tmp_path)
    assert (run.returncode, run.stderr.count("\n"), (tmp_path / "ran").exists()) == (2, 1, False)
    assert "broken.py: line 1" in run.stderr


def test_a_vendor_adds_a_profile_as_a_file(tmp_path):
    (path := tmp_path / "npu.toml").write_text(
        'extends = "ascend"\ndot_dtypes = ["fp32"]\n[rules]\nforeign-call = "off"'
    )
    text = SCRIPT.format(**PLAIN | {"body": "torch.exp(tl.dot(tile, tile.T))"})
    assert [remark.rule for remark in review(text, load_profile(str(path)))] == ["dot-dtype"]
    path.write_text('extends = "npu.toml"')
    with pytest.raises(InputError, match="extends itself"):
        load_profile(str(path))


@pytest.mark.triton
def test_programs_keep_a_profile_and_their_meaning(targets):
    offered, choices = [restricted(each, ASCEND) for each in targets], RandomChoices(0)
    specs = [first_within(ASCEND, lambda attempt: generate(choices, offered)) for _ in range(40)]
    assert all(is_sound(kernel_source(spec), ASCEND) and evaluate(spec) for spec in specs)
    assert {"dot", "for", "load"} <= {node.op for spec in specs for node in spec.main.walk()}
    assert not all(is_sound(kernel_source(generate(choices, targets)), ASCEND) for _ in range(5))
