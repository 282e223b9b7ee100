"""A campaign's rate against plain ways to compile the same kernels, and where its time goes."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import triton

from benchmarks.common import Figures, LoneShift, children_cpu_seconds, workspace
from benchmarks.observed import INPUT_LOG, TIME_LOG
from ttfuzz.campaign.running.processes import Shift
from ttfuzz.compiler.capabilities import usual_targets
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Worker
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.records import Outcome, Verdict
from ttfuzz.triage.reports.scripts import reproducer

_LOOP_EVERY, _PROCESS_EVERY = 3, 45  # of the campaign's inputs


class _ObservedShift(Shift):
    module = "benchmarks.observed"


def _compile(text: str) -> bool:
    kernel = load_kernel(text, "kernel.py")
    try:
        triton.compile(kernel.source, backend_for(kernel.target).gpu, kernel.options)
    except Exception:
        return False
    return True


class _Baseline:
    def __init__(self) -> None:
        self.seconds, self.tried, self.compiled = 0.0, 0, 0

    def add(self, seconds: float, has_compiled: bool) -> None:
        self.seconds, self.tried, self.compiled = self.seconds + seconds, self.tried + 1, self.compiled + has_compiled


def _in_the_loop(worker: Worker[str, bool], text: str) -> tuple[float, bool]:
    before = children_cpu_seconds() + worker.cpu_seconds()
    has_compiled = worker.call(text) is True
    return children_cpu_seconds() + worker.cpu_seconds() - before, has_compiled


def _in_a_process(script: str, home: Path) -> tuple[float, bool]:
    (home / "alone.py").write_text(script)
    before, environment = children_cpu_seconds(), os.environ | {"TRITON_ALWAYS_COMPILE": "1"}
    run = subprocess.run([sys.executable, home / "alone.py"], env=environment, capture_output=True, check=False)
    return children_cpu_seconds() - before, not run.returncode


def throughput(args: argparse.Namespace) -> Figures:
    """A shift's rate over --minutes from a copy of --campaign, while samples go through `triton.compile` beside it."""
    kind, loop, alone = ProgramKind(usual_targets()), _Baseline(), _Baseline()
    texts, assembled = list[str](), set[str]()
    with workspace(args.keep) as home, workspace(None) as scratch:
        os.environ["TRITON_CACHE_DIR"] = str(scratch / "cache")
        for program in kind.simplest():  # here, so that the loop's first call and each one after a crash is warm
            _compile(program.text)
        worker = Worker(_compile, Limits(seconds=kind.slow_seconds))  # it gives up when a campaign would
        if Path(args.campaign).exists():  # in a new one most inputs are new, and so go on to ptxas
            skipped = shutil.ignore_patterns("shifts", "inbox")
            shutil.copytree(args.campaign, home / "observed", ignore=skipped)
        shift = LoneShift(home / "observed", "atheris", args.seed, 60 * (args.minutes or 5), _ObservedShift)
        log, goes_on = shift.folder.path / INPUT_LOG, True
        while goes_on:
            time.sleep(1)
            goes_on = shift.goes_on()
            for line in log.read_text().split("\n")[len(texts) : -1] if log.exists() else ():
                record = json.loads(line)
                program = kind.decode(bytes.fromhex(record["data"]))
                texts.append(text := without_data(program.text))
                assembled |= {text} if record["is_assembled"] else set()
                if len(texts) % _LOOP_EVERY == 0:
                    loop.add(*_in_the_loop(worker, text))
                if len(texts) % _PROCESS_EVERY == 1:
                    script = reproducer(program, Outcome(verdict=Verdict.COMPILE_CRASH, stage="ttgir"))
                    alone.add(*_in_a_process(str(script), scratch))
        worker.stop()
        times = json.loads((shift.folder.path / TIME_LOG).read_text())
    total = sum(times.values())
    return {
        "inputs": len(texts),
        "per_cpu_second": {
            "campaign": len(texts) / total,
            "campaign, distinct and to PTX": len(assembled) / total,
            "triton.compile loop": loop.tried / loop.seconds,
            "triton.compile loop, compiled": loop.compiled / loop.seconds,
            "a process each": alone.tried / alone.seconds,
        },
        "ratio_to_the_loop": len(texts) / total * loop.seconds / loop.tried,
        "ratio_to_the_loop_distinct_and_to_ptx": len(assembled) / total * loop.seconds / loop.compiled,
        "share_in_compiler_and_oracles": sum(each for name, each in times.items() if "ttfuzz" not in name) / total,
        "shares": {name: seconds / total for name, seconds in times.items()},
    }
