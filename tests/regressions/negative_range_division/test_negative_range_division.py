"""tritongpu-coalesce: a value is wrong, with floordiv_by index (Triton 3.9.0)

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

BUG = 'tritongpu-coalesce: a value is wrong, with floordiv_by index'
TIMEOUT = 490


@triton.jit
def kernel(x_0):
    index0 = tl.arange(0, 256) + -128
    v0 = index0
    v1 = v0 // 2
    tl.store(x_0 + tl.arange(0, 256), v1)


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
        "signature": {'x_0': '*i32'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0'}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNoBAAT/+1+Cwtkh19mCuOjNTh3wQhM7Ud4sThxApn+y7YBFmoL4v3/coe2/Vo9MNwBHsJC+q/D15mQfleeNedPPw6YnudgOf9sWLnmoBTgSlRTx1iZ7DKM6Z2jKXgGo6x4Cu+KOhjFm3kFlGpnDGvX+dT/FE84tcShhPsY587ylHtevaTm0ujsK4BUEM5Q7anHYGE4bYBgNR2xDswS4kqasEpwgBojRpTis7d4tQaPWMbhClCGBvJK6wupJA1SjupBDvALUtu+KbQy8LIxgT+6dZmDtA1EEH6zKbPxMFK7p16u4pNqSFqQr3K9KHuVsVZG0iL1axKu38ZG8FST/4HJP8hs7iJ8iQiHmFGHu5u4K8ePkKBzCFNZwDOyB8qKHhJOCj66Uw7RE6mgw52V5M+IcMnDWwQyxDgDyaA+AWUPTj5poVC4EHZq/1cJKUWge+JRr0n/xOk2/5BNVCShIrL3Rv2n6qewQKEUvg1ziIaUbZ/jX2BGr4yEL35xOhh4JdRUVQ9fO018YPlxgPlGEZEYCXjXPQmKJt8U6jjOsU1AWh+TpgMAjWZ2R+P5FKm2LVDeo9REVJtHFKLEXWnbQ5PfqLpiebYAbDWrtI4pqT039XRe7IjsmioIR5nH1lkS3CrB+Zlbpn0OccabtNOk5PgiQ35cuHCQ8nPHCf+nMRVuRqTUuk/c3cAkdIAS4SccETk7NX0PA281VoMPN6Z8PJRpkdExS03PiTuh9SJlT04Js1bV2fgyj8cADFfuBQTuEwJQGxcTO8ZXms9FhxKsKQrDf8Au25pdCvTPK+IUj3GdXBR0ltysamoIUHF7zPUIGgDCGZ5NR8yvvaKIdnRnJjLd1CRA2aGjZRwB68Otbbu0bbFAQONV9cz9XsUSlDgJ5BdT7vuaMgjJbe6M1EhYqusm2opr4/ZKdho+82rheEEomo0Wqtl5FPvoZRipC4oYETf+QenVE9kli3aC7wxf/qz8CkAy33Bp0nSsMqPIk0lGTLa6CX7TkO2rXkxqN6LXnFvG+llI7yOipecDxt3pOf31+hrJsLAkyD3ZyhDsni7xK1L2ji3GHOo8/9y2XasyBrKZcTOVhlDJhzKi51aPrOaxm4mt2axZWlaaA90IVjkYXulCE9huu6i8C7g2jjbW5DmJFIjh4UdwKu/o1eSg7tSKSmYDnkSKfvNzsBGvsRi7bA5iBXUch/Cz9NTy9M6zFK0P8yGk9Cp2QokIqqWdbuyi4HHaiRAbpo5K+eSHhr2VXkjlCA20O6RWYQ+tKJbye8lP0aVXJhenp84DnG3pB3t8PC/97wqXVPWDVhrajcHH3gcPy1Et8LBH/4etMD4z/VJ0VEPU5gu/sArJdPSZdaZ/9HQowXwGAzfYn", "u1"),
                "judged": packed("eNpjZBzZAACBgAEB", "b1"),
                "low": packed("eNpNw3NTHwAAANBsLXthtWzzq7e8pWXbtvHrn9dd7+71BQKBP/Y74KBDDjviqH/955jjTjjplP+ddsZZ55x3wUWXXHbFVddcd8NNt9x2x1333PfAQ4889sRTzzz3wkuvvPbGW++898FHn3z2xVfffPfDL0HfBBtiqGGGG2GkUUYbY6xxxptgokn+MNkUU00z3QwzzTLbHHPNM9+fFlhokcX+ssRSf1tmuRVWWmW1NdZaZ70NNtpksy222ma7HXbaZbc99voJ6836Uw==", "i4"),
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
        "arguments": {'x_0': {'buffer': 'x_0'}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNoBAAT/+//kInlmqFLBzRjsCNJvrNKpcs0/SHB43iRt7kXKOspBKvrRpGIC8xU1MpfdpJx/1kiZStEK1eJzRRm5Hy4M2h8Lghb6XbUgYlUlZOfs/ZOA8xYTBUWX4A92/Ix/TabvHQA1xb/eI5QXCqELS7lHyOwZ8tK5AlCUUi5ZzmvY/P9KRI+ybKEdonTW0ONcs4zVxcdiZG3VbfG346VB3wNyOl4hPAl1emcjxSoDADcn/e/NXyE6WFwF4pRAanasdvge+/J/2w085ImLswKrET42bsKAmZPfnuAmji25pVtkyL96WeFRODea6aqODQvXi7N/T44pD54uMmDrkGCW1lwZ3ECMw7tpHNKM/xEXVHjDYEqxm6402Nu/F/pVZBjlcBDOCrBxUljKhQPMOiBXk1yeEOTahF59MS37c+GJVvNeKeR2hrHCEh42okRedvKt3SVz46qjJd+guoNQRH6ZxcBb63Un10wlIWrVwSYwEAjCdoW+fDR4j8H3T4DrKXWi9QDsje4PHpzKVThdGgJwxKJTRQZy3jWBc1PMKCpoKOLRV/tQam6KFZJspERAdC/3gInh34TzDcKs0r4TwPGRJUtnok/a7tTlqH/S63XgKCxIlgTGavA0Ibc5lxF2CNZ6icF0ki9kZTjKfoN0r6ncsu/vW5I61BpI8NpkkkahdCW9uz0Lz1xaaI+tTS00t+a2DJs96xReTCPD9a3hIrRVKN//ULM/vXm2LANsV6oxCfvYvK9bqNOZj0/HuxbFWNaPJDmEQ0I1m+qomkdGShOB9X6r8uXFtkDLdqIg6YtlfhYATnh9ji3tumajHKMCMKPN5BYY+KQvxLLzqUnssmD28IuF8RdhKmSV7yvG+Rln5AKPQM7OaEXkmWJbn4ht1JokYdQ5sj9ihPbPVKUH+7jmqxP9adAuCbvdfbW/pMda9VcyB722XTxSBaCZTTE9IpGZwM16x039j4NL0oniuPxWt8PUtHVOisphz3v5yfbkWHAHZB5jQqrIO2Qr7TadQbo8wgbGt5sF6my4DhzzzttRZMtQ8iAyHtN1/Vfw+7wkL8vFGexf1OCeJJBWIySQapuvWDVWj8MSY0vdFkUvXsvIFlQyS0DqezRY2zM4ysgN5onuLPfj+fHlXIKhjonMmtcRF7nt1yZXZY5GBZPsA5eyWcVBHHaOO8+WA72FA2/JVc8UiJCrtRPZvDaGi7OAT3T/rqk3bqYn3gNgo+hy3pcTvp/ePqCvl5RURZm7/wx640Y+Esk3PQlbWO7ZnqYgQp1hcQol4Xqzfhkl7mqlLFlNJ26FW+pI9JkIg3cmqBJEmMPDo9ChuI58z/d5E4qmyUkQ15LRdB/dUQcTHry4ZRXRLBXtAUDUoQLC", "u1"),
                "judged": packed("eNpjZBzZAACBgAEB", "b1"),
                "low": packed("eNpNw3NTHwAAANBsLXthtWzzq7e8pWXbtvHrn9dd7+71BQKBP/Y74KBDDjviqH/955jjTjjplP+ddsZZ55x3wUWXXHbFVddcd8NNt9x2x1333PfAQ4889sRTzzz3wkuvvPbGW++898FHn3z2xVfffPfDL0HfBBtiqGGGG2GkUUYbY6xxxptgokn+MNkUU00z3QwzzTLbHHPNM9+fFlhokcX+ssRSf1tmuRVWWmW1NdZaZ70NNtpksy222ma7HXbaZbc99voJ6836Uw==", "i4"),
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
