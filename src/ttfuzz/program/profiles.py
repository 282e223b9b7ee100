"""Keeps programs within a profile's P0 rules: by what the builder is offered, and then by looking."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.review.review import is_sound
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import Profile

_MOST_TRIES = 300
#: Ops whose text breaks a rule always, or has no form that keeps it.
_OPS_AGAINST = {
    "dot-scaled": ("dot_scaled",),
    "unguarded-access": ("exchange", "dereference", "atomic_load", "atomic_store"),
}


def _forbids(profile: Profile, rule: str) -> bool:
    return profile.rules.get(rule) == "P0"


def restricted(capabilities: Capabilities, profile: Profile | None) -> Capabilities:
    if not profile:
        return capabilities
    if unknown := [name for name in profile.without_ops if name not in OPS or OPS[name].is_essential]:
        raise InputError(f"the profile {profile.name} cannot leave out {unknown[0]!r}: it is unknown or essential")
    dots = capabilities.smallest_dot
    return replace(
        capabilities,
        smallest_dot={k: v for k, v in dots.items() if k in profile.dot_dtypes}
        if _forbids(profile, "dot-dtype")
        else dots,
        without_ops=(
            *profile.without_ops,
            *(op for rule, ops in _OPS_AGAINST.items() if _forbids(profile, rule) for op in ops),
        ),
        masks_everything=_forbids(profile, "unguarded-access"),
    )


def _broken_rules(spec: ProgramSpec) -> Iterator[str]:
    """Yields those that a review may miss, since it does not know every value's type."""
    types = spec.types
    for node in spec.main.walk():
        yield from (["permute-int64"] if node.op == "permute" and types[node.args[0]].dtype in ("i64", "u64") else [])
        yield from (
            ["atomic-add-result"] if node.op == "atomic_add" and bool(node.results) and spec.grid != (1, 1, 1) else []
        )


def keeps(spec: ProgramSpec, profile: Profile | None) -> bool:
    if not profile:
        return True
    operands = {spec.types[arg].dtype for node in spec.main.walk() if node.op == "dot" for arg in node.args[:2]}
    broken = [*_broken_rules(spec), *(["dot-dtype"] if not operands <= set(profile.dot_dtypes) else [])]
    return not any(_forbids(profile, rule) for rule in broken) and is_sound(kernel_source(spec), profile)


def first_within(profile: Profile | None, make: Callable[[int], ProgramSpec]) -> ProgramSpec:
    """`make` is told how often it has failed."""
    for attempt in range(_MOST_TRIES):
        if keeps(spec := make(attempt), profile):
            return spec
    raise InputError(f"no generated program keeps the P0 rules of the profile {profile and profile.name}")
