"""The files of one regression case."""

import re
from pathlib import Path

from ttfuzz.compiler.versions import triton_version
from ttfuzz.inputs.roles import Reportable
from ttfuzz.inputs.scripts import literal
from ttfuzz.store.files import write_atomically, write_new_files
from ttfuzz.store.folder import to_json
from ttfuzz.store.records import Cause, Finding, Mark, State
from ttfuzz.triage.reducing.reduction import Reduced
from ttfuzz.triage.regress.regressions import CASE_FILE, REPORT_FILE, Case
from ttfuzz.triage.reports.launch_script import NO_GPU
from ttfuzz.triage.reports.run_time_report import shows_in_a_launch

_LIT_CONFIGURATION = '''"""Runs these lit tests with `ttfuzz opt` for `triton-opt`, and the wheel's FileCheck."""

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
'''
_PYTEST_CASE = '''"""Fails while this Triton bug exists. {needs}"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

BUG = {title}


def test_{name}(tmp_path):
    script = Path(__file__).with_name("reproducer.py")
    environment = {{**os.environ, "TRITON_CACHE_DIR": str(tmp_path)}}
    run = subprocess.run([sys.executable, script], env=environment, capture_output=True, timeout={timeout}, check=False)
    errors = run.stderr.decode(errors="replace")
    if run.returncode == {no_gpu}:
        pytest.skip("it needs a GPU for its target")
    is_refused = run.returncode == 1 and {refusal} in errors
    assert run.returncode == 0 or is_refused, f"{{BUG}}\\n{{errors[-2000:]}}"
'''


def case_name(finding: Finding) -> str:
    where = finding.evidence.pass_name or finding.evidence.stage
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z\d]*", re.sub(r"^Triton(AMD|Nvidia)?(GPU)?|Pass$", "", where))
    return "_".join([*map(str.lower, words), finding.id])


def _pytest_case(finding: Finding, name: str, *, launches: bool) -> str:
    needs = "It needs PyTorch, and is skipped without its GPU." if launches else "It needs only Triton, and no GPU."
    refusal = "Parse MLIR file failed" if finding.evidence.stage == "parse" else "CompilationError"
    timeout = round(finding.timeout * (1 if finding.evidence.cause == Cause.TIME else 4)) + 5
    return _PYTEST_CASE.format(
        title=literal(finding.title[:100]),
        name=name,
        timeout=timeout,
        refusal=literal(refusal),
        needs=needs,
        no_gpu=NO_GPU,
    )


def add_case(
    corpus: Path, finding: Finding, reduced: Reduced, mark: Mark, name: str | None = None, report: str = ""
) -> list[Path]:
    """Returns the files written. Where the bug no longer shows, the lit test checks today's output line by line."""
    name, ir = name or case_name(finding), reduced.lower or reduced.main
    case = Case(
        title=finding.title,
        signature=finding.signature or None,
        input_file=f"reduced{reduced.main.suffix}",
        oracle=finding.oracle,
        found_in=finding.versions["triton"],
        fixed_in=triton_version() if mark.state == State.FIXED else None,
        link=mark.link,
        timeout=finding.timeout,
        tool=finding.tool,
    )
    files: dict[str, str | bytes] = {**reduced.files(), CASE_FILE: to_json(case)}
    if lit := Reportable.of(ir).lit_test(finding):
        files[f"{name}.mlir"] = lit
    if reduced.script:
        launches = shows_in_a_launch(reduced.main, finding.evidence)
        files |= {"reproducer.py": reduced.script, f"test_{name}.py": _pytest_case(finding, name, launches=launches)}
    files |= {REPORT_FILE: report} if report else {}
    write_new_files(corpus / name, files)
    if not (corpus / "lit.cfg.py").exists():
        write_atomically(corpus / "lit.cfg.py", _LIT_CONFIGURATION.encode())
    return [corpus / name / each for each in files]
