"""stage frontend: a value is wrong (Triton 3.9.0)

Run it with pytest. It fails while the bug exists. Each step has a process of its own, so that pytest
survives a crash. Without a GPU of a case's target, that case is compiled and its launch is skipped.
"""

import base64
import os
import subprocess
import sys
import zlib

import numpy as np
import pytest
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

BUG = 'stage frontend: a value is wrong'
TIMEOUT = 130


@triton.jit
def kernel(x_0):
    v0 = tl.full([], 1, tl.int32)
    v5, v6 = v0, v0
    for i1 in range(0, 10, 1):
        v4 = v5 + v6
        v5, v6 = v6, v4
    tl.store(x_0, v5)


def run(folder, *arguments, timeout):
    environment = {**os.environ, "TRITON_CACHE_DIR": str(folder)}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, timeout=timeout)
    errors = done.stderr.decode(errors="replace")
    if done.returncode == 77:
        pytest.skip(errors.strip().splitlines()[-1])
    # A fix may also be a clean refusal.
    if done.returncode and not (done.returncode == 1 and 'CompilationError' in errors):
        causes = [line[-300:] for line in errors.splitlines() if "Assertion" in line or "error" in line.lower()]
        pytest.fail("\n".join([BUG, f"exit status {done.returncode}", *causes[:5], errors[-1500:]]), pytrace=False)


def packed(text, dtype="u1"):
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype)


def drawn(seed, size, dtype, table=None):
    bits = np.random.PCG64(seed).random_raw(size)
    if table:
        return np.array(table, dtype)[bits % len(table)].view("u1")
    return (bits.view("i8") / 2.0**60 if dtype[0] == "f" else bits).astype(dtype).view("u1")


# A buffer's `data` is its bytes before the launch. Afterwards each `judged` element of an output must lie in
# [`low`, `high`], or be as it was if it is `kept`. Nothing else may have changed.
CASES = {
    "original": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': '*i32'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {
            'x_0': {'buffer': 'x_0'},
        },
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": np.array([95, 130, 194, 217], "u1"),
                "judged": np.array([True], "b1"),
                "low": np.array([89], "i4"),
            },
        },
    },
    "second_input": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': '*i32'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {
            'x_0': {'buffer': 'x_0'},
        },
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": np.array([255, 228, 34, 121], "u1"),
                "judged": np.array([True], "b1"),
                "low": np.array([89], "i4"),
            },
        },
    },
}
GUARD_BYTES, GUARD_FILL, LAUNCHES = 1024, 0xA5, 3
TORCH_TYPES = {'i32': 'int32'}


def compile_case(case):
    function = case["kernel"]
    names, constants = function.arg_names, case["constexprs"]
    constants = {p.name: p.default for p in function.params if p.is_constexpr and p.has_default} | constants
    signature = {name: "constexpr" if name in constants else case["signature"][name] for name in names}
    attrs = {(names.index(name),): list(hints.items()) for name, hints in case["attrs"].items()}
    source = triton.compiler.ASTSource(function, signature, constants, attrs)
    return triton.compile(source, target=case["target"], options=case["options"])


def upload(case):
    """Each buffer's bytes between guard zones, and the kernel's arguments."""
    import torch
    from triton.tools.tensor_descriptor import TensorDescriptor

    zones, tensors, arguments = {}, {}, []
    for name, buffer in case["buffers"].items():
        start = GUARD_BYTES + buffer["misalignment"]
        zones[name] = torch.from_numpy(np.pad(buffer["data"], (start, GUARD_BYTES), constant_values=GUARD_FILL)).cuda()
        tensors[name] = zones[name][start:-GUARD_BYTES].view(getattr(torch, TORCH_TYPES[buffer["dtype"]]))
    for argument in case["arguments"].values():
        if isinstance(argument, dict):
            tensor = tensors[argument["buffer"]][argument.get("offset", 0) :]
            argument = TensorDescriptor(tensor, *argument["descriptor"]) if "descriptor" in argument else tensor
        arguments.append(argument)
    return zones, tensors, arguments


def launch(case, compiled, arguments):
    if "kernel" in case:
        given = dict(zip(case["arguments"], arguments)) | case["constexprs"]
        arguments = [given.get(p.name, p.default) for p in case["kernel"].params]
    compiled[case["grid"]](*arguments)


def numbers(buffer, data):
    import torch

    tensor = torch.from_numpy(data.copy()).view(getattr(torch, TORCH_TYPES[buffer["dtype"]]))
    if tensor.is_floating_point():
        return tensor.double().numpy() * buffer.get("scale", 1)
    return data.view(buffer["low"].dtype)


def bounds(buffer):
    before, kept = numbers(buffer, buffer["data"]), buffer.get("kept", False)
    return np.where(kept, before, buffer["low"]), np.where(kept, before, buffer.get("high", buffer["low"]))


def results(name):
    """The outputs of several launches, as NumPy arrays. The guard zones are checked here."""
    import torch

    case = CASES[name]
    triton.set_allocator(lambda size, alignment, stream: torch.empty(size, dtype=torch.int8, device="cuda"))
    compiled = compile_case(case)
    for _ in range(LAUNCHES):
        (zones, _, arguments), outputs = upload(case), {}
        launch(case, compiled, arguments)
        torch.cuda.synchronize()
        for key, buffer in case["buffers"].items():
            after, start = zones[key].cpu().numpy(), GUARD_BYTES + buffer["misalignment"]
            assert (np.append(after[:start], after[-GUARD_BYTES:]) == GUARD_FILL).all(), f"a write strays from {key}"
            if "low" not in buffer:
                assert (after[start:-GUARD_BYTES] == buffer["data"]).all(), f"the input {key} has changed"
            else:
                outputs[key] = numbers(buffer, after[start:-GUARD_BYTES])
        yield outputs


def check(name):
    case, launches = CASES[name], list(results(name))
    for outputs in launches:
        for key, values in outputs.items():
            buffer = case["buffers"][key]
            low, high = bounds(buffer)
            allowed = ((low <= values) & (values <= high)) | ((low != low) & (values != values))
            for at in np.flatnonzero(buffer["judged"] & ~allowed)[:1]:
                count = f"{(buffer['judged'] & ~allowed).sum()} of {values.size} differ"
                raise AssertionError(f"{key}[{at}] is {values[at]}, not in [{low[at]}, {high[at]}]; {count}")


def why_not_launched(case):
    try:
        import torch
    except ImportError:
        return "PyTorch is not installed"
    if not torch.cuda.is_available():
        return "there is no GPU"
    found = triton.runtime.driver.active.get_current_target()
    return None if found.arch == case["target"].arch else f"it is for {case['target'].arch}, and this GPU is {found.arch}"


@pytest.mark.parametrize("name", CASES)
def test_compiles(name, tmp_path):
    run(tmp_path, __file__, "compile", name, timeout=TIMEOUT)


@pytest.mark.parametrize("name", CASES)
def test_launch(name, tmp_path):
    if reason := CASES[name].get("compile_only"):
        pytest.skip(reason)
    run(tmp_path, __file__, "launch", name, timeout=TIMEOUT + 120)


if __name__ == "__main__":
    step, name = sys.argv[1:]
    if step == "compile":
        compile_case(CASES[name])
    elif reason := why_not_launched(CASES[name]):
        print(reason, file=sys.stderr)
        sys.exit(77)
    else:
        try:
            check(name)
        except triton.OutOfResources as error:
            print(error, file=sys.stderr)
            sys.exit(77)
