"""A small library built with AddressSanitizer stands in for such a build of Triton."""

import json
import os
import subprocess

from tests.support import COPY_KERNEL, ttfuzz

SOURCE = """
namespace dialect {
int readFreed() { int *values = new int[4]; delete[] values; return values[1]; }
int writePastEnd() { int *values = new int[4]; values[4] = 1; return values[0]; }
}
extern "C" int first() { return dialect::readFreed(); }
extern "C" int second() { return dialect::writePastEnd(); }
"""


def test_reports_are_sanitizer_failures_with_their_kind_and_frames(tmp_path):
    (tmp_path / "subject.cpp").write_text(SOURCE)
    build = "g++ -g -w -fsanitize=address -shared -fPIC subject.cpp -o subject.so"
    subprocess.run(build.split(), cwd=tmp_path, check=True)
    for name in ("first", "second"):
        (tmp_path / f"{name}.py").write_text(f"import ctypes\nctypes.CDLL('./subject.so').{name}()\n{COPY_KERNEL}")
    runtimes = [
        subprocess.check_output(["g++", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so")
    ]
    environment = os.environ | {"LD_PRELOAD": " ".join(runtimes), "ASAN_OPTIONS": "detect_leaks=0"}
    run = ttfuzz("run", "first.py", "second.py", "--json", cwd=tmp_path, env=environment)
    assert [json.loads(line)["signature"] for line in run.stdout.splitlines()] == [
        "SANITIZER_FAILURE | frontend | dialect::readFreed | AddressSanitizer: heap-use-after-free read",
        "SANITIZER_FAILURE | frontend | dialect::writePastEnd | AddressSanitizer: heap-buffer-overflow write",
    ], run.stderr
