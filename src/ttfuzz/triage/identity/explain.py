"""Tries a reduced input's nearest neighbours, to say what its bug takes and where it lies."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import msgspec

from ttfuzz.coverage.feedback import Hits
from ttfuzz.execution.input import Input
from ttfuzz.inputs.contrasts import FEATURE, TARGET, WARPS
from ttfuzz.inputs.roles import Contrast, Reportable
from ttfuzz.inputs.scripts import bare_ir
from ttfuzz.isolation.limits import Limits
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import THE_FRONT_END, Explanation, OracleName, Outcome, Verdict
from ttfuzz.triage.identity.prober import run_under_probes
from ttfuzz.triage.identity.signature import signature
from ttfuzz.triage.identity.suspects import rare_functions, suspects, telling_probes
from ttfuzz.triage.replay import INTERPRETING, Replay

RIGHT = "right"
_NEIGHBOUR_SECONDS = 5
_TRAIT = re.compile(
    r"\b(?:[tg]l|tt\w*|arith|scf|amdg|libdevice)\.([\w.]+)|\b(for|while|if|return|\w+=True)\b|[\"'*]\b(b?fp?\d\w*|[iu]\d+)\b"
)
_PLAIN_TRAITS = re.compile(
    r"load|store|arange|constexpr|program_id|divisibility|pointer_range|func|return|constant|ptr|addptr|splat|make_range|full|zeros|[if]p?32|i1|(int|float)32|yield|range"
)


class Trial(NamedTuple):
    contrast: Contrast
    fails: bool
    outcome: Outcome
    hits: Hits


def _joined(words: Sequence[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _warps(failing: list[int], passing: list[int]) -> str:
    if min(failing) > max(passing):
        return f"num_warps \N{GREATER-THAN OR EQUAL TO} {min(failing)}"
    if max(failing) < min(passing):
        return f"num_warps \N{LESS-THAN OR EQUAL TO} {max(failing)}"
    return f"num_warps of {_joined([*map(str, sorted(failing))], 'or')}"


def conditions_of(trials: Sequence[Trial], history: Sequence[Input] = ()) -> Iterator[str]:
    """Each is a phrase that can follow "only"."""

    def values(aspect: str, fails: bool) -> list[str]:
        chosen = [each for each in trials if each.contrast.aspect == aspect]
        return [each.contrast.own for each in chosen[:1] if fails] + [
            each.contrast.value for each in chosen if each.fails == fails
        ]

    needed = [each.contrast.own for each in trials if each.contrast.aspect == FEATURE and not each.fails]
    if passing := values(WARPS, False):
        needed.append(_warps([*map(int, values(WARPS, True))], [*map(int, passing)]))
    if needed:
        yield f"with {_joined(list(dict.fromkeys(needed)), 'and')}"
    if passing := values(TARGET, False):
        yield f"for {_joined(sorted(values(TARGET, True)), 'and')} (not for {_joined(passing, 'or')})"
    if history:
        targets = _joined(list(dict.fromkeys(each.target_name() or "any target" for each in history)), "and")
        yield f"after a compile for {targets} in the same process"


def _traits(subject: Input) -> tuple[str, ...]:
    text = bare_ir(without_data(subject.file()[1].decode(errors="replace")))
    words = {"".join(groups) for groups in _TRAIT.findall(re.sub(r"(?m)^(import|from|ATTRS|\s*#).*", "", text))}
    return tuple(sorted(word for word in words if not _PLAIN_TRAITS.fullmatch(word)))


def _trials(replay: Replay, own: Outcome, limits: Limits, should_stop: Callable[[], bool]) -> Iterator[Trial]:
    """Leaves out a neighbour that is refused, cannot be judged, or has another bug."""
    for contrast in Reportable.of(replay.input).contrasts():
        if should_stop():
            return
        with suppress(InputError):
            # A workaround must be right in the lowered code too, and not only where the failure shows.
            failure = None if contrast.option and replay.oracle in INTERPRETING else replay.failure
            outcome, hits = run_under_probes(replace(replay, input=contrast.input, failure=failure), limits)
            is_right = outcome.verdict == Verdict.OK and (not outcome.validation or outcome.validation.agrees)
            if is_right or signature(outcome) == signature(own):
                yield Trial(contrast, outcome.failed, outcome, hits)


def explain(
    replay: Replay,
    failure: Outcome,
    limits: Limits,
    should_stop: Callable[[], bool] = lambda: False,
    *,
    tries_neighbours: bool = True,
) -> tuple[Explanation, dict[str, str]]:
    """Also returns the controls: what the oracle says of the same kernel with other warps and for other targets."""
    plain = Explanation(conditions=tuple(conditions_of([], replay.earlier)), traits=_traits(replay.input))
    is_slow = failure.is_past_a_limit
    if not tries_neighbours or is_slow or replay.oracle not in (OracleName.COMPILER, *INTERPRETING):
        return plain, {}
    replay = replay.unplaced(failure)
    limits = Limits(min(limits.seconds, _NEIGHBOUR_SECONDS), limits.memory)
    own, hits = run_under_probes(replay, limits)
    trials = list(_trials(replay, own, limits, should_stop)) if own.failed else []
    if (
        should_stop() and trials and (cut := trials[-1].contrast.aspect) != FEATURE
    ):  # a part of the values would mislead
        trials = [each for each in trials if each.contrast.aspect != cut]
    controls = {
        each.contrast.value if each.contrast.aspect == TARGET else f"{WARPS}={each.contrast.value}": (
            each.outcome.failure.headline if each.outcome.failure else RIGHT
        )
        for each in trials
        if each.contrast.aspect != FEATURE and replay.oracle == OracleName.EMULATOR
    }
    found = Explanation(
        conditions=tuple(conditions_of(trials, replay.earlier)),
        traits=plain.traits,
        workarounds=tuple(each.contrast.option for each in trials if each.contrast.option and not each.fails),
    )
    if not len(hits) or failure.pass_name == THE_FRONT_END:  # this build takes no probes, or the fault lies in Python
        return found, controls
    # Another back end runs other code for reasons that have nothing to do with the bug.
    backend = (failure.target or "").partition(":")[0]
    near = [each for each in trials if (each.outcome.target or "").startswith(backend)]
    failing, passing = ([each.hits for each in near if each.fails == fails] for fails in (True, False))
    probes, scores = telling_probes([hits, *failing], passing)
    named, rare = suspects(failure, probes, scores), rare_functions(probes, scores) if passing else ()
    return msgspec.structs.replace(found, suspects=named, rare_functions=rare), controls
