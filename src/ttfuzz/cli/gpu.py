"""Commands for a GPU: `pack` and `check`."""

import secrets
import time
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, counted, print_findings, print_json, say
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT, ShiftStats

if TYPE_CHECKING:
    from ttfuzz.campaign.gpu.tally import Tally
    from ttfuzz.device.trial import Trial

_MOST_BATCH_JOBS = 4  # more only take turns on the GPU
_LINE_SECONDS = 10
Variants = Annotated[
    int, typer.Option(min=0, max=100, metavar="PERCENT", help="Of programs, to try in other forms too.")
]


def pack(
    paths: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Campaigns, folders of kernel files, or files.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", help="The batch to write.")],
    target: Annotated[str, typer.Option(help="The GPU's, as cuda:NN with its compute capability.")] = "cuda:90",
    variants: Variants = 10,
    findings_only: Annotated[
        bool, typer.Option("--findings-only", help="Only the next round of reducing a campaign's GPU findings.")
    ] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
) -> None:
    """Compile kernels into a batch that `check` runs on another machine. This needs no GPU."""
    from ttfuzz.campaign.gpu.kernels import kernel_paths
    from ttfuzz.campaign.gpu.pack import pack_candidates, pack_kernels
    from ttfuzz.compiler.versions import versions
    from ttfuzz.device.batch import write_batch

    (target,) = options.parse_targets([target])
    limits = options.parse_limits(timeout, memory)
    jobs = jobs or options.cores()
    if not target.startswith("cuda:"):
        raise InputError(f"batches run through the CUDA driver, so {target} cannot be packed")
    if output.exists():
        raise InputError(f"{output} already exists; choose another place to write to")
    sources, left_out = [] if findings_only else kernel_paths(paths), 0

    def trials() -> Iterator["Trial"]:
        nonlocal left_out
        for path in (path for path in paths if (path / "campaign.json").exists()):
            yield from pack_candidates(CampaignFolder(path), target, limits, jobs)
        for result in pack_kernels(sources, target, limits, variants, jobs):
            if isinstance(result, str):
                complain(result)
            else:
                left_out += not result
                yield from result

    if not (count := write_batch(output, trials(), target, versions(target))):
        raise InputError(f"nothing to pack: no kernel there compiles for {target} and can be judged")
    programs = counted(count, "program")
    say(f"Packed {programs} for {target} into {output}; {left_out:,} do not compile or cannot be judged")


def _summary(total: "Tally", seconds: float) -> str:
    count, endings = total.programs.total(), ", ".join(f"{n:,} {name}" for name, n in total.programs.most_common())
    rate = f"{count:,} programs in {seconds:.0f} s ({count / seconds:.0f} a second)"
    parts = [f"{rate}: {endings}", f"{total.variants:,} variants", f"{total.sanitized:,} sanitized"]
    if total.elements:
        parts.insert(1, f"{total.judged_elements / total.elements:.1%} of elements judged where nothing failed")
    return "; ".join(parts)


def _add_up(
    tallies: Iterator["Tally"],
    folder: CampaignFolder,
    triton: str,
    json: bool,
    only_new: bool,
    *,
    is_on_a_gpu: bool = True,
) -> int:
    from ttfuzz.campaign.gpu.tally import Tally
    from ttfuzz.campaign.reporting.listing import finding_rows, is_news

    states_before = {row["id"]: row["state"] for row in finding_rows(folder)}
    total, started, name = Tally(), time.time(), f"check-{secrets.token_hex(4)}"
    stats = ShiftStats(
        harness=GPU_SHIFT,
        engine=GPU_SHIFT,
        seed=0,
        triton=triton,
        coverage_key="",
        probes=0,
        started=started,
        updated=started,
    )
    try:
        for tally in tallies:
            total.add(tally)
            for notice in tally.notices:
                complain(notice)
            if time.time() > stats.updated + _LINE_SECONDS and not json:
                stats.updated = time.time()
                say(_summary(total, time.time() - started))
    finally:
        stats.launched = total.programs.total() if is_on_a_gpu else 0
        stats.hits = dict(total.hits)
        stats.updated = time.time()
        folder.write_shift(name, stats)
    for reason, count in total.not_sanitized.most_common():
        complain(f"compute-sanitizer could not check {count:,} of its sample: {reason}")
    _sort_out(folder, total.hits)
    found = set(map(folder.home_id, total.hits))
    rows = [row for row in finding_rows(folder) if row["id"] in found]
    if json:
        print_json({**vars(total), "seconds": round(stats.updated - started, 2), "findings": rows})
    else:
        say(_summary(total, stats.updated - started))
        print_findings(rows, has_run=bool(total.programs))
    if total.notices and not total.programs:
        return 2
    return int(any(not only_new or is_news(row, states_before) for row in rows))


def _sort_out(folder: CampaignFolder, ids: Collection[str]) -> None:
    """A failure that shares its signature with a finding may still be another bug."""
    if waiting := [(hit.id, hit.evidence) for hit in Unexplained(folder).hits() if hit.id in ids]:
        from ttfuzz.campaign.filing_files import triage_filed
        from ttfuzz.campaign.running.triage_tasks import MOST_SECONDS_A_FINDING
        from ttfuzz.cli.live import progress_bar

        with progress_bar("Telling bugs apart", len(waiting)) as advance:
            for count in triage_filed(folder, waiting, MOST_SECONDS_A_FINDING, options.cores()):
                advance(count)


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="DIR|BATCH...", help="A campaign, a batch, or kernel files.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", help="The campaign that gets the findings.", show_default="DIR, or the default"),
    ] = None,
    variants: Variants = 10,
    sanitize: Annotated[
        int, typer.Option(min=0, max=100, metavar="PERCENT", help="Of programs, to run under compute-sanitizer.")
    ] = 2,
    emulator: Annotated[bool, typer.Option("--emulator", help="Launch them on the emulator, with no GPU.")] = False,
    target: Annotated[
        str | None, typer.Option(help=f"For --emulator. {options.TARGET_VALUES}", show_default="each kernel's own")
    ] = None,
    canaries: Annotated[bool, typer.Option("--canaries", help="Run six real kernels against PyTorch instead.")] = False,
    baseline: Annotated[
        Path, typer.Option(help="The canaries' saved figures. It is written if it does not exist.")
    ] = Path("ttfuzz-canaries.json"),
    fail_on_new: Annotated[
        bool, typer.Option("--fail-on-new", help="Exit with 1 only for a bug that is not known.")
    ] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = "30",
    memory: options.Memory = "4G",
    json: options.Json = False,
) -> int:
    """Launch kernels on this machine's NVIDIA GPU or on the emulator, and compare their results with the reference."""
    from ttfuzz.device.batch import Batch
    from ttfuzz.device.sanitizer import find_sanitizer
    from ttfuzz.oracles.launcher import find_gpu

    limits = options.parse_limits(timeout, memory)
    if emulator and canaries:
        raise InputError("the canaries are timed, so they need a GPU; leave out --emulator")
    if target and not emulator:
        raise InputError("the GPU decides the target; --target needs --emulator")
    if canaries:
        return _canaries(baseline, json)
    paths = paths or [options.DEFAULT_FOLDER]
    for path in (path for path in paths if not path.exists()):
        raise InputError(f"{path}: no such file or folder")
    batches = {path: Batch(path).manifest for path in paths if path.suffix.lower() == ".zip"}
    if batches and len(batches) < len(set(paths)):
        raise InputError("check takes batches or kernels, and not both at once")
    output = output or (paths[0] if (paths[0] / "campaign.json").exists() else options.DEFAULT_FOLDER)
    if emulator:
        if batches:
            raise InputError("a batch holds binaries, which only a GPU runs; name the kernels that it was made from")
        from ttfuzz.campaign.gpu.check_emulated import check_emulated

        target = target and options.parse_targets([target])[0]
        emulating = partial(
            check_emulated, target=target, limits=limits, variants=variants, jobs=jobs or options.cores()
        )
        return _check_kernels(paths, output, json, fail_on_new, emulating, is_on_a_gpu=False)
    gpu = find_gpu()
    for path, manifest in batches.items():
        if manifest.target != gpu.target:
            raise InputError(f"{path} is for {manifest.target}, and this GPU is {gpu.target}")
    if sanitize and not find_sanitizer():
        complain("compute-sanitizer is not installed, so nothing is sanitized")
    if batches:
        from ttfuzz.campaign.gpu.check_batch import check_batch

        folder, jobs = CampaignFolder.open_or_create(output, complain), jobs or min(options.cores(), _MOST_BATCH_JOBS)
        sanitized_every = sanitize and round(100 / sanitize)
        tallies = (each for path in batches for each in check_batch(path, folder, jobs, sanitized_every))
        return _add_up(tallies, folder, batches[paths[0]].versions.get("triton", ""), json, fail_on_new)

    from ttfuzz.campaign.gpu.check_kernels import Sampling, check_kernels

    checking = partial(
        check_kernels,
        target=gpu.target,
        limits=limits,
        sampling=Sampling(variants, sanitize),
        jobs=jobs or options.cores(),
    )
    return _check_kernels(paths, output, json, fail_on_new, checking)


def _check_kernels(
    paths: list[Path],
    output: Path,
    json: bool,
    only_new: bool,
    checking: Callable[[list[Path], CampaignFolder], Iterator["Tally"]],
    *,
    is_on_a_gpu: bool = True,
) -> int:
    from ttfuzz.campaign.gpu.kernels import kernel_paths
    from ttfuzz.compiler.versions import triton_version

    if not (sources := kernel_paths(paths)):
        raise InputError(f"{paths[0]} holds no kernels")
    folder = CampaignFolder.open_or_create(output, complain)
    return _add_up(checking(sources, folder), folder, triton_version(), json, only_new, is_on_a_gpu=is_on_a_gpu)


def _canaries(baseline: Path, json: bool) -> int:
    from ttfuzz.oracles.canaries import run_canaries

    results, was_saved = run_canaries(baseline)
    if json:
        print_json(results)
    for result in [] if json else results:
        say(f"{result.outcome:21} {result.name}: {result.summary()}")
    if was_saved:
        complain(f"saved these figures as the baseline, in {baseline}")
    return int(any(result.outcome != "OK" for result in results))
