"""Finds out which targets, languages, options and harnesses run a focus, by compiling the simplest kernels."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ttfuzz.campaign.focus.resolve import reads_text
from ttfuzz.choices import ByteChoices
from ttfuzz.compiler.binary.pass_sources import files_of_pass, pass_sources
from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.compiler.capabilities import shared_out
from ttfuzz.compiler.targets import Scope
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.generator import generate
from ttfuzz.search.aim import probes_in
from ttfuzz.search.plan import Focus
from ttfuzz.store.records import NEAR, Language

#: A file whose path has one of these serves only that back end.
_BACK_ENDS = {"hip": re.compile(r"(?i)amd|/hip/"), "cuda": re.compile(r"(?i)nvidia|/cuda/")}
Options = dict[str, bool | int | str]


class Route(NamedTuple):
    """How to get to a focus."""

    targets: tuple[str, ...]
    languages: tuple[Language, ...]
    harnesses: tuple[str, ...]
    options: Options
    has_no_pipeline: bool = False  # no stock pipeline runs its passes
    arguments: tuple[str, ...] = ()  # of those passes

    def taken_by(self, focus: Focus) -> Focus:
        return replace(focus, options=self.options, arguments=self.arguments)


def _owners(files: set[int]) -> set[int] | None:
    """Returns the files that define the passes which these belong to, or None if some are shared code."""
    owners = {each.file: files_of_pass(each) for each in pass_sources()}
    is_owned = all(any(file in owned for owned in owners.values()) for file in files)
    roots = {
        file
        for file in files
        if file in owners and not any(file in owners[each] for each in files & owners.keys() - {file})
    }
    unowned = files - {file for root in roots for file in owners[root]}
    return roots | {owner for owner, owned in owners.items() if owned & unowned} if is_owned else None


def _switches(candidates: Sequence[Capabilities]) -> Iterator[Options]:
    """Yields each setting of an option that may add passes, and is no mere size."""
    settings = ((name, value) for each in candidates for name, values in each.options.items() for value in values)
    for name, value in dict.fromkeys(settings):
        if isinstance(value, bool | str) or (name == "num_ctas" and isinstance(value, int)):
            yield {name: value}


def _running(owners: set[int], candidates: Sequence[Capabilities]) -> tuple[list[Capabilities], Options]:
    """It patches the process for good."""
    feedback = instrument(Scope.TRITON, [], lambda notice: None, retire=False)
    in_owners = np.flatnonzero(np.isin(source_map().files, list(owners)) & source_map().in_logic)

    def runs(capabilities: Capabilities, options: Options) -> bool:
        if any(value not in capabilities.options.get(name, ()) for name, value in options.items()):
            return False
        fixed = replace(capabilities, options={**capabilities.options, **{k: (v,) for k, v in options.items()}})
        executor.run(Task(Program(generate(ByteChoices(b""), [fixed])), last_stage=LOWERING_STAGE))
        return bool(np.isin(feedback.hits(), in_owners).any())

    with Executor(Limits(), feedback) as executor:
        for options in (Options(), *_switches(candidates)):
            main = [each for each in candidates if not options or each.language == candidates[0].language]
            if any(runs(each, options) for each in main):
                return [each for each in candidates if runs(each, options)], options
    return [], {}


def route_to(focus: Focus, targets: Sequence[str], languages: Sequence[Language]) -> Route:
    """Chooses from these targets and languages. Shared code may run anywhere, so for that it keeps them all."""
    probes = probes_in(focus.probes)
    files = set(np.unique(source_map().files[probes]).tolist())
    names = {*(source_map().file_names[file] for file in files), *(each.file for each in focus.statements)}
    for backend, pattern in _BACK_ENDS.items():
        if all(map(pattern.search, names)):
            targets = [each for each in targets if each.startswith(backend)] or targets
    if all("gluon" in name.lower() for name in names) and Language.GLUON in languages:
        languages = (Language.GLUON,)
    is_of_text = len(probes) and reads_text(probes).mean() > 0.2
    harnesses: tuple[str, ...] = ("kernel", "parser", "passes") if is_of_text else ("kernel",)
    if focus.statements or (owners := _owners(files)) is None:
        return Route(tuple(targets), tuple(languages), harnesses + (NEAR,) * (Language.TRITON in languages), {})
    [(running, options)] = in_workers(partial(_running, owners), [shared_out(targets, languages)], 1)
    if not running:
        return Route(tuple(targets), tuple(languages), harnesses, {}, has_no_pipeline=True)
    found = tuple(dict.fromkeys(each.target for each in running))
    languages = tuple(dict.fromkeys(each.language for each in running))
    arguments = tuple(each.argument for each in pass_sources() if each.file in owners)
    # A pass alone runs many times as fast as a kernel does. That harness takes its IR from plain Triton kernels.
    if Language.TRITON in languages and not options:
        harnesses = tuple(dict.fromkeys((*harnesses, NEAR, "passes")))
    return Route(found, languages, harnesses, options, arguments=arguments)
