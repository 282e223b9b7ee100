import re
import subprocess
import sys
import zipfile
from dataclasses import dataclass

import pytest

import ttfuzz
from tests.support import COPY_KERNEL, KNOWN_BUGS, ROOT
from ttfuzz.inputs.kernel import KernelFile


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)


def test_importing_the_package_loads_nothing_heavy_and_every_name_exists():
    assert python("import sys, ttfuzz; print({'triton', 'numpy', 'msgspec'} & set(sys.modules))").stdout == "set()\n"
    page = (ROOT / "docs/api.md").read_text()
    assert [name for name in ttfuzz.__all__ if not getattr(ttfuzz, name) or name not in page] == []


@pytest.mark.slow
def test_the_example_in_the_manual_runs(tmp_path):
    with zipfile.ZipFile(ROOT / "tests/release/c66089f/campaign.zip") as archive:
        archive.extractall(tmp_path / "ttfuzz-campaign")
    (tmp_path / "crash.py").write_text((KNOWN_BUGS / "cast-fp8-to-fp8.py").read_text())
    run = python(re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1], cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    assert re.match(r"OK\nOK True\n# ConvertTritonGPUToLLVM.*\n7778 5\n$", run.stdout, re.DOTALL), run.stdout


def test_what_does_not_fail_is_not_reduced():
    with pytest.raises(ttfuzz.InputError, match="nothing to reduce"):
        ttfuzz.reduce(KernelFile(COPY_KERNEL))


@dataclass(frozen=True)
class Expects(ttfuzz.Oracle):
    artefact: ttfuzz.Artefact
    word: str
    name = "expects"

    def needs(self, subject):
        return {self.artefact}

    def judge(self, subject, compilation):
        is_there = self.word in compilation.artefacts[self.artefact]
        verdict = ttfuzz.Verdict.WRONG_RESULT
        return ttfuzz.AGREES if is_there else ttfuzz.Failure(oracle=self.name, verdict=verdict, kind=f"no {self.word}")


def test_oracles_share_one_compilation_and_a_failure_names_its_own(tmp_path):
    counted = KernelFile(f"open({str(tmp_path / 'runs')!r}, 'a').write('x')\n{COPY_KERNEL}")
    stack = ["validation", Expects(ttfuzz.Artefact.LLVM_IR, "fadd"), Expects(ttfuzz.Artefact.ASSEMBLY, ".entry")]
    assert ttfuzz.judge(counted, stack).validation.judged
    assert (tmp_path / "runs").read_text() == "x"
    failure = ttfuzz.judge(counted, [*stack, Expects(ttfuzz.Artefact.FINAL_MLIR, "tt.dot")]).failure
    assert (failure.oracle, failure.kind) == ("expects", "no tt.dot")
