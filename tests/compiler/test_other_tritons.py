"""ttfuzz takes the Triton that it finds, wherever that was built, and fetches one only where there is none."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
import triton

from tests.builds import INSTALLED, copy_of_triton
from tests.support import COPY_KERNEL, ROOT, ttfuzz
from ttfuzz.compiler import passes
from ttfuzz.compiler.binary import native
from ttfuzz.compiler.wheels import PINNED_RELEASE

NO_PTXAS = ("backends/nvidia/compiler.py", "def get_ptxas(arch: int) -> knobs.NvidiaTool:\n", "    assert_has(arch)\n")
ASSERT_HAS = (
    "backends/nvidia/compiler.py",
    "import functools\n",
    'def assert_has(arch):\n    if arch >= 100:\n        raise RuntimeError("Cannot find ptxas-blackwell")\n',
)


def test_installing_ttfuzz_pulls_no_triton_in_and_both_pins_agree():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    required = [
        *project["dependencies"],
        *(each for extra in project["optional-dependencies"].values() for each in extra),
    ]
    assert not [each for each in required if re.match("triton|torch", each)]
    assert f"\ntriton=={PINNED_RELEASE}\n" in (ROOT / "constraints.txt").read_text()


def test_version_names_the_triton_that_would_be_tested():
    assert re.fullmatch(rf"ttfuzz [\d.]+, Triton {triton.__version__} .* in {INSTALLED}\n", ttfuzz("--version").stdout)


def test_without_triton_the_pinned_release_is_taken_from_the_cache(tmp_path):
    (others := tmp_path / "others").mkdir()
    release = tmp_path / "releases" / f"triton-{PINNED_RELEASE}-{sys.implementation.cache_tag}"
    release.mkdir(parents=True)
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        ((release if each.name.startswith("triton") else others) / each.name).symlink_to(each)
    (tmp_path / "kernel.py").write_text(COPY_KERNEL)
    environment = os.environ | {"TTFUZZ_CACHE": str(tmp_path), "PYTHONPATH": f"{others}{os.pathsep}{ROOT / 'src'}"}

    def run(*args):
        command = [sys.executable, "-S", "-m", "ttfuzz", *args]
        return subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True).stdout

    assert f"Triton {PINNED_RELEASE} (build" in run("--version")
    assert run("run", "kernel.py") == "kernel.py: OK for cuda:90\n"
    release.rename(tmp_path / "elsewhere")
    assert "no Triton" in run("--version")


def test_a_target_without_its_assembler_is_named_and_gives_no_finding(tmp_path):
    environment = copy_of_triton(tmp_path, NO_PTXAS, ASSERT_HAS)
    (tmp_path / "kernel.py").write_text(COPY_KERNEL)
    run = ttfuzz("run", tmp_path / "kernel.py", "--target", "cuda:100", env=environment)
    assert (run.returncode, run.stdout, "cuda:100 cannot work" in run.stderr) == (2, "", True)


@pytest.mark.parametrize("root", ["/project/", "/usr/src/triton/", "/var/lib/ci/python/triton/", ""])
def test_source_files_are_named_from_the_checkout_wherever_it_was(monkeypatch, root):
    units = [f"{root}{name}".encode() for name in ("lib/Dialect/Triton/IR/Ops.cpp", "third_party/amd/lib/A.cpp")]
    library = type("Library", (), {"unit_ranges": {"unit": units}})
    monkeypatch.setattr(native, "libraries", lambda: (library,))
    monkeypatch.setattr(native, "_source_root", native._source_root.__wrapped__)
    names = ["lib/Analysis/Membar.cpp", "third_party/amd/lib/A.cpp", "include/triton/B.h"]
    assert [native.in_repository(root + each) for each in names] == names


def test_a_pass_may_take_a_list():
    recorder = passes._Recorder(print)
    passes._recording("add_it", print)(recorder, [2, 1, 1])
    assert set(recorder.passes) == {passes.Pass("add_it", ((2, 1, 1),))}
