"""The `ttfuzz` command. Exit status: 0 nothing found, 1 a failure found, 2 bad usage or input, 3 a fault of ours."""

import importlib.metadata
import os
import signal
import sys
import traceback
from typing import Annotated, Any

import typer

from ttfuzz.cli import (
    campaigns,
    fuzz,
    gpu,
    inputs,
    kernels,
    lift,
    options,
    pull_request,
    reduce,
    regress,
    review,
    triage,
)
from ttfuzz.cli.output import complain, say
from ttfuzz.compiler.wheels import PINNED_RELEASE, folder_of, has_triton, provide_triton, with_triton
from ttfuzz.store.errors import InputError, InternalError

BAD_INPUT, OWN_FAULT = 2, 3

app = typer.Typer(
    help="A coverage-guided native fuzzer for the Triton GPU compiler.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    fuzz.fuzz,
    pull_request.pull_request,
    campaigns.status,
    campaigns.findings,
    inputs.run,
    kernels.kernels,
    triage.triage,
    reduce.reduce,
    lift.lift,
    reduce.bisect,
    gpu.pack,
    gpu.check,
    campaigns.report,
    campaigns.merge,
    review.review,
    inputs.generate,
    campaigns.export,
    campaigns.cmin,
    inputs.doctor,
):
    app.command(short_help=options.summary_of(command))(command)
app.add_typer(regress.app, name="regress", short_help=regress.SUMMARY)
_UsageError: Any = typer.BadParameter.__base__  # Typer does not export it
_RAW_ARGUMENTS = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": ["--help"]}
app.command(context_settings=_RAW_ARGUMENTS, short_help=options.summary_of(reduce.opt))(reduce.opt)


def _print_version(is_asked: bool) -> None:
    if not is_asked:
        return
    triton = f"no Triton; the first command that needs one fetches {PINNED_RELEASE}"
    if has_triton() or folder_of(PINNED_RELEASE).exists():
        provide_triton()
        from ttfuzz.compiler.versions import build_id, triton_folder, triton_version

        triton = f"Triton {triton_version()} (build {build_id()}) in {triton_folder()}"
    installed = [each.version for each in importlib.metadata.distributions(name="ttfuzz")]
    say(f"ttfuzz {installed[0] if installed else '(not installed)'}, {triton}")
    raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Show ttfuzz's version, and the Triton it would test."),
    ] = False,
) -> None:
    pass


def _run_command() -> int:
    argv = regress.with_default_command(options.spread_imports(sys.argv[1:]))
    try:
        status = int(app(argv or ["--help"], prog_name="ttfuzz", standalone_mode=False) or 0)
    except SystemExit as ending:
        if isinstance(ending.__context__, BrokenPipeError):  # Typer and Rich turn it into status 1
            raise ending.__context__ from None
        raise
    sys.stdout.flush()
    return status


def _dispatch() -> int:
    try:
        return with_triton(_run_command)
    except InputError as error:
        complain(str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (typer.Abort, KeyboardInterrupt):
        return 128 + signal.SIGINT
    except _UsageError as error:
        complain(error.format_message())
    except Exception as error:
        details = str(error) if isinstance(error, InternalError) else traceback.format_exc()
        print(f"ttfuzz: internal error (not a finding): {details}", file=sys.stderr)
        return OWN_FAULT
    return BAD_INPUT


def main() -> None:
    os.environ.pop("TRITON_INTERPRET", None)  # it would replace the compiler under test
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # workers are forked, and each has one core
    try:
        sys.exit(_dispatch())
    except BrokenPipeError:
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)  # or Python would complain as it flushes them
        sys.exit(128 + signal.SIGPIPE)
