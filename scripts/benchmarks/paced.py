"""`ttfuzz`, with shifts that stop now and then to time one fixed sample of inputs in their living worker."""

import json
import runpy
import sys
import time
from pathlib import Path

from ttfuzz.campaign.running import shift
from ttfuzz.campaign.running.processes import Shift
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.task import Task
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.store.records import Verdict

PACE_LOG = "pace.jsonl"
_SAMPLE, _PAUSE_SECONDS = 20, 240


def _machine_seconds() -> float:
    """The same work every time, so that a change in the machine's speed can be told from one in the campaign's."""
    start = time.process_time()
    sorted({str(number * 7919 % 10007): number for number in range(60_000)})
    return time.process_time() - start


def _time_sample(fuzzer: Fuzzer) -> None:
    choices, worker = RandomChoices(0), fuzzer.executor.worker
    worker.limits = fuzzer.plan.limits
    costs, machine = {}, 0.0
    for index in range(_SAMPLE):
        before, pid = time.process_time() + worker.cpu_seconds(), worker.pid()
        outcome, hits = fuzzer._runner.run(Task(fuzzer.kind.generate(choices)))
        fuzzer.feedback.is_new(hits)
        if outcome.verdict == Verdict.OK and pid == worker.pid():
            costs[index] = time.process_time() + worker.cpu_seconds() - before
        machine += _machine_seconds()
    with Path(fuzzer.plan.folder, PACE_LOG).open("a") as log:
        print(json.dumps({"at": time.time(), "costs": costs, "machine": machine}), file=log)


def _run_paced_shift(plan_json: str) -> None:
    keep_house, due = Fuzzer._keep_house, time.time() + _PAUSE_SECONDS / 2

    def paced(self: Fuzzer) -> None:
        nonlocal due
        keep_house(self)
        if time.time() >= due:
            due = time.time() + _PAUSE_SECONDS
            _time_sample(self)

    Fuzzer._keep_house = paced  # type: ignore[method-assign]
    shift.main(plan_json)


if __name__ == "__main__":
    if sys.argv[1] == "fuzz":
        Shift.module = "benchmarks.paced"
        runpy.run_module("ttfuzz", run_name="__main__")
    else:
        _run_paced_shift(sys.argv[1])
