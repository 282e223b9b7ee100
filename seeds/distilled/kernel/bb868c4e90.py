import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i16", "stride0_2": "i32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, x_1, stride0_2, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.load(x_0 + tl.arange(0, 64))
    v1 = tl.min(v0, 0)
    v2 = tl.make_tensor_descriptor(x_1, [24, 64], [64, 1], [8, 64]).load([tl.program_id(1) * 8, 0])
    v3 = v2.to(tl.float32)
    v4 = tl.minimum(v1, v3, tl.PropagateNan.ALL)
    tl.make_tensor_descriptor(x_2, [8, 192], [stride0_2, 1], [1, 64]).scatter(v4, (tl.arange(0, 8) * 3 & 7), tl.program_id(1) * 64)
    v5 = tl.load(x_3)
    v6 = tl.load(x_4 + 4)
    v7 = tl.load(x_5)
    v8 = v6 * v7
    v9 = v8.to(tl.float16, fp_downcast_rounding="rtz")
    v10 = v9.to(tl.float32)
    v11 = tl.minimum(v5, v10)
    v12 = tl.broadcast_to(v11, [4])
    tl.make_tensor_descriptor(x_6 + tl.program_id(1) * 4, [1, 4], [12, 1], [1, 4]).store([0, 0], tl.reshape(v12, [1, 4]))


SPEC = "36e3e2ff:eJzNls9v2zYUx6XaSd0012HF9k_YzprDTr5sf0F36YWgJUoiLJECScVJTskwYNhlkJQtQE89-HebIF1RYFeBuqbAzjsE2F-SPVm2G6d1m3Q5DAbsZ4l8fPx833vkL0-efP_D06cbptEhghHfMH7-57vz3196NPzWdXYbzcf1XycsClAXi1BWXxSmVNglsjIubEthmb0iDLd9gpwQOZGknOV_SMyoovsE8R0iHJ939cAm7cjNTrp4h0gUEoFIVH0TYCXoLqJMKoEYZx2bBtmgE2Krk73GPkxEjh9JD9mEcRHkp9LyiB3BYh5lKnvZdUNkRSjgNsneTL1EAWEKK4iifPqnE0IwyOMBfEToUQtZWCqZHZkV8-3ffx3Fz4_7Psd2khpp3wm3mkkrvjC-HnUFVYowPRDcJ41sEMBW5JFhGH28C8bl5eWk2JyHmVvPBlzYRCTGSELolLnmKMS2DYYxkB51lDGUhElSNwdATyhjRHbBt5JJawQxU5vIpHhFwukKZyJiigYEzUbliwezwfqkCz-IO44kSuqh5XFqEd23scLjkEtgv0MGPhYu0ZOIYZ-6jNh6hKUEPlKfKU_wyPUAvCIuEXpY4IQRfcG7Up9aPAgj-I8CLDu6P2V92NtF9WfDduQ4RExBtfRirTzPsvj4hQBtLIICypLULGnGifHTGJREBTU96RASIhBZasBIpTG0Iql4oA_i4zPYmCVoqLhApSD30h5tbKe1QpBHI16oKJW-powxV6Y2V8a4qszCbGSfEKdhrhApfbRQKW19vkz5kkwDGQCVmUYnPsFFQFNIRg_C6-8TwQvkjTnyAsXbdUOXE0vg_SKVk7RSogZQyb0DIDkCAWgQBUlaXbxJzcrhaSh4iF2sCGKY5TDy9RXm0sKAVcRJ9cL46j3aeUnbnNNuzWmbd027dp4tcJ9nt-GdL5fFOGKztF4mbxfrfpD8WHrA2id2PppZlR8npfM6av42BEQw7TzLe3SrCeI0l-oB1MlL5zN1yixemxUCJPGXN-gqZSuJV-K7hiues4rvqH8s4blR81jZLraW8Jj6A3DW7xROtYRTvQ0cfSs4V6v2v8H5ZgnO2nJdl3Du__8yJ7_5yZO_45N_Bp_H15Jn4V3rAtE4iHxFQ38vSWszTOn6_cOR3INrxF6QHSy644PidWM7TmqHY1ibFUh6Qu2_G7ExP6oeLHfPh3PHaxvXemdxXk3aAlQqPWzOrg7V5GHh4tXVtgpfJE42L4wvVjXVfhtDxX30gnHri0X1_YtF9dO5n3_sxFrZN81Cr-0lvTavdsL4X6M1osk="
