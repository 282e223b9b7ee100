"""What a user points at: a finding, by its folder, its id or one of its files, or else any input."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import combined
from ttfuzz.inputs.files import Request, Section, read_inputs
from ttfuzz.inputs.kinds.registry import input_kinds
from ttfuzz.inputs.tool import through_tool
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.launcher import gpu_target
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import HISTORY, REDUCED, CampaignFolder
from ttfuzz.store.records import Finding, Judgement, OracleName, Outcome, Verdict
from ttfuzz.triage.replay import Replay, usual_history


@dataclass(frozen=True)
class InputFile:
    path: Path
    oracle: str = OracleName.COMPILER
    earlier: Sequence[Path] = ()  # inputs that the same process compiled before it
    finding: Finding | None = None
    folder: CampaignFolder | None = None
    request: Request = field(default_factory=Request)
    tries_validation: bool = False
    tool: tuple[str, ...] = ()  # in place of the finding's own
    already_read: list[Section] | None = None  # so that a script is not executed again

    def can_run(self) -> bool:
        return self.oracle != OracleName.GPU or gpu_target() == self.sections()[0].inputs[0].target_name()

    def sections(self) -> list[Section]:
        if self.finding and self.finding.harness not in input_kinds():
            raise InputError(f"it needs the {self.finding.harness} harness, whose plug-in is not in TTFUZZ_PLUGINS")
        return self.already_read or read_inputs(self.path, self.request)

    def first_input(self) -> Input:
        """Takes the first section, under its last schedule."""
        return self.sections()[0].inputs[-1]

    def history(self) -> list[Input]:
        request = Request(limits=self.request.limits)
        named = [each.inputs[-1] for path in self.earlier for each in read_inputs(path, request)]
        return named or [*usual_history(self.oracle)]

    def replay(self, subject: Input | None = None) -> Replay:
        subject, finding = subject or self.first_input(), self.finding
        if self.oracle == OracleName.TOOL:
            subject = through_tool(subject, self.tool or (finding.tool if finding else ()))
        return Replay(subject, self.oracle, finding.evidence.failure if finding else None, tuple(self.history()))

    def _first_failing(
        self, executor: Executor, inputs: Sequence[Input], oracles: Sequence[str]
    ) -> tuple[Replay, Outcome]:
        """If none fails, returns the first that is refused or unjudged, or the last. Each has a new worker."""
        tries: list[Replay] = []
        for oracle in oracles:
            replays = [replace(self, oracle=oracle).replay(each) for each in inputs]
            tries += [each.alone() for each in replays]
            if oracle == self.oracle == OracleName.COMPILER:
                tries += [each for each in replays if each.earlier]
        refused, own_bug, judgements = None, None, list[Judgement]()
        for replay in tries:
            if (outcome := replay.run(executor)).verdict == Verdict.KERNEL_BUG:
                own_bug = own_bug or (replay, outcome)  # another launch may still show a bug of the compiler
            elif outcome.failed:
                return replay, outcome
            is_unjudged = replay.input is inputs[-1] and outcome.validation and not outcome.validation.judged
            if outcome.verdict == Verdict.REJECTED or is_unjudged:
                refused = refused or (replay, outcome)
            judgements += [outcome.validation] if outcome.validation and replay.input is inputs[-1] else []
        replay, outcome = own_bug or refused or (replay, outcome)
        if len(judgements) > 1 and outcome.verdict == Verdict.OK:
            outcome = msgspec.structs.replace(outcome, validation=combined(judgements))
        return replay, outcome

    def replays(self, executor: Executor, oracles: Sequence[str] = ()) -> Iterator[tuple[Section, Replay, Outcome]]:
        """Runs each section or launch, under its own oracle unless others are asked for."""
        for each in self.sections():
            yield each, *self._first_failing(executor, each.inputs, oracles or [self.oracle])

    def first_failure(self, executor: Executor, tries: int = 1) -> tuple[Replay, Outcome]:
        """Looks through all sections. A flaky bug needs several tries."""
        inputs, oracles = [each for section in self.sections() for each in section.inputs], [self.oracle]
        if self.tries_validation and self.oracle == OracleName.COMPILER:
            oracles.append(OracleName.VALIDATION)
        for _ in range(tries):
            if (result := self._first_failing(executor, inputs, oracles))[1].failed:
                break
        return result


def limits_of(finding: Finding) -> Limits:
    return Limits(finding.timeout, finding.memory)


def _files_in(folder: Path) -> list[Path]:
    return [folder / name for name in finished_names(folder)]


def input_file_of(folder: CampaignFolder, finding: Finding, *, reduced: bool = False) -> InputFile:
    """With `reduced`, takes its reduced input if it has one."""
    home = folder.finding_path(finding.id)
    kind = input_kinds().get(finding.harness)
    smaller = home / REDUCED / f"reduced{kind.suffix if kind else ''}"
    path = smaller if reduced and smaller.exists() else home / finding.input_file
    return InputFile(path, finding.oracle, _files_in(path.parent / HISTORY), finding, folder)


def find_input_file(path: Path, campaign: Path, *, reduced: bool = False) -> InputFile:
    """An id is looked up in `campaign`. A finding's own file is run under the oracle that showed it."""
    if not path.exists() and len(path.parts) == 1 and (campaign / "campaign.json").exists():
        by_id = campaign / "findings" / CampaignFolder(campaign).home_id(path.name)
        path = by_id if by_id.is_dir() else path
    if not path.exists() and re.fullmatch(r"[0-9a-f]{10}", str(path)):
        raise InputError(f"no such file, and no such finding in {campaign}; name its campaign with --campaign DIR")
    resolved = path.resolve()
    for home in [resolved] if path.is_dir() else resolved.parents[:2]:
        if home.parent.name == "findings" and (home / "finding.json").exists():
            folder = CampaignFolder(home.parent.parent) if (home.parent.parent / "campaign.json").exists() else None
            if folder and (finding := folder.finding(home.name)):
                if path.is_dir():
                    return input_file_of(folder, finding, reduced=reduced)
                return InputFile(path, finding.oracle, _files_in(path.parent / HISTORY), finding, folder)
            if folder and path.is_dir():
                raise InputError("its finding.json is damaged")
    return InputFile(path, tries_validation=True)
