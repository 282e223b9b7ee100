"""Arguments that several commands share."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ttfuzz.cli.output import complain
from ttfuzz.compiler.targets import DEFAULT_TARGETS, TARGETS, Target
from ttfuzz.search.plan import POLICIES
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import VARIANT, Language

if TYPE_CHECKING:
    from ttfuzz.inputs.files import Request
    from ttfuzz.isolation.limits import Limits

DEFAULT_FOLDER = Path("ttfuzz-campaign")
HARNESSES = "kernel, near, parser, passes, llvm"  # the registry has them too, but importing it would slow `--help`
TARGET_VALUES = f"One of {', '.join(TARGETS)}, or another that this Triton has."

Folder = Annotated[Path, typer.Argument(metavar="[DIR]", help="The campaign folder.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on standard output.")]
Output = Annotated[Path, typer.Option("-o", "--output", help="The folder to write to. Nothing in it is overwritten.")]
Seed = Annotated[int | None, typer.Option(help="Seeds all random choices.", show_default="random")]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        help=f"{TARGET_VALUES} Repeat it to name several.",
        show_default=f"the first {len(DEFAULT_TARGETS)}, and a few programs for rarer ones",
    ),
]
Campaign = Annotated[Path, typer.Option(help="In which to look up a finding's id.")]
OtherTarget = Annotated[str | None, typer.Option(help=f"Overrides the input's own. {TARGET_VALUES}")]
Harness = Annotated[
    str | None,
    typer.Option(help=f"Which harness reads the input: {HARNESSES} or {VARIANT}.", show_default="by the file"),
]
Passes = Annotated[list[str] | None, typer.Option(help="For IR: triton-opt's passes, in place of the stock pipeline.")]
Known = Annotated[list[Path] | None, typer.Option(help="A further file of known bugs. Repeat it to name several.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=4096, help="Parallel processes.", show_default="one a core")]
ProfileName = Annotated[
    str | None, typer.Option("--profile", help="Keep a profile's P0 rules: ascend, or a TOML file.")
]
Tool = Annotated[
    str | None, typer.Option(metavar="'COMMAND {}'", help="Give TTIR to this opt-style program; {} is the file.")
]
Source = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Triton's checkout, for the page and for a diff's own tests, which are executed."),
]
_WITHOUT_HELP = "Switch a search policy off. Repeat it to name several.\n\n\b\n" + "\n".join(
    f"{name}: {purpose}" for name, purpose in POLICIES.items()
)
Without = Annotated[list[str] | None, typer.Option(metavar="POLICY", help=_WITHOUT_HELP)]
Cases = Annotated[
    list[Path] | None,
    typer.Option(metavar="DIR", help="Say which of these regression cases or findings the change cures. Repeat it."),
]
Baseline = Annotated[
    str | None,
    typer.Option(metavar="PYTHON", help="Another Triton to compare with: its interpreter, a release or a wheel."),
]
Timeout = Annotated[str, typer.Option(metavar="SECONDS", help="CPU time for one input, after which it is a hang.")]
Memory = Annotated[str, typer.Option(metavar="SIZE", help="Memory for one worker, after which an input is a blow-up.")]

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_BYTES = {"": 2**20, "m": 2**20, "g": 2**30, "t": 2**40}


def summary_of(command: Callable[..., object]) -> str:
    """Returns its first sentence, which Click would cut at the end of a line."""
    return re.split(r"(?<=\.)\s", command.__doc__ or "", maxsplit=1)[0]


def parse_targets(names: list[str] | None) -> tuple[str, ...]:
    from ttfuzz.compiler.capabilities import usual_targets
    from ttfuzz.compiler.versions import missing_tool

    if names:
        return tuple(dict.fromkeys(str(Target.parse(name)) for name in names))
    reasons = {name: missing_tool(Target.parse(name)) for name in usual_targets()}
    for reason in dict.fromkeys(filter(None, reasons.values())):
        complain(f"left out {', '.join(name for name in reasons if reasons[name] == reason)}: {reason}")
    return tuple(name for name, reason in reasons.items() if not reason)


def parse_languages(names: list[str] | None, profile_name: str | None) -> tuple[Language, ...]:
    chosen = {parse_choice("language", name, tuple(Language)) for name in names or ()}
    if profile_name and Language.GLUON in chosen:
        raise InputError("a profile's rules are for Triton's language; leave out --language gluon")
    return tuple(each for each in Language if each in (chosen or ([Language.TRITON] if profile_name else Language)))


def parse_choice(kind: str, name: str, known: tuple[str, ...]) -> str:
    if name not in known:
        raise InputError(f"unknown {kind} {name!r}; choose from {', '.join(known)}")
    return name


def harnesses() -> tuple[str, ...]:
    from ttfuzz.inputs.kinds.registry import input_kinds

    return tuple(name for name, kind in input_kinds().items() if kind.is_offered)


def parse_harnesses(names: list[str]) -> tuple[str, ...]:
    from ttfuzz.inputs.kinds.registry import kind_named

    chosen = {parse_choice("harness", name, (*harnesses(), "all")) for name in names}
    if "all" in chosen:
        chosen |= {name for name in harnesses() if not kind_named(name).needs_own_kernels}
    return tuple(name for name in harnesses() if name in chosen)


def spread_imports(argv: list[str]) -> list[str]:
    """Lets one `--import` or `--kernels` take several paths, as a shell pattern gives them.

    A campaign folder may still come last.
    """
    spread: list[str] = []
    for word in argv:
        follows_a_path = len(spread) >= 2 and spread[-2] in ("--import", "--kernels")
        path = Path(word)
        is_material = path.is_file() or (
            path.is_dir() and any(path.iterdir()) and not (path / "campaign.json").exists()
        )
        spread += [spread[-2], word] if follows_a_path and not word.startswith("-") and is_material else [word]
    return spread


def parse_duration(option: str, text: str) -> float:
    part = r"(\d+(?:\.\d+)?) *([smhd]|$) *"
    lowered = text.strip().lower()
    if re.fullmatch(f"(?:{part})+", lowered) and (
        seconds := sum(float(number) * _SECONDS[unit] for number, unit in re.findall(part, lowered))
    ):
        return seconds
    raise InputError(f"{option} takes a time above zero such as 90s, 10m or 1h30m, not {text!r}")


def parse_moment(option: str, text: str) -> float:
    """A date with no zone is in local time."""
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(text.strip()).timestamp()
    with suppress(InputError):
        return time.time() - parse_duration(option, text)
    raise InputError(f"{option} takes a time such as 12h or 2d, or a date such as 2026-12-24T18:00, not {text!r}")


def check_source(source: Path | None) -> None:
    if source and not (source / "lib" / "Dialect").is_dir():
        raise InputError(f"--source takes the root of Triton's checkout, and {source} has no lib/Dialect")


def parse_size(option: str, text: str, least_megabytes: int) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *([mgt]?)i?b?", text.strip().lower())
    if not match or (size := int(float(match[1]) * _BYTES[match[2]])) < least_megabytes << 20:
        raise InputError(f"{option} takes a size of at least {least_megabytes}M, such as 512M or 4G, not {text!r}")
    return size


def parse_limits(timeout: str, memory: str) -> "Limits":
    from ttfuzz.isolation.limits import Limits

    return Limits(parse_duration("--timeout", timeout), parse_size("--memory", memory, 256))


def parse_request(harness: str | None, target: str | None, passes: list[str] | None, limits: "Limits") -> "Request":
    from ttfuzz.inputs.files import Request
    from ttfuzz.ir.pipeline_text import parse_passes

    schedule = tuple(str(each) for text in passes for each in parse_passes(text)) if passes else None
    return Request(
        harness and parse_choice("harness", harness, harnesses()),
        target and str(Target.parse(target)),
        schedule,
        limits,
    )


def cores() -> int:
    return len(os.sched_getaffinity(0))
