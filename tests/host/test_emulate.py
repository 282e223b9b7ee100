"""`pytest --emulate` on a user's suite, as that user would call it."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import triton

pytestmark = pytest.mark.triton
OLDEST = Path(__file__).parents[2] / ".venv-3.6.0" / "bin" / "python"
MESSAGES = {
    "test_fails_since_an_offset_overflows": "stray access to global memory in line",
    "test_fails_in_a_deadlock": "deadlock in line",
    "test_fails_by_a_stray_load_though_it_catches_that": "tl.load(x + at, at < n if IS_MASKED",
    "test_fails_by_a_misaligned_load": "misaligned access",
    "test_fails_by_a_racing_load": "`values = tl.load(x + (at + BY) % n)`; it loads byte",
    "test_fails_by_racing_stores": "two programs store different values to byte 0 of x",
    "test_is_skipped_though_it_catches_everything": "sleep cannot be emulated: the ",
    "test_is_skipped_at_the_time_limit": "had not ended at the limit of 2 s",
    "test_is_skipped_for_a_cuda_graph": "needs a real GPU",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("suite.py"), tmp_path / "test_suite.py")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path / "cache"))
    return lambda *arguments: subprocess.run(
        [sys.executable, "-m", *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=600
    )


def check_outcomes(run, folder, *options):
    chosen = ("-k", "passes or fails or is_skipped", "--emulate-blame=0", "--emulate-timeout=2")
    done = run("pytest", *options, *chosen, "--junitxml=results.xml")
    cases = list(ElementTree.parse(folder / "results.xml").iter("testcase"))
    assert len(cases) == 24, done.stdout
    for case in cases:
        name = case.get("name").partition("[")[0]
        wanted = "failure" if "fails" in name else "skipped" if "is_skipped" in name else None
        wanted = None if "misaligned" in name and "hip:gfx950" in options else wanted
        assert [each.tag for each in case] == [wanted] * bool(wanted), (name, done.stdout)
        assert not wanted or MESSAGES[name] in f"{case[0].get('message')} {case[0].text}", done.stdout
    assert "1 skipped, and so not judged: a CUDA graph needs a real GPU" in done.stdout


def test_each_test_ends_as_its_name_says(run, tmp_path):
    check_outcomes(run, tmp_path, "--emulate", "cuda:100")


@pytest.mark.slow
def test_the_same_holds_for_amd_and_in_parallel(run, tmp_path):
    check_outcomes(run, tmp_path, "--emulate", "hip:gfx950", "-n", "2")


@pytest.mark.slow
@pytest.mark.skipif(triton.__version__ == "3.6.0", reason="it lacks this bug")
def test_a_failure_is_put_on_the_kernel_or_on_its_pass(run, tmp_path):
    output = run("pytest", "--emulate=cuda:90", "-k", "wrong or compiled_graph").stdout
    assert "2 failed, 1 passed" in output
    assert "The kernel's or the test's, since it is already wrong before any pass" in output
    assert "The compiler's. It is a WRONG_RESULT in TritonCombineOps" in output
    assert "ttfuzz lift --timeout 120s --target cuda:90 test_suite.py::test_wrong_pass" in output
    case = "test_suite.py::test_wrong_pass"
    assert json.loads(run("ttfuzz", "triage", case, "--campaign", "bugs", "--json").stdout)["finding"]
    assert run("ttfuzz", "lift", case, "-o", "lifted.py").returncode == 0
    assert "argmin" in (tmp_path / "lifted.py").read_text()


SCRIPT = """import torch, triton, triton.language as tl
@triton.jit
def softmax(x, y):
    at = tl.arange(0, 256)
    tl.store(y + at, tl.softmax(-tl.load(x + at)))
@triton.jit
def negate(x):
    tl.store(x, -tl.load(x + {offset}))
softmax[(1,)](x := torch.randn(256, device="cuda"), torch.empty_like(x))
negate[(1,)](torch.zeros(1, device="cuda"))
"""


@pytest.mark.parametrize(("offset", "status", "verdict"), [(0, 0, "sound"), (1, 1, "kernel bug")])
def test_the_gate_gives_each_kernel_a_verdict_and_leaves_no_folder(run, tmp_path, offset, status, verdict):
    (tmp_path / "model.py").write_text(SCRIPT.format(offset=offset))
    done = run("ttfuzz", "kernels", "model.py", "--target", "cuda:90", "--json")
    verdicts = {row["kernel"]: row["targets"]["cuda:90"] for row in json.loads(done.stdout)["kernels"]}
    assert (done.returncode, verdicts) == (status, {"softmax": "sound", "negate": verdict})
    assert {each.name for each in tmp_path.iterdir()} <= {"model.py", "test_suite.py", "cache"}


@pytest.mark.slow
@pytest.mark.skipif(triton.__version__ == "3.6.0" or not OLDEST.exists(), reason="it needs two releases")
def test_the_gate_lists_what_has_changed_since_a_baseline(run, tmp_path):
    loop = "a = tl.load(x)\n    taps = [k for k in (0, 1, 2) if k]\n    tl.store(x, a + taps[0])"
    (tmp_path / "model.py").write_text(SCRIPT.replace("tl.store(x, -tl.load(x + {offset}))", loop))
    done = run("ttfuzz", "kernels", "model.py", "--target", "cuda:90", "--target", "hip:gfx942", "--baseline", OLDEST)
    assert done.returncode == 0
    assert re.search(r"negate at model.py:7 +hip:gfx942 +failing -> sound", done.stdout)
    assert re.search(r"softmax at model.py:3 +cuda:90 .*\d+ -> \d+", done.stdout)


def test_a_bad_target_gets_one_line(run):
    done = run("pytest", "--emulate", "h100")
    assert (done.returncode, done.stderr.strip().count("\n")) == (4, 0)
    assert "unknown target 'h100'" in done.stderr


def test_without_the_option_the_plugin_imports_nothing(run, tmp_path):
    (tmp_path / "test_plain.py").write_text(
        "import sys\ndef test():\n    assert 'ttfuzz.testing.plugin' in sys.modules\n"
        "    assert not {'torch', 'triton', 'ttfuzz.testing.start'} & sys.modules.keys()\n"
    )
    assert run("pytest", "test_plain.py").returncode == 0
