"""Puts a sample of a campaign's corpus through the determinism oracle."""

from collections.abc import Callable
from contextlib import suppress

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import entry_job
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.determinism import Repeated
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.entry import Entry
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.filing import file_finding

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
                job = Repeated(entry_job(entry), tuple(map(entry_job, history)))
                if (outcome := executor.run(job)).failed:
                    file_finding(self._folder, job, outcome, Limits(), entry=entry, history=history)
