import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp16", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1, n0_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 64 + tl.arange(0, 1)[:, None, None] * stride0_0 + tl.arange(0, 1)[None, :, None] * stride1_0 + tl.arange(0, 64)[None, None, :])
    v1 = tl.full([1, 64, 1], 3.0, tl.float16)
    v2 = tl.dot(v0, v1, out_dtype=tl.float16)
    v3 = tl.reshape(v2, [1, 1])
    v4 = tl.load(x_1 + 4 + tl.arange(0, 1))
    v5 = tl.expand_dims(v4, 1)
    v6 = tl.maximum(v3, v5)
    offsets0 = (tl.program_id(0) + tl.arange(0, 1)).to(tl.int64)
    offsets1 = (tl.arange(0, 1)).to(tl.int64)
    tl.store(x_2 + offsets0[:, None] + offsets1[None, :] * 2, v6, offsets0[:, None] < n0_2)


SPEC = "d9bd6b3d:eJyl1DFz2zYUAGBAVjz0JzRD-wt6lHLXoZOm7LmkSxYcTD6SOJEADyAtXZda7dROItX60tmkZNfxpe31B_DANdky5684j6KoRHbToZ34CIDE4_vw-NOzZ4-_ff78M0qmoCVEhHz_9MnbX69DkXwT-PPRyHF-vpJZzGZcJ4b-3oYm5QGYoz9A8pMImJ8wPzNCSfun4VKk4jtg6hS0H6mZrTw4yYL65YyfgmEJaAbZ8O-Yp1rMmZAm1UwqOfVEXFfThLvT-i8e4YPMjzITMg-k0nF9Y9wQvAw3C4VM69WA0jcvPl8tX5yXkeJeXpCi9JPR1ytKJ8t35MvNTIs0BWkrrSJwyhNuoIoxKbMihJR8jsHt7e1Vm2bIZeDU-3D0IRzXldIe6BWhg43B5IQM6CbhnocBqUwo_JSsDUgDY9pdR7urQyuskk7JBuaYR2razDb4tcLDrSeTdhoSjAh5pTOZihjYbmWzH9gtb17O8MKU7xtIjb3MZFsE8OzaDZVwwZYeT3npCwlVxHUA9iqTPBKBxDUbbkwWg7Gv0lCrLAhZ-2wA2q53bym1mhl746o4yfCexdxMbbmt849XXQoOc35ZG5fj2yfNhXg03o2P7o5fzJnz2_ok833QW5DXZ3abWNPU9fL80lUozmWaF7QHm9DlojrlUQYXj75yzpbnF57C-cEelBaELq6562ZxFvEUPwUXbTSYkCeQF0fdwoLSfHCGM7sDMeyGc4rH4eGd41D_-1Ho0HNyj5x25MND4mFPnNMeOO95yX1ee5fXHvIeoF4mymBDnd6Hbf4X7AKhRgdQx3a_l91aXcM84dJj2JkmLx58qPJwgUUThrYKMUZxFufF8X6-OHqwuEm0SniAWExy2XphPZSGZX78jnzRazSdBtlp0F6DfKxBP2rMDqagn5QhvUzfjHeaENPriQo6-LTRvRY8NGr2LdgcaOG_Dnf9Lz14aUKkiDCqwAvwh9Va_aPcD6V02LjvOmp3XTc-wDxqulS2Xbd8DzK5kAQ="
