"""Fresh programs that compile quickly."""

from collections.abc import Callable, Sequence

from ttfuzz.choices import Choices
from ttfuzz.program.builder import build, draw_grid, rebuild
from ttfuzz.program.capabilities import Capabilities, draw_target
from ttfuzz.program.context import thread_count
from ttfuzz.program.drafting.idioms import IDIOMS
from ttfuzz.program.drafting.sketch import Sketch
from ttfuzz.program.languages import ops_of
from ttfuzz.program.site import MOST_NODES
from ttfuzz.program.spec import ProgramSpec, Region

MOST_COST = 1600
#: Most programs get less, since a larger tile costs more time and seldom reaches more.
_BUDGETS = (MOST_COST, 150, 150, 150, 300, 300, 300, 600)
_IDIOMS = {idiom.__name__: idiom for idiom in IDIOMS}
_ORIGINS = {"free": 2 * sum(IDIOMS.values()), **{idiom.__name__: weight for idiom, weight in IDIOMS.items()}}


def compile_cost(spec: ProgramSpec, capabilities: Capabilities) -> int:
    """Estimates how many instructions one thread's code has, which is what compile time follows."""
    threads, types, ops = thread_count(spec.options, capabilities), spec.types, ops_of(spec.language)

    def region_cost(region: Region) -> int:
        total = 0
        for node in region.body:
            sizes = [value.type.size for value in node.results] + [types[arg].size for arg in node.args]
            copies = 2 if node.attrs.get("static") else node.attrs.get("loop_unroll_factor")
            total += ops[node.op].cost * -(-max(sizes, default=1) // threads)
            total += sum(map(region_cost, node.regions)) * (copies + 1 if isinstance(copies, int) else 1)
        return total

    return region_cost(spec.main)


def is_affordable(spec: ProgramSpec, capabilities: Capabilities, budget: int = MOST_COST) -> bool:
    return sum(1 for _ in spec.main.walk()) <= MOST_NODES and compile_cost(spec, capabilities) <= min(budget, MOST_COST)


def draw_budget(choices: Choices) -> int:
    return choices.pick(_BUDGETS)


def from_idiom(idiom: Callable[[Sketch], None], choices: Choices, capabilities: Capabilities) -> ProgramSpec:
    idiom(sketch := Sketch(choices, capabilities))
    main = Region(body=tuple(sketch.nodes))
    draft = ProgramSpec(capabilities.target, sketch.options, draw_grid(choices), choices.below(2**16), main)
    return rebuild(draft, choices, capabilities, fuel=choices.pick((0, 0, 2)))


def generate(choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    capabilities, idiom = draw_target(choices, targets), _IDIOMS.get(choices.favoured(_ORIGINS))
    while True:  # ends for exhausted choices too: all zeros give a small program
        spec = from_idiom(idiom, choices, capabilities) if idiom else build(choices, capabilities)
        if is_affordable(spec, capabilities, draw_budget(choices) * (4 if idiom else 1)):
            return spec
