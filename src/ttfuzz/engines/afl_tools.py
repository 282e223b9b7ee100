"""Starts AFL++'s own programs on a harness. As a script, it is what the wrappers in `aflpp/` run."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from ttfuzz.compiler.binary.native import ProbesUnavailableError, plans_for
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import BEACON_SLOTS, FEATURE_SLOTS
from ttfuzz.coverage.memory import whole_pages
from ttfuzz.engines.afl_server import MOST_MAP_BYTES
from ttfuzz.engines.standalone import ALL_PROBES, KERNEL_FILES
from ttfuzz.inputs.capturing.capture import is_script
from ttfuzz.inputs.files import is_from_engine, is_kernel_file, recognise, require_fit
from ttfuzz.inputs.kinds.kind import Syntax
from ttfuzz.inputs.kinds.registry import input_kinds, kind_named
from ttfuzz.inputs.kinds.text import dictionary_path
from ttfuzz.isolation.limits import Limits
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.entry import Entry, has_header
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes, shipped
from ttfuzz.store.text import decode_text

_START_UP_MILLISECONDS = 600_000  # the first start plans the probes


def find_tool(name: str) -> str:
    if not (path := shutil.which(name)):
        raise InputError(f"{name} is not installed; on Debian and Ubuntu it is in the package afl++")
    return path


def map_size(scope: Scope) -> int:
    """Asks for no more than the target needs, since afl-cmin takes dozens of bytes for each byte of the map."""
    try:
        probes = sum(len(plan.sites) for _, plan in plans_for(scope))
    except ProbesUnavailableError:
        probes = 0
    return min(whole_pages(probes + FEATURE_SLOTS + BEACON_SLOTS + 1), MOST_MAP_BYTES)


def environment(harness: str, scope: Scope | None = None) -> dict[str, str]:
    """The user's own settings win, except those without which nothing runs."""
    defaults = {
        "AFL_FORKSRV_INIT_TMOUT": str(_START_UP_MILLISECONDS),
        "AFL_SKIP_CPUFREQ": "1",
        "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES": "1",  # the fork server reports crashes, not the kernel
        "AFL_ALLOW_TMP": "1",
        "AFL_PYTHON_MODULE": "ttfuzz_mutator",
        "OPENBLAS_NUM_THREADS": "1",
    }
    defaults |= {} if kind_named(harness).is_textual else {"AFL_CUSTOM_MUTATOR_ONLY": "1"}
    python_path = os.pathsep.join(filter(None, (str(shipped("aflpp")), os.environ.get("PYTHONPATH"))))
    size = map_size(scope or kind_named(harness).scope)
    required = {"AFL_SKIP_BIN_CHECK": "1", "AFL_MAP_SIZE": str(size), "PYTHONPATH": python_path}
    return defaults | dict(os.environ) | required


def command(tool: str, harness: str, arguments: Sequence[str], target: Sequence[str], limits: Limits) -> list[str]:
    """`target` is a module and its arguments."""
    has_timeout = any(each.startswith("-t") for each in arguments)
    extra = [] if has_timeout else ["-t", str(int(1000 * limits.most_wall_seconds))]
    if tool == "afl-fuzz" and kind_named(harness).is_textual:
        extra += ["-x", str(dictionary_path("mlir"))]
    # `env` stands first because afl-cmin cannot quote the target's own path.
    return [find_tool(tool), *extra, *arguments, "--", find_tool("env"), sys.executable, "-P", "-m", *target]


def _named_inputs(arguments: Sequence[str]) -> list[Path]:
    pairs = zip(arguments, [*arguments[1:], ""], strict=True)
    paths = [Path(word[2:] or following) for word, following in pairs if word.startswith("-i")]
    files = (file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path]))
    return [file for file in files if file.is_file() and not file.name.startswith(".")]


def _check_input(path: Path, harness: str, *, is_mutated: bool) -> None:
    data, wanted = read_bytes(path), kind_named(harness)
    is_entry = has_header(data) and not wanted.is_textual
    found = kind_named(Entry.from_bytes(data).harness) if is_entry else recognise(path, data)
    if not is_from_engine(path):
        require_fit(found, wanted)
    if not found or found.syntax != Syntax.PYTHON or has_header(data) or embedded_spec(text := decode_text(data)):
        return
    if is_mutated:
        raise InputError("only generated kernel files can be mutated; afl-showmap and afl-cmin take this one")
    if is_script(text) or not is_kernel_file(text):
        raise InputError("this is Python but no kernel file, so only `ttfuzz run` takes it")


def main(tool: str, harness: str = "", *arguments: str) -> None:
    try:
        if harness not in input_kinds():
            raise InputError(f"usage: {tool} {'|'.join(input_kinds())} [{tool}'s options]")
        is_mutated = tool in ("afl-fuzz", "afl-tmin")
        for path in _named_inputs(arguments):
            try:
                _check_input(path, harness, is_mutated=is_mutated)
            except InputError as error:
                raise InputError(f"{tool}: {path}: {error}") from None
        flags = {"afl-fuzz": [], "afl-tmin": [ALL_PROBES]}.get(tool, [ALL_PROBES, KERNEL_FILES])
        target = ["ttfuzz.engines.standalone", harness, *flags]
        kind_named(harness)().simplest()  # fills a cache, since afl-showmap gives a target only 10 s to start
        argv = command(tool, harness, arguments, target, Limits())
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    os.execve(argv[0], argv, environment(harness))


if __name__ == "__main__":
    main(*sys.argv[1:])
