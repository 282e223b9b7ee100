"""What a campaign must keep, count or blame rightly."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.search.test_fuzzer import shift
from tests.store.test_folder import finding
from tests.support import KNOWN_BUGS, ROOT, program_with, ttfuzz, ttfuzz_json, wait_for
from ttfuzz.campaign import importer
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.compiler.passes import Pass
from ttfuzz.inputs.text import TextInput
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.entry import Entry
from ttfuzz.store.findings import store_finding
from ttfuzz.store.folder import MARK, CampaignFolder
from ttfuzz.store.merge import merge
from ttfuzz.store.records import Mark, State
from ttfuzz.triage.replay import Replay

#: The verifier writes past a vector's end, and refuses the op.
CORRUPTS = b"""tt.func @f(%x: tensor<4xi32>) {
  %0 = tt.expand_dims %x {axis = 10 : i32} : tensor<4xi32> -> tensor<1x4xi32>
  tt.return
}"""


@pytest.fixture
def folder(tmp_path):
    return CampaignFolder.open_or_create(tmp_path / "c")


def test_an_import_stays_in_the_inbox_until_it_has_been_tried(folder):
    def stopped_while_trying(fuzzer):
        data = fuzzer.next_stored()
        assert folder.claim_import("kernel", folder.inbox_names("kernel")[0]) is None  # for another shift
        fuzzer._should_stop = lambda: True
        with pytest.raises(CancelledError):
            fuzzer.run(data)

    folder.add_to_inbox(codec.to_entry(program_with("negate")))
    shift(folder, "a", stopped_while_trying)
    assert (len(folder.inbox_names("kernel")), folder.corpus_size()) == (1, 0)
    shift(folder, "b", lambda fuzzer: fuzzer.run(fuzzer.next_stored()))
    assert (len(folder.inbox_names("kernel")), folder.corpus_size()) == (0, 1)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_stop_loses_no_import(folder, number):
    imports = importer.collect(sorted((ROOT / "seeds/kernel").iterdir())[:8], pytest.fail)
    folder.add_entry(codec.to_entry(program_with("negate")))  # so that no seed is loaded
    for entry in imports:
        folder.add_to_inbox(entry)
    with campaign(folder.path) as (process, _):
        wait_for(lambda: folder.corpus_size() > 1)
        interrupt(process, number)
    assert {path.read_bytes() for path in folder.path.glob("*/kernel/*")} >= {each.to_bytes() for each in imports}


def test_a_damaged_import_is_set_aside_and_not_read_as_choices(folder):
    folder.add_to_inbox(Entry("kernel", b"no program"))
    assert shift(folder, "a", lambda fuzzer: fuzzer.run(fuzzer.next_stored() or b"")).executions == 1
    assert len(list(folder.path.glob("set-aside/kernel/*"))) == 1


@pytest.mark.parametrize("damage", [b"", b'{"id": "abc"', b"\xff\xfe", None])
@pytest.mark.parametrize("way", ["hit", "merge"])
def test_a_damaged_finding_comes_back_with_its_mark(folder, tmp_path, damage, way):
    store_finding(folder, finding("first"), {"kernel.py": b"1"})
    folder.write_note("abc", MARK, Mark(state=State.CONFIRMED))
    record = folder.finding_path("abc") / "finding.json"
    record.unlink() if damage is None else record.write_bytes(damage)
    assert totals(folder).findings == len(finding_rows(folder)) == 0
    other = folder if way == "hit" else CampaignFolder.open_or_create(tmp_path / "other")
    store_finding(other, finding("again"), {"kernel.py": b"2"})
    merge(folder, other)
    assert [(row["id"], row["title"], row["state"]) for row in finding_rows(folder)] == [("abc", "again", "confirmed")]
    assert totals(folder).findings == 1
    assert [path.read_bytes() for path in folder.path.glob("set-aside/findings/*/kernel.py")] == [b"1"]


@pytest.mark.slow
def test_resuming_files_a_damaged_finding_again_from_its_own_input(folder):
    folder.add_entry(codec.to_entry(program_with("negate")))
    folder.add_to_inbox(codec.to_entry(embedded_spec((ROOT / "tests/regressions/clamp_fp64/reduced.py").read_text())))
    shift(folder, "a", lambda fuzzer: fuzzer.run(fuzzer.next_stored()))
    (first,) = folder.findings()
    (folder.finding_path(first.id) / "finding.json").write_text("{")
    with campaign(folder.path) as (process, _):
        wait_for(lambda: folder.has_finding(first.id))
        interrupt(process)
    assert folder.finding(first.id).signature == first.signature


def test_late_refusals_are_counted_by_message_with_an_example(folder, monkeypatch):
    def refuse(step, module, stock=Pass.run):
        if step.adder.endswith("add_coalesce") and (width := 16 * str(module).count("tt.load")) > 16:
            os.write(2, b"k.py:1:1: error: a width of %d exceeds the limit\n" % width)
            raise RuntimeError("PassManager::run failed")
        stock(step, module)

    def work(fuzzer):
        monkeypatch.setattr(Pass, "run", refuse)
        programs = [fuzzer.kind.generate(fuzzer.choices) for _ in range(40)]
        for program in [each for each in programs if each.text.count("tl.load") > 2][:4]:
            fuzzer.run(fuzzer.kind.encode(program))

    stats = shift(folder, "a", work)
    (row,) = ttfuzz_json("status", folder.path)["refusals"]
    refused = stats.valid - stats.compiled - sum(stats.hits.values())
    assert ("exceeds the limit" in row["message"], row["count"]) == (True, refused)
    assert row["count"] > 1
    assert embedded_spec(Path(row["example"]).read_text())
    assert "exceeds the limit" in ttfuzz("status", folder.path).stdout
    assert ttfuzz("report", folder.path).returncode == 0
    assert "exceeds the limit" in (folder.path / "report.html").read_text()


#: One pass overwrites the header of an allocation, which the next kernel's front end frees.
CORRUPTING_TRITON = """
import ctypes, triton.compiler.code_generator as generator
from ttfuzz.compiler.passes import Pass
libc, spoilt = ctypes.CDLL(None), []
libc.malloc.restype, libc.free.argtypes = ctypes.c_void_p, [ctypes.c_void_p]
def run(step, module, stock=Pass.run):
    stock(step, module)
    if step.adder.endswith("add_coalesce") and "tt.reduce" in str(module):
        spoilt.append(libc.malloc(4096) + 64)  # as if a second allocation lay there
        ctypes.memset(spoilt[-1] - 8, 0xFF, 8)
def visit(self, node, stock=generator.CodeGenerator.visit_Module):
    spoilt and libc.free(spoilt.pop())
    return stock(self, node)
Pass.run, generator.CodeGenerator.visit_Module = run, visit
"""


def follow_up(folder, **variables):
    command = [sys.executable, "-m", "ttfuzz.campaign.running.follow_up", folder.path, "1"]
    subprocess.run(command, stdin=subprocess.DEVNULL, env=os.environ | variables, check=True)


STALE_TRITON = """
import os
from ttfuzz.compiler.passes import Pass
def run(step, module, stock=Pass.run, seen=set()):
    if "tt.reduce" in str(module):
        seen.add("reduce")
    elif seen and "arith.subi" in str(module) and step.adder.endswith("add_coalesce"):
        os.abort()
    stock(step, module)
Pass.run = run
"""


@pytest.mark.slow
def test_a_death_that_needs_what_earlier_inputs_left_behind_is_filed_with_them(folder, tmp_path):
    def work(fuzzer):
        exec(STALE_TRITON, {})
        for op in ("reduce_sum", "negate"):
            fuzzer.run(codec.encode(program_with(op)))

    shift(folder, "a", work)
    (tmp_path / "sitecustomize.py").write_text(STALE_TRITON)
    follow_up(folder, PYTHONPATH=str(tmp_path))
    (row,) = finding_rows(folder)
    assert (row["oracle"], row["reproduced"], len(list(folder.path.glob("findings/*/history/*")))) == ("compiler", 1, 1)


@pytest.mark.slow
def test_the_input_that_corrupts_the_heap_is_filed_and_not_the_next(folder, tmp_path):
    culprit, innocent = (codec.encode(program_with(op)) for op in ("reduce_sum", "negate"))

    def work(fuzzer):
        exec(CORRUPTING_TRITON, {})
        for data in (innocent, culprit, codec.encode(program_with("invert"))):
            fuzzer.run(data)

    shift(folder, "a", work)
    assert not folder.findings()
    (tmp_path / "sitecustomize.py").write_text(CORRUPTING_TRITON)
    follow_up(folder, PYTHONPATH=str(tmp_path))
    (row,) = finding_rows(folder)
    assert not list(folder.path.glob("suspects/*"))
    assert (row["oracle"], row["pass"]) == ("heap", "TritonGPUCoalesce")
    assert Path(row["input"]).with_name("input.entry").read_bytes() == culprit
    replay = ttfuzz("run", row["input"], "--json", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert json.loads(replay.stdout)["signature"] == row["signature"]
    assert ttfuzz_json("run", row["input"])["outcome"] == "OK"


def test_a_real_overflow_in_the_parser_is_seen_by_the_heap_oracle(executor):
    sound = (KNOWN_BUGS / "ttir-fp8-to-fp8.ttir").read_bytes()
    assert [Replay(TextInput(text), "heap").run(executor).failed for text in (sound, CORRUPTS)] == [False, True]


def test_a_death_that_no_input_repeats_is_kept_and_is_no_finding(folder):
    def work(fuzzer):
        fuzzer.run(codec.encode(program_with("negate")))
        os.kill(fuzzer.executor.worker.pid(), signal.SIGSEGV)
        fuzzer.run(codec.encode(program_with("invert")))

    stats = shift(folder, "a", work)
    follow_up(folder)
    assert not list(folder.path.glob("suspects/*/*.json"))
    assert (folder.findings(), len(list(folder.path.glob("suspects/*/*.entry")))) == ([], 2)
    assert "not a finding" in stats.notices[0]
