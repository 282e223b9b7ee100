"""What tells the bugs of one signature apart, and the failing kernels that no finding explains yet."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import FINDING_FILE, CampaignFolder, add_folder, to_json
from ttfuzz.store.records import Finding, Shape

CAUSE, UNEXPLAINED, OTHERS = "cause", "unexplained", "others"  # a note, a campaign's folder and a finding's
#: A kernel needs some source of data, and which of these it has is chance.
_DATA_MAKERS = frozenset(("dot", "dot_scaled", "reduce", "scan", "reshape"))


class Pattern(Struct, frozen=True):
    """What an input that has been reduced says of other inputs."""

    needs: tuple[str, ...]  # its facts that reducing has left
    ways: tuple[str, ...]  # that it had before

    @staticmethod
    def of(original: Shape, reduced: Shape) -> "Pattern":
        return Pattern(tuple(sorted(original.facts & reduced.facts)), original.ways)

    def explains(self, shape: Shape) -> bool:
        """Having all that a bug needs is not enough, since a second bug often needs that and one more way."""
        return shape.facts.issuperset(self.needs) and set(shape.ways) <= set(self.ways)


class KnownCause(Struct, frozen=True, kw_only=True):
    """A run-time finding's identity within its signature."""

    format: int = 1
    signature: str  # under the rules and the build that have last run it
    shape: Shape | None = None  # of its reduced kernel; None if that does not fail any more
    patterns: tuple[Pattern, ...] = ()

    def with_pattern(self, pattern: Pattern) -> "KnownCause":
        return replace(self, patterns=tuple(dict.fromkeys((*self.patterns, pattern))))


def are_alike(one: Shape, other: Shape) -> bool:
    """Tells whether two reduced kernels that fail in one way show one bug."""
    is_nested = one.outline <= other.outline or other.outline <= one.outline
    return is_nested and one.outline ^ other.outline <= _DATA_MAKERS


def shape_in(finding: Finding) -> Shape | None:
    return finding.evidence.shape


def cause_of(folder: CampaignFolder, finding: Finding) -> KnownCause | None:
    return folder.read_note(finding.id, CAUSE, KnownCause)


class Unexplained:
    """Each waits in the form of a finding, under the id that it will have if it turns out to be one."""

    def __init__(self, folder: CampaignFolder) -> None:
        self._folder, self._home = folder, folder.path / UNEXPLAINED

    def __len__(self) -> int:
        return len(self.ids())

    def ids(self) -> list[str]:
        return finished_names(self._home)

    def path_of(self, hit: Finding) -> Path:
        return self._home / hit.id

    def hits(self) -> list[Finding]:
        hits = (self._folder.read(self._home / name / FINDING_FILE, Finding) for name in self.ids())
        return sorted(filter(None, hits), key=lambda hit: hit.found_at)

    def add(self, hit: Finding, files: Mapping[str, bytes]) -> None:
        add_folder(self.path_of(hit), {**files, FINDING_FILE: to_json(hit)})

    def join(self, hit: Finding, finding_id: str) -> None:
        """Its id goes on to name that finding."""
        self._folder.add_alias(hit.id, finding_id)
        shutil.rmtree(self.path_of(hit), ignore_errors=True)

    def promote(self, hit: Finding) -> None:
        with suppress(FileNotFoundError):
            self.path_of(hit).rename(self._folder.finding_path(hit.id))
