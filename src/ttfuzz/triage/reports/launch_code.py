"""The lines of a script that make a kernel's inputs, launch it and compare its outputs."""

import math
import re
import zlib
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from ttfuzz.inputs import scripts
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer
from ttfuzz.numerics.allowed import Allowed, Array
from ttfuzz.store.packing import pack
from ttfuzz.store.records import Failure, Verdict
from ttfuzz.triage.lifting.arrays import Drawn, as_drawn, in_numpys_types, seeds_of, torch_type

DATA_FILE = "data.npz"
MOST_IN_A_LINE = 2000  # characters of packed data
_SHOWN, _SAMPLED = 4, 24  # elements of an output, if a checksum stands for the others and if none can
_MOST_SPELLED_OUT = 32  # elements of an input, or of an output that is compared whole
_IN_NUMPY_TOO = ("fp16", "fp32", "fp64", "i8", "i16", "i32", "i64", "u8")
_LAUNCHES_OF_A_RACE = 200
_TAKEN = (
    *("kernel", "compiled", "source", "target", "drawn", "on_gpu", "observed", "some", "given", "low", "high", "_"),
    *("torch", "triton", "tl", "gl", "np", "zlib", "base64", "Path", "dict", "float", "int", "map", "range"),
)


def _drawn(drawn: Drawn) -> str:
    bits = f"drawn({drawn.seed}, {drawn.size})"
    if not drawn.table:
        values = f'({bits}.view("i8") / 2.0**60)' if drawn.code[0] == "f" else bits
        return f'{values}.astype("{drawn.code}")'
    table = np.array(drawn.table)
    steps = np.diff(table.astype(float))
    if (steps == steps[0]).all() and steps[0] > 0 and np.abs(table).max() < 2**24:
        if steps[0] == 1 and table[0] >= 0 and table[0] == int(table[0]):
            return f'({bits} % {len(table)} + {int(table[0])}).astype("{drawn.code}")'
        scaled = f"({bits} % {len(table)}).astype(int)" + (f" * {steps[0]}" if steps[0] != 1 else "")
        return f'({scaled} + {drawn.table[0] + 0}).astype("{drawn.code}")'.replace("+ -", "- ")
    return f'np.array({drawn.table}, "{drawn.code}")[{bits} % {len(table)}]'


def _period(values: Array) -> Array:
    """Gives the shortest start, of a power of two in length, that the rest repeats."""
    starts = (values[: 2**power] for power in range(values.size.bit_length()))
    return next((each for each in starts if np.resize(each, values.size).tobytes() == values.tobytes()), values)


def _array(name: str, memory: Memory, seeds: list[list[int]], large: dict[str, Array]) -> str:
    if memory.array.size <= _MOST_SPELLED_OUT:
        values = in_numpys_types(memory.array)
        return f'np.array([{", ".join(map(_number, values.tolist()))}], "{values.dtype.str[1:]}")'
    if drawn := as_drawn(memory.array, seeds):
        return _drawn(drawn)
    values = in_numpys_types(memory.array)
    code, start = values.dtype.str[1:], _period(values)
    if len(packed := pack(start.tobytes(), level=9)) > MOST_IN_A_LINE:
        large[name] = values
        return f'np.load(Path(__file__).with_name("{DATA_FILE}"))["{name}"]'
    return f'np.resize(np.frombuffer(zlib.decompress(base64.urlsafe_b64decode("{packed}")), "{code}"), {values.size})'


def _argument(argument: Pointer | Number, variables: dict[str, str]) -> str:
    if isinstance(argument, Number):
        return _number(argument.value)
    tensor = variables[argument.memory] + (f"[{argument.offset}:]" if argument.offset else "")
    if not (view := argument.view):
        return tensor
    padding = ', "nan"' if argument.pads_with_nan else ""
    return f"TensorDescriptor({tensor}, {list(view.shape)}, {list(view.strides)}, {list(view.block)}{padding})"


def _number(value: float) -> str:
    return repr(value) if math.isfinite(value) else f'float("{value}")'


def _check(variable: str, name: str, allowed: Allowed, changed: Array, wrong: int | None) -> Iterator[str]:
    """Spells out some elements, among them the one that is known to be wrong. A checksum covers an exact output."""
    is_exact = bool(allowed.exact.all())
    places = np.flatnonzero(changed & allowed.known)
    count = len(places) if len(places) <= _MOST_SPELLED_OUT else _SHOWN if is_exact else _SAMPLED
    sample = places[np.linspace(0, len(places) - 1, count).astype(int)]
    at = sorted({*map(int, sample), *([wrong] if wrong is not None else [])})
    dtype = allowed.dtype
    scaled = f" * {dtype.scale}" if dtype.scale != 1 else ""
    yield f"observed = {variable}.cpu(){'.double()' if dtype.is_float else ''}.numpy(){scaled}"
    low, high = (f"[{', '.join(_number(each) for each in part[at].tolist())}]" for part in (allowed.low, allowed.high))
    is_whole = len(at) == len(changed)
    if at and low == high:
        yield f'np.testing.assert_array_equal(observed{"" if is_whole else f"[{at}]"}, {low}, "{name}")'
    elif at:
        yield f"low, high = np.array({low}), np.array({high})"
        yield f"some = observed[{at}]"
        allows_nan = " | (np.isnan(low) & np.isnan(some))" if "nan" in low else ""
        yield f'assert (((low <= some) & (some <= high)){allows_nan}).all(), ("{name}", some, low, high)'
    if wrong is not None and allowed.signed_zeros[wrong]:
        is_negative = bool(np.signbit(allowed.low[wrong]))
        yield f'assert np.signbit(observed[{wrong}]) == {is_negative}, "a zero of {name} has the wrong sign"'
    if is_exact and not is_whole:
        checksum = zlib.crc32((np.nan_to_num(allowed.low) + 0.0 if dtype.is_float else allowed.low).tobytes())
        values = "np.nan_to_num(observed) + 0.0" if dtype.is_float else "observed"
        yield f'assert zlib.crc32({values}) == {checksum}, "another element of {name} is wrong"'


def _checks(expected: Expectation, failure: Failure, variables: dict[str, str]) -> Iterator[str]:
    found = re.search(r"(\w+)\[(\d+)\] is ", failure.detail)
    for name, allowed in expected.contents.items():
        before = allowed.dtype.decode(expected.launch.memories[name].array)
        changed = (allowed.low != before) & ((before == before) | (allowed.low == allowed.low))
        wrong = int(found[2]) if found and found[1] == name and int(found[2]) < changed.size else None
        if wrong is not None or (changed & allowed.known).any():
            yield from _check(variables[name], name, allowed, changed, wrong)
    if copies := re.search(r"(\w+)\[(\d+)\] is \S+ and \1\[(\d+)\] is ", failure.detail):
        name, first, second = copies.groups()
        yield f"observed = {variables[name]}.cpu().double().numpy()"
        yield f'np.testing.assert_equal(observed[{first}], observed[{second}], "copies in {name} differ")'


def _launch(subject: KernelInput, launch: Launch, variables: dict[str, str], *, uses_jit: bool) -> Iterator[str]:
    """A compiled kernel takes a value for each constexpr too, and ignores it."""
    given = {name: _argument(each, variables) for name, each in launch.args.items()}
    parameters = subject.text.partition("def kernel(")[2].partition("):")[0]
    has_constants = scripts.defines(subject.text, "CONSTEXPRS") or "constexpr" in parameters
    arguments = [f"{name}={each}" for name, each in given.items()] if has_constants else list(given.values())
    if uses_jit:
        tables = (f"**{name}" for name in ("CONSTEXPRS", "OPTIONS") if scripts.defines(subject.text, name))
        grid = launch.grid[:1] if launch.grid[1:] == (1, 1) else launch.grid
        yield f"kernel[{grid}]({', '.join([*arguments, *tables])})"
    elif has_constants:
        yield f"given = dict({', '.join(arguments)})"
        yield f"compiled[{launch.grid}](*map(given.get, kernel.arg_names))"
    else:
        yield f"compiled[{launch.grid}]({', '.join(arguments)})"
    yield "torch.cuda.synchronize()"


def _trimmed(expected: Expectation) -> Expectation:
    """Cuts each buffer off after the last element that the kernel uses, unless an argument names a later one."""
    pointers = [each for each in expected.launch.args.values() if isinstance(each, Pointer)]
    whole = {each.memory for each in pointers if each.view or each.offset}
    memories, contents = dict(expected.launch.memories), dict(expected.contents)
    for name in expected.extents.keys() & memories.keys() - whole:
        size = max(expected.extents[name], 1)
        memories[name] = replace(memories[name], data=memories[name].array[:size].tobytes())
        contents[name] = contents[name].rearrange(lambda part, size=size: part[:size])  # type: ignore[misc]
    return expected._replace(launch=replace(expected.launch, memories=memories), contents=contents)


def _tensor(array: str, memory: Memory) -> str:
    if memory.aligned and memory.dtype in _IN_NUMPY_TOO:
        return f"torch.from_numpy({array}).cuda()"
    return f"on_gpu({array}, torch.{torch_type(memory.dtype)}{'' if memory.aligned else ', skipped=1'})"


def launch_code(
    subject: KernelInput, expected: Expectation, failure: Failure, large: dict[str, Array], *, uses_jit: bool
) -> str:
    """Data that is too long for a line goes into `large`. A stray access needs its buffer's own end."""
    expected = expected if failure.is_a_stray else _trimmed(expected)
    launch, lines = expected.launch, list[str]()
    variables = {
        name: name if name.isidentifier() and name not in _TAKEN else f"buffer_{at}"
        for at, name in enumerate(launch.memories)
    }
    for name, memory in launch.memories.items():
        array = _array(variables[name], memory, seeds_of(name, subject.program()), large)
        lines.append(f"{variables[name]} = {_tensor(array, memory)}")
    lines += [*_launch(subject, launch, variables, uses_jit=uses_jit), *_checks(expected, failure, variables)]
    if failure.verdict == Verdict.SANITIZER_FAILURE:
        lines = [f"for _ in range({_LAUNCHES_OF_A_RACE}):", *(f"    {line}" for line in lines)]
    return "\n".join(lines)
