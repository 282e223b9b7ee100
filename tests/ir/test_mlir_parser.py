import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import COPY_KERNEL, in_child
from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, Observer, compile_kernel
from ttfuzz.ir import mlir, mlir_parser
from ttfuzz.ir.mlir import Block, Module, Operation, Value
from ttfuzz.ir.mlir_parser import IrSyntaxError

KERNEL = COPY_KERNEL.replace("*fp32", "*fp16") + (
    "    tile = x + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]\n"
    "    best = tl.full([64, 64], float('-inf'), tl.float32)\n"
    "    for i in range(tl.program_id(0)):\n"
    "        best = tl.dot(tl.load(tile + i * 4096), tl.load(tile), best) * 1e-40\n"
    "    if tl.program_id(1) > 0:\n"
    "        return\n"
    "    tl.store(x + tl.arange(0, 64), tl.max(best, 1))\n"
)
TYPES = st.sampled_from(["i32", "!tt.ptr<f16>", "tensor<4x8xf32, #ttg.slice<{dim = 0, parent = #b}>>", "(i1) -> i8"])
TEXTS = st.sampled_from([None, "dense<0xFF800000> : tensor<2xf32>", '"a \\" }, // b"', "[{a = 1}, {}]", "(i1) -> ()"])
ATTRIBUTES = st.dictionaries(st.sampled_from(["a", "tt.b", '"ttg.num-warps"']), TEXTS)


@st.composite
def operations(draw, visible=(), depth=0):
    operands = draw(st.lists(st.sampled_from(visible), max_size=3)) if visible else []
    results = [Value(type) for type in draw(st.lists(TYPES, max_size=3))]
    op = Operation("some.op", operands, results, draw(ATTRIBUTES), draw(ATTRIBUTES))
    for _ in range(draw(st.integers(0, 2 - depth))):
        op.regions.append(
            [Block([Value(type) for type in draw(st.lists(TYPES, max_size=2))]) for _ in range(draw(st.integers(0, 2)))]
        )
        for block in op.regions[-1]:
            for _ in range(draw(st.integers(0, 3))):
                in_scope = (*visible, *block.args, *(value for each in block.ops for value in each.results))
                block.ops.append(draw(operations(in_scope, depth + 1)))
            if block.ops:
                block.ops[-1].successors = op.regions[-1][1:]
    return op


@given(operations())
def test_any_tree_prints_and_parses_to_itself(root):
    text = mlir.print_module(Module(root))
    parsed = mlir_parser.parse_module(text)
    assert mlir.print_module(parsed) == text == mlir.print_module(Module(root.clone()))
    assert [(op.properties, op.attributes) for op in parsed.root.walk()] == [
        (op.properties, op.attributes) for op in root.walk()
    ]


@given(operations(), st.data())
def test_damaged_text_parses_or_is_refused(root, data):
    text = mlir.print_module(Module(root))
    at = data.draw(st.integers(0, len(text) - 2))
    damaged = text[:at] + data.draw(st.text('"(){}<>%^:,=\n x', max_size=2)) + text[at + 1 :]
    try:
        assert mlir_parser.parse_module(damaged).root.name
    except IrSyntaxError as error:
        assert "\n" not in str(error)


@pytest.mark.triton
@pytest.mark.parametrize("target", ["cuda:90", "cuda:100", "hip:gfx942"])
def test_every_stages_ir_round_trips_unchanged(target):
    texts = set()

    class Collector(Observer):
        def start_stage(self, stage, code):
            return stage not in ASSEMBLY_STAGES

        def start_pass(self, step, module):
            texts.add(generic_text(module))

    def changed_texts():
        compile_kernel(load_kernel(KERNEL, "kernel.py", target), Collector())
        context = context_for_any_target()

        def normal(text):
            return generic_text(parse_module(text, context))

        small = [text for text in texts if "llvm.func" not in text] + [
            min((t for t in texts if "llvm.func" in t), key=len)
        ]
        ours = [mlir.with_layout_aliases(mlir.print_module(mlir_parser.parse_module(text))) for text in small]
        assert len(small) > 10
        assert "0xFF800000" in ours[0] + ours[1] + ours[2]
        return [text for text, printed in zip(small, ours, strict=True) if normal(printed) != normal(text)]

    assert in_child(changed_texts) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"a.b"() ({' * 10_000, "regions nest more than"),
        ('"a.b"() {x = ' + "[" * 10_000, "nest more than"),
        (" " * (mlir_parser.MOST_BYTES + 1), "larger than the limit"),
        ('"a.b"(%0) : (i1) -> ()', "never defined"),
        ("\n\nmodule {}", "line 3: expected an operation in generic form"),
    ],
    ids=["regions", "brackets", "size", "undefined", "custom form"],
)
def test_refusals(text, cause):
    with pytest.raises(IrSyntaxError, match=cause):
        mlir_parser.parse_module(text)
