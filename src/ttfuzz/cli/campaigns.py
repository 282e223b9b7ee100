"""Commands that read a campaign folder."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import clock, complain, print_findings, print_json, print_refusals, say
from ttfuzz.store.entry import CorruptEntryError
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically, write_new_files
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import State


def notifier() -> Callable[[str], None]:
    """Says each thing once, however often the folder is read."""
    return cache(complain)


def summary(campaign: CampaignFolder) -> str:
    from ttfuzz.campaign.reporting.status import status

    now = status(campaign, campaign.shifts())
    refused = sum(row.count for row in now.refusals)
    refusals = f"; {refused:,} late refusals" if refused else ""
    return (
        f"{now.executions:,} executions in {clock(now.seconds)} ({now.execs_per_second:.1f} a second), "
        f"{now.valid_ratio:.1%} valid, {now.compiled_ratio:.1%} compiled; "
        f"{now.probes_reached:,} of {now.probes:,} probes reached; corpus {now.corpus:,}; findings {now.findings:,}"
        f"{refusals}"
    )


def status(folder: options.Folder = options.DEFAULT_FOLDER, json: options.Json = False) -> None:
    """Show a campaign's totals, also while it runs."""
    from ttfuzz.campaign.reporting.status import status

    campaign = CampaignFolder(folder, notifier())
    if json:
        print_json(status(campaign, campaign.shifts()))
    else:
        say(summary(campaign))
        print_refusals(status(campaign, campaign.shifts()).refusals)


def findings(
    folder: options.Folder = options.DEFAULT_FOLDER,
    mark: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="ID STATE", help="Mark a finding confirmed, duplicate, invalid, fixed, or new again."),
    ] = None,
    link: Annotated[str | None, typer.Option(help="With --mark: the report, the fix or the original.")] = None,
    known: options.Known = None,
    json: options.Json = False,
) -> None:
    """List a campaign's distinct bugs, or mark one."""
    from ttfuzz.campaign.reporting.listing import finding_rows, mark_finding
    from ttfuzz.store.known_bugs import KnownBugs

    campaign, known_bugs = CampaignFolder(folder, notifier()), KnownBugs(folder, known or ())
    if link and not mark:
        raise InputError("--link goes with --mark ID STATE")
    marked = mark and mark_finding(campaign, mark[0], State(options.parse_choice("state", mark[1], tuple(State))), link)
    rows = [row for row in finding_rows(campaign, known_bugs) if marked in (None, row["id"])]
    (print_json if json else print_findings)(rows)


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
    harness: Annotated[list[str] | None, typer.Option(help="Whose corpus.", show_default="all")] = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="Copy the kept entries to OUT/HARNESS, and leave the campaign as it is."),
    ] = None,
) -> None:
    """Minimise a campaign's corpus with afl-cmin."""
    from ttfuzz.campaign.minimise import minimise
    from ttfuzz.engines.afl_tools import find_tool

    campaign, harnesses = CampaignFolder(folder, notifier()), options.parse_harnesses(harness or ["all"])
    limits = options.parse_limits(timeout, memory)
    find_tool("afl-cmin")
    if not output:
        campaign.check_writable()
    elif output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(f"{output} is not an empty folder; choose another place to write to")
    results = []
    for name in filter(campaign.entry_names, harnesses):
        results.append(result := minimise(campaign, name, limits, complain, output and output / name))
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

    sources = [CampaignFolder(path, complain) for path in others]
    campaign = CampaignFolder.open_or_create(folder, complain)
    for source in (each for each in sources if not each.path.samefile(folder)):
        added = merge(campaign, source)
        say(f"{source.path}: {added['corpus']:,} new entries, {added['findings']:,} new findings")


def report(
    folder: options.Folder = options.DEFAULT_FOLDER,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="The page to write.", show_default="DIR/report.html")
    ] = None,
    lcov: Annotated[Path | None, typer.Option(help="Also write line coverage to this file.")] = None,
) -> None:
    """Write a campaign as one self-contained HTML page. A running campaign keeps DIR/report.html fresh by itself."""
    from ttfuzz.campaign.reporting.page import write_page
    from ttfuzz.campaign.reporting.source_coverage import source_coverage

    campaign = CampaignFolder(folder, notifier())
    for path, mark in ((output, b'name="generator" content="ttfuzz"'), (lcov, b"TN:\nSF:")):
        if path and path.exists() and (path.is_dir() or mark not in path.read_bytes()[:300]):
            raise InputError(f"{path} already exists with other content; choose another place to write to")
    if lcov:
        if not (coverage := source_coverage(campaign)):
            raise InputError(f"{folder} has no coverage of the installed Triton's own code")
        write_atomically(lcov, coverage.lcov().encode())
    say(f"Wrote {write_page(campaign, output)}" + (f" and {lcov}" if lcov else ""))
