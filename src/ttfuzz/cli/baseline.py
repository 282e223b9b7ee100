"""What `fuzz` does with a baseline before and after its run, and with targets that do not work."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ttfuzz.cli.output import counted, say, short_path
from ttfuzz.compiler.targets import main_targets
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Verdict

if TYPE_CHECKING:
    from ttfuzz.campaign.running.supervisor import Settings
    from ttfuzz.inputs.unusable import Unusable
    from ttfuzz.triage.comparing.baseline import Baseline


def leave_out_unusable(settings: "Settings", notify: Callable[[str], None]) -> tuple["Settings", list["Unusable"]]:
    """A compiler that fails for every target is still worth filing, and comparing with a baseline."""
    from msgspec.structs import replace

    from ttfuzz.inputs.unusable import unusable_targets

    unusable = unusable_targets(settings.targets)
    usable = tuple(each for each in settings.targets if each not in unusable)
    if not usable and not (settings.baseline and any(each.outcome for each in unusable.values())):
        name, first = next(iter(unusable.items()))
        raise InputError(f"no target is left to fuzz; {name} cannot work: {first.reason}")
    by_reason: dict[str, list[str]] = {}
    for name, each in unusable.items():
        by_reason.setdefault(each.reason, []).append(name)
    for reason, names in by_reason.items():
        notify(f"left out {', '.join(names)}: {reason}")
    return replace(settings, targets=usable), list(unusable.values())


def file_unusable(campaign: CampaignFolder, settings: "Settings", unusable: Iterable["Unusable"]) -> None:
    """Leaving a target out must not let a gate pass over the failure that is the reason."""
    from ttfuzz.triage.filing import file_finding, queue_for_baseline

    for _, kernel, outcome in unusable:
        if outcome and outcome.failed:
            file_finding(campaign, kernel, outcome, settings.limits)
        if outcome and settings.baseline:
            queue_for_baseline(campaign, kernel, outcome, settings.limits)


def queue_lost_features(campaign: CampaignFolder, settings: "Settings", baseline: "Baseline", jobs: int) -> None:
    from ttfuzz.compiler.capabilities import lost_since
    from ttfuzz.execution.executor import Executor
    from ttfuzz.inputs.kernel import KernelFile
    from ttfuzz.triage.filing import queue_for_baseline

    with Executor(settings.limits) as executor:
        for theirs in baseline.capabilities(main_targets(settings.targets), settings.languages, jobs):
            for kernel in map(KernelFile, lost_since(theirs)):
                if (outcome := executor.run(kernel)).verdict != Verdict.OK:
                    queue_for_baseline(campaign, kernel, outcome, settings.limits)


def unfinished_comparisons(campaign: CampaignFolder, baseline_id: str) -> str | None:
    """Says what the baseline has not run, as after Ctrl-C. Until it has, "no regression" would be a guess."""
    from ttfuzz.campaign.running.comparing import lacks_comparison
    from ttfuzz.store.uncompared import Uncompared

    count = len(Uncompared(campaign)) + sum(
        lacks_comparison(campaign, each, baseline_id) for each in campaign.findings()
    )
    return f"the baseline has not run {counted(count, 'failing input')}" if count else None


def print_changes(campaign: CampaignFolder, pair: str) -> None:
    from ttfuzz.campaign.reporting.changes import candidates_summary, comparison_summary, largest_changes
    from ttfuzz.store.uncompared import Uncompared

    say(candidates_summary(Uncompared(campaign).results(pair)))
    say(comparison_summary(comparisons := campaign.comparisons(pair)))
    for change in largest_changes(comparisons):
        say(f"  {change.text} for {change.target}: {short_path(str(campaign.path / change.entry))}")
