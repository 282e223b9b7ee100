"""How a sample of Triton's own tests ends under `pytest --emulate`, against a GPU and against Triton's interpreter."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.common import Figures, workspace
from benchmarks.emulator import jobs

_LANGUAGE = ("test_core.py", "test_matmul.py", "test_tensor_descriptor.py")
_FILES = (*(f"unit/language/{each}" for each in _LANGUAGE), "gluon/test_core.py", "gluon/test_lowerings.py")
_TARGETS = ("cuda:90", "cuda:100", "hip:gfx950")
Rows = dict[str, dict[str, Any]]


def _run(args: argparse.Namespace, log: Path, *options: str, **variables: str) -> Rows:
    """Workers of pytest-xdist let it survive a crash of the compiler."""
    home = Path(args.tests[0]).absolute()
    paths = [*map(os.path.abspath, sys.path), str(home / "unit/language")]
    variables |= {"SAMPLE_COUNT": str(args.count), "SAMPLE_LOG": str(log), "PYTHONPATH": os.pathsep.join(paths)}
    variables |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    plugins = ("-p", "benchmarks.sample_plugin", "-n", str(jobs()), "--max-worker-restart=1000")
    command = [sys.executable, "-m", "pytest", "--import-mode=importlib", "--tb=line", *plugins, *options, *_FILES]
    subprocess.run(command, cwd=home, env=os.environ | variables, stdout=subprocess.DEVNULL, check=False)
    return {row["test"]: row for row in map(json.loads, log.read_text().splitlines())}


def _emulating(target: str) -> tuple[str, ...]:
    return "--emulate", target, "--emulate-blame=0"


def _odd_ones(rows: Rows) -> dict[str, str]:
    return {name: row["why"] for name, row in rows.items() if row["outcome"] not in ("passed", "skipped")}


def emulated_suite(args: argparse.Namespace) -> Figures:
    """How --count of the tests in Triton's python/test, named by --tests, end on three emulated GPUs."""
    figures: Figures = {}
    with workspace(args.keep) as home:
        for target in _TARGETS:
            rows = _run(args, home.absolute() / f"{target}.jsonl", *_emulating(target))
            figures[target] = {**Counter(row["outcome"] for row in rows.values()), "others": _odd_ones(rows)}
    return figures


def suite_on_gpu(args: argparse.Namespace) -> Figures:
    """The share of that sample which ends on an emulated cuda:90 as it does on this machine's Hopper GPU."""
    with workspace(args.keep) as home:
        real = _run(args, home.absolute() / "gpu.jsonl")
        emulated = _run(args, home.absolute() / "emulated.jsonl", *_emulating("cuda:90"))
    both = real.keys() & emulated.keys()
    unlike = {name: [real[name], emulated[name]] for name in both if real[name]["outcome"] != emulated[name]["outcome"]}
    return {"tests": len(both), "alike": 1 - len(unlike) / len(both), "others": unlike}


def suite_speed(args: argparse.Namespace) -> Figures:
    """The emulator's CPU time on the tests that Triton's interpreter passes, as a multiple of that one's."""
    with workspace(args.keep) as home:
        chosen = ("-m", "interpreter", "--continue-on-collection-errors")
        theirs = _run(args, home.absolute() / "interpreter.jsonl", *chosen, "--device=cpu", TRITON_INTERPRET="1")
        ours = _run(args, home.absolute() / "emulator.jsonl", *chosen, *_emulating("cuda:90"))
    pairs = [
        (row["seconds"], ours[name]["seconds"])
        for name, row in theirs.items()
        if row["outcome"] == ours.get(name, {}).get("outcome") == "passed"
    ]
    interpreter, emulator = map(sum, zip(*pairs, strict=True))
    return {
        "tests": len(pairs),
        "interpreter_seconds": interpreter,
        "emulator_seconds": emulator,
        "ratio": emulator / interpreter,
        "median_ratio": statistics.median(own / other for other, own in pairs),
    }
