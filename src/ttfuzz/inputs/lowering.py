"""Gets IR from the compiler outside any task. That happens in a worker of its own, since it can crash too."""

import atexit
import os
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker


@cache
def _worker_of(process: int) -> Worker[Callable[[], Any], Any]:
    """A fork must not use its parent's."""
    worker: Worker[Callable[[], Any], Any] = Worker(lambda work: work(), Limits(seconds=5))
    atexit.register(worker.stop)
    return worker


def _ask(work: Callable[..., Any], *arguments: Any) -> Any:
    result = _worker_of(os.getpid()).call(partial(work, *arguments))
    return None if isinstance(result, Death) else result


def stop() -> None:
    _worker_of(os.getpid()).stop()


def _artefact(subject: Input, artefact: Artefact, passes: int | None) -> Any:
    return collect(subject, Compilation({artefact}, stops_early=True, most_passes=passes)).artefacts.get(artefact)


def mlir_after(subject: Input, passes: int) -> str | None:
    """Returns generic form. None means that the compiler failed, which the kernel harness is there to report."""
    return _ask(_artefact, subject, Artefact.FINAL_MLIR, passes) or None


def first_mlir_of(subject: Input) -> str | None:
    return _ask(_artefact, subject, Artefact.FIRST_MLIR, None) or None


def llvm_ir_of(subject: Input) -> str | None:
    return _ask(_artefact, subject, Artefact.LLVM_IR, None) or None


def _reprinted(texts: Sequence[str], is_generic: bool) -> list[str]:
    context, printed = context_for_any_target(), []
    for text in texts:
        try:
            module = parse_module(text, context)
            printed.append(generic_text(module) if is_generic else str(module.str_nodebug()))
        except RuntimeError:
            continue
    return printed


def custom_forms(texts: Sequence[str]) -> list[str]:
    """Returns those that verify, as Triton prints them."""
    return _ask(_reprinted, texts, False) or []


@lru_cache(maxsize=64)
def generic_form(text: str) -> str | None:
    return next(iter(_ask(_reprinted, [text], True) or ()), None)
