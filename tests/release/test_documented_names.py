"""The commands, flags, JSON and Python names that the user docs of a release show keep working."""

import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from tests.release.releases import ANSWERS, RUN_FIELDS, assert_holds
from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT, ttfuzz, ttfuzz_json


@pytest.mark.parametrize("commit", ANSWERS)
def test_every_command_keeps_its_flags(commit, monkeypatch, capsys):
    from ttfuzz.cli.main import main

    for command, flags in ANSWERS[commit]["flags"].items():
        monkeypatch.setattr(sys, "argv", ["ttfuzz", *command.split(), "--help"])
        with pytest.raises(SystemExit) as ending:
            main()
        assert ending.value.code == 0
        assert set(flags.split()) <= set(re.findall(r"(?<!\w)--?[\w-]+", capsys.readouterr().out)), command


def test_run_under_an_oracle_keeps_its_fields(tmp_path):
    (tmp_path / "copy.py").write_text(COPY_KERNEL)
    row = ttfuzz_json("run", tmp_path / "copy.py", "--validate")
    assert row.keys() >= RUN_FIELDS
    assert_holds(row, {"outcome": "OK", "target": "cuda:90", "judged": True, "unjudged_because": None})


def test_the_package_keeps_its_names():
    import ttfuzz as package

    names = (
        "generate load compile judge reduce read_campaign Campaign Outcome Verdict Failure Judgement Finding Input "
        "Shrinking Oracle AGREES Artefact Compilation CompilerError register InputKind Program InputError Limits"
    )
    assert [name for name in names.split() if not hasattr(package, name)] == []


def test_the_documented_strategy_draws_kernels():
    from ttfuzz.program.kernel_file import kernel_source
    from ttfuzz.program.reference import evaluate
    from ttfuzz.strategies import program_specs

    @settings(max_examples=3)
    @given(program_specs(["cuda:90"]))
    def check(spec):
        assert "@triton.jit\ndef kernel(" in kernel_source(spec)
        assert evaluate(spec)

    check()


def test_the_documented_op_can_be_declared():
    from ttfuzz.program.op import Op
    from ttfuzz.program.ops import OPS
    from ttfuzz.program.ops.common import anything, of_kind

    mirror = Op(
        name="mirror",
        weight=2,
        yields=of_kind(anything, least_rank=1),
        build=lambda site: (site.pick("axis", range(site.type.rank)), site.operand(site.type)),
        text=lambda line: f"tl.flip({line.args[0]}, {line.attrs['axis']})",
        meaning=lambda step: step.args[0].rearrange(lambda part: np.flip(part, step.attrs["axis"])),
    )
    assert type(mirror) is type(OPS["add"])


def test_the_ir_library_parses_and_prints():
    from ttfuzz.ir.mlir import print_module
    from ttfuzz.ir.mlir_parser import parse_module

    generic = ttfuzz("opt", KNOWN_BUGS / "ttir-fp8-to-fp8.ttir", "--mlir-print-op-generic").stdout
    assert '"tt.fp_to_fp"' in print_module(parse_module(generic))


def test_the_harnesses_and_wrappers_entry_points_stay(tmp_path):
    target = "from ttfuzz.engines.standalone import main; main('parser')"
    seed = min((ROOT / "seeds/parser").iterdir())
    run = subprocess.run([sys.executable, "-c", target, seed], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, "Executed" in run.stderr) == (0, True), run.stderr
    command = [sys.executable, "-m", "ttfuzz.engines.afl_tools", "afl-showmap"]
    assert "usage: afl-showmap" in subprocess.run(command, capture_output=True, text=True).stderr
