"""A regression corpus: a folder for each bug, with its input, a lit test and a pytest case."""

import dataclasses
import re
from enum import StrEnum
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.compiler.versions import triton_version
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.determinism import Outputs, first_difference, stage_outputs
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import finished_names, write_atomically
from ttfuzz.store.folder import HISTORY, to_json
from ttfuzz.store.known_bugs import release_number
from ttfuzz.store.records import OracleName
from ttfuzz.triage.input_file import InputFile
from ttfuzz.triage.reports import junit

CASE_FILE, REPORT_FILE, _SNAPSHOTS = "case.json", "report.md", "snapshots"
_FORMAT = 1


class Case(Struct, frozen=True, kw_only=True):
    format: int = _FORMAT
    title: str
    signature: str | None  # None for an input that never failed, and is only pinned
    input_file: str
    oracle: str = OracleName.COMPILER
    found_in: str
    fixed_in: str | None = None  # the oldest later release on which a replay has passed
    link: str | None = None
    timeout: float = 30
    pinned_stages: tuple[str, ...] = ()
    tool: tuple[str, ...] = ()


class Standing(StrEnum):
    STILL_FAILING = "still failing"
    FIXED = "fixed"
    CAME_BACK = "came back"
    CHANGED = "changed"  # from its pinned snapshots
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"


FAILURES = (Standing.STILL_FAILING, Standing.CAME_BACK, Standing.CHANGED)


class CaseResult(Struct, frozen=True):
    name: str
    status: Standing
    title: str
    detail: str = ""


def _release(name: str) -> tuple[int, ...]:
    """A build from source counts as the release that it is named after."""
    if not (number := release_number(name)):
        raise InputError(f"its {CASE_FILE} names {name!r}, which is no version of Triton")
    return number


def case_folders(corpus: Path) -> list[Path]:
    if (corpus / CASE_FILE).exists():
        return [corpus]
    if not (found := [corpus / name for name in finished_names(corpus) if (corpus / name / CASE_FILE).exists()]):
        raise InputError(f"{corpus} holds no regression cases; `ttfuzz regress add` writes them")
    return found


def read_case(home: Path) -> Case:
    try:
        case = msgspec.json.decode((home / CASE_FILE).read_bytes().removeprefix(b"\xef\xbb\xbf"), type=Case)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"its {CASE_FILE} is damaged: {error}") from None
    if case.format > _FORMAT:
        raise InputError(f"it has format {case.format} and needs a newer ttfuzz")
    return case


def input_file_in(home: Path, case: Case) -> InputFile:
    earlier = [home / HISTORY / name for name in finished_names(home / HISTORY)]
    return InputFile(home / case.input_file, case.oracle, earlier, tool=case.tool)


def _snapshots(subject: Input) -> Outputs:
    """Leaves out what depends on where the file is. A binary holds that too, and follows from its assembly."""
    outputs: Outputs = in_fork(lambda: stage_outputs(subject), {})
    place = re.compile(r'"[^"\n]*\.py"|directory: "[^"]*"|\.file\s.*|(?<=\s)(//|;) \S*\.py.*')
    texts = {stage: re.split(r"\n\s*\.section\s+\.debug", text)[0] for stage, text in outputs.items() if "\n" in text}
    return {stage: place.sub('""', text) for stage, text in texts.items()}


def pin(home: Path) -> int:
    """Stores what each stage gives now. Returns how many stages that is."""
    case = read_case(home)
    snapshots = _snapshots(InputFile(home / case.input_file).first_input())
    for stage, text in snapshots.items():
        write_atomically(home / _SNAPSHOTS / f"{stage}.txt", text.encode())
    write_atomically(home / CASE_FILE, to_json(replace(case, pinned_stages=tuple(snapshots))))
    return len(snapshots)


def _change(home: Path, case: Case) -> str | None:
    pinned = {stage: (home / _SNAPSHOTS / f"{stage}.txt").read_text() for stage in case.pinned_stages}
    found = pinned and first_difference(pinned, _snapshots(InputFile(home / case.input_file).first_input()))
    if not found:
        return None
    return f"first in {found.stage}, {'in names only' if found.only_names else 'in more than names'}: {found.line}"


def replay(home: Path) -> CaseResult:
    """Notes the release on which a case first passes, so that a later failure is seen to have come back."""
    case, now = read_case(home), triton_version()

    def result(status: Standing, detail: str = "") -> CaseResult:
        return CaseResult(home.name, status, case.title, detail)

    stands_in = not (subject := input_file_in(home, case)).can_run()
    with Executor(Limits(case.timeout)) as executor:
        outcome = (dataclasses.replace(subject, oracle=OracleName.EMULATOR) if stands_in else subject).first_failure(
            executor
        )[1]
    if stands_in and not outcome.failed:  # the emulator stops short of the back end, so it cannot show a fix
        return result(Standing.SKIPPED, "it needs a GPU")
    if outcome.failed:
        detail = f"{outcome.verdict} in {outcome.pass_name or outcome.stage}: {outcome.message}"
        was_fixed = not case.signature or (case.fixed_in and _release(now) >= _release(case.fixed_in))
        return result(Standing.CAME_BACK if was_fixed else Standing.STILL_FAILING, detail)
    if outcome.is_unread(case.input_file):
        return result(Standing.SKIPPED, f"this Triton does not parse it: {outcome.message}")
    if outcome.validation and not outcome.validation.agrees:
        return result(Standing.SKIPPED, f"its result cannot be judged: {outcome.validation.reason}")
    is_earliest = _release(case.found_in) <= _release(now) < _release(case.fixed_in or "9999.0")
    if case.signature and is_earliest:
        write_atomically(home / CASE_FILE, to_json(case := replace(case, fixed_in=now)))
    if change := _change(home, case):
        return result(Standing.CHANGED, change)
    return result(Standing.FIXED if case.signature else Standing.UNCHANGED, outcome.message)


def junit_xml(replays: list[CaseResult]) -> bytes:
    def result(each: CaseResult) -> junit.Result:
        skipped: Literal["skipped"] | None = "skipped" if each.status == Standing.SKIPPED else None
        kind = "failure" if each.status in FAILURES else skipped
        return junit.Result(each.name, kind, f"{each.status}: {each.title}", each.detail)

    return junit.junit_xml("regress", [*map(result, replays)])
