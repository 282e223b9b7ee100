import re

import pytest

from tests.program.validity import assert_valid
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.program.drafting.idioms import IDIOMS
from ttfuzz.program.drafting.products import warp_specialised
from ttfuzz.program.generator import from_idiom, is_affordable
from ttfuzz.program.kernel_file import kernel_source

#: In each chain, every op computes from a result of the one before it. `for` stands for a value that a loop carries.
CHAINS = {
    "gemm": "for dot for",
    "persistent_gemm": "for dot for",
    "split_k": "dot atomic_add|descriptor_.*",
    "expert_gather": "descriptor_gather|load dot",
    "scaled_gemm": "dot_scaled add for",
    "attention": "dot reduce_max exp2 dot",
    "warp_specialised": "descriptor_load dot for",
    "softmax": "reduce_max subtract exp reduce_sum divide",
    "layer_norm": "reduce_sum subtract multiply reduce_sum rsqrt multiply",
    "accumulated_reduction": "load|.*_load reduce_.* for",
    "multiply_then_sum": "broadcast multiply reduce_sum",
    "restarted_accumulator": "dot where|if for",
    "select_beside_if": "compare_with where subtract",
    "indexed_copy": "index indexed_load",
    "combined_offsets": "index indexed_load",
    "masked_select": "indexed_load where",
    "strided_walk": "for indexed_load",
    "shared_addend": "load|constant dot",
    "gemm_with_statistics": "reduce_sum add for",
    "fold_of_a_view": "reshape histogram|arg...|.*_sum",
    "flattened_nest": "for add for",
    "counters": "for compare_with",
    "scatter_update": "index indexed_update",
}


def has_chain(spec, chain):
    """Follows the data from op to op, and on to something that the kernel writes."""
    nodes = list(spec.main.walk())

    def gives(node):
        return {value.id for value in (*node.results, *(each for region in node.regions for each in region.params))}

    def takes(node):
        return {*node.args, *(each for region in node.regions for each in region.yields)}

    def after(sources):
        reached, values = [], {each for node in sources for each in gives(node)}
        while found := [node for node in nodes if takes(node) & values and not any(node is each for each in reached)]:
            reached += found
            values |= {each for node in found for each in gives(node)}
        return reached

    first, *rest = chain.split()
    ends = [node for node in nodes if re.fullmatch(first, node.op)]
    for op in rest:
        ends = [node for node in after(ends) if re.fullmatch(op, node.op)]
    return any(getattr(each, "written", False) for node in (*ends, *after(ends)) for each in node.params.values())


@pytest.mark.triton
@pytest.mark.parametrize("idiom", IDIOMS, ids=lambda idiom: idiom.__name__)
def test_an_idiom_survives_the_builder_and_the_front_end(targets, executor, idiom):
    specs = [from_idiom(idiom, RandomChoices(seed), targets[2]) for seed in range(20)]
    specs = [spec for spec in specs if is_affordable(spec, targets[2])]
    for spec in specs[:4]:
        assert_valid(spec, targets)
    assert 2 * sum(has_chain(spec, CHAINS[idiom.__name__]) for spec in specs) > len(specs)  # others are near misses
    assert executor.run(Task(KernelFile(kernel_source(specs[0])), last_stage="ttir")).valid


def test_a_specialised_idiom_asks_for_it_on_a_loop_around_its_product(targets):
    hopper = next(each for each in targets if each.target == "cuda:90")
    for seed in range(20):
        main = from_idiom(warp_specialised, RandomChoices(seed), hopper).main
        loops = [node for node in main.walk() if node.attrs.get("warp_specialize")]
        assert any(inner.op.startswith("dot") for loop in loops for inner in loop.regions[0].walk())
