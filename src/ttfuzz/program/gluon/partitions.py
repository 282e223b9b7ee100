"""Warp specialisation: other warps compute a value, and hand it over through shared memory."""

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.gluon import hardware
from ttfuzz.program.gluon.mbarriers import new_barrier
from ttfuzz.program.gluon.placing import allocate, build_layout, build_shared, fits_shared, loaded
from ttfuzz.program.op import Context, FeatureTest, Line, Nesting, Op, Site, Step
from ttfuzz.program.spec import Region, Type

_DECORATOR = "@triton.jit"
_MOST_PER_THREAD = 64  # elements, since a worker has few registers


def _worker_warps(builder: Context, type: Type) -> list[int]:
    return [each for each in (4, 4, 1, 2, 8) if type.size <= _MOST_PER_THREAD * each * builder.capabilities.warp_size]


def _yields(builder: Context, type: Type) -> bool:
    is_free = builder.can_nest and not builder.in_function and builder.warps in (4, 8)
    return is_free and fits_shared(type) and bool(_worker_warps(builder, type))


def _build(site: Site) -> None:
    """The first region is the worker's. The second is for the kernel's own warps, and a third for one more worker."""

    def worker(key: str, yields: list[Type]) -> None:
        warps = site.pick(key, _worker_warps(site.builder, site.type))
        site.region([], yields, Nesting(is_function=True, sees_only_scalars=True, warps=warps))

    worker("warps0", [site.type])
    site.more_results(site.pick("carried", (0, 1)))
    if site.flag("is_busy", 60) or site.result_types[1:]:
        site.attrs["is_busy"] = True
        site.region([], site.result_types[1:], Nesting(is_function=True))
        if site.flag("has_third", 25):
            worker("warps1", [])
    site.pick("registers", (128, 96, 80))
    site.flag("by_barrier", 70 * hardware.has_tma(site.capabilities.target))
    build_shared(site, site.type)
    build_layout(site, site.type.shape)


def _text(line: Line) -> None:
    attrs, regions = line.attrs, line.node.regions
    buffer = allocate(line, line.type)
    barrier = new_barrier(line, "hopper") if attrs["by_barrier"] else None
    shared, early = [buffer, *filter(None, [barrier])], line.results[:1] if barrier else []

    def hand_over(values: list[str]) -> list[str]:
        return [f"{buffer}.store({values[0]})", *([f"hopper.mbarrier.arrive({barrier})"] if barrier else [])]

    def take_over(values: list[str]) -> list[str]:
        returned = [*([loaded(line, buffer)] if barrier else []), *values]
        return [*([f"hopper.mbarrier.wait({barrier}, 0)"] if barrier else []), f"return {', '.join(returned)}".strip()]

    functions = [
        line.function(regions[1] if regions[1:] else Region(), _DECORATOR, take_over, shared),
        line.function(regions[0], _DECORATOR, hand_over, shared),
        *(line.function(region, _DECORATOR, lambda values: []) for region in regions[2:]),
    ]
    partitions = ", ".join(
        f"({name}, ({''.join(f'{each}, ' for each in arguments).rstrip()}))" for name, arguments in functions
    )
    warps = [attrs[f"warps{at}"] for at in range(len(functions) - 1)]
    call = f"gl.warp_specialize([{partitions}], {warps}, {[attrs['registers']] * len(warps)})"
    results = [*early, *line.results[1:]]
    line.write(f"{', '.join(results)} = {call}" if results else call)
    line.write(f"hopper.mbarrier.invalidate({barrier})" if barrier else f"{line.results[0]} = {loaded(line, buffer)}")


def _meaning(step: Step) -> tuple[Allowed, ...]:
    return tuple(value for region in step.node.regions for value in step.run(region))


OPS = [
    Op(
        name="warp_specialize",
        weight=14,
        yields=_yields,
        build=_build,
        text=_text,
        meaning=_meaning,
        trials={
            "warp_specialize": FeatureTest("gl.warp_specialize", on=hardware.has_tma),
            "amd_warp_specialize": FeatureTest("gl.amd.cdna5", on=hardware.has_tdm),
        },
        cost=20,
    )
]
