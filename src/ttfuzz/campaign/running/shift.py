"""The process that fuzzes for one shift. Its one argument is a ShiftPlan as JSON."""

import faulthandler
import signal
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from ttfuzz.campaign.running.processes import stop_requests
from ttfuzz.engines.afl_campaign import run_afl
from ttfuzz.engines.in_process import run_atheris, run_blind
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT

_DRIVERS = {"atheris": run_atheris, "afl": run_afl, "blind": run_blind}


def main(plan_json: str) -> None:
    interrupted = stop_requests()
    faulthandler.register(signal.SIGQUIT)  # tells the supervisor where a stalled shift is
    plan = msgspec.json.decode(plan_json, type=ShiftPlan)
    if plan.findings:
        from ttfuzz.campaign.running.triage_tasks import run_triage_shift

        with suppress(CancelledError):
            run_triage_shift(CampaignFolder(Path(plan.folder)), plan.findings, plan.deadline, interrupted.is_set)
        return None
    if plan.engine == "hypothesis":
        from ttfuzz.engines.hypothesis_engine import run_hypothesis  # slow to import

        run_hypothesis(plan, interrupted.is_set)
    if plan.engine == GPU_SHIFT:
        from ttfuzz.campaign.gpu.shift import run_gpu_shift

        return run_gpu_shift(plan, interrupted.is_set)
    _DRIVERS[plan.engine](plan, interrupted.is_set)


if __name__ == "__main__":
    main(sys.argv[1])
