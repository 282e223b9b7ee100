"""`regress launch` tells a wrong result from a script that cannot run, and its reports claim no more than that."""

from types import SimpleNamespace

import pytest

from ttfuzz.store.errors import InputError
from ttfuzz.triage.regress import on_gpu

UNTRIED = "- GPU: none; no hardware has run it"
ENDS = {
    "fails": "assert 1 == 2, 'out'",
    "faults": "raise RuntimeError('CUDA error: misaligned address')",
    "passes": "pass",
    "broken": "import missing_package",
}


def write_case(home, code, target="cuda:90"):
    home.mkdir()
    (home / "case.json").write_text("{}")
    (home / "reproducer.py").write_text(f"if False:\n    raise SystemExit(77)\n{code}\nTARGET = {target!r}\n")
    (home / "report.md").write_text(f"```python\n- GPU: in the kernel\n```\n\n## Environment details\n{UNTRIED}\n")


@pytest.fixture(autouse=True)
def gpu(monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.setattr(on_gpu, "find_gpu", lambda: SimpleNamespace(name="NVIDIA H100", target="cuda:90"))


def test_each_report_says_how_its_script_ended(tmp_path):
    for name, code in ENDS.items():
        write_case(tmp_path / name, code)
    write_case(tmp_path / "other", "assert False", "hip:gfx942")
    endings = {home.name: str(ending) for home, ending, _ in on_gpu.launch_cases(tmp_path, 2)}
    assert endings == {"fails": "fails", "faults": "fails", "passes": "passes", "broken": "broken"}
    reports = {home.name: (home / "report.md").read_text().splitlines() for home in tmp_path.iterdir()}
    assert {lines[1] for lines in reports.values()} == {"- GPU: in the kernel"}
    assert reports["broken"][-1] == reports["other"][-1] == UNTRIED
    assert reports["faults"][-1].startswith("- GPU: NVIDIA H100, on which the script fails with Triton")
    assert "script passes" in reports["passes"][-1]


def test_a_corpus_with_nothing_for_this_gpu_is_no_pass(tmp_path):
    write_case(tmp_path / "other", "pass", "cuda:100")
    with pytest.raises(InputError, match="no script that launches a kernel for cuda:90"):
        list(on_gpu.launch_cases(tmp_path, 1))
