"""The functions of the public API. The compiler runs in a worker, so none of them crashes or hangs with it."""

import secrets
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ttfuzz.campaign.reporting.status import Status, status
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Target
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.oracle import Oracle
from ttfuzz.execution.task import Task
from ttfuzz.inputs.files import read_inputs
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Language, OracleName, Outcome
from ttfuzz.triage.filing import describe
from ttfuzz.triage.reducing.write_up import WriteUp, write_up
from ttfuzz.triage.replay import Replay, usual_history

_USUAL_LIMITS = Limits()


class Campaign(NamedTuple):
    status: Status
    findings: list[Finding]


def generate(
    seed: int | None = None, targets: Sequence[str] = DEFAULT_TARGETS, language: str = Language.TRITON
) -> Program:
    choices = RandomChoices(secrets.randbits(32) if seed is None else seed)
    return ProgramKind([str(Target.parse(each)) for each in targets], languages=[Language(language)]).generate(choices)


def load(path: str | PathLike[str]) -> list[Input]:
    """Reads any file that `ttfuzz run` takes. A script is executed."""
    return [each for section in read_inputs(Path(path)) for each in section.inputs]


def compile(subject: Input, limits: Limits = _USUAL_LIMITS) -> Outcome:
    return judge(subject, (), limits)


def judge(
    subject: Input, oracles: Sequence[str | Oracle] = (OracleName.VALIDATION,), limits: Limits = _USUAL_LIMITS
) -> Outcome:
    """Compiles once, for all the oracles."""
    named = (
        Replay(subject, each, history=usual_history(each)).task().oracles if isinstance(each, str) else (each,)
        for each in oracles
    )
    with Executor(limits) as executor:
        return executor.run(Task(subject, tuple(oracle for each in named for oracle in each)))


def reduce(
    subject: Input, oracle: str = OracleName.VALIDATION, seconds: float = 300, limits: Limits = _USUAL_LIMITS
) -> WriteUp:
    """Shrinks an input that crashes the compiler or fails this oracle, and writes its report."""
    if (outcome := judge(subject, [oracle], limits)).failed:
        finding = describe(subject, outcome, limits)
        if result := write_up(
            finding, Replay(subject, finding.oracle, outcome.failure, usual_history(finding.oracle)), seconds
        ):
            return result
    raise InputError("nothing to reduce: it does not fail")


def read_campaign(path: str | PathLike[str]) -> Campaign:
    folder = CampaignFolder(Path(path))
    return Campaign(status(folder, folder.shifts()), folder.findings())
