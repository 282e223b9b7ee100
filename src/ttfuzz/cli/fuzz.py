"""The `fuzz` command."""

import secrets
import shlex
import signal
import tempfile
import threading
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import baseline as comparing
from ttfuzz.cli import change, options
from ttfuzz.cli import kernels as own_kernels
from ttfuzz.cli.campaigns import has_run, notifier, summary
from ttfuzz.cli.output import clock, counted, print_findings, say
from ttfuzz.compiler.targets import FALLBACK_TARGET
from ttfuzz.search.plan import BLIND, POLICIES
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.entry import content_name
from ttfuzz.store.errors import InputError
from ttfuzz.store.findings import retry_damaged_findings
from ttfuzz.store.folder import KERNELS, CampaignFolder
from ttfuzz.store.known_bugs import KnownBugs
from ttfuzz.store.records import NEAR, TOOL, VARIANT, Language

_ENGINES = ("atheris", "afl", "hypothesis")


def _follow_to_this_build(campaign: CampaignFolder) -> None:
    """Before any shift, or one would file an old bug again under its new signature."""
    from ttfuzz.triage.comparing import releases
    from ttfuzz.triage.filing import link_older_signatures

    link_older_signatures(campaign)
    if earlier := releases.unreplayed(campaign):
        say(f"Replaying {counted(len(earlier), 'finding')} of another Triton build")
        sightings = [releases.replay(campaign, finding) for finding in earlier]
        failing = sum(bool(each.signature) for each in sightings)
        unread = sum(not each.is_readable for each in sightings)
        say(f"{failing} still fail, {len(earlier) - failing - unread} are fixed, {unread} cannot be told")


def _stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, frame: stop.set())
    return stop


def _harnesses(named: list[str] | None, imported: list[str], *, takes_near_misses: bool) -> tuple[str, ...]:
    """Imports get the time of the near misses, since a gate waits for each of them."""
    chosen = options.parse_harnesses(named or ["kernel", *(imported or [NEAR])])
    is_wanted = takes_near_misses or NEAR in (*(named or ()), *imported)
    return tuple(name for name in chosen if name != NEAR or is_wanted)


def _say_what_was_judged(campaign: CampaignFolder, since: float) -> int:
    """Returns how many near misses that is."""
    shifts = [each for each in campaign.shifts() if each.started >= since]
    judged, reasons = sum(each.judged for each in shifts), Counter[str]()
    for shift in shifts:
        reasons.update(shift.unjudged)
    cause = "".join(f" The commonest reason for no judgement: {reason}." for reason, _ in reasons.most_common(1))
    say(f"{judged:,} of {counted(sum(each.executions for each in shifts), 'input')} were judged to be right.{cause}")
    return judged


def fuzz(
    folder: options.Folder = options.DEFAULT_FOLDER,
    harness: Annotated[
        list[str] | None,
        typer.Option(
            help=f"{options.HARNESSES}, all of those, or {VARIANT}. Repeat it.", show_default="kernel and near"
        ),
    ] = None,
    engine: Annotated[str, typer.Option(help="atheris, afl or hypothesis.")] = "atheris",
    target: options.Targets = None,
    language: Annotated[
        list[str] | None, typer.Option(help="triton or gluon. Repeat it to name several.", show_default="both")
    ] = None,
    time: Annotated[str, typer.Option(help="How long to fuzz, such as 90s, 10m or 1h30m.")] = "10m",
    jobs: options.Jobs = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run the shifts on this Dask scheduler's workers.")
    ] = None,
    seed: options.Seed = None,
    blind: Annotated[bool, typer.Option("--blind", help="Use the same generator with no feedback.")] = False,
    with_seeds: Annotated[
        bool, typer.Option("--with-seeds", help="With --blind, compile the seeds too, as a guided run does.")
    ] = False,
    without: options.Without = None,
    imports: Annotated[
        list[Path] | None,
        typer.Option("--import", metavar="PATH...", help="IR files, or folders such as a Triton cache or lit tests."),
    ] = None,
    scope: Annotated[
        str | None, typer.Option(help="Where probes go: triton, llvm, all or none.", show_default="the harness's own")
    ] = None,
    no_replay: Annotated[
        bool, typer.Option("--no-replay", help="Compile corpus entries again in place of replaying their coverage.")
    ] = False,
    no_validate: Annotated[bool, typer.Option("--no-validate", help="Look for crashes only.")] = False,
    gpu: Annotated[bool, typer.Option("--gpu", help="Give half of the jobs to checking kernels on the GPU.")] = False,
    profile_name: options.ProfileName = None,
    tool: options.Tool = None,
    known: options.Known = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    disk: Annotated[str, typer.Option(metavar="SIZE", help="Room for the folder, past which the run stops.")] = "20G",
    fail_on_new: Annotated[
        bool,
        typer.Option(
            "--fail-on-new",
            help="Exit with 1 for a bug that is not known, or of your own kernel; with --baseline, a regression.",
        ),
    ] = False,
    focus: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help="Aim at a pass, a source file or folder, or a .diff file. Repeat it."),
    ] = None,
    baseline: options.Baseline = None,
    source: options.Source = None,
    kernels: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH...", help="Execute these scripts or folders, and fuzz around their kernels alone."),
    ] = None,
    inductor: Annotated[
        int, typer.Option(min=0, max=1000, metavar="COUNT", help="The same for so many random PyTorch graphs.")
    ] = 0,
    around: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE|FINDING", help="Search the near misses of this kernel alone. Repeat it."),
    ] = None,
    cases: options.Cases = None,
    diff: Annotated[Path | None, typer.Option(hidden=True, help="A change, also if it has nothing to aim at.")] = None,
) -> int:
    """Start or resume a campaign. Ctrl-C stops it cleanly."""
    from msgspec.structs import replace

    from ttfuzz.campaign import importer
    from ttfuzz.campaign.cluster.pool import ClusterPool
    from ttfuzz.campaign.focus.resolve import is_a_diff, resolve
    from ttfuzz.campaign.kernels import collect, survey
    from ttfuzz.campaign.kernels.around import parents_of, why_unjudged
    from ttfuzz.campaign.reporting.gate import forget_gate
    from ttfuzz.campaign.reporting.listing import finding_rows, is_news
    from ttfuzz.campaign.reporting.page import write_page
    from ttfuzz.campaign.running.cases import cases_in
    from ttfuzz.campaign.running.pool import LocalPool
    from ttfuzz.campaign.running.supervisor import Settings, Supervisor
    from ttfuzz.choices import ByteChoices
    from ttfuzz.cli.focus import aimed, print_unreached
    from ttfuzz.cli.live import progress_view
    from ttfuzz.compiler.binary.native import prepare_probes
    from ttfuzz.compiler.capabilities import measure_capabilities, prepare_capabilities
    from ttfuzz.compiler.targets import Scope
    from ttfuzz.compiler.versions import triton_version
    from ttfuzz.engines.afl_tools import find_tool
    from ttfuzz.inputs.kinds.registry import kind_named
    from ttfuzz.inputs.tool import parse_command
    from ttfuzz.oracles.launcher import find_gpu
    from ttfuzz.program.profiles import restricted
    from ttfuzz.review.review import checked_profile
    from ttfuzz.search.near.given import Given
    from ttfuzz.triage.comparing.baseline import open_baseline, pair_of

    engine = options.parse_choice("engine", engine, _ENGINES)
    switched_off = {options.parse_choice("policy", name, tuple(POLICIES)) for name in without or ()}
    if with_seeds and (profile_name or "seeds" in switched_off):
        raise InputError("--with-seeds goes with neither --without seeds nor --profile, whose rules the seeds break")
    if profile_name or (blind and not with_seeds):
        switched_off.add("seeds")
    if engine == "afl" and not blind:
        find_tool("afl-fuzz")
    notify = notifier()
    imported = importer.collect(imports or [], notify)
    languages = options.parse_languages(language, profile_name)
    takes_near_misses = Language.TRITON in languages and not (blind or profile_name or engine == "hypothesis")
    harnesses = _harnesses(harness, [entry.harness for entry in imported], takes_near_misses=takes_near_misses)
    if profile_name and NEAR in harnesses:
        raise InputError("near misses do not keep a profile's rules; leave out --harness near or --profile")
    if around and (harness or tool or imports or focus or gpu or profile_name or kernels or inductor):
        raise InputError(
            "--around searches the near misses of those kernels alone; "
            "leave out --harness, --import, --focus, --gpu, --profile, --tool, --kernels and --inductor"
        )
    harnesses = (NEAR,) if around else harnesses
    profile = checked_profile(profile_name) if profile_name else None
    if tool and (harness or imports or gpu):
        raise InputError("--tool is a harness of its own; leave out --harness, --import and --gpu")
    if tool:
        harnesses, target = (TOOL,), target or [FALLBACK_TARGET]
    names_others = bool(harness) and not all(kind_named(name).needs_own_kernels for name in harnesses)
    if (kernels or inductor) and (tool or imports or focus or gpu or profile or names_others):
        raise InputError(
            "--kernels and --inductor fuzz around those kernels alone; "
            "leave out --harness, --import, --focus, --gpu, --profile and --tool"
        )
    if kernels or inductor:
        harnesses = (VARIANT,)
    if inductor:
        own_kernels.require_torch()
    kinds = [kind_named(name) for name in harnesses]
    if engine == "hypothesis" and not all(kind.draws_programs for kind in kinds):
        raise InputError("the hypothesis engine draws programs, so it runs only the kernel harness")
    if cluster and (gpu or jobs):
        raise InputError("a cluster's workers say how many jobs and GPUs there are; leave out --jobs and --gpu")
    if gpu:
        target = target or [find_gpu().target]
        measure_capabilities(find_gpu().target)
    if focus and (tool or {scope, *(kind.scope for kind in kinds)} - {None, Scope.TRITON}):
        raise InputError("--focus aims at Triton's own code; leave out --tool, --scope and the llvm harness")
    if baseline and tool:
        raise InputError("--baseline is another Triton, and --tool fuzzes no Triton; leave one out")
    has_rival = bool(baseline and (focus or diff) and not cluster)
    if cases and not has_rival:
        raise InputError("--cases needs --baseline and --focus, and does not go with --cluster")
    named_cases = [case for home in cases or () for case in cases_in(home)]
    diffs = [diff] if diff else [Path(name) for name in focus or () if is_a_diff(name)]
    options.check_source(source)
    jobs = jobs or options.cores()
    settings = Settings(
        harnesses=harnesses,
        engine=BLIND if blind else engine,
        targets=options.parse_targets(target),
        scope=Scope(options.parse_choice("scope", scope, tuple(Scope))) if scope else None,
        limits=options.parse_limits(timeout, memory),
        seed=secrets.randbelow(10**6) if seed is None else seed,
        disk=options.parse_size("--disk", disk, 1),
        seconds=options.parse_duration("--time", time),
        replays_coverage=not no_replay,
        validates=not no_validate,
        profile=profile,
        tool=parse_command(tool) if tool else (),
        without=tuple(sorted(switched_off)),
        languages=languages,
        baseline=baseline,
        has_baseline=bool(baseline),
        is_a_gate=fail_on_new,
    )
    if baseline:
        with open_baseline(baseline, notify) as other:
            say(f"Baseline: Triton {other.triton}")
            if likeness := other.likeness():
                notify(likeness)
    aim = resolve(focus) if focus else None
    settings, unusable = (settings, []) if tool else comparing.leave_out_unusable(settings, notify)
    if not settings.targets:  # all that is left is to ask the baseline about that
        settings, kernels, inductor, aim, harnesses, kinds = replace(settings, seconds=0), None, 0, None, (), []
    has_own_kernels = any(kind.needs_own_kernels for kind in kinds)
    if profile:
        restricted(measure_capabilities(settings.targets[0]), profile)  # refuses one that names an unknown op
    known_bugs = KnownBugs(folder, known or ())
    capture = partial(own_kernels.captured, settings=settings, jobs=jobs, notify=notify, are_named=bool(target))
    found = capture(kernels) if kernels else {}
    if has_own_kernels and not (found or inductor or (folder / "kernels").is_dir()):
        raise InputError(f"the variant harness needs kernels, and {folder} has none; name them with --kernels PATH")
    parents = parents_of(around or (), folder, settings.limits)
    if doubt := why_unjudged(parents, settings.limits) if parents and not no_validate else None:
        notify(doubt)
    campaign = CampaignFolder.open_or_create(folder, notify)
    found |= capture(own_kernels.write_graphs(campaign, inductor, settings.seed)) if inductor else {}
    collect.store(campaign, found)
    if parents and settings.targets:
        own_targets = (each.target for each in parents if each.target and not target)
        targets = tuple(dict.fromkeys((*settings.targets, *own_targets)))
        settings = replace(settings, around=campaign.keep_parents([each.text() for each in parents]), targets=targets)
    if (kernels or inductor) and takes_near_misses and Given(campaign.kernel_texts()).draw(ByteChoices(b"")):
        settings = replace(settings, around=KERNELS, harnesses=(harnesses := (VARIANT, NEAR)))
    forget_gate(campaign)
    states_before = {row["id"]: row["state"] for row in finding_rows(campaign, known_bugs)}
    where = f"on {cluster}" if cluster else counted(jobs, "job")
    say(
        f"{'Resuming' if campaign.corpus_size() else 'Starting'} {folder} for {clock(settings.seconds)}: "
        f"Triton {triton_version()}, {where}, seed {settings.seed}"
    )
    _follow_to_this_build(campaign)
    retry_damaged_findings(campaign)
    comparing.file_unusable(campaign, settings, unusable)
    if not all(kind.needs_own_kernels for kind in kinds) and not around:
        prepare_capabilities(settings.targets, settings.languages, jobs)
    if baseline and any(kind.draws_programs for kind in kinds):
        with open_baseline(baseline, notify) as other:
            comparing.queue_lost_features(campaign, settings, other, jobs)
    if aim:
        settings = aimed(
            settings,
            aim,
            has_own_harnesses=bool(harness),
            imported=[each.harness for each in imported if not kind_named(each.harness).is_textual],
            takes_near_misses=takes_near_misses,
        )
    if diffs and settings.targets:
        tests = change.tests_of(diffs, source, settings, jobs, notify)
        first = tuple(dict.fromkeys((*(each.harness for each in tests.entries), *[NEAR] * bool(tests.kernels))))
        wanted = (*settings.harnesses, *first)
        imported += tests.entries
        settings = replace(
            settings,
            harnesses=settings.harnesses if harness or profile else tuple(dict.fromkeys(wanted)),
            own_tests=campaign.keep_parents(tests.kernels) if tests.kernels else None,
            first_harnesses=first,
        )
    settings = change.with_rival(settings, campaign, diffs, named_cases) if has_rival else settings
    harnesses = settings.harnesses if aim or diffs else harnesses
    for name in harnesses:
        prepare_probes(settings.scope or kind_named(name).scope)
        if settings.uses("seeds") and not campaign.entry_names(name):
            for entry in importer.seeds(name, settings.targets, settings.languages, settings.focus):
                campaign.add_to_inbox(entry)
    for entry in imported:
        campaign.add_to_inbox(entry)
    for name, count in Counter(entry.harness for entry in imported).items():
        waits = "" if name in harnesses else ", for when that harness runs"
        say(f"Imported {counted(count, 'input')} for {name}{waits}")

    stop = _stop_on_signals()
    if has_own_kernels:
        left = own_kernels.judge_launches(campaign, settings, jobs, stop, are_named=bool(target))
        settings = replace(settings, seconds=left)
    if has_own_kernels and baseline:
        with open_baseline(baseline, notify) as other:
            survey.compare_with(other, campaign, settings.limits)
    with tempfile.TemporaryDirectory(prefix="ttfuzz-", ignore_cleanup_errors=True) as scratch:
        gpu_jobs = max(jobs // 2, 1) if gpu else 0
        cpu_jobs = max(jobs - gpu_jobs, 1)
        pool = ClusterPool(cluster, campaign, notify) if cluster else LocalPool(cpu_jobs, gpu_jobs, scratch)
        supervisor = Supervisor(campaign, settings, pool, scratch, stop)
        with progress_view(campaign, supervisor.deadline, is_focused=bool(aim)) as show:
            supervisor.run(show)
    write_page(campaign, source=source)
    say(summary(campaign))
    if any(shift.refusals for shift in campaign.shifts()):
        say(f"`ttfuzz status {shlex.quote(str(folder))}` lists the late refusals by message, with an example of each.")
    rows = finding_rows(campaign, known_bugs)
    print_findings(rows, has_run=has_run(campaign))
    if has_own_kernels:
        own_kernels.print_kernels(campaign, rows)
    judged = _say_what_was_judged(campaign, supervisor.started) if around and not no_validate else None
    if baseline:
        comparing.print_changes(campaign, pair_of(other.build_id))
    if has_rival:
        change.print_effects(campaign, pair_of(other.build_id), supervisor.started)
    if aim:
        print_unreached(campaign, aim, supervisor.started)
    if not fail_on_new:
        return 0
    has_news = any(is_news(row, states_before, has_baseline=bool(baseline)) for row in rows)
    if has_news or (has_own_kernels and own_kernels.fail_the_gate(campaign)):
        return 1
    if doubt or judged == 0:
        raise InputError(f"there is no verdict, since {doubt or 'no near miss was judged'}")
    if losses := own_kernels.count_losses(found, are_named=bool(target)):
        raise InputError(f"there is no verdict, since {counted(losses, 'file')} did not run whole")
    if has_own_kernels and (count := survey.unsurveyed(campaign)):
        raise InputError(f"there is no verdict, since {count:,} launches had no time on a target; resume it")
    waiting = {name for each in harnesses for name in campaign.inbox_names(each)}
    if count := sum(content_name(entry.to_bytes()) in waiting for entry in imported):
        raise InputError(f"there is no verdict, since the time ran out before {counted(count, 'imported input')}")
    if not baseline and (count := len(Unexplained(campaign))):
        raise InputError(f"there is no verdict, since no finding explains {counted(count, 'failure')} yet; resume it")
    if baseline and (unfinished := comparing.unfinished_comparisons(campaign, other.build_id)):
        raise InputError(f"there is no verdict, since {unfinished}; the same command goes on")
    return 0
