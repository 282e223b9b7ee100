import json
import os

import pytest

from tests.support import COPY_KERNEL, ttfuzz

PLUGIN = """import ttfuzz

@ttfuzz.register
class Mine(ttfuzz.Oracle):
    name = "{name}"

    def judge(self, subject, compilation):
        return {answer}
"""
OBJECTS = 'ttfuzz.Failure(oracle="mine", verdict=ttfuzz.Verdict.WRONG_RESULT, kind="no")'


def run_with(home, file, text):
    (home / file).write_text(text)
    (home / "kernel.py").write_text(COPY_KERNEL)
    environment = os.environ | {"TTFUZZ_PLUGINS": str(home / file)}
    return ttfuzz("run", home / "kernel.py", "--oracle", "mine", "--json", env=environment)


@pytest.mark.parametrize("file", ["random.py", "my-oracle.v2"])
def test_a_plug_in_loads_by_its_path_whatever_its_name(tmp_path, file):
    run = run_with(tmp_path, file, PLUGIN.format(name="mine", answer=OBJECTS))
    assert (run.returncode, json.loads(run.stdout)["outcome"]) == (1, "WRONG_RESULT")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("import ttfuzz\n", "no class under @ttfuzz.register"),
        (PLUGIN.format(name="validation", answer=None), "which Validation has taken"),
        (PLUGIN.format(name="mine", answer=False), "returned False"),
        (PLUGIN.format(name="mine", answer=OBJECTS.replace("WRONG_RESULT", "OK")), "is no failure"),
    ],
    ids=["empty", "taken", "false", "no failure"],
)
def test_a_plug_in_that_would_judge_nothing_fails_the_command(tmp_path, text, cause):
    run = run_with(tmp_path, "plugin.py", text)
    assert (run.returncode, run.stdout, run.stderr.count("\n"), cause in run.stderr) == (2, "", 1, True), run.stderr
