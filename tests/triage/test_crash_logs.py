"""Real crashes as golden files. Each is headed by the title and signature that it must get."""

import itertools
import signal
from pathlib import Path

import pytest

from ttfuzz.execution.diagnosis import diagnose_death, diagnose_error
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death
from ttfuzz.store.records import Frame, Outcome
from ttfuzz.triage.identity.signature import signature, title

LOGS = sorted(Path(__file__).with_name("crash_logs").glob("*.txt"))


def read(path):
    head, stack, stderr = path.read_text().split("\n--\n", 2)
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    stage, number = fields["STAGE"], getattr(signal, fields.get("SIGNAL", ""), None)
    if number:
        verdict, cause, message = diagnose_death(stage, Death(number, None, []), stderr, Limits())
    else:
        verdict, cause, message = diagnose_error(stage, "RuntimeError: PassManager::run failed", stderr)
    frames = tuple(Frame(line[2:], "libtriton.so", 0, own=line[0] == "*") for line in stack.splitlines())
    details = {"pass_name": fields.get("PASS"), "signal": fields.get("SIGNAL"), "frames": frames}
    return fields, Outcome(verdict=verdict, stage=stage, cause=cause, message=message, **details)


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem)
def test_title_and_signature(path):
    fields, outcome = read(path)
    assert (title(outcome), signature(outcome)) == (fields["TITLE"], fields["SIGNATURE"])


def test_logs_of_one_release_share_a_signature_just_when_they_share_a_bug():
    assert len(LOGS) > 10
    for (one, first), (other, second) in itertools.combinations(map(read, LOGS), 2):
        if one["TRITON"] == other["TRITON"]:
            assert (one["BUG"] == other["BUG"]) == (signature(first) == signature(second)), (one, other)
