"""The `review` command."""

from pathlib import Path
from typing import Annotated

import typer

from ttfuzz.cli import options
from ttfuzz.cli.output import complain, counted, print_json, say
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes
from ttfuzz.store.profile import GENERAL
from ttfuzz.store.text import decode_text


def review(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE.py...", help="Files, or folders of them.")],
    profile_name: Annotated[str, typer.Option("--profile", help="any, ascend, or a TOML file.")] = GENERAL,
    json: options.Json = False,
) -> int:
    """Read kernels and their host code without running them, and report what is unsound. A P0 gives exit status 1."""
    from ttfuzz.review.review import checked_profile, review

    profile, rows, status = checked_profile(profile_name), [], 0
    files = [file for path in paths for file in (path.is_dir() and sorted(path.rglob("*.py"))) or [path]]
    for file in files:
        try:
            remarks = review(decode_text(read_bytes(file)), profile)
        except InputError as error:
            complain(f"{file}: {error}")
            status = 2
            continue
        rows += [{"file": str(file), **each._asdict()} for each in remarks]
        for each in [] if json else remarks:
            say(f"{file}:{each.line}: {each.severity} {each.rule}: {each.message}")
    if json:
        print_json(rows)
    elif not rows and not status:
        say(f"Nothing to report in {counted(len(files), 'file')}.")
    return status or int(any(row["severity"] == "P0" for row in rows))
