"""Writes random small PyTorch graphs as scripts, so that Inductor's kernels for them can be captured."""

from ttfuzz.choices import Choices

_SIZES = (1, 3, 8, 16, 17, 32, 48, 64, 100, 128, 256)
_DTYPES = ("float32", "float32", "float16", "bfloat16", "float64")
#: Each gives a tensor of floats with the shape of {a} and {b}. {d} is an axis.
_STEPS = (
    *("{a} + {b}", "{a} * {b}", "{a} - 2 * {b}", "torch.maximum({a}, {b})", "torch.where({a} > 0, {a}, {b})"),
    *("{a}.relu()", "{a}.sigmoid()", "{a}.tanh()", "{a}.clamp(-1, 1)", "({a}.abs() + 1).rsqrt()", "{a}.floor()"),
    *("F.gelu({a})", "F.silu({a})", "F.layer_norm({a}, {a}.shape[-1:])", "{a}.softmax({d})", "{a}.log_softmax({d})"),
    *("{a} - {b}.mean({d}, keepdim=True)", "{a} + {b}.sum({d}, keepdim=True)", "{a} * {b}.amax({d}, keepdim=True)"),
    *("{a} + {b}.argmax({d}, keepdim=True)", "{a} + ({b} > 0).any({d}, keepdim=True)", "{a} + {b}.sum()"),
    *("{a}.cumsum({d})", "{a}.cummax({d})[0]", "{a}.sort({d})[0]", "{a}.flip({d})", "{a}.roll(1, {d})"),
    *("{a}.to(torch.{t}).to({a}.dtype)", "({a} * 4).to(torch.int32).to({a}.dtype)", "{a}.tril()"),
    "{a}.transpose(0, -1).reshape({a}.shape)",
    "{a}.gather({d}, ({b} > 0).long() * ({a}.shape[{d}] - 1))",
    "torch.cat([{a}, {b}], {d}).narrow({d}, 1, {a}.shape[{d}])",
    "F.pad({a}, (1, 0))[..., :-1]",
)


def graph_script(choices: Choices) -> str:
    shape = [choices.pick(_SIZES[3:]), choices.pick(_SIZES)]
    shape = choices.shuffled([*shape, *[choices.pick(_SIZES[:4])] * choices.below(2)])
    names, lines = ["x", "y"], []
    for number in range(2 + choices.below(4)):
        fields = {"a": names[-1], "b": choices.pick(names), "d": choices.below(len(shape)), "t": choices.pick(_DTYPES)}
        lines.append(f"    v{number} = {choices.pick(_STEPS).format(**fields)}\n")
        names.append(f"v{number}")
    tensor = f'torch.randn({tuple(shape)}, device="cuda", dtype=torch.{choices.pick(_DTYPES)})'
    return (
        f"import torch\nimport torch.nn.functional as F\n\n\n"
        f"def graph(x, y):\n{''.join(lines)}    return {names[-1]}\n\n\n"
        f"x, y = ({tensor} for _ in range(2))\ntorch.compile(graph, dynamic={choices.percent(25)})(x, y)\n"
    )
