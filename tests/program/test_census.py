"""Lists what the installed language offers and no program uses. Each gap needs its reason."""

import ast
import dataclasses
import inspect
from collections import defaultdict
from itertools import chain

import pytest
import triton
import triton.language as tl
from triton.language.extra import libdevice

from tests.program.validity import programs_with
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Target
from ttfuzz.program.generator import generate
from ttfuzz.program.kernel_file import emit_functions
from ttfuzz.program.ops import OPS

pytestmark = pytest.mark.triton

REASONS = {
    "it is generated as a method": "cast load_tensor_descriptor store_tensor_descriptor",
    "the front end calls it for any operator": "broadcast to_tensor",
    "it is written in Triton, and generated ops are made of it": (
        "bitonic_merge pair_uniform_to_normal philox philox_impl uint_to_uniform_float zeros"
    ),
    "it is written in Triton, of ops that are generated": "swizzle2d expect_zero",
    "it leaves nothing in the IR": "static_assert static_print",
    "it is a deprecated spelling of what is generated": "view dot.allow_tf32",
    "it is a prototype that takes one value": "dot_scaled.out_dtype",
    "it waits for another program instance, and programs do not communicate": "atomic_poll",
    "its time grows with an operand": "libdevice.jn libdevice.yn",
    "the back end derives it from the target": (
        "arch backend_name warp_size supported_fp8_dtypes deprecated_fp8_dot_operand_dtypes ptx_version "
        "default_dot_input_precision allowed_dot_input_precisions max_num_imprecise_acc_default"
    ),
    "it names a file, or passes text on to another tool": "extern_libs ir_override ptx_options llvm_fn_attrs",
    "it changes only the launch": "launch_cooperative_grid launch_pdl min_shared_mem",
}
#: A release has the name, and refuses or ignores every use of it.
REFUSED = {
    "3.6.0": "instrumentation_mode",
    "3.9.0": "make_block_ptr",
}
EXCUSED = set(" ".join([*REASONS.values(), REFUSED.get(triton.__version__, "")]).split())


FUNCTIONS = {name: getattr(getattr(tl, name), "fn", getattr(tl, name)) for name in tl.__all__}
PARAMETERS = {
    name: [each for each in inspect.signature(function).parameters if each[0] != "_"]
    for name, function in FUNCTIONS.items()
    if inspect.isfunction(function)
}


def calls(spec):
    """Yields each function of `tl` that it calls, and `function.argument` for each argument that it gives."""
    for node in ast.walk(ast.parse(emit_functions(spec))):
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func).removeprefix("tl.")) in PARAMETERS:
            yield name
            yield from (f"{name}.{each}" for each in PARAMETERS[name][: len(node.args)])
            yield from (f"{name}.{each.arg}" for each in node.keywords)


def test_every_function_and_argument_is_generated_or_has_a_reason(targets):
    wanted = {name: parameters for name, parameters in PARAMETERS.items() if name not in EXCUSED}
    gaps = {*wanted, *(f"{name}.{each}" for name in wanted for each in wanted[name])} - EXCUSED
    programs, seen = {op: programs_with(op, targets, 400) for op in OPS}, defaultdict(set)
    for turn in range(400):
        for op in OPS:  # later turns go only to ops that may still close a gap
            is_near = turn < 4 or OPS[op].spellings or seen[op] & {each.partition(".")[0] for each in gaps}
            if gaps and is_near and (spec := next(programs[op], None)):
                seen[op].update(calls(spec))
                gaps -= seen[op]
    whole_programs = (generate(RandomChoices(seed), targets) for seed in range(20_000))
    while gaps and (spec := next(whole_programs, None)):  # some calls need a loop around them
        gaps -= set(calls(spec))
    assert sorted(gaps) == []


def test_every_function_of_libdevice_is_offered(targets):
    offered = {each.function for target in targets for each in chain(*target.libdevice.values())}
    modules = [backend_for(Target.parse(each.target)).triton.get_module_map()[libdevice.__name__] for each in targets]
    names = {name for name, each in vars(libdevice).items() if inspect.isfunction(each)}
    assert not {name for name in names if any(hasattr(module, name) for module in modules)} - offered


def test_every_option_is_drawn_or_has_a_reason(targets):
    backends = [backend_for(Target.parse(each.target)) for each in targets]
    options = {field.name for each in backends for field in dataclasses.fields(each.parse_options({}))}
    assert not options - {name for each in targets for name in each.options} - EXCUSED
