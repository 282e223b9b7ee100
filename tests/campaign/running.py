"""Runs whole campaigns through the command line. Tests wait for progress, never for a time."""

import signal
import subprocess
import time
from contextlib import contextmanager

import psutil

from tests.support import TTFUZZ, wait_for
from ttfuzz.campaign.reporting.status import status
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import ShiftStats


@contextmanager
def campaign(path, *args, stdout=subprocess.PIPE, **options):
    command = [*TTFUZZ, "fuzz", str(path), "--time", "1h", "--seed", "1", "--jobs", "1", "--target", "cuda:90", *args]
    with subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            wait_for(lambda: (path / "campaign.json").exists() or process.poll() is not None)
            yield process, CampaignFolder(path)
        finally:
            process.kill()


def totals(folder):
    return status(folder, folder.shifts())


def interrupt(process, number=signal.SIGINT):
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(number)
    output, errors = process.communicate(timeout=120)
    wait_for(lambda: not any(map(is_alive, family)))
    return output, errors


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def shift(**fields):
    usual = {"harness": "parser", "engine": "afl", "seed": 0, "triton": "1", "coverage_key": "key", "probes": 20}
    return ShiftStats(**usual | {"started": time.time() - 60, "updated": time.time()} | fields)
