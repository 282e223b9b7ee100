"""Starts AFL++'s own programs on a harness. As a script, it is what the wrappers in `aflpp/` run."""

import os
import shutil
import sys
from collections.abc import Sequence

from ttfuzz.engines.afl_server import MOST_MAP_BYTES
from ttfuzz.harness.dictionary import dictionary_path
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.registry import HARNESSES
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import shipped

_START_UP_MILLISECONDS = 600_000  # the first start plans the probes


def find_tool(name: str) -> str:
    if not (path := shutil.which(name)):
        raise InputError(f"{name} is not installed; on Debian and Ubuntu it is in the package afl++")
    return path


def environment(harness: str) -> dict[str, str]:
    """The user's own settings win, except those without which nothing runs."""
    defaults = {
        "AFL_FORKSRV_INIT_TMOUT": str(_START_UP_MILLISECONDS),
        "AFL_SKIP_CPUFREQ": "1",
        "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES": "1",  # the fork server reports crashes, not the kernel
        "AFL_ALLOW_TMP": "1",
        "AFL_PYTHON_MODULE": "ttfuzz_mutator",
        "OPENBLAS_NUM_THREADS": "1",
    }
    defaults |= {} if HARNESSES[harness].is_textual else {"AFL_CUSTOM_MUTATOR_ONLY": "1"}
    python_path = os.pathsep.join(filter(None, (str(shipped("aflpp")), os.environ.get("PYTHONPATH"))))
    return (
        defaults
        | dict(os.environ)
        | {"AFL_SKIP_BIN_CHECK": "1", "AFL_MAP_SIZE": str(MOST_MAP_BYTES), "PYTHONPATH": python_path}
    )


def command(tool: str, harness: str, arguments: Sequence[str], target: Sequence[str], limits: Limits) -> list[str]:
    """`target` is a module and its arguments."""
    extra = (
        [] if any(each.startswith("-t") for each in arguments) else ["-t", str(int(1000 * limits.most_wall_seconds))]
    )
    if tool == "afl-fuzz" and HARNESSES[harness].is_textual:
        extra += ["-x", str(dictionary_path("mlir"))]
    # `env` stands first because afl-cmin cannot quote the target's own path.
    return [find_tool(tool), *extra, *arguments, "--", find_tool("env"), sys.executable, "-P", "-m", *target]


def main(tool: str, harness: str = "", *arguments: str) -> None:
    try:
        if harness not in HARNESSES:
            raise InputError(f"usage: {tool} {'|'.join(HARNESSES)} [{tool}'s options]")
        target = ["ttfuzz.engines.standalone", harness, *["--all-probes"] * (tool != "afl-fuzz")]
        argv = command(tool, harness, arguments, target, Limits())
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    os.execve(argv[0], argv, environment(harness))


if __name__ == "__main__":
    main(*sys.argv[1:])
