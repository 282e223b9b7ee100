"""Commands that read a campaign folder."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from ttfuzz.campaign.reporting.rank import CAME_BACK, KNOWN
from ttfuzz.cli import options
from ttfuzz.cli.kernels import print_kernels
from ttfuzz.cli.output import clock, complain, counted, print_findings, print_json, print_refusals, say, short_path
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically, write_new_files
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import FAILURES, VARIANT, State, Verdict

_FAILURES = (*FAILURES, Verdict.REJECTED)  # a refusal is a finding if it is a regression
_STATES = (*State, KNOWN, CAME_BACK)
_MOST_READY = 5


def notifier() -> Callable[[str], None]:
    """Says each thing once, however often the folder is read."""
    return cache(complain)


def has_run(campaign: CampaignFolder) -> bool:
    has_verdicts = any(campaign.path.glob("verdicts/*/*"))
    return has_verdicts or any(shift.executions or shift.launched for shift in campaign.shifts())


def summary(campaign: CampaignFolder) -> str:
    from ttfuzz.campaign.reporting.status import focus_summary, status

    now = status(campaign, campaign.shifts())
    refused = sum(row.count for row in now.refusals)
    refusals = f"; {refused:,} late refusals" if refused else ""
    focus = f"; {focus_summary(now)}" if now.focus else ""
    waiting = f" and {counted(now.unexplained, 'failure')} still to sort out" if now.unexplained else ""
    return (
        f"{now.executions:,} executions in {clock(now.seconds)} ({now.execs_per_second:.1f} a second), "
        f"{now.valid_ratio:.1%} valid, {now.compiled_ratio:.1%} compiled; "
        f"{now.probes_reached:,} of {now.probes:,} probes reached; corpus {now.corpus:,}; findings {now.findings:,}"
        f"{waiting}{refusals}{focus}"
    )


def status(folder: options.Folder = options.DEFAULT_FOLDER, json: options.Json = False) -> None:
    """Say whether a campaign runs, when its coverage last grew, and what is ready to file."""
    from ttfuzz.campaign.reporting.kernel_table import kernel_rows
    from ttfuzz.campaign.reporting.listing import finding_rows, firsts_of_groups, ready_to_file
    from ttfuzz.campaign.reporting.rewrites import rewrite_lists
    from ttfuzz.campaign.reporting.status import activity, status

    campaign = CampaignFolder(folder, notifier())
    now, rewrites = status(campaign, campaign.shifts()), rewrite_lists(campaign)
    if json:
        return print_json(replace(now, rewrites=rewrites, kernels=kernel_rows(campaign)))
    rows = finding_rows(campaign)
    ready = ready_to_file(rows)
    say(activity(now))
    say(summary(campaign))
    if rewrites:
        say(f"{rewrites.sentence} The page and --json name them.")
    say(
        f"{counted(len(rows), 'finding')} in {counted(len(firsts_of_groups(rows)), 'group')}; "
        f"{len(ready):,} new and ready to file" + ":" * bool(ready)
    )
    for row in ready[:_MOST_READY]:
        say(f"  {row['id']}  {row['kind']}: {row['title']}")
        say(f"              {short_path(row['report'] or row['input'])}")
    print_kernels(campaign, rows)
    print_refusals(now.refusals)


def findings(
    folder: options.Folder = options.DEFAULT_FOLDER,
    mark: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="ID STATE", help="Mark a finding confirmed, duplicate, invalid, fixed, or new again."),
    ] = None,
    link: Annotated[str | None, typer.Option(help="With --mark: the report, the fix or the original.")] = None,
    known: options.Known = None,
    json: options.Json = False,
    since: Annotated[
        str | None, typer.Option(help="Only those found in a time such as 12h, or since a date such as 2026-12-24.")
    ] = None,
    outcome: Annotated[list[str] | None, typer.Option(help=f"Only these: {', '.join(_FAILURES)}. Repeat it.")] = None,
    state: Annotated[list[str] | None, typer.Option(help=f"Only these: {', '.join(_STATES)}. Repeat it.")] = None,
) -> None:
    """List a campaign's findings in order of rank, one for each group, or mark one."""
    from ttfuzz.campaign.reporting.listing import finding_rows, mark_finding
    from ttfuzz.store.known_bugs import KnownBugs

    campaign, known_bugs = CampaignFolder(folder, notifier()), KnownBugs(folder, known or ())
    if link and not mark:
        raise InputError("--link goes with --mark ID STATE")
    earliest = options.parse_moment("--since", since) if since else 0
    outcomes = [
        options.parse_choice("outcome", each.upper().replace("-", "_"), _FAILURES) for each in outcome or _FAILURES
    ]
    states = [options.parse_choice("state", re.sub("[-_]", " ", each.lower()), _STATES) for each in state or _STATES]
    marked = mark and mark_finding(campaign, mark[0], State(options.parse_choice("state", mark[1], tuple(State))), link)
    everything = finding_rows(campaign, known_bugs)
    chosen = (row for row in everything if row["found_at"] >= earliest and row["outcome"] in outcomes)
    rows = [row for row in chosen if marked in (None, row["id"]) and row["state"] in states]
    if everything and not rows and not json:
        return say(f"None of the campaign's {counted(len(everything), 'finding')} matches.")
    if json:
        return print_json(rows)
    print_findings(rows, has_run=has_run(campaign))


def export(output: options.Output, folder: options.Folder = options.DEFAULT_FOLDER) -> None:
    """Write a campaign's kernel corpus as kernel files."""
    from ttfuzz.program import codec
    from ttfuzz.program.kernel_file import kernel_file

    campaign, files = CampaignFolder(folder, notifier()), {}
    for name in campaign.entry_names(codec.HARNESS):
        try:
            files[f"kernel_{name[:16]}.py"] = kernel_file(codec.from_entry(campaign.read_entry(codec.HARNESS, name)))
        except CorruptEntryError as error:
            complain(f"passed over {campaign.corpus_path(codec.HARNESS) / name}: {error}")
    write_new_files(output, files)
    say(f"Wrote {len(files):,} kernel files to {output}")


def cmin(
    folder: options.Folder = options.DEFAULT_FOLDER,
    harness: Annotated[
        list[str] | None,
        typer.Option(help=f"Whose corpus: {options.HARNESSES}, {VARIANT} or all. Repeat it.", show_default="all"),
    ] = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="Copy the kept entries to OUT/HARNESS, and leave the campaign as it is."),
    ] = None,
    jobs: options.Jobs = None,
) -> None:
    """Minimise a campaign's corpus with afl-cmin."""
    from ttfuzz.campaign.minimise import minimise
    from ttfuzz.cli.live import progress_bar
    from ttfuzz.engines.afl_tools import find_tool

    campaign, harnesses = CampaignFolder(folder, notifier()), options.parse_harnesses(harness or ["all", VARIANT])
    limits = options.parse_limits(timeout, memory)
    find_tool("afl-cmin")
    if not output:
        campaign.check_writable()
    elif output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(f"{output} is not an empty folder; choose another place to write to")
    results = []
    for name in filter(campaign.entry_names, harnesses):
        result = minimise(
            campaign, name, limits, complain, output and output / name, jobs or options.cores(), progress_bar
        )
        results.append(result)
        if not json:
            say(
                f"{name}: {result.files_before:,} -> {result.files_after:,} files ({result.set_aside} set aside), "
                f"{result.probes_before:,} -> {result.probes_after:,} probes"
            )
    if json:
        print_json(results)
    elif not results:
        say("The corpus is empty.")


def merge(
    folder: Annotated[Path, typer.Argument(metavar="INTO", help="The campaign to add to. It is created if need be.")],
    others: Annotated[list[Path], typer.Argument(metavar="OTHER...", help="Campaigns, which stay as they are.")],
) -> None:
    """Add other campaigns' corpora, findings and counts to one."""
    from ttfuzz.store.merge import merge
    from ttfuzz.triage.filing import id_for_merging, link_for_merging

    sources = [CampaignFolder(path, complain) for path in others]
    campaign = CampaignFolder.open_or_create(folder, complain)
    for source in (each for each in sources if not each.path.samefile(folder)):
        link_for_merging(campaign, source)
        added = merge(campaign, source, partial(id_for_merging, campaign, source))
        say(f"{source.path}: {counted(added['corpus'], 'new input')}, {counted(added['findings'], 'new finding')}")


def report(
    folder: options.Folder = options.DEFAULT_FOLDER,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="The page to write.", show_default="DIR/report.html")
    ] = None,
    lcov: Annotated[Path | None, typer.Option(help="Also write line coverage to this file.")] = None,
    source: options.Source = None,
) -> None:
    """Write a campaign as one self-contained HTML page. A running campaign keeps DIR/report.html fresh by itself."""
    from ttfuzz.campaign.reporting.page import write_page
    from ttfuzz.campaign.reporting.source_coverage import source_coverage

    campaign = CampaignFolder(folder, notifier())
    for path, mark in ((output, b'name="generator" content="ttfuzz"'), (lcov, b"TN:\nSF:")):
        if path and path.exists() and (path.is_dir() or mark not in path.read_bytes()[:300]):
            raise InputError(f"{path} already exists with other content; choose another place to write to")
    options.check_source(source)
    coverage = source_coverage(campaign) if lcov or source else None
    if (lcov or source) and not coverage:
        raise InputError(f"{folder} has no coverage of the installed Triton's own code")
    if lcov and coverage:
        write_atomically(lcov, coverage.lcov().encode())
    say(f"Wrote {write_page(campaign, output, source=source)}" + (f" and {lcov}" if lcov else ""))
