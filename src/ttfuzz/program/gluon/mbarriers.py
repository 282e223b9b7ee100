"""The protocol of an mbarrier that guards one asynchronous op."""

from collections.abc import Iterator
from contextlib import contextmanager

from ttfuzz.program.op import Line, Site


def build_hoisting(site: Site) -> None:
    """In a loop, the barrier and the buffers may be made once, before it."""
    if site.builder.loop_bounds:
        site.flag("hoisted", 60)


def is_hoisted(line: Line) -> bool:
    return bool(line.attrs.get("hoisted") and line.loops)


@contextmanager
def setting_up(line: Line) -> Iterator[None]:
    if is_hoisted(line):
        with line.writing_to(line.loops[-1].before):
            yield
    else:
        yield


def new_barrier(line: Line, module: str, count: object = 1) -> str:
    barrier = line.local("barrier", f"gl.allocate_shared_memory(gl.int64, [1], {module}.mbarrier.MBarrierLayout())")
    line.write(f"{module}.mbarrier.init({barrier}, {count})")
    return barrier


@contextmanager
def awaited(line: Line, module: str, count: object = 1) -> Iterator[str]:
    """Yields a barrier for the op to arrive on, and then waits. One that a loop reuses alternates its phase."""
    with setting_up(line):
        barrier = new_barrier(line, module, count)
        phase = line.local("phase", "0") if is_hoisted(line) else "0"
    yield barrier
    line.write(f"{module}.mbarrier.wait({barrier}, {phase})")
    ending = [] if module == "gfx1250" else [f"{module}.mbarrier.invalidate({barrier})"]
    if is_hoisted(line):
        line.loops[-1].after += ending
    for text in [f"{phase} ^= 1"] if is_hoisted(line) else ending:
        line.write(text)
