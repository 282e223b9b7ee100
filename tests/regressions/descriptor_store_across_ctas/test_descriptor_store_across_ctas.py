"""stage launch: launches differ, with call descriptor_store num_ctas (Triton 3.9.0)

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

BUG = 'stage launch: launches differ, with call descriptor_store num_ctas'
TIMEOUT = 490


@triton.jit(noinline=True)
def function0(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
    x_1.store([0, 0], v0)
    return


@triton.jit
def kernel(x_0, x_1):
    function0(x_0, x_1)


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
        "signature": {'x_0': '*i32', 'x_1': 'tensordesc<i32[16, 16]>'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'num_ctas': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0'}, 'x_1': {'buffer': 'x_1', 'descriptor': [[16, 16], [16, 1], [16, 16]]}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNpdkwEOQyEIQ0W8/4lV9s36koYlRKellsK/VXW+iDHG+uLbVn7r1jrH//fuU/HwpZy3PuzU+dF+iSOUC3eIbytvKQ/s219xbO37XemeOOJB89KbrpP7oRyvbQsH/xGO98Ownf+dXcstaUH3MI+8tqlzcuEEd8ybEB++omHZee+Ta8xWO5rTPCUHvUP/p7DMRY8rnWWe0U/u0nrFPEybAcdRT5gW9ynbvIDDJ/f8thk+Njv00nsf1kv0rqbXvXAN9It36O+0GsJmNO1bQ2fZvIF3jdu8QNuxep3P+wYmzXN0/wCcDN6M", "u1"),
            },
            'x_1': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNoBAAT/+yUWrIXM2zH+vumNTYaZizpS6yrk0m44EF1GNkAshdZA/Z/rCcKAA/UOkMR+7P3y9ZMsbg3Z6rw5qMakAntwwBO925Z2Bm5RtXLzP2HGwbei88ikv9NMAzrGppV5sSlx3vkHbj25u1actJVOpItbVWRQvuGX/iyRyt847+Bulf9YBFu4aX3mQ8/NCZdovxsOeWvoRHzQplGXFOsS6w+9HvAev+5ORFTmTuEScNo8fvvl2HwzwGlUqZZXuFusemxMsi3apAAFBNi45nFnZhUIUzJ9OgK0b7uDUSSN0gqkNtbumgpAwFkbfh0DvyH5jMEajVo8rvN+IbMte1ca6Sp7C2Unidwmp2dEj82GRNf9JScYVWZa+CtRVjxfuKCdHY93rmz8twAIL30cy95bo5KrLl7qJqprOU+4EnXt9J9gVuZ58nS0sVv4ScmDgB7yzD8id1cqXULQGNz1hzNvy/mjInW7SBvkSlGDIagIZBGh3pfDSyWQAWkfHNqKEN7I0j/aoQ3g13v6P56bvrUeGkAIc5JFXX/qSbmxlU2Gt2tYpVmx34Lxu6lPL7K7vhCTNYlaTPpZED2lCtHLI/azSp8i0J+b9LraRejVeNTNFPZSO+54odT6HeA4eJiJE+w9ONvrfc7lioNZF+iiO0gLvXTDnbiAQGDq9fuDl6TtskuUN8t9A9YyyU6VYC7IVVfVTMMRkkej9PtBvhn/lCNEDbj4kVnIrYcdf+ejm/V4zItni8oFz0rUdCz91yli9Eqv0TQHdz82gnzjeTuyJIObxc74haAY5VQrYZ74URrbgQTjrIzkSjxy3cPqnxMGgdVwaCu9awPPpNG0nV6KkXtvlqHCx4xrzKINJko54w1LsVt3IWHRzUBJB8QBWMAFc82Jt2cBD1OSxr32Oz5aq0QK223KFzWlrQNMLBX4JW7JyB1EvehSLvvFYr8JlIjFV7RIYRN7fuGddX+o4pxLMY6MxInBIFjtHtWULMq20fgFuvgktR4+L4rGj3LE9rXiKp1ToDtNJdmZqXOYMZTAcm4/djUQDptJxJAOnwMBj+0oZwpnEeDZ4gU9T6uzrXLI/+l5cpyico5wmfTo8kHftMAzHwGfVYYei9anvLLB8NS2S9au4OUg5iyjd0TcaTW5MQwlHsvGR+9H3o1gb5slvIgWrgqCOrpLj+weqpN31yGrVBYon9ycB4vh4nZjwUzaZHS3Yt30rioFgiJTFs1Vt5j8Sh7B6LVngupGPkf4aon31C8Uiqfd8ejb80mXcDE+vfTlq6+dA7pA+KNIMPieIHn4rG8muDSxvkCa6Fa1kiQadNesnCB3cClCCmB33BAlY+b8eoI9VUcsLJk9LFz0hzDKNS0ff7w1/geO", "u1"),
                "judged": packed("eNpjZBzZAACBgAEB", "b1"),
                "low": packed("eNpdkwEOQyEIQ0W8/4lV9s36koYlRKellsK/VXW+iDHG+uLbVn7r1jrH//fuU/HwpZy3PuzU+dF+iSOUC3eIbytvKQ/s219xbO37XemeOOJB89KbrpP7oRyvbQsH/xGO98Ownf+dXcstaUH3MI+8tqlzcuEEd8ybEB++omHZee+Ta8xWO5rTPCUHvUP/p7DMRY8rnWWe0U/u0nrFPEybAcdRT5gW9ynbvIDDJ/f8thk+Njv00nsf1kv0rqbXvXAN9It36O+0GsJmNO1bQ2fZvIF3jdu8QNuxep3P+wYmzXN0/wCcDN6M", "i4"),
            },
        },
    },
    "second_input": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': '*i32', 'x_1': 'tensordesc<i32[16, 16]>'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'num_ctas': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0'}, 'x_1': {'buffer': 'x_1', 'descriptor': [[16, 16], [16, 1], [16, 16]]}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNptkwkKRDEIQ231/ifuMv2QwENmQOZ3MSbRRkSse+/7i3xx3vd+4b35Yrzw3rcuxcb6OztaX+wnMHz23ft+Q/uhfNcv1HNeAmPp7AAjhT2gwxw6f9cznwSvBf2pu8YzH55P1DKOvaPGC7xSTiqHHrl+QLO1dr32aQjPOeZXqrfhy2o8Av4MaGGfzMc8snFzX6ZwEh5TB2drNm93m8GJWajW4wDv2Twyd/MvaB3QXLpX6M9Ff7fOrGWi1wea7dvF3BrDXm1hW/PBjBTei+sH6lIT527gHQTmaeHO+fNmF7z98n63dqrS", "u1"),
            },
            'x_1': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNoBAAT/+x9Mz4Rq+rdc+FaSniV2rYNfEJvkgdhVeGkRScgVIDX/M5JoazXdIO05fpfDO2zdrGyYPilNWw9JEc5K8Wjdqv6mQFI9T+j1pcrlX+6IU4ibppGdcNc5/VGRR7TcBahrJeEHMPnnZVv0VwUa+t603/nQnHXI9WwYmpRKQK//APUGawmywpb0gUWSUIX7rvYpH7u6NxZM8M7jdfDGLS4Ma9izOwz1FJD9jQKhbVRMsyr69nla7bLvnkSnjv64rOYDNCTHXvWtPC7UdMoFv25J341WOTXFDT59nutEhGw6yoL5PgCYalWqLwIXzdSiJcKv/iKdpIXveWiNVxYIY9VFsGc/jUenfTbjhyAd2H7aV00bgWEP5JFbth81gCA4KOr+zIWMhzSwNAZf0HE77xhhfV8N5mcyORDoaZgiVCfk9xJcTjNqbDKs85vd8hGnupYG8t+zZ+hkfmcRHxAEerAn03ERYp3qLVYU92123BONrovUEcPsfOYxDunRO9XHrDw9r3IUcz6wzUlHIci8YmD652Se+Rnl6wKMgSuJBYm1NODhFq105a43IcS2Q0sZiI3CisBTFgGedx6xVJSCCWdY+ejgqhFzvb51v/tXtoAAfaR/voYZt7LoFiKBV+GLBotrmBoAGqwrji8NfjnY1VF4jcrZuoD98e4hk9k+PnP9V4rWO76LyPUJeTaBAamWvmTSs+oBExdXBkLzEiQW0nviGNBwOXStGudm9GfjfNOuYVKCA4DoTtFksyfB+SyEC8JIAl0PgdIUrHB0utWXkOPXwnHR9HL2jkymwjUp3uNjrxO1bZe+8cTqYKWPzIbkSEShkuPaBLjBsHQfq2KUS/6HydJ6xhTp3BwXcnp7sg/CLgp46RpXvjxZKvPrnYI6bevmbpjOXP2MoxlrL+BFnWDLaecp1msF4Z9GYCO/tDodNe0Dhgg4YP1HgLa587/yYwc2TkSvI+Fvjg5tFWcoc0hZd1B4Pi04k1vFGievZlk+1o12QMUknqv2nlNnq4wvONgaNBZ2JUwYgqqmMLR3uCoUjqoZ6goLrMbQd6/I86ahy/0i8kGidcO+ytHSoB9RzKl2MZu33jmg74gamB/RvpDCCkc8lj35lVy2LRjKLAhq7wWjOjtnHNrfcutM3l841j4roJwF01EAVRUW0/3MImgTo293Ww8//S5nIvM63m/dlTlW3BpWTvEokhxuv8MfwwuzRBl3lp2BMAmarodJIIlQ5ZQoCGEF056gNuPWrF0uU6D7dTQSqxxxef8k4L7Tuq5kpSYkZy1oRXzJnf+daviAHuVj7orKOq8O6SgG9Jkr/oyBZyN6l8B1YVL0IFctQAq7LHl7SFUtW/FLgiBkw1Y7jLebQ/ng", "u1"),
                "judged": packed("eNpjZBzZAACBgAEB", "b1"),
                "low": packed("eNptkwkKRDEIQ231/ifuMv2QwENmQOZ3MSbRRkSse+/7i3xx3vd+4b35Yrzw3rcuxcb6OztaX+wnMHz23ft+Q/uhfNcv1HNeAmPp7AAjhT2gwxw6f9cznwSvBf2pu8YzH55P1DKOvaPGC7xSTiqHHrl+QLO1dr32aQjPOeZXqrfhy2o8Av4MaGGfzMc8snFzX6ZwEh5TB2drNm93m8GJWajW4wDv2Twyd/MvaB3QXLpX6M9Ff7fOrGWi1wea7dvF3BrDXm1hW/PBjBTei+sH6lIT527gHQTmaeHO+fNmF7z98n63dqrS", "i4"),
            },
        },
    },
}
GUARD_BYTES, GUARD_FILL, LAUNCHES = 1024, 0xA5, 20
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
            np.testing.assert_array_equal(values[buffer["judged"]], launches[0][key][buffer["judged"]], "launches differ")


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
