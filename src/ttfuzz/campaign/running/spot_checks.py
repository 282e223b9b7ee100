"""Puts a sample of a campaign's corpus through the determinism oracle."""

from collections.abc import Callable
from contextlib import suppress

from ttfuzz.choices import RandomChoices
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.files import entry_input
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import OracleName
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.replay import Replay

_HARNESSES = ("kernel", "passes", "llvm")
_EARLIER_INPUTS = 3


class SpotChecks:
    def __init__(self, folder: CampaignFolder, should_stop: Callable[[], bool]) -> None:
        self._folder = folder
        self._should_stop = should_stop
        self._choices = RandomChoices(len(folder.shifts()))

    def _sample(self) -> list[Entry]:
        corpora = [(harness, names) for harness in _HARNESSES if (names := self._folder.entry_names(harness))]
        chosen = [self._choices.pick(corpora) for _ in range(1 + _EARLIER_INPUTS) if corpora]
        return [self._folder.read_entry(harness, self._choices.pick(names)) for harness, names in chosen]

    def check_one(self) -> None:
        # The shifts see to damaged entries, and `cmin` may remove one at any time.
        with suppress(InputError, FileNotFoundError), Executor(Limits(), should_stop=self._should_stop) as executor:
            if entries := self._sample():
                entry, *history = entries
                replay = Replay(entry_input(entry), OracleName.DETERMINISM, history=tuple(map(entry_input, history)))
                if (outcome := replay.run(executor)).failed:
                    file_finding(self._folder, replay.input, outcome, Limits(), entry=entry, history=history)
