"""Fails while this Triton bug exists. It needs PyTorch, and is skipped without its GPU."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

BUG = 'TritonAMDGPUPipeline: unwritten memory that a local_load reads reaches an output'


def test_amd_chained_dot_reads_before_store(tmp_path):
    script = Path(__file__).with_name("reproducer.py")
    environment = {**os.environ, "TRITON_CACHE_DIR": str(tmp_path)}
    run = subprocess.run([sys.executable, script], env=environment, capture_output=True, timeout=125, check=False)
    errors = run.stderr.decode(errors="replace")
    if run.returncode == 77:
        pytest.skip("it needs a GPU for its target")
    is_refused = run.returncode == 1 and 'CompilationError' in errors
    assert run.returncode == 0 or is_refused, f"{BUG}\n{errors[-2000:]}"
