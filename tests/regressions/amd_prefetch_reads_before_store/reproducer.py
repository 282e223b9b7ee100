import zlib
import numpy as np
import triton
import triton.language as tl

OPTIONS = {"num_stages": 3}


@triton.jit
def kernel(a, b, pages, out, n):
    desc = tl.make_tensor_descriptor(b, [1024, 32], [32, 1], [32, 32])
    r = tl.arange(0, 32)
    acc = tl.zeros((32, 32), tl.float32)
    for k in range(n):
        page = tl.load(pages + k)
        x = tl.load(a + k * 32 + r[:, None] * 161 + r[None, :])
        acc += tl.dot(x, desc.load([page * 32, 0]))
    tl.store(out + r[:, None] * 32 + r[None, :], acc)


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 'gfx1250':
        print("Launching it takes a GPU for hip:gfx1250.")
        raise SystemExit(77)
    triton.set_allocator(lambda size, *_: torch.empty(size, dtype=torch.int8, device="cuda"))
    drawn = lambda seed, size: np.random.PCG64(seed).random_raw(size)
    for _ in range(200):
        a = torch.from_numpy((drawn([0, 0], 5087) % 8 + 1).astype("f2")).cuda()
        b = torch.from_numpy((drawn([0, 1], 6144) % 8 + 1).astype("f2")).cuda()
        pages = torch.from_numpy(np.array([4, 2, 5], "i4")).cuda()
        out = torch.from_numpy((drawn([0, 3], 1024) % 8 + 1).astype("f4")).cuda()
        kernel[(1,)](a, b, pages, out, 3, **OPTIONS)
        torch.cuda.synchronize()
        observed = out.cpu().double().numpy()
        np.testing.assert_array_equal(observed[[0, 341, 682, 1023]], [1804.0, 2021.0, 1691.0, 2103.0], "out")
        assert zlib.crc32(np.nan_to_num(observed) + 0.0) == 1475827959, "another element of out is wrong"

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'hip:gfx1250'
SIGNATURE = {'a': '*fp16', 'b': '*fp16', 'pages': '*i32', 'out': '*fp32', 'n': 'i32'}
ATTRS = {'a': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'b': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'pages': {'tt.divisibility': 16, 'tt.pointer_range': 32}, 'out': {'tt.divisibility': 16, 'tt.pointer_range': 32}}
LAUNCH = "invented"
