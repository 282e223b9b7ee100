import re
import subprocess
import sys
import xml.etree.ElementTree as ET

import numpy as np
import pytest

from tests.builds import copy_of_triton
from tests.support import KNOWN_BUGS, OLDEST, ROOT, needs_oldest, ttfuzz, ttfuzz_json
from ttfuzz.campaign.focus.diffs import changed_lines
from ttfuzz.campaign.focus.resolve import NoCodeError, resolve
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.search.aim import probes_in
from ttfuzz.store.errors import InputError

FILE = "lib/Dialect/TritonGPU/Transforms/Coalesce.cpp"


def diff_of(name, line, added="  work();"):
    head = f"diff --git a/{name} b/{name}\n--- a/{name}\n+++ b/{name}\n"
    return f"{head}@@ -{line - 1},2 +{line - 1},3 @@\n a\n+{added}\n b\n"


def probes_of(name):
    return set(probes_in(resolve([str(name)]).probes).tolist())


def a_line_of_the_pass():
    lines = source_map().lines_of(np.array(sorted(probes_of(FILE))))
    return int(np.median(lines["line"][np.char.endswith(lines["file"], b"/Coalesce.cpp") & (lines["line"] > 0)]))


def test_a_pass_its_file_its_folder_and_a_diff_name_nested_code(tmp_path):
    (diff := tmp_path / "change.diff").write_text(diff_of(FILE, a_line_of_the_pass()))
    assert (
        probes_of("tritongpu-coalesce")
        == probes_of("TritonGPUCoalesce")
        >= probes_of(FILE)
        == probes_of("Coalesce.cpp")
    )
    assert probes_of(FILE) < probes_of("lib/Dialect/TritonGPU")
    changed = set(probes_in(resolve([str(diff)]).changed).tolist())
    assert changed
    assert changed <= probes_of(diff)
    assert not probes_of(diff) >= probes_of(FILE)


def test_an_unknown_name_gets_the_nearest_and_starts_no_campaign(tmp_path):
    run = ttfuzz("fuzz", tmp_path / "c", "--focus", "tritongpu-coalesc")
    assert (run.returncode, run.stderr.count("\n"), (tmp_path / "c").exists()) == (2, 1, False)
    assert "tritongpu-coalesce" in run.stderr


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", " \n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_diff_reads_alike_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "x.diff").write_bytes(saved(diff_of(FILE, 7) + diff_of("b.cpp", 3, "// a comment")))
    assert changed_lines(path) == {FILE: {7}, "b.cpp": set()}


def test_a_diff_with_no_code_and_a_file_with_no_diff_say_so(tmp_path):
    (path := tmp_path / "x.diff").write_text(diff_of("README.md", 3))
    with pytest.raises(NoCodeError):
        resolve([str(path)])
    path.write_text("notes\n")
    with pytest.raises(InputError, match="no unified diff"):
        resolve([str(path)])


@pytest.mark.slow
def test_a_pull_request_that_runs_no_input_claims_nothing(tmp_path):
    (diff := tmp_path / "change.diff").write_text(diff_of(FILE, a_line_of_the_pass()))
    flags = ["--campaign", tmp_path / "c", "--time", "0.01s", "--jobs", 1, "--target", "cuda:80"]
    run = ttfuzz("pull-request", diff, "--baseline", sys.executable, *flags, env=copy_of_triton(tmp_path / "copy"))
    assert (run.returncode, "no input was run" in run.stderr) == (2, True), run.stderr
    assert "Reached 0 of" in (tmp_path / "c" / "summary.md").read_text()


@pytest.mark.slow
def test_a_pull_request_against_an_unchanged_copy_has_no_regression_and_is_no_pass(tmp_path):
    (diff := tmp_path / "change.diff").write_text(diff_of(FILE, line := a_line_of_the_pass()))
    (source := tmp_path / "triton" / FILE).parent.mkdir(parents=True)
    source.write_text("".join(f"line {at} <b>\n" for at in range(1, 2 * line + 200)))
    flags = ["--campaign", folder := tmp_path / "c", "--time", "40s", "--jobs", 1, "--target", "cuda:80", "--seed", 1]
    run = ttfuzz("pull-request", diff, "--baseline", sys.executable, *flags, env=copy_of_triton(tmp_path / "copy"))
    assert (run.returncode, "the change was not exercised" in run.stderr) == (2, True), run.stderr
    assert (folder / "summary.md").read_text().startswith("## ttfuzz: nothing shown")
    assert not ET.parse(folder / "junit.xml").findall(".//failure")
    status = ttfuzz_json("status", folder)
    assert 0 < status["focus_probes_reached"] <= status["focus_probes"]

    lcov = tmp_path / "c.info"
    assert ttfuzz("report", folder, "--source", tmp_path / "triton", "--lcov", lcov).returncode == 0
    counts = re.findall(r"DA:\d+,(\d)", lcov.read_text().partition(f"SF:{FILE}\n")[2].partition("end_of_record")[0])
    page = (folder / "report.html").read_text()
    assert f"{FILE}: {counts.count('1')} of {len(counts)} lines" in page
    assert re.search(r"<ins>.*line \d+ &lt;b&gt;", page)


@needs_oldest
@pytest.mark.parametrize(
    ("path", "is_regression"),
    [(ROOT / "tests/regressions/clamp_fp64/reduced.py", True), (KNOWN_BUGS / "axisinfo-div-by-zero.py", False)],
)
def test_run_tells_a_regression_from_a_fix(path, is_regression):
    row = ttfuzz_json("run", path, "--baseline", OLDEST)
    expected = ("COMPILE_CRASH", "OK") if is_regression else ("OK", "COMPILE_CRASH")
    assert (row["outcome"], row["baseline"], row["regression"]) == (*expected, is_regression)


def test_a_baseline_without_triton_gets_one_line(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    run = ttfuzz("fuzz", tmp_path / "c", "--baseline", python := tmp_path / "bare" / "bin" / "python")
    assert (run.returncode, run.stderr) == (2, f"ttfuzz: {python} cannot import Triton\n")
