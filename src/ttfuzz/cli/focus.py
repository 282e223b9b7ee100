"""What `fuzz` says of a focus, before and after its run."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ttfuzz.cli.output import complain, counted, say
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import NEAR

if TYPE_CHECKING:
    from ttfuzz.campaign.running.supervisor import Settings
    from ttfuzz.search.plan import Focus

_MOST_FUNCTIONS, _MOST_FILES, _MOST_CHARACTERS = 15, 10, 400


def aimed(
    settings: "Settings", focus: "Focus", *, has_own_harnesses: bool, imported: Sequence[str], takes_near_misses: bool
) -> "Settings":
    from msgspec.structs import replace

    from ttfuzz.campaign.focus.scout import route_to
    from ttfuzz.search.aim import probes_in

    route = route_to(focus, settings.targets, settings.languages)
    if route.has_no_pipeline:
        complain(f"no kernel for these targets runs {', '.join(focus.names)}; name others, or --import its lit test")
    on_the_route = [name for name in route.harnesses if takes_near_misses or name != NEAR]
    found = (*(() if route.has_no_pipeline and imported else on_the_route), *imported)
    harnesses = settings.harnesses if has_own_harnesses else tuple(dict.fromkeys(found))
    options = "".join(f", with {name}={value}" for name, value in route.options.items())
    probes = counted(len(probes_in(focus.probes)) + len(focus.statements), "probe")
    say(
        f"Focus: {probes}, by way of {' and '.join(harnesses)} inputs "
        f"in {' and '.join(route.languages)} for {' '.join(route.targets)}{options}"
    )
    focus = route.taken_by(focus)
    return replace(settings, focus=focus, targets=route.targets, languages=route.languages, harnesses=harnesses)


def print_unreached(campaign: CampaignFolder, focus: "Focus", since: float) -> None:
    from ttfuzz.campaign.focus.resolve import is_a_diff, unaimed_files
    from ttfuzz.campaign.focus.unreached import spans, unreached

    for diff in filter(is_a_diff, focus.names):
        for file, reason in unaimed_files(Path(diff)).items():
            say(f"{file}: {reason}")
    missed = unreached(campaign, focus, since)
    if not missed.functions and not missed.lines:
        return say("Every function and line of the focus that carries a probe has been reached.")
    if missed.functions:
        say(f"Functions of the focus never reached ({len(missed.functions):,}), the largest first:")
    for name in missed.functions[:_MOST_FUNCTIONS]:
        say(f"  {name}")
    for title, files in (("Changed lines", missed.changed_lines), ("Lines of the focus", missed.lines)):
        if files:
            say(f"{title} never reached ({sum(map(len, files.values())):,}):")
        for file, lines in list(files.items())[:_MOST_FILES]:
            text = spans(lines)
            say(
                f"  {file}: "
                f"{text if len(text) <= _MOST_CHARACTERS else text[:_MOST_CHARACTERS].rpartition(',')[0] + ', ...'}"
            )
    say("`ttfuzz report --source DIR` shows them all in the source.")
