import sys
from pathlib import Path

import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.support import ttfuzz, ttfuzz_json, wait_for
from ttfuzz.campaign.reporting.listing import finding_rows

#: It crashes on one op, and prints a stack as LLVM's tools do.
TOOL = """import os, sys
text = open(sys.argv[2]).read()
assert sys.argv[1] == "$HOME; *", "no shell may come between"
if "tt.addptr" in text and "arith.muli" in text:
    print(" #0 0x0000 llvm::sys::PrintStackTrace(int) (/bin/opt+0x10)", file=sys.stderr)
    print(" #1 0x0001 vendor::lowerProduct(int) (/bin/opt+0x20)", file=sys.stderr, flush=True)
    os.kill(os.getpid(), 11)
print(text)
"""


@pytest.mark.slow
def test_a_tools_crash_is_filed_once_reduced_and_reported(tmp_path):
    (tmp_path / "opt.py").write_text(TOOL)
    command = f"'{sys.executable}' -S '{tmp_path / 'opt.py'}' '$HOME; *' {{}}"
    with campaign(tmp_path / "c", "--tool", command, "--profile", "ascend") as (process, folder):
        wait_for(lambda: totals(folder).corpus and any(row["count"] > 1 for row in finding_rows(folder)))
        interrupt(process)
    (row,) = (each for each in finding_rows(folder) if each["stage"] == "tool")
    assert row["signature"] == "COMPILE_CRASH | tool | vendor::lowerProduct | SIGSEGV"
    assert ttfuzz_json("run", row["input"])["signature"] == row["signature"]
    assert ttfuzz_json("reduce", Path(row["input"]).parent)["reduction"]["ops"] <= 4
    assert "input.mlir" in Path(row["input"]).with_name("report.md").read_text()


def test_a_missing_tool_is_refused(tmp_path):
    run = ttfuzz("fuzz", tmp_path / "c", "--tool", "no-such-opt {}")
    assert (run.returncode, (tmp_path / "c").exists()) == (2, False)
