import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, ttfuzz
from ttfuzz.store.entry import has_header

HARNESS = ROOT / "harnesses" / "kernel.py"


@pytest.mark.parametrize("name", ["parser", "passes", pytest.param("llvm", marks=pytest.mark.slow)])
def test_the_lower_harnesses_run_alone(tmp_path, name):
    corpus = shutil.copytree(ROOT / "seeds" / name, tmp_path / "corpus")
    command = [sys.executable, HARNESS.with_stem(name), corpus, "-runs=12", "-seed=2"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert int(re.findall(r" ft: (\d+)", run.stderr)[-1]) > 1000, run.stderr
    assert (run.returncode == 0) == (not list(tmp_path.glob("crash-*")))


@pytest.mark.triton
@pytest.mark.slow
def test_it_is_an_ordinary_atheris_target(tmp_path):
    corpus = tmp_path / "corpus"
    corpus.mkdir()
    for seed in range(2, 8):  # a real compiler bug may end a run within its first inputs
        for path in [*corpus.iterdir(), *tmp_path.glob("crash-*")]:
            path.unlink()
        command = [sys.executable, HARNESS, corpus, "-runs=15", f"-seed={seed}"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        if not run.returncode:
            break
        assert list(tmp_path.glob("crash-*")), run.stderr
    features = [int(count) for count in re.findall(r" ft: (\d+)", run.stderr)]
    assert features[-1] > features[0] + 3000, run.stderr
    assert "Custom" in run.stderr
    assert sum(has_header(path.read_bytes()) for path in corpus.iterdir()) >= 3
    assert run.returncode == 0
    assert not list(tmp_path.glob("crash-*"))


def test_a_crash_in_a_pass_leaves_a_file_that_run_takes(tmp_path):
    script = (
        "from ttfuzz.campaign.doctor import plant_crash\n"
        "from ttfuzz.engines import libfuzzer, standalone\n"
        "fuzz = libfuzzer.fuzz\n"
        "libfuzzer.fuzz = lambda *args: plant_crash() or fuzz(*args)\n"
        "standalone.main('kernel')\n"
    )
    run = subprocess.run([sys.executable, "-c", script, "-runs=5"], cwd=tmp_path, capture_output=True, text=True)
    assert "deadly signal" in run.stderr
    (crash,) = tmp_path.glob("crash-*")
    assert ": OK for " in ttfuzz("run", crash).stdout  # the fault was planted in that process alone
