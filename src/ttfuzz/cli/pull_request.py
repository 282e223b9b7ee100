"""The `pull-request` command."""

import time as clock
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.baseline import unfinished_comparisons
from ttfuzz.cli.campaigns import notifier
from ttfuzz.cli.fuzz import fuzz
from ttfuzz.cli.output import complain, say
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder

_DEFAULT_FOLDER = Path("ttfuzz-pull-request")
_MOST_CHARACTERS = 200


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
    cases: options.Cases = None,
    without: options.Without = None,
    timeout: options.Timeout = "30",
) -> int:
    """Fuzz what a diff changes against a baseline, and write a summary and JUnit. Exits with 1 for a regression."""
    from ttfuzz.campaign.focus.diffs import changed_lines
    from ttfuzz.campaign.focus.resolve import NoCodeError, is_of_the_compiler, resolve, unaimed_files
    from ttfuzz.campaign.focus.unreached import spans, unreached
    from ttfuzz.campaign.reporting.effects import effects_of
    from ttfuzz.campaign.reporting.gate import Gate, regressions, write_gate
    from ttfuzz.campaign.reporting.listing import finding_rows
    from ttfuzz.campaign.reporting.page import write_page
    from ttfuzz.campaign.reporting.status import status
    from ttfuzz.campaign.reporting.verdict import Verdict
    from ttfuzz.store.uncompared import Uncompared
    from ttfuzz.triage.comparing.baseline import open_baseline, pair_of

    if not diff.is_file():
        raise InputError(f"{diff}: no such file; `git diff main > change.diff` writes one")
    summary, junit = summary or campaign / "summary.md", junit or campaign / "junit.xml"
    for path, start in ((summary, b"## ttfuzz"), (junit, b"<?xml")):
        if path.is_dir() or (path.exists() and path.stat().st_size and not path.read_bytes().startswith(start)):
            raise InputError(f"{path} already exists with other content; choose another place to write to")
    with open_baseline(baseline, complain) as other:
        if other.is_this_build():
            raise InputError(f"{other.likeness()}; activate the build that has your change")
    started = clock.time()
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
        cases=cases,
        without=without,
        diff=diff,
    )
    folder = CampaignFolder(campaign, notifier())
    now, rows = status(folder, [each for each in folder.shifts() if each.started >= started]), finding_rows(folder)
    missed, files = unreached(folder, focus, started) if focus else None, unaimed_files(diff)
    for file, lines in missed.changed_lines.items() if missed else ():
        files[file] = f"never reached at {spans(lines)[:_MOST_CHARACTERS]}"
    unfinished = unfinished_comparisons(folder, other.build_id) or (None if now.executions else "no input was run")
    effects = effects_of(folder, pair := pair_of(other.build_id), started)
    gap = (
        unfinished or effects.gap() or ("no input reached the changed code" if focus and not now.focus_ratio else None)
    )
    write_gate(folder, gate := Gate(baseline=other.triton, gap=gap, likeness=other.likeness(), files=files))
    write_page(folder, source=source)
    verdict = Verdict(now, rows, folder.comparisons(pair), Uncompared(folder).results(pair), missed, gate, effects)
    write_atomically(summary, verdict.markdown().encode())
    write_atomically(junit, verdict.junit_xml())
    say(f"Verdict: {gate.headline(rows)}. Wrote {summary} and {junit}")
    if regressions(rows):
        return 1
    if unfinished:
        raise InputError(f"there is no verdict, since {unfinished}; the same command goes on")
    if gap and any(lines and is_of_the_compiler(name) for name, lines in changed_lines(diff).items()):
        raise InputError(f"there is no verdict, since {gap}")
    return 0
