"""Fails while this Triton bug exists. It needs only Triton, and no GPU."""

import os
import subprocess
import sys
from pathlib import Path

BUG = "TritonGPUAccelerateMatmul: 'ttng.tc_gen5_mma_scaled' op K dimension must be at least 64 for this sca"


def test_sm100_scaled_dot_small_k(tmp_path):
    script = Path(__file__).with_name("reproducer.py")
    environment = {**os.environ, "TRITON_CACHE_DIR": str(tmp_path)}
    run = subprocess.run([sys.executable, script], env=environment, capture_output=True, timeout=125, check=False)
    errors = run.stderr.decode(errors="replace")
    is_refused = run.returncode == 1 and 'CompilationError' in errors
    assert run.returncode == 0 or is_refused, f"{BUG}\n{errors[-2000:]}"
