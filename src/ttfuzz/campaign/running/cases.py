"""Replays regression cases and findings under both builds, to tell which of them a change cures."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ttfuzz.execution.executor import Executor
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.differences import Differences, ReplayedCase, Standing
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.files import finished_names, shipped
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import OracleName
from ttfuzz.triage.comparing.baseline import Baseline, pair_of
from ttfuzz.triage.comparing.cures import keep_cure
from ttfuzz.triage.identity.signature import id_of
from ttfuzz.triage.input_file import InputFile, find_input_file
from ttfuzz.triage.regress.regressions import CASE_FILE, case_folders, input_file_in, read_case

_LIMITS = Limits(10)  # a slower case is left untold, and `regress` judges it


def cases_in(home: Path) -> list[Path]:
    """Takes a campaign, one of its findings, a regression corpus or one of its cases."""
    if (home / "campaign.json").exists():
        return [home / "findings" / name for name in finished_names(home / "findings")]
    return [home] if (home / "finding.json").exists() else case_folders(home)


def own_cases(words: Sequence[str]) -> list[Path]:
    """Lists ttfuzz's own, which only a clone has. Those whose record has one of these words come first."""
    cases = case_folders(home) if (home := shipped("tests/regressions")).is_dir() else []
    return sorted(cases, key=lambda case: not any(map((case / CASE_FILE).read_text().__contains__, words)))


def _input_file(home: Path) -> InputFile:
    is_a_case = (home / CASE_FILE).exists()
    return input_file_in(home, read_case(home)) if is_a_case else find_input_file(home, home, reduced=True)


class Cases:
    def __init__(self, folder: CampaignFolder, baseline: Baseline, homes: Sequence[str]) -> None:
        self._baseline, self._store = baseline, Differences(folder, pair_of(baseline.build_id))
        self._left = [Path(each) for each in reversed(homes)]

    def replay_one(self) -> bool:
        """Returns whether there was one."""
        while self._left:
            if not self._store.read(ReplayedCase, key := id_of((home := self._left.pop()).name)):
                try:
                    standing = self._standing_of(home)
                except (InputError, InternalError, OSError):
                    standing = Standing.UNTOLD
                self._store.write(key, ReplayedCase(name=home.name, standing=standing))
                return True
        return False

    def _standing_of(self, home: Path) -> Standing:
        if (file := _input_file(home)).oracle in (OracleName.GPU, OracleName.TOOL):
            return Standing.UNTOLD
        replay = file.replay()
        with Executor(_LIMITS) as executor:
            if (now := replace(replay, blames=False).run(executor)).failed:
                return Standing.UNTOLD if now.is_past_a_limit else Standing.STILL_FAILS
        if not now.shows_a_fix(file.path.name) or (before := self._baseline.run(replay, _LIMITS)).is_past_a_limit:
            return Standing.UNTOLD
        if before.failed:
            keep_cure(self._store, replay.input, before, home.name)
        return Standing.CURED if before.failed else Standing.PASSES
