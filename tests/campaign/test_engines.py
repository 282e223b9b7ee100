import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT, needs_afl, ttfuzz, ttfuzz_json, wait_for
from ttfuzz.campaign.reporting.listing import finding_rows
from ttfuzz.campaign.running.time_shares import TimeShares
from ttfuzz.choices import RandomChoices
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.inputs.kinds.program import ProgramKind, small_program
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.search.corpus import KernelFeed
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import CampaignFolder

ASSERTS_IN_PARSER = b"#b = #ttg.slice<{dim = 0}>\nmodule { tt.func @f(%a: tensor<4xf32, #b>) { tt.return } }\n"
#: As AFL++ 4.33c to 4.35 do, it names what it keeps by its SHA-1.
RENAMING_CMIN = """#!/bin/sh
echo "$AFL_MAP_SIZE" >'{size}'
'{real}' "$@" || exit
for file in out/*; do mv "$file" "out/$(sha1sum <"$file" | cut -c1-40)"; done
"""
#: As AFL++ 4.09c does, it ends by sending its target a signal and waiting for it.
WAITING_FUZZER = """#!{python}
import os, signal, subprocess, sys, time
ignoring = "import signal, time; signal.signal(15, signal.SIG_IGN); print(flush=True); time.sleep(1000)"
target = subprocess.Popen([sys.executable, "-c", ignoring], stdout=subprocess.PIPE)
def leave(number, frame):
    target.send_signal(int(os.environ.get("AFL_FORK_SERVER_KILL_SIGNAL", 15)))
    sys.exit(target.wait() and 0)
signal.signal(signal.SIGTERM, leave)
target.stdout.readline()
open({marker!r}, "w").close()
time.sleep(1000)
"""


@pytest.mark.parametrize(
    ("harness", "engine"),
    [
        *((harness, "atheris") for harness in ("kernel", "parser", "passes")),
        pytest.param("llvm", "atheris", marks=pytest.mark.slow),
        pytest.param("kernel", "afl", marks=needs_afl),
        *(
            pytest.param(harness, "afl", marks=[needs_afl, pytest.mark.slow])
            for harness in ("parser", "passes", "llvm")
        ),
    ],
)
def test_each_harness_gains_native_coverage_under_each_engine(tmp_path, harness, engine):
    folder = CampaignFolder.open_or_create(tmp_path)
    folder.add_entry(harness_seed(harness))  # so that no shipped seed is loaded, and every gain is the engine's
    with campaign(tmp_path, "--harness", harness, "--engine", engine) as (process, _):
        start = wait_for(lambda: totals(folder).probes_reached)
        wait_for(lambda: totals(folder).probes_reached > start + 300 and totals(folder).corpus >= 4)
        _, errors = interrupt(process)
    assert (process.returncode, errors) == (0, "")
    assert {(shift.harness, shift.engine) for shift in folder.shifts()} == {(harness, engine)}
    assert (tmp_path / "afl" / harness / "main" / "fuzzer_stats").exists() == (engine == "afl")


def harness_seed(name):
    return kind_named(name)(["cuda:90"]).simplest()[0].entry()


@needs_afl
@pytest.mark.slow
def test_imports_reach_the_corpus_and_the_findings_and_afl_instances_are_main_and_secondary(tmp_path):
    cache = tmp_path / "cache" / "ABC123"
    cache.mkdir(parents=True)
    for path in (KNOWN_BUGS / "ttir-fp8-to-fp8.ttir", ROOT / "seeds/passes/row_sum.ttir"):
        shutil.copy(path, cache)
    (cache / "kernel.cubin").write_bytes(b"\x7fELF")
    arguments = ("--harness", "passes", "--engine", "afl", "--jobs", "2", "--import", cache.parent)
    with campaign(tmp_path / "campaign", *map(str, arguments)) as (process, folder):
        (row,) = wait_for(lambda: [row for row in finding_rows(folder) if "rounding" in row["title"] and row["tries"]])
        wait_for(lambda: len(list(folder.path.glob("afl/passes/*/fuzzer_stats"))) == 2)
        summary = subprocess.run([ROOT / "aflpp/afl-whatsup", "-s", folder.path], capture_output=True, text=True)
        output, _ = interrupt(process)
    assert "Imported 2 inputs for passes" in output
    assert (row["reach"], row["reproduced"]) == ("pipeline", 3)
    assert json.loads(ttfuzz("run", row["input"], "--json").stdout)["signature"] == row["signature"]
    assert "Fuzzers alive : 2" in summary.stdout


@needs_afl
def test_cmin_sets_failures_aside_and_keeps_the_coverage(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path / "my campaign")
    for path in sorted((ROOT / "seeds/parser").iterdir())[:6]:
        for blanks in range(3):
            folder.add_entry(Entry("parser", path.read_bytes() + b"\n" * blanks))
    crashing = folder.add_entry(Entry("parser", ASSERTS_IN_PARSER))
    (tools := tmp_path / "bin").mkdir()
    (tools / "afl-cmin").write_text(RENAMING_CMIN.format(real=shutil.which("afl-cmin"), size=tmp_path / "size"))
    (tools / "afl-cmin").chmod(0o700)
    environment = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}"}
    copy = ttfuzz("cmin", folder.path, "-o", tmp_path / "out", "--json", env=environment)
    assert json.loads(copy.stdout)[0]["files_after"] == len(list(tmp_path.glob("out/parser/*"))) >= 4, copy.stderr
    assert (folder.corpus_size(), folder.findings()) == (19, [])
    assert int((tmp_path / "size").read_text()) < 2**19
    (result,) = ttfuzz_json("cmin", folder.path)
    assert (result["files_before"], result["set_aside"]) == (19, 1)
    assert 4 <= result["files_after"] == folder.corpus_size() <= 12
    assert result["probes_after"] >= 0.995 * result["probes_before"] > 1000
    assert (folder.path / "set-aside/parser" / crashing).exists()
    assert [row["reach"] for row in finding_rows(folder)] == ["synthetic"]


@needs_afl
@pytest.mark.slow
def test_stock_afl_tools_work_through_the_wrappers(tmp_path):
    def tool(name, *arguments):
        run = subprocess.run([ROOT / "aflpp" / name, "parser", *arguments], cwd=tmp_path, capture_output=True)
        assert run.returncode == 0, run.stdout + run.stderr

    (tmp_path / "crash").write_bytes(b"// padding\n" * 5 + ASSERTS_IN_PARSER)
    tool("afl-tmin", "-i", "crash", "-o", "small")
    assert 0 < (tmp_path / "small").stat().st_size < len(ASSERTS_IN_PARSER)
    assert "COMPILE_CRASH" in ttfuzz("run", "--harness", "parser", tmp_path / "small").stdout
    tool("afl-fuzz", "-i", ROOT / "seeds/parser", "-o", "out", "-E", "2000", "-s", "1")
    assert any("orig:" not in path.name for path in (tmp_path / "out/default/queue").glob("id:*"))
    tool("afl-showmap", "-i", ROOT / "seeds/parser", "-o", "maps")
    assert len((tmp_path / "maps/dot.parser.mlir").read_text().splitlines()) > 500


@pytest.mark.slow
def test_an_afl_fuzz_that_waits_for_its_target_still_ends_with_the_shift(tmp_path):
    (tmp_path / "afl-fuzz").write_text(WAITING_FUZZER.format(python=sys.executable, marker=str(tmp_path / "started")))
    (tmp_path / "afl-fuzz").chmod(0o700)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    with campaign(tmp_path / "c", "--engine", "afl", "--harness", "parser", env=environment) as (process, _):
        wait_for((tmp_path / "started").exists)
        assert (interrupt(process)[1], process.returncode) == ("", 0)


@needs_afl
@pytest.mark.slow
def test_the_wrappers_compile_a_hand_written_kernel_or_refuse_it(tmp_path):
    def tool(name, *arguments):
        return subprocess.run([ROOT / "aflpp" / name, *arguments], cwd=tmp_path, capture_output=True, text=True)

    (tmp_path / "in").mkdir()
    texts = {"copy": COPY_KERNEL, "twin": f"# another text\n{COPY_KERNEL}", "invalid": COPY_KERNEL.replace("64", "63")}
    for name, text in texts.items():
        (tmp_path / "in" / f"{name}.py").write_text(text)
    assert tool("afl-showmap", "kernel", "-i", "in", "-o", "maps").returncode == 0
    copy, twin, invalid = (set((tmp_path / "maps" / f"{name}.py").read_text().split()) for name in texts)
    assert len(copy ^ twin) < len(copy) / 20
    assert len(invalid) <= 1
    for name, harness, cause in (("afl-fuzz", "kernel", "can be mutated"), ("afl-cmin", "passes", "kernel harness")):
        run = tool(name, harness, "-i", "in", "-o", "out")
        assert (run.returncode, cause in run.stderr, (tmp_path / "out").exists()) == (2, True, False)


def test_the_lower_harnesses_are_fed_the_ir_of_kept_kernels(tmp_path):
    folder, kernels = CampaignFolder.open_or_create(tmp_path), ProgramKind(["cuda:80"])
    folder.add_entry(kernels.simplest()[0].entry())
    kind = MlirKind(["cuda:80"], KernelFeed(folder, 0))
    assert small_program(kind, RandomChoices(0)) == kernels.simplest()[0]
    assert small_program(kind, RandomChoices(0)) != kernels.simplest()[0]


def test_kernels_come_first_and_get_most_of_the_time():
    shares, left, taken = TimeShares(["parser", "kernel", "llvm", "passes"], 600), 600, {}
    while left > 1:
        name, seconds = shares.take(left)
        taken[name], left = taken.get(name, 0) + seconds, left - seconds
    assert next(iter(taken)) == "kernel"
    assert len(taken) == 4
    assert taken["kernel"] > 300


def test_hypothesis_drives_a_campaign(tmp_path):
    folder = CampaignFolder.open_or_create(tmp_path)
    folder.add_entry(harness_seed("kernel"))
    with campaign(tmp_path, "--engine", "hypothesis") as (process, _):
        wait_for(lambda: totals(folder).corpus >= 6)
        _, errors = interrupt(process)
    assert (process.returncode, errors) == (0, "")
    assert folder.shifts()[0].engine == "hypothesis"
