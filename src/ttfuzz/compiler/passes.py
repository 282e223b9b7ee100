"""Takes over the pass managers that Triton's backends build, to see and run one pass at a time.

The backends stay in charge of which passes run, so the list is always the installed release's own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from triton._C import libtriton

ir = libtriton.ir
_RealPassManager = ir.pass_manager


@dataclass(frozen=True)
class Pass:
    adder: str  # the binding that adds it, such as `passes.ttgpuir.add_coalesce`
    args: tuple[Any, ...] = ()

    def manager(self, context: Any) -> Any:
        manager = _RealPassManager(context)
        manager.enable_debug()  # honours MLIR_ENABLE_DUMP
        adders()[self.adder](manager, *self.args)
        return manager

    def text(self, context: Any) -> str:
        """Writes it as in a textual pipeline, with its options."""
        return str(self.manager(context).get_pipeline_str()).partition("(")[2].removesuffix(")")

    def run(self, module: Any) -> None:
        self.manager(module.context).run(module, "ttfuzz")


RunPasses = Callable[[list[Pass], Any], None]


class _Recorder:
    """Stands in for a pass manager."""

    def __init__(self, run_passes: RunPasses) -> None:
        self.passes: list[Pass] = []
        self._run_passes = run_passes

    def enable_debug(self) -> bool:
        return False

    def run(self, module: Any, _tag: str = "") -> None:
        self._run_passes(self.passes, module)


def _recording(name: str, adder: Callable[..., None]) -> Callable[..., None]:
    def add(manager: Any, *args: Any) -> None:
        if isinstance(manager, _Recorder):
            # A pass must be hashable, and a binding that takes a list takes a tuple too.
            manager.passes.append(Pass(name, tuple(tuple(each) if isinstance(each, list) else each for each in args)))
        else:
            adder(manager, *args)

    return add


@cache
def adders() -> dict[str, Callable[..., None]]:
    """Finds every binding that adds a pass and wraps it. With a real pass manager it works as before."""
    found = {}

    def visit(module: ModuleType, path: str) -> None:
        for name, member in list(vars(module).items()):
            if isinstance(member, ModuleType):
                visit(member, f"{path}{name}.")
            elif "passes." in path and callable(member) and "pass_manager" in (member.__doc__ or ""):
                found[path + name] = member
                setattr(module, name, _recording(path + name, member))

    visit(libtriton, "")
    return found


@contextmanager
def intercepted(run_passes: RunPasses) -> Iterator[None]:
    """While active, each pipeline that a backend would run goes to `run_passes` instead."""
    adders()
    ir.pass_manager = lambda context: _Recorder(run_passes)
    try:
        yield
    finally:
        ir.pass_manager = _RealPassManager
