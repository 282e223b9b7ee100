"""Smaller programs. The builder repairs each draft with its simplest choices, so all stay valid."""

from collections.abc import Callable, Iterator
from functools import partial

from ttfuzz.choices import ByteChoices
from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.program.builder import rebuild
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.profiles import restricted
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.shrink.reducer import reduce
from ttfuzz.store.profile import Profile

_USUAL_DTYPES = ("fp32", "i32", "fp16")
#: Those that take out the most come first.
_EDITS = (
    *("keep_one_node", "plain_launch", "drop_option", "load_instead", "bypass", "constant_instead", "unnest"),
    *("drop_all_attributes", "drop_attributes", "store_instead", "store_at_once"),
    *("drop_axis", "shorten", "plain_dtype", "drop_attribute"),
)


def repaired(draft: ProgramSpec, profile: Profile | None = None) -> ProgramSpec:
    capabilities = restricted(measure_capabilities(draft.target, draft.language), profile)
    return rebuild(draft, ByteChoices(b""), capabilities, fuel=0)


def _candidates(edit: str, profile: Profile | None, spec: ProgramSpec) -> Iterator[Callable[[], ProgramSpec]]:
    return (partial(lambda draft: repaired(draft(), profile), each) for each in EDITS[edit].walk(Editing(spec)))


def sort_key(spec: ProgramSpec) -> tuple[object, ...]:
    source, types = kernel_source(spec), spec.types.values()
    unusual = sum(type.dtype not in _USUAL_DTYPES for type in types) + (spec.options.get("num_warps") != 4)
    nodes, elements = sum(1 for _ in spec.main.walk()), sum(type.size for type in types)
    return nodes, source.count("\n"), unusual, len(source), elements, spec.grid, spec.data_seed, source


def simplified(spec: ProgramSpec) -> Iterator[ProgramSpec]:
    """Yields each program that one of the reducer's edits gives."""
    return (candidate() for edit in _EDITS for candidate in _candidates(edit, None, spec))


def reduce_program(
    spec: ProgramSpec,
    is_interesting: Callable[[ProgramSpec], bool],
    should_stop: Callable[[], bool] = lambda: False,
    profile: Profile | None = None,
) -> ProgramSpec:
    return reduce(spec, [partial(_candidates, edit, profile) for edit in _EDITS], is_interesting, sort_key, should_stop)
