"""Hypothesis as a campaign's engine for the kernel harness. New coverage is the score that it tries to raise."""

from collections.abc import Callable
from typing import NoReturn

import hypothesis
from hypothesis import HealthCheck, Phase

from ttfuzz.engines.drivers import leave
from ttfuzz.engines.session import Session, ShiftPlan
from ttfuzz.harness.worker import CancelledError
from ttfuzz.program import codec
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.strategies import program_specs

_SETTINGS = hypothesis.settings(
    max_examples=200,  # a round, after which its memory of earlier examples is dropped
    database=None,
    deadline=None,
    phases=(Phase.generate, Phase.target),
    suppress_health_check=list(HealthCheck),
    verbosity=hypothesis.Verbosity.quiet,
)


def run_hypothesis(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> NoReturn:
    session = Session(plan, is_interrupted)

    def run(spec: ProgramSpec) -> None:
        made = codec.encode(spec)
        try:
            while (data := session.next_stored()) is not None:
                session.run(data)
            before = session.feedback.probes_reached()
            session.run(made)
        except CancelledError:
            leave(session)
        hypothesis.target(session.feedback.probes_reached() - before)

    while True:
        search = hypothesis.given(program_specs(plan.targets))(run)
        hypothesis.seed(session.choices.below(2**31))(_SETTINGS(search))()
