import zlib
import numpy as np
from triton.backends.compiler import GPUTarget
from triton.experimental.gluon._runtime import GluonASTSource
import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x": "*fp8e4nv", "s": "*u8", "out": "*bf16"}
ATTRS = {"x": {"tt.divisibility": 16, "tt.pointer_range": 32}, "s": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@gluon.jit
def kernel(x, s, out):
    L: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    k = gl.arange(0, 32, layout=gl.SliceLayout(1, L))[:, None]
    c = gl.arange(0, 64, layout=gl.SliceLayout(0, L))[None, :]
    scale = gl.load(s + k // 32 * 64 + c) + 120
    gl.store(out + k * 64 + c, gl.amd.cdna4.scaled_upcast(gl.load(x + k * 64 + c), scale, gl.bfloat16))


if __name__ == "__main__":
    source = GluonASTSource(
        kernel,
        {name: SIGNATURE.get(name, "constexpr") for name in kernel.arg_names},
        {},
        {(kernel.arg_names.index(name),): list(hints.items()) for name, hints in ATTRS.items()},
    )
    compiled = triton.compile(source, target=GPUTarget("hip", "gfx950", 64))
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx950':
        print("Launching it takes a GPU for hip:gfx950.")
        raise SystemExit(77)
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)

    def on_gpu(array, dtype, skipped=0):
        return torch.from_numpy(np.pad(array, (skipped, 0)).view("u1")).cuda().view(dtype)[skipped:]

    x = on_gpu(np.array([56, 64, 68, 72, 74, 76, 78, 80], "u1")[drawn([0, 0], 2048) % 8], torch.float8_e4m3fn)
    s = torch.from_numpy((drawn([0, 1], 64) % 8 + 1).astype("i1")).cuda()
    out = on_gpu(np.array([16256, 16384, 16448, 16512, 16544, 16576, 16608, 16640], "u2")[drawn([0, 2], 2048) % 8], torch.bfloat16)
    compiled[(1, 1, 1)](x, s, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    np.testing.assert_array_equal(observed[[1, 683, 1363, 2047]], [0.5, 0.75, 3.0, 0.1875], "out")
    assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 749260676, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
LAUNCH = "invented"
