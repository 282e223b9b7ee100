import json
import shutil
import subprocess

import pytest

from tests.campaign.running import campaign, interrupt, totals
from tests.support import KNOWN_BUGS, ROOT, needs_afl, ttfuzz, ttfuzz_json, wait_for
from ttfuzz.campaign.listing import finding_rows
from ttfuzz.campaign.rota import Rota
from ttfuzz.engines.corpus import KernelFeed
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.passes import PassesHarness
from ttfuzz.harness.registry import HARNESSES
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import CampaignFolder

ASSERTS_IN_PARSER = b"#b = #ttg.slice<{dim = 0}>\nmodule { tt.func @f(%a: tensor<4xf32, #b>) { tt.return } }\n"


@pytest.mark.parametrize("engine", ["atheris", pytest.param("afl", marks=needs_afl)])
@pytest.mark.parametrize("harness", ["kernel", "parser", "passes", "llvm"])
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
    harness = HARNESSES[name](["cuda:90"])
    return harness.canonical(harness.simplest()[0])


@needs_afl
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
    (result,) = ttfuzz_json("cmin", folder.path)
    assert (result["files_before"], result["set_aside"]) == (19, 1)
    assert 4 <= result["files_after"] == folder.corpus_size() <= 12
    assert result["probes_after"] >= 0.995 * result["probes_before"] > 1000
    assert (folder.path / "set-aside/parser" / crashing).exists()
    assert [row["reach"] for row in finding_rows(folder)] == ["synthetic"]


@needs_afl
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


def test_the_lower_harnesses_are_fed_the_ir_of_kept_kernels(tmp_path):
    folder, kernels = CampaignFolder.open_or_create(tmp_path), KernelHarness(["cuda:80"])
    folder.add_entry(kernels.canonical(kernels.simplest()[0]))
    harness = PassesHarness(["cuda:80"], KernelFeed(folder, 0))
    assert harness.lowering.next_program(RandomChoices(0)) == kernels.decode(kernels.simplest()[0])
    assert harness.lowering.next_program(RandomChoices(0)) != kernels.decode(kernels.simplest()[0])


def test_kernels_come_first_and_get_most_of_the_time():
    rota, left, taken = Rota(["parser", "kernel", "llvm", "passes"], 600), 600, {}
    while left > 1:
        name, seconds = rota.take(left)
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
