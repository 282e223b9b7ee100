"""The `fuzz` command."""

import os
import secrets
import signal
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.campaigns import notifier, summary
from ttfuzz.cli.output import clock, print_findings, say
from ttfuzz.store.folder import CampaignFolder

_ENGINES = ("atheris",)


def fuzz(
    folder: options.Folder = options.DEFAULT_FOLDER,
    harness: Annotated[list[str] | None, typer.Option(help="What to fuzz.", show_default="kernel")] = None,
    engine: Annotated[str, typer.Option(help="The search engine.")] = "atheris",
    target: options.Targets = None,
    time: Annotated[str, typer.Option(help="How long to fuzz, such as 90s, 10m or 1h30m.")] = "10m",
    jobs: Annotated[
        int | None, typer.Option(min=1, max=4096, help="Parallel shifts.", show_default="one a core")
    ] = None,
    seed: options.Seed = None,
    blind: Annotated[bool, typer.Option("--blind", help="Use the same generator with no feedback.")] = False,
    scope: Annotated[str, typer.Option(help="Where probes go: triton, or all (with MLIR and LLVM).")] = "triton",
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    fail_on_new: Annotated[
        bool, typer.Option("--fail-on-new", help="Exit with 1 if this run finds a new bug.")
    ] = False,
) -> int:
    """Start or resume a campaign. Ctrl-C stops it cleanly."""
    from ttfuzz.campaign.status import finding_rows
    from ttfuzz.campaign.supervisor import Settings, Supervisor
    from ttfuzz.cli.live import progress_view
    from ttfuzz.compiler.native import Scope, prepare_probes
    from ttfuzz.compiler.versions import triton_version
    from ttfuzz.harness.limits import Limits

    harnesses = [options.parse_choice("harness", name, options.HARNESSES) for name in harness or options.HARNESSES]
    engine = options.parse_choice("engine", engine, _ENGINES)
    settings = Settings(
        harness=harnesses[0],
        engine="blind" if blind else engine,
        targets=options.parse_targets(target),
        scope=Scope(options.parse_choice("scope", scope, tuple(Scope))),
        limits=Limits(options.parse_duration("--timeout", timeout), options.parse_memory(memory)),
        seed=secrets.randbelow(10**6) if seed is None else seed,
        jobs=jobs or len(os.sched_getaffinity(0)),
        seconds=options.parse_duration("--time", time),
    )
    campaign = CampaignFolder.open_or_create(folder, notifier())
    known = set(campaign.finding_ids())
    say(
        f"{'Resuming' if campaign.corpus_size() else 'Starting'} {folder} for {clock(settings.seconds)}: "
        f"Triton {triton_version()}, {settings.jobs} job{'s' * (settings.jobs != 1)}, seed {settings.seed}"
    )
    prepare_probes(settings.scope)

    supervisor = Supervisor(campaign, settings)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: supervisor.stop.set())
    with progress_view(campaign, supervisor.deadline) as show:
        supervisor.run(show)
    say(summary(campaign))
    rows = finding_rows(campaign)
    print_findings(rows)
    return int(fail_on_new and any(row["id"] not in known and row["reproduced"] != 0 for row in rows))
