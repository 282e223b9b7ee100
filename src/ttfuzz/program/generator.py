"""Fresh programs that compile quickly."""

from collections.abc import Sequence

from ttfuzz.program.builder import build, thread_count
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.choices import Choices
from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import ProgramSpec, Region

MOST_NODES = 80
MOST_COST = 1200


def compile_cost(spec: ProgramSpec, capabilities: Capabilities) -> int:
    """Roughly how many instructions one thread's code has, which is what compile time follows."""
    threads, types = thread_count(spec.options, capabilities), spec.types

    def region_cost(region: Region) -> int:
        total = 0
        for node in region.body:
            sizes = [value.type.size for value in node.results] + [types[arg].size for arg in node.args]
            copies = node.attrs.get("loop_unroll_factor")
            total += OPS[node.op].cost * -(-max(sizes, default=1) // threads)
            total += sum(map(region_cost, node.regions)) * (copies + 1 if isinstance(copies, int) else 1)
        return total

    return region_cost(spec.main)


def is_affordable(spec: ProgramSpec, capabilities: Capabilities) -> bool:
    return sum(1 for _ in spec.main.walk()) <= MOST_NODES and compile_cost(spec, capabilities) <= MOST_COST


def generate(choices: Choices, targets: Sequence[Capabilities]) -> ProgramSpec:
    capabilities = choices.pick(targets)
    while True:  # ends for exhausted choices too: all zeros give a tiny program
        spec = build(choices, capabilities)
        if is_affordable(spec, capabilities):
            return spec
