"""The `pull-request` command."""

from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.campaigns import notifier
from ttfuzz.cli.fuzz import fuzz
from ttfuzz.cli.output import complain, say
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder

_DEFAULT_FOLDER = Path("ttfuzz-pull-request")


def pull_request(
    diff: Annotated[Path, typer.Argument(metavar="DIFF", help="The change, which the installed Triton has.")],
    baseline: Annotated[
        str, typer.Option(metavar="PYTHON", help="Triton without it: its interpreter, a release or a wheel.")
    ],
    campaign: Annotated[Path, typer.Option(help="The campaign folder, new or to resume.")] = _DEFAULT_FOLDER,
    time: Annotated[str, typer.Option(help="How long to fuzz.")] = "10m",
    summary: Annotated[
        Path | None, typer.Option(help="The Markdown to write.", show_default="summary.md in the campaign")
    ] = None,
    junit: Annotated[
        Path | None, typer.Option(help="The JUnit XML to write.", show_default="junit.xml in the campaign")
    ] = None,
    target: options.Targets = None,
    jobs: options.Jobs = None,
    seed: options.Seed = None,
    source: options.Source = None,
    timeout: options.Timeout = "30",
) -> int:
    """Fuzz what a diff changes against a baseline, and write a summary and JUnit. Exits with 1 for a regression."""
    from ttfuzz.campaign.focus.resolve import NoCodeError, resolve
    from ttfuzz.campaign.focus.unreached import unreached
    from ttfuzz.campaign.reporting.listing import finding_rows
    from ttfuzz.campaign.reporting.status import status
    from ttfuzz.campaign.reporting.verdict import Verdict

    if not diff.is_file():
        raise InputError(f"{diff}: no such file; `git diff main > change.diff` writes one")
    summary, junit = summary or campaign / "summary.md", junit or campaign / "junit.xml"
    for path, start in ((summary, b"## ttfuzz"), (junit, b"<?xml")):
        if path.is_dir() or (path.exists() and path.stat().st_size and not path.read_bytes().startswith(start)):
            raise InputError(f"{path} already exists with other content; choose another place to write to")
    try:
        focus = resolve([str(diff)])
    except NoCodeError as error:
        complain(f"{error}, so the run is not aimed")
        focus = None
    names = list(focus.names) if focus else None
    fuzz(
        campaign,
        target=target,
        time=time,
        jobs=jobs,
        seed=seed,
        timeout=timeout,
        focus=names,
        baseline=baseline,
        source=source,
    )
    folder = CampaignFolder(campaign, notifier())
    verdict = Verdict(
        status(folder, folder.shifts()),
        finding_rows(folder),
        folder.comparisons(),
        unreached(folder, focus) if focus else None,
    )
    write_atomically(summary, verdict.markdown().encode())
    write_atomically(junit, verdict.junit_xml())
    say(f"Wrote {summary} and {junit}")
    return int(bool(verdict.regressions))
