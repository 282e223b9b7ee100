"""Runs the commands of the Slurm and Kubernetes recipes, with every process on this machine's loopback."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from tests.campaign.running import interrupt, totals
from tests.support import ROOT, wait_for
from ttfuzz.store.folder import CampaignFolder

SRUN = '#!/bin/sh\nwhile case $1 in --*) true ;; *) false ;; esac; do shift; done\nexec "$@"\n'
QUICK = ["--harness", "parser", "--target", "cuda:90"]


@pytest.fixture
def start(tmp_path):
    (tools := tmp_path / "bin").mkdir()
    (tools / "srun").write_text(SRUN)
    (tools / "srun").chmod(0o700)
    path = os.pathsep.join((str(tools), str(Path(sys.executable).parent), os.environ["PATH"]))
    with ExitStack() as stack:

        def start(command, **variables):
            environment = os.environ | {"PATH": path, "TMPDIR": str(tmp_path)} | variables
            log = stack.enter_context((tmp_path / "log").open("a"))
            process = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        yield start


def fuzzes_on_the_worker_and_merges(tmp_path, process):
    wait_for(lambda: process.poll() is not None or len(list(tmp_path.glob("ttfuzz-*/0/corpus/parser/*"))) > 5)
    assert process.poll() is None, (tmp_path / "log").read_text()
    interrupt(process, signal.SIGTERM)
    assert process.returncode == 0, (tmp_path / "log").read_text()
    return totals(CampaignFolder(tmp_path / "c")).corpus > 5


@pytest.mark.slow
def test_the_slurm_job_holds_its_cluster_until_it_is_told_to_end(start, tmp_path):
    command = [ROOT / "deploy/ttfuzz.sbatch", "c", *QUICK, "--time", "1h"]
    job = start(command, SLURMD_NODENAME="127.0.0.1", SLURM_CPUS_PER_TASK="1")
    assert fuzzes_on_the_worker_and_merges(tmp_path, job)
    assert "tls://127.0.0.1" in (tmp_path / "log").read_text()
    assert not list(tmp_path.glob(".ttfuzz-cluster-*"))


@pytest.mark.slow
def test_the_kubernetes_containers_form_a_cluster(start, tmp_path):
    objects = list(yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text()))
    pods = [each["spec"]["template"] for each in objects if each["kind"] == "Deployment"]
    (service,) = (each for each in objects if each["kind"] == "Service")
    assert [pod["metadata"]["labels"] == service["spec"]["selector"] for pod in pods] == [True, False]
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    here = {service["metadata"]["name"]: "127.0.0.1", "0.0.0.0": "127.0.0.1", "/campaign": "c"}
    here |= {str(service["spec"]["ports"][0]["port"]): str(port), "--nthreads 4": "--nthreads 1"}
    processes = {}
    for container in (container for pod in pods for container in pod["spec"]["containers"]):
        command = " ".join(container["command"] + container.get("args", [])).replace("--harness all", " ".join(QUICK))
        for old, new in here.items():
            command = command.replace(old, new)
        processes[container["name"]] = start(command.split())
    assert fuzzes_on_the_worker_and_merges(tmp_path, processes["fuzz"])
