from ttfuzz.choices import RandomChoices
from ttfuzz.program.builder import Builder, rebuild
from ttfuzz.program.drafting.palette import draw_palette, is_supported
from ttfuzz.program.generator import is_affordable
from ttfuzz.program.kernel_file import kernel_source
from ttfuzz.program.languages import ops_of
from ttfuzz.program.reference import evaluate
from ttfuzz.program.spec import Node, Region, Value


def assert_valid(spec, targets):
    """It obeys every type rule, is Python, and neither strays nor races."""
    capabilities = next(each for each in targets if each.target == spec.target)
    assert rebuild(spec, RandomChoices(0), capabilities) == spec
    assert is_affordable(spec, capabilities)
    compile(kernel_source(spec), "kernel.py", "exec")
    assert evaluate(spec)


def _is_too_few_to_cast(type):
    """Triton converts this type four elements at a time, and refuses a smaller tile."""
    return type.dtype == "fp8e4b15" and type.size < 4


def programs_with(name, targets, count):
    """Small programs that store the op's result, or use it as a statement."""
    op, choices = ops_of(targets[0].language)[name], RandomChoices(name)
    able = [each for each in targets if is_supported(op, each)]
    for _ in range(20_000 * bool(able)):
        capabilities = choices.pick(able)
        options = {option: values[0] for option, values in capabilities.options.items()}
        options["debug"] = name == "device_assert" or None
        builder = Builder(choices, capabilities, draw_palette(choices, capabilities), options, (2, 1, 1), fuel=0)
        type = builder.any_type()
        pointer = type.with_dtype(f"*{type.dtype}")
        if op.yields and op.yields(builder, type):
            builder.replay(Node(name, (Value(0, type),)))
        elif op.stands_alone and op.stands_alone(builder):
            builder.replay(Node(name))
        elif op.yields and builder.allows(pointer) and op.yields(builder, pointer):
            builder.replay(Node(name, (Value(1, pointer),)))
            builder.replay(Node("dereference", (Value(0, type),), (1,)))
        elif name == "unreached_assume":
            builder.replay(Node("if", attrs={"never": True, "has_else": False}, regions=(Region(body=(Node(name),)),)))
            builder.replay(Node("load", (Value(0, type),)))
        else:
            continue
        if builder.visible(0):
            builder.replay(Node("store", args=(0,)))
        spec = builder.finish(choices.below(1000))
        if any(_is_too_few_to_cast(value.type) for node in spec.main.walk() for value in node.results):
            continue
        if is_affordable(spec, capabilities) and any(node.op == name for node in spec.main.walk()):
            yield spec
            if (count := count - 1) == 0:
                return
