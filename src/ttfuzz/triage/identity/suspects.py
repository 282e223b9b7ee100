"""Names the C++ functions in which a bug most likely lies, from its stack and from what its neighbours reach."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler.binary.native import in_repository
from ttfuzz.compiler.binary.pass_sources import files_of_pass, pass_sources
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.coverage.feedback import Hits
from ttfuzz.coverage.lines import source_lines
from ttfuzz.store.records import Outcome
from ttfuzz.triage.identity.signature import function_name, telling_name

_MOST_SUSPECTS, _MOST_FROM_THE_STACK, _MOST_LOOKED_UP = 5, 3, 300
_HELPERS = re.compile(r"/IR/|/Tools/|Utility\.|Utils\.|Builder|AsmFormat|\.inc$")
_RUN_BY_A_FORK = "LLVMOptions.cpp"  # a crash costs a new worker, so only failing inputs reach its handlers
_LOWERING = re.compile(r"ToLLVM|/Analysis/")


def _weights_of_files(failure: Outcome) -> NDArray[Any]:
    """The pass that is to blame counts most, and code that every pass uses least."""
    names = source_map().file_names
    own = {file for each in pass_sources() if each.name == failure.pass_name for file in files_of_pass(each)}
    own = own or {at for at, name in enumerate(names) if failure.stage != "ttgir" and _LOWERING.search(name)}
    weights = [(1 if at in own else 0.2) * (0.1 if _HELPERS.search(name) else 1) for at, name in enumerate(names)]
    return np.array(weights) * [not name.endswith(_RUN_BY_A_FORK) for name in names]


def telling_probes(failing: Sequence[Hits], passing: Sequence[Hits]) -> tuple[Hits, NDArray[Any]]:
    """Scores the first failing run's probes: 1 if all failing runs reach one and no passing run does.

    With no passing run, all count alike. Those that the simplest kernel reaches are not among them.
    """
    probes = failing[0][source_map().in_logic[failing[0]]]
    zeros = np.zeros(len(probes))
    in_failing, in_passing = (sum((np.isin(probes, each) for each in runs), zeros) for runs in (failing, passing))
    return probes, in_failing / len(failing) / (1 + in_passing) ** 2 * (in_passing < max(len(passing), 1))


def _places(offsets: Sequence[int]) -> list[tuple[str, str, int]]:
    """Returns each one's function as the source has it, its file and its line."""
    places, at = source_map(), np.array(offsets, np.int64)
    compiled = zip(
        places.functions_at(at), places.files_at(at), source_lines(places.library, offsets, names=True), strict=True
    )
    found = []
    for function, file, line in compiled:
        name = (line and telling_name(line.function)) or telling_name(places.name_of(function)) or ""
        found.append((name, in_repository(line.file), line.line) if line else (name, places.file_names[file], 0))
    return found


def suspects(failure: Outcome, probes: Hits, scores: NDArray[Any]) -> tuple[str, ...]:
    places = source_map()
    scores = scores * _weights_of_files(failure)[places.files[probes]]
    best = np.argsort(-scores, kind="stable")[: min(_MOST_LOOKED_UP, int(np.count_nonzero(scores)))]
    stack = [frame.offset for frame in failure.frames if frame.own]
    found = _places([*stack, *places.offsets[probes[best]].tolist()])
    totals, where = Counter[str](), dict[str, tuple[str, int]]()
    for at, (name, file, line) in enumerate(found):
        if name and not file.endswith(".inc"):
            where.setdefault(name, (file, line))
            totals[name] += 0 if at < len(stack) else scores[best[at - len(stack)]] ** 2
    on_stack = list(dict.fromkeys(name for name, _, _ in found[: len(stack)] if name in where))
    on_stack[1:] = sorted(on_stack[1:], key=lambda name: bool(_HELPERS.search(where[name][0])))
    names = dict.fromkeys(
        [*on_stack[:_MOST_FROM_THE_STACK], *(name for name, total in totals.most_common() if total), *on_stack]
    )
    return tuple(f"{name} at {where[name][0]}" + (f":{where[name][1]}" if where[name][1] else "") for name in names)[
        :_MOST_SUSPECTS
    ]


def rare_functions(probes: Hits, scores: NDArray[Any]) -> tuple[str, ...]:
    """Names the functions with the most probes that only failing runs have reached."""
    places = source_map()
    only = probes[scores > 0.5]
    only = only[np.array([not _HELPERS.search(places.file_names[file]) for file in places.files[only]], np.bool_)]
    names = Counter[str]()
    for function, count in Counter(places.functions[only].tolist()).items():
        names[function_name(places.name_of(function))] += count
    return tuple(name for name, _ in names.most_common(20))
