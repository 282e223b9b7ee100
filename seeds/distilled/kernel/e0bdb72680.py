import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "tensordesc<fp8e4b8[1, 1, 1, 32]>", "n0_1": "i32", "x_1": "*fp16", "x_2": "*u8", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v10 = v0
    address0 = x_1 + 16 + tl.arange(0, 32)[:, None] * 48 + tl.arange(0, 32)[None, :]
    address1 = x_2 + tl.arange(0, 64)[:, None] + tl.arange(0, 1)[None, :]
    for i1 in tl.range(0, 2, 1, num_stages=4, loop_unroll_factor=1, disallow_acc_multi_buffer=True):
        v3 = tl.reshape(x_0.load([0, 0, i1, 0]), [1, 32])
        v4 = v3.to(tl.float8e5, bitcast=True)
        v5 = tl.broadcast_to(v4, [64, 32])
        tl.assume(n0_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v6 = tl.load(address0, tl.arange(0, 32)[:, None] < n0_1, 3.0)
        v7 = tl.load(address1, eviction_policy="evict_first")
        v8 = tl.dot_scaled(v5, v7, "e5m2", v6, None, "fp16", None)
        v9 = v10 + v8
        v10 = v9
        address0 = address0 + 1600
        address1 = address1 + 64
    v11 = v10.to(tl.float16)
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v11)


SPEC = "86c6e59a:eJy1lTFv4zYUxyVfksvlOmTrUiA-dC_spFcEnQIU6JzhutxC0BJlEZFIgaRi46bkprZAAVtOU3RsLVlx4iDtoUs3gVqbr3Bbhw79DOmjHctJE-DSFp30JPrxPf5__0d_9eLF51-8fLlmW3tEMBJY1h-_l39-e-bT6NO21202G42vxywOUQeLSC6dmlAq3CZy-SfCcCsgyIuQF0vKmf5ZYkYVfUUQ3yfCC3hHZy5pxe1i0sH7RKKICETi4pcQK0G7iDKpBGKc7bk0rGd7EXb2ijc4gETkBbH0kUsYF2FxLh2fuDEU8ylTxcC27cvP1KB3dHzicNgEM9VPrCT1oq3NZKfeO8z2cRCTYeOjxkHveOhx0U_WquW-9U0mMGuTgVWzR5CtqKNPoTdJpSJM6XMRM0VDYk4qlJ4sXkl0841H-oYgS28CziMUM8GDAHnYUVzYv7pUzg6EHQeFcaAoasWeR0SZewFWUE9fGG2RjIhDcQDq6YlJMtIG1Al17mAhKHGtg_4gSexkSLc2e0mtOs53xxcukY6gERREAcduP3mU5F60TT5ubSd2vffWej_nDPlcqjLvCDqtmkGbZMvKQmAljyzLslPchejq6soaG34-SNRYhE07lwCIsradR9h1TZBJn3rKGknCJGnas2cDPhvdrJx0jZwyqW3kAJpCl0ndLJJoWtAaOT6nDtGpixU-ibgE8-yTLMCiTbTpuIUlqc6vJwHBpiwyfdaG0ET6igh-OOyixvejmarzY-_qar-yHBzZdm3jaHe3bkNk14vecd6iysESbLOUZCbnOQjVf3QAdhm3BGg4W1yeL4JrlsxiOtN3xajf_CSpG3E__JumqWl7oatV6Xq10HURNouMC5eIxLor8PpM4PX7BV6vBH5WrwRu3BD4cmXnYu7W65-WFwv7ThP0pAMPxD1PEiX1SczMiIHat-Dk1-68ZjOOGTi1zeBndzCVOZYyDgmUUr7gcdtHZsM2EXp0vXUqeEfqjLht0khDLPfOHR5GMSwh86bT6ZSnHg0CnXHlE_HD1uuUNVDzaCQdDD08K80UAPjmHPyUx-V7PT1vtSyLouL1OPkx3k52bKC18S9oFQ-iZT1wHHbsipZ9g9Y_ZnWL0Jh0I85M2oxR-SBG-h2M7gNzRvapo5BHhVRm9jbnCEDi3w70opFSGwKnLlfIUCPAYbW6tQbLK4-_hH-HSPn1YeDLlDwPN4cCAgNyDF9mSeWkChFWtbGYv-kzuFFjuFGxgnOMPZhXaFL52tz4AKSfPKmKJbVVGN7-k-N0NtZPr8cXpnrt8AQEYIZfAZmAgwvS6z99a30wN0o5c8dgbo7B_-mN-p2r0tT9T9YAlaHWPaP7ThOcSB_IArl7jVAY-lu3B3DVKmflpuPX-wsnr6ZX"
