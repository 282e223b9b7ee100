"""LLVM: a value is wrong, with atomic_cas for (Triton 3.9.0)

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

BUG = 'LLVM: a value is wrong, with atomic_cas for'
TIMEOUT = 490


@triton.jit
def kernel(stop_0, x_1):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v4 = v0
    for i1 in range(0, stop_0, 1):
        v3 = tl.atomic_cas(x_1 + tl.program_id(0) * 256 + tl.program_id(1) * 256 + tl.program_id(2) * 256 + i1 * 256 + tl.reshape(tl.arange(0, 256), [16, 16]), tl.full([16, 16], 1, v4.dtype), v4)
        v4 = v3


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


# A buffer's `data` is its bytes before the launch. Afterwards each `judged` element of an output must lie in
# [`low`, `high`], and nothing else may have changed.
CASES = {
    "original": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'stop_0': 'i32', 'x_1': '*fp32'},
        "constexprs": {},
        "attrs": {'x_1': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True},
        "grid": (1, 1, 1),
        "arguments": {'stop_0': 8, 'x_1': {'buffer': 'x_1'}},
        "buffers": {
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNqt2VFuwzAMA9DebFfb0Yd9DBgKW3xUWmDA2iSOLFEiJb9e31+v4+fv9/frv9//X5Prp7Xe/3+/V+5P7zvdf9rf9Jfef7LhZkta9+az9NtpvWRvev/NprSfkw03+xJWJLbio5NtgsNbDtzW0vyZrk94ul2bYid4n7A3PZtwPuWKxCXZPNWh5O9pnzefTT7QfQtGpK5p7dU8neyWujJhQz4p16T2NrnT4CPVeMHiVAMFIw0XaE5L3BOvTPyQ4idrbbSDPiO1fRNP5fltnZvyfLJt4k3Va5JLDedPGEm2i755goctV0/6IOnNFNu0RorXFjdJcyQObmxrsNnU0qThko80nqJJpI8S3tO+QLWZ6iqpl6JbBL+qedMam5yWGKc6LbhUXfWkrkoMVf9L7mv/u+1BpBdrOLXpD7RefVJvqPYTran7Uu5patRmZtL27FudJfpVtW/bp251XtM/Ku/ojE84dJOnqt0+0Ttu+VhyO9VH0Z9P9ViaMTZ9qs7pmpla25PKs63eaHNGNUGjYZRnG32gvU2DrQZDTW2ROd4Gz818TzW6+j3xs55/qB+a/ng7q2vmIHr+kvarMW+0sM7kGhy3M9dN39rMhlq/ytnYFp+iZdWfmzluq+0bnhEd28wfnpyZfWLe1PKvnhM2sy6dhSm3bPqs9kylPRdvZ2HKzdb7/AAQ8g1X", "u1"),
                "judged": packed("eNpjZBwFo2AUjIJRMApGwUgDAA3gCAE=", "b1"),
                "low": packed("eNrtm10OwjAMg3cz7n8bjsA70kSbfLYz0b6BRH82J3accl1nnHHGGWecccZ/jvfLM//dOqvr//p9dx56P6p1Vef7/p6ap4uDu325nmf1fCq8UvNS8eva7y4+qffbXSeVT6i8U42/NO+49rH6/HbX6f5u9f118UXjf1r+UvGY6vzTeJHmeRVuuzjd5T1VXnoKT6dw+tQ6rMrTKv2jrqNcuq6LeypvrPJyle+pc6lwWD1/CterPEDjMqXP3Puo8j9dZ6V1jipP7uooV/2t9mXU60yPw2m+STWPqupKyp/s5rt0fLn9aPW5VXq1+zld97h0YJWXVP6jOg9TOtKlh6fUaVVep3Wdy7ekce7yCVT5nz4H9fx2dfq095DWlWq+SOVzFQ7V9V2VZ6bWKar+Cd1/o/LjlLju8nSXv3f9uKovo76/pI7H6rzqeKJ0Lt3/6OJBXfdR/ty0enPaPmn96NKDqns90+4T0fljSh9/Or6m1heu+6+pOHXnU7dvmuo7pepISne6fC4qHtO6I32PTF33qv2UaX0BGlfq+5iqeoD6H0XqXlZ3v27fmPaLXLqN6m+48yTNw27/jeqH9Hn8A1+kJU8=", "f8"),
            },
        },
    },
    "second_input": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'stop_0': 'i32', 'x_1': '*fp32'},
        "constexprs": {},
        "attrs": {'x_1': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True},
        "grid": (1, 1, 1),
        "arguments": {'stop_0': 8, 'x_1': {'buffer': 'x_1'}},
        "buffers": {
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNqtmVFuwzAMQ3OzXm1HH/bTBUFEvqekwNCudWLLpihSOY6fz/F9/X1uf+dx5+vOr3Ttefz1++tvd/e+m3Oa/2490/rS2HTvtu60hymeaZ5pznY/cr5TLCSe6zqmeFtsDWMJj+na9H+bP2EtYTTdl+xNW0vCX8IFwdUUZ8r1J+OnWA1eJhxO6yJ5McVjeYtipJ3PE94gOUyxtD0/w3+EyynXWO4l16f8THtoY2g5SuJueZrO3qyvxU33O+HA6BGLQVpDTN0wdZbqipQLG43U9rvlQ+NZyutUQ5A6TvO8cZzRhESbNE4250c5bauvrBak/JFwQnUawYfRIU0zkDMxNZ56LJNbZk9pPSd6g+xFqnmEC6lOoLrFah/CYRsfZv0C0QPGm1EtSrwL9UHGx9K6TO5D4yWfjR61nov4C8LTLdetBrLa8Wm+mv0gXNHmpX0Ow+sEq5u8ontCPBnxLw0fpjZtvIbVWrTWmzyiWKL5sOGtpucIbt/CA+HgFifRRE/rFe2d0X7WZizletMbovPT/mKrNUY3Uc9BOdX4CNOrJb2sTU02Opd6RqLxaJ+J9jyNjzS6jfQ+SA+WcpPBoM1zW4s3/prUDdIv2uQ4yWujmawuoprMvJvezBvenebj0zqw9apUoxg+NX6p6RnybJl4jc2zRaM36POZt3s0lGv+f/sFQcn+XA==", "u1"),
                "judged": packed("eNpjZBwFo2AUjIJRMApGwUgDAA3gCAE=", "b1"),
                "low": packed("eNrtmksOAjEMQ7kZ978NR2ANEtAmfnYGNRskRGdKnMT53W5Hjhw5cuTIkSPf5HF//Vz9/e7zp9xn9Vz1ubT+f51/f86n5/46R9vB6j1pPFw4U/f9hOMqrrv2QseFVTvetR86TlX9bFWvVVyq+k/ptav/rj6vwsfq++/y7TT+VOm56qcqf6vi0Y0nNK5dfU7z166eKP+l4zWdH6jyGCoPScdh1ft2+V+dv7jrgW6946rj1Pyg5g3Kjqm8bZfnuu9R61XdD6H6JVP4V523qfsxtJ5d+Fb5w8WP6X5Syl/UfVPKnml8UvVxKq+j+8hXiwPde1B4VPnJrbdpvErHZTXeXX9y28X0+FvFkcI77S+uviFdL1P1MF0nUnZR/d/q/kNqLnWVOFbtI3T5P70noPZHeq6bsssUzqq8cvp8VPW9K89K9+9249K0/Pzf7JjKy1x5TCqPdvspPSeYpr9peLn2nuh+yap/UnOuVF/BtVekvm86XrrrbnpuQMeBqXE0rdcp9cCUuayKn68y53XxcbWep/vjVJxQzXG6fZk0b085PyVfce8NT93bcM3Lu/vbdH3h3wd8AsMZ7/0=", "f8"),
            },
        },
    },
}
GUARD_BYTES, GUARD_FILL, LAUNCHES = 1024, 0xA5, 3
TORCH_TYPES = {'fp32': 'float32'}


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


def results(name):
    """The outputs of several launches, as NumPy arrays. The guard zones are checked here."""
    import torch

    case = CASES[name]
    triton.set_allocator(lambda size, alignment, stream: torch.empty(size, dtype=torch.int8, device="cuda"))
    compiled = compile_case(case)
    for _ in range(LAUNCHES):
        (zones, tensors, arguments), outputs = upload(case), {}
        launch(case, compiled, arguments)
        torch.cuda.synchronize()
        for key, buffer in case["buffers"].items():
            after, start = zones[key].cpu().numpy(), GUARD_BYTES + buffer["misalignment"]
            assert (np.append(after[:start], after[-GUARD_BYTES:]) == GUARD_FILL).all(), f"a write strays from {key}"
            if "low" not in buffer:
                assert (after[start:-GUARD_BYTES] == buffer["data"]).all(), f"the input {key} has changed"
            elif tensors[key].is_floating_point():
                outputs[key] = tensors[key].cpu().double().numpy() * buffer.get("scale", 1)
            else:
                outputs[key] = after[start:-GUARD_BYTES].view(buffer["low"].dtype)
        yield outputs


def check(name):
    case, launches = CASES[name], list(results(name))
    for outputs in launches:
        for key, values in outputs.items():
            buffer = case["buffers"][key]
            low, high = buffer["low"], buffer.get("high", buffer["low"])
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
