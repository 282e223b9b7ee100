"""What `fuzz` takes from a change before its run, and says of it afterwards."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from ttfuzz.cli.output import counted, say, short_path
from ttfuzz.store.folder import CampaignFolder

if TYPE_CHECKING:
    from ttfuzz.campaign.focus.own_tests import OwnTests
    from ttfuzz.campaign.running.supervisor import Settings


def tests_of(
    diffs: Sequence[Path], source: Path | None, settings: "Settings", jobs: int, notify: Callable[[str], None]
) -> "OwnTests":
    from ttfuzz.campaign.focus.own_tests import OwnTests, changed_tests, own_tests

    changed = any(map(changed_tests, diffs))
    if changed and not source:
        notify("the change has tests of its own; name its checkout with --source, and the search starts from them")
    if not (changed and source):
        return OwnTests()
    found = own_tests(diffs, source, settings.targets, settings.limits, jobs, notify)
    say(f"The change's own tests: {counted(found.sections, 'lit section')}, {counted(len(found.kernels), 'kernel')}")
    return found


def with_rival(
    settings: "Settings", campaign: CampaignFolder, diffs: Sequence[Path], cases: Sequence[Path]
) -> "Settings":
    """Has each shift compare its inputs with the baseline, and the follow-up replay the cases."""
    from msgspec.structs import replace

    from ttfuzz.campaign.focus.diffs import changed_lines
    from ttfuzz.campaign.running.cases import own_cases

    words = [PurePath(name).stem for diff in diffs for name in changed_lines(diff)]
    words += settings.focus.passes if settings.focus else ()
    fixed = [name for name in campaign.finding_ids() if any(not s.signature for s in campaign.sightings(name).values())]
    named = (*cases, *map(campaign.finding_path, fixed))
    return replace(
        settings,
        rival=settings.baseline,
        named_cases=tuple(str(each.absolute()) for each in named),
        own_cases=tuple(map(str, own_cases(words))),
    )


def print_effects(campaign: CampaignFolder, builds: str, since: float) -> None:
    from ttfuzz.campaign.reporting.effects import effects_of

    say((effects := effects_of(campaign, builds, since)).counts_text())
    for each in effects.differences[:1]:
        say(f"  The smallest first differs in {each.stage}: {short_path(str(campaign.path / each.input))}")
    say(effects.cases_text())
    for cure in effects.cures:
        say(f"Cured: {cure.case or short_path(str(campaign.path / cure.input))}, {cure.title}")
        say(f"  Of its near misses, {effects.neighbours_text(cure)}.")
