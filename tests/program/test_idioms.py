import pytest

from tests.program.validity import assert_valid
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.program.choices import RandomChoices
from ttfuzz.program.drafting.idioms import IDIOMS
from ttfuzz.program.drafting.products import warp_specialised
from ttfuzz.program.generator import from_idiom, is_affordable
from ttfuzz.program.kernel_file import kernel_source

KEY_OPS = {
    "gemm": {"for", "dot"},
    "persistent_gemm": {"for", "dot"},
    "split_k": {"dot", "atomic_add"},
    "expert_gather": {"dot", "descriptor_gather"},
    "scaled_gemm": {"for", "dot_scaled"},
    "attention": {"dot", "exp2", "reduce_max"},
    "warp_specialised": {"for", "dot", "descriptor_load"},
    "softmax": {"exp", "reduce_max", "reduce_sum", "divide"},
    "layer_norm": {"rsqrt", "reduce_sum"},
    "accumulated_reduction": {"for", "reduce_sum"},
    "multiply_then_sum": {"broadcast", "multiply", "reduce_sum"},
    "restarted_accumulator": {"for", "dot", "where"},
    "select_beside_if": {"where", "if"},
    "indexed_copy": {"indexed_load"},
    "combined_offsets": {"indexed_load", "index"},
    "masked_select": {"indexed_load", "where"},
    "strided_walk": {"for", "indexed_load", "add_literal"},
    "shared_addend": {"for", "dot"},
    "gemm_with_statistics": {"for", "dot", "reduce_sum"},
    "fold_of_a_view": {"reshape", "histogram"},
    "flattened_nest": {"for", "add"},
    "counters": {"for", "compare_with", "unreached_assume"},
    "scatter_update": {"indexed_update"},
}


@pytest.mark.triton
@pytest.mark.parametrize("idiom", IDIOMS, ids=lambda idiom: idiom.__name__)
def test_an_idiom_survives_the_builder_and_the_front_end(targets, executor, idiom):
    specs = [from_idiom(idiom, RandomChoices(seed), targets[2]) for seed in range(20)]
    specs = [spec for spec in specs if is_affordable(spec, targets[2])]
    for spec in specs[:4]:
        assert_valid(spec, targets)
    assert any(KEY_OPS[idiom.__name__] <= {node.op for node in spec.main.walk()} for spec in specs)
    assert executor.run(Task(KernelFile(kernel_source(specs[0])), last_stage="ttir")).valid


def test_a_specialised_idiom_asks_for_it_on_a_loop_around_its_product(targets):
    hopper = next(each for each in targets if each.target == "cuda:90")
    for seed in range(20):
        main = from_idiom(warp_specialised, RandomChoices(seed), hopper).main
        loops = [node for node in main.walk() if node.attrs.get("warp_specialize")]
        assert any(inner.op.startswith("dot") for loop in loops for inner in loop.regions[0].walk())
