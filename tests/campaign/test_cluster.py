import json
import os
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from tests.campaign.running import interrupt, totals
from tests.support import TTFUZZ, wait_for
from ttfuzz.store.folder import CampaignFolder

#: Makes a worker look as if it had another build.
OTHER_TRITON = "import triton; triton.__version__ = '0.1'"


@pytest.mark.slow
def test_a_cluster_refuses_another_build_survives_a_lost_worker_and_merges(tmp_path):
    with ExitStack() as stack:

        def start(*command, **environment):
            options = {"env": os.environ | {"TMPDIR": str(tmp_path)} | environment, "cwd": tmp_path, "text": True}
            output = subprocess.PIPE if "fuzz" in command else subprocess.DEVNULL
            process = stack.enter_context(subprocess.Popen(command, stdout=output, stderr=output, **options))
            stack.callback(process.kill)
            return process

        dask, loopback = (
            (sys.executable, "-m", "dask"),
            ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"),
        )
        start(*dask, "scheduler", *loopback, "--port", "0", "--scheduler-file", "scheduler.json")
        text = wait_for(lambda: (path := tmp_path / "scheduler.json").exists() and path.read_text())
        address, odd = json.loads(text)["address"], tmp_path / "odd"
        odd.mkdir()
        (odd / "sitecustomize.py").write_text(OTHER_TRITON)
        worker = (*dask, "worker", address, *loopback, "--nthreads", "1", "--no-nanny", "--name")
        steady, doomed = start(*worker, "steady"), start(*worker, "doomed")
        start(*worker, "stranger", PYTHONPATH=str(odd))
        fuzz = start(
            *TTFUZZ, "fuzz", "c", "--cluster", address, "--harness", "parser", "--target", "cuda:90", "--time", "1h"
        )
        wait_for(lambda: len(list(tmp_path.glob("ttfuzz-*/0/corpus/parser"))) == 2)
        doomed.kill()
        wait_for(lambda: len(list(tmp_path.glob(f"ttfuzz-*-{steady.pid}/0/corpus/parser/*"))) > 20)
        _, errors = interrupt(fuzz)
        assert not psutil.Process(steady.pid).children()
    folder = CampaignFolder(tmp_path / "c")
    assert fuzz.returncode == 0, errors
    assert "refused worker stranger" in errors
    assert "lost the worker" in errors
    assert (len(folder.shifts()), totals(folder).corpus > 20, totals(folder).probes_reached > 0) == (1, True, True)
