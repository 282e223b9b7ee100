"""Passes by their `triton-opt` names, and each target's stock list of them.

There is no binding for a textual pipeline. Each binding is therefore asked what it prints, and
called with other arguments to see which option each argument sets.
"""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ttfuzz.compiler.modules import EMPTY_MODULE, context_for_any_target, parse_module
from ttfuzz.compiler.passes import Pass, adders
from ttfuzz.compiler.stages import Observer, backend_for, lower
from ttfuzz.compiler.targets import Target
from ttfuzz.ir.pipeline_text import PassText, parse_pipeline
from ttfuzz.store.errors import InputError

#: Two values of each type that a binding takes. The first stands for an option that nobody has set.
_SAMPLES: dict[str, tuple[Any, Any]] = {"bool": (False, True), "int": (1, 2), "str": ("", "other")}


class UnknownPassError(InputError):
    """This Triton has no such pass or option."""


@dataclass(frozen=True)
class StockPass:
    stage: str
    step: Pass
    text: str


_context = cache(context_for_any_target)


@cache
def _describe(step: Pass) -> list[PassText]:
    return parse_pipeline(step.text(_context()))


class _RecordedError(Exception):
    """The last pipeline has been seen, and the rest of its stage is not wanted."""


@cache
def stock_pipeline(target: Target, options: tuple[tuple[str, Any], ...] = ()) -> tuple[StockPass, ...]:
    """The MLIR passes that `triton.compile` runs, from TTIR to the LLVM dialect."""
    backend, stages, recorded = backend_for(target), [""], list[StockPass]()

    class StageNoter(Observer):
        def start_stage(self, stage: str, code: Any) -> bool:
            stages.append(stage)
            return True

    def record(pipeline: list[Pass], module: Any) -> None:
        recorded.extend(StockPass(stages[-1], step, ",".join(map(str, _describe(step)))) for step in pipeline)
        if stages[-1] == "llir":
            raise _RecordedError

    with contextlib.suppress(_RecordedError):
        module = parse_module(EMPTY_MODULE, backend.new_context())
        lower(backend, backend.parse_options(dict(options)), module, "ttir", StageNoter(), record)
    return tuple(recorded)


def _samples(adder: str) -> list[tuple[Any, Any]] | None:
    parameters = re.findall(r"\w+: ([\w.|\[\] ]+)", (adders()[adder].__doc__ or "").partition("->")[0])[1:]
    kinds = [next((kind for kind in _SAMPLES if kind in parameter.lower()), None) for parameter in parameters]
    return None if None in kinds else [_SAMPLES[kind] for kind in kinds if kind]


@cache
def _catalogue() -> dict[str, list[Pass]]:
    """Lists each binding with its simplest arguments, under its pass's name and under its own."""
    catalogue: dict[str, list[Pass]] = {}
    for adder in adders():
        if (samples := _samples(adder)) is not None:
            step = Pass(adder, tuple(plain for plain, _ in samples))
            with contextlib.suppress(TypeError, ValueError, RuntimeError):
                for name in (*(each.name for each in _describe(step)[:1]), adder):
                    catalogue.setdefault(name, []).append(step)
    return catalogue


def _with_options(step: Pass, wanted: dict[str, str]) -> Pass:
    """Sets each argument that is seen to control one of these options."""
    args, before = list(step.args), _describe(step)[0].options
    for index, pair in enumerate((_samples(step.adder) or [])[: len(args)]):
        other = next(value for value in pair[::-1] if value != args[index])
        after = _describe(Pass(step.adder, (*step.args[:index], other, *step.args[index + 1 :])))[0].options
        for name in (name for name in wanted if before.get(name) != after.get(name)):
            with contextlib.suppress(ValueError):
                text = wanted[name]
                args[index] = text.lower() in ("true", "1") if isinstance(other, bool) else type(other)(text)
    return Pass(step.adder, tuple(args))


def _unmet(step: Pass, wanted: dict[str, str]) -> list[str]:
    def normal(value: str | None) -> str | None:
        return value and {"true": "1", "false": "0"}.get(value.lower(), value)

    actual = _describe(step)[0].options
    return [name for name, value in wanted.items() if normal(actual.get(name)) != normal(value)]


def resolve(texts: Sequence[str], stock: Sequence[StockPass], *, exact_options: bool) -> list[Pass]:
    """An option that is not given has its value from the stock pipeline.

    A pipeline recorded by another release may have options that this one lacks: those are passed
    over unless `exact_options` is set.
    """
    by_text = {each.text: each.step for each in stock}
    return [by_text.get(text) or _resolve(parse_pipeline(text)[0], stock, exact_options) for text in texts]


def _resolve(wanted: PassText, stock: Sequence[StockPass], exact_options: bool) -> Pass:
    in_stock = [each.step for each in stock if wanted.name in (each.text.partition("{")[0], each.step.adder)]
    candidates = [_with_options(step, wanted.options) for step in in_stock + _catalogue().get(wanted.name, [])]
    if not candidates:
        raise UnknownPassError(f"this Triton's Python bindings have no pass {wanted.name!r}")
    best = min(candidates, key=lambda step: len(_unmet(step, wanted.options)))
    if exact_options and (unmet := _unmet(best, wanted.options)):
        raise UnknownPassError(
            f"cannot set {unmet[0]}={wanted.options[unmet[0]]} of {wanted.name} through Triton's bindings"
        )
    return best
