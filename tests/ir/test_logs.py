"""Modules in logs, issues and dumps."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.ir import extract, logs
from ttfuzz.store.errors import InputError

MODULE = """#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#loc = loc("k.py":1:0)
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func public @kernel(%x: !tt.ptr<i32>,
                         %n: i32) {

    tt.store %x, %n : !tt.ptr<i32> loc(#loc1)
    tt.return
  }
} loc(#loc)
#loc1 = loc("k.py":2:0)
"""
LLVM = """target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %x) {
entry:
  store i32 1, ptr addrspace(1) %x
  ret void
}
declare i32 @other()
"""
PIECES = ["{n}", "{n}.{n}s", "2026-03-01T12:00:{n}Z", "[rank{n}]:", "(Worker pid={n})", "INFO", "E", "|", ">", "#{n}"]
PIECES += ["[{n}, core.py:{n}]", "job/step-{n}", "\x1b[31mERROR\x1b[0m", "+", "a.log:{n}:"]


def words(sources):
    return [source.text.split() for source in sources]


@given(st.lists(st.sampled_from(PIECES), max_size=6), st.sampled_from(" \t"), st.booleans(), st.randoms())
def test_any_prefix_is_cut_away(pieces, blank, is_trimmed, random):
    def log(text):
        prefix = "".join(piece + blank for piece in pieces)
        lines = (prefix.format(n=random.randrange(2000)) + line for line in f"it starts\n{text}it ends".split("\n"))
        return "\n".join(line.rstrip() if is_trimmed else line for line in lines)

    assert words(extract.mlir_sources(log(MODULE))) == [MODULE.split()]
    assert words(extract.llvm_sources(log(LLVM))) == [LLVM.split()]


@pytest.mark.parametrize("text", [MODULE, MODULE.partition(":0)\n")[2]], ids=["alias", "module"])
@pytest.mark.parametrize("later", ["", "[rank0]: "])
def test_a_logger_may_put_its_message_before_the_first_line_alone(text, later):
    log = "[rank0]: 12:00 WARNING the IR is: " + text.replace("\n", f"\n{later}") + "done"
    assert words(extract.mlir_sources(log)) == [text.split()]


def test_lines_from_another_writer_are_left_out():
    lines = [f"[rank0]: {line}" for line in MODULE.split("\n")]
    lines.insert(4, "NCCL INFO ring 00")
    assert words(extract.mlir_sources("\n".join(lines))) == [MODULE.split()]


@pytest.mark.parametrize("between", ["", "but this works:\n", "```\n\nand\n\n```mlir\n"])
def test_each_module_is_a_source(between):
    other = MODULE.replace("i32>", "i64>")
    sources = extract.mlir_sources(MODULE + between + other)
    assert words(sources) == [MODULE.split(), other.split()]
    assert [source.section for source in sources] == [1, 2]


def test_the_op_that_a_diagnostic_quotes_is_no_module_of_its_own():
    quoted = '"tt.func"() ({\n  "tt.return"() : () -> ()\n}) : () -> ()'
    log = f"k.py:1:1: note: see current operation: \n{quoted}\n{MODULE}x"
    assert words(extract.mlir_sources(log)) == [MODULE.split()]


def test_a_module_that_is_cut_short_is_named():
    with pytest.raises(InputError, match="line 4 is cut short"):
        extract.mlir_sources("Traceback\n" + MODULE.partition("    tt.return")[0] + "[output truncated]")


@pytest.mark.parametrize(
    "unit", ["[a", "[", "(", "{-#", "module {", "module {\n  %0\n", "\n", "tt.func @f(\n", "define void @f() {\n", " "]
)
@pytest.mark.slow
def test_the_work_grows_with_the_size_and_no_faster(unit):
    def calls(count):
        made = 0

        def note(frame, event, argument):
            nonlocal made
            made += 1

        sys.setprofile(note)
        try:
            logs.mlir_excerpts(text := f"log\n{unit * count}\nend")
            logs.llvm_excerpts(text)
        finally:
            sys.setprofile(None)
        return made

    assert calls(4000) <= 5 * calls(1000)
    # A pattern that backtracks would never get through this.
    assert words(extract.mlir_sources(f"{unit * 100_000}\n}}\n```\n{MODULE}```"))[-1] == MODULE.split()
