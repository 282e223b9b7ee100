"""Runs these lit tests with `ttfuzz opt` for `triton-opt`, and the wheel's FileCheck."""

import os
import shlex
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import lit.formats

suite = globals()["config"]
suite.name = "ttfuzz"
suite.test_format = lit.formats.ShTest()
suite.suffixes = [".mlir"]
suite.excludes = ["reduced.mlir", "reduced.parser.mlir", "history"]
suite.test_exec_root = tempfile.mkdtemp(prefix="ttfuzz-lit-")
suite.environment.update({name: os.environ[name] for name in ("HOME", "PYTHONPATH") if name in os.environ})
suite.substitutions += [
    ("triton-opt", os.environ.get("TRITON_OPT") or f"{shlex.quote(sys.executable)} -m ttfuzz opt"),
    ("FileCheck", shlex.quote(str(Path(find_spec("triton").origin).with_name("FileCheck")))),
]
