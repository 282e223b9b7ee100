"""The kernels that a change cures, as parents. Their near misses show whether the fix is whole."""

import time
from contextlib import suppress

from ttfuzz.choices import Choices
from ttfuzz.inputs.near.parents import Parent, parent_from
from ttfuzz.inputs.program import kernel_input
from ttfuzz.launch.provenance import Provenance
from ttfuzz.store.differences import Cure, Differences
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder

_SCAN_SECONDS = 10


class Cured:
    def __init__(self, folder: CampaignFolder, store: Differences) -> None:
        self._folder, self._store, self._scanned = folder, store, 0.0
        self._cures: list[Cure] = []
        self._parents: dict[str, Parent | None] = {}

    def _parent_of(self, cure: Cure) -> Parent | None:
        if cure.id not in self._parents:
            self._parents[cure.id] = None
            with suppress(InputError, OSError):
                subject = kernel_input((self._folder.path / cure.input).read_text())
                parent = parent_from(subject, Provenance(cure.case or cure.id, "what the change cures", 0))
                self._parents[cure.id] = parent if parent.variables() else None
        return self._parents[cure.id]

    def draw(self, choices: Choices) -> tuple[Cure, Parent] | None:
        if time.monotonic() > self._scanned + _SCAN_SECONDS:
            self._scanned = time.monotonic()
            self._cures = [each for each in self._store.all(Cure) if each.input.endswith(".py")]
        parent = self._parent_of(cure := choices.pick(self._cures)) if self._cures else None
        return (cure, parent) if parent else None
