import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:80"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp64", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp64", "x_2": "*fp64", "start_3": "i32", "stop_3": "i32", "x_4": "*fp64", "n1_5": "i32", "x_5": "*fp64", "x_6": "*u8"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False}


@triton.jit
def kernel(n0_0, x_0, n0_1, stride0_1, x_1, x_2, start_3, stop_3, x_4, n1_5, x_5, x_6):
    offsets0 = (tl.arange(0, 32)) % n0_0
    v0 = tl.load(x_0 + 4 + tl.program_id(0) * 992 + offsets0[:, None] * 32 + tl.arange(0, 32)[None, :])
    v1 = tl.load(x_1 + tl.arange(0, 32)[:, None] * stride0_1 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[:, None] < n0_1, 0.0)
    v2 = tl.dot(v0, v1, out_dtype=tl.float64)
    v3 = tl.load(x_2 + 4 + tl.arange(0, 32)[:, None] * 64 + tl.arange(0, 64)[None, :], tl.arange(0, 32)[:, None] < 31, float("-inf"))
    v4 = libdevice.atan(v3)
    v5 = tl.sigmoid(v4)
    v6 = tl.dot(v2, v4, v5, out_dtype=tl.float64)
    v11 = v6
    for i7 in range(start_3, stop_3, 1):
        v9 = tl.reshape(tl.make_tensor_descriptor(x_4 + i7 * 3088, [1, 64, 32], [24704, 48, 1], [1, 64, 32]).load([0, 0, 0]), [64, 32])
        v10 = tl.permute(v9, (1, 0))
        v11 = v10
    offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.atomic_max(x_5 + tl.arange(0, 32)[:, None] * 127 + offsets1[None, :], v11, offsets1[None, :] < n1_5, sem="relaxed", scope="sys")
    index2 = (tl.arange(0, 16)) // 4 + 16
    v12 = tl.broadcast_to(index2[:, None].to(tl.uint8), [16, 32])
    offsets3 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_6 + tl.arange(0, 16)[:, None] * 65 + offsets3[None, :], v12, offsets3[None, :] < 64)


SPEC = "80330dd9:eJzFlUFv2zYUx6nEbdM0wLLzgMX7AAPspi2KnbzLPkF3KQZwtETJRCVSIKnazSVJhw3YgAG2nAUbBgzYLFlJliLbbttJkHb1VyiCfZGMjC3ZXtMkQ5PtJIqiyMf_7_3f-_LRo48-fvx42QBPMKfYBeCPH7795JvEDCz0wcPaF_s08GAbcV8sHeihkMjBIk081KEcO-kvmKKmi6HtQzsQhNHsV4EokWQDQ_YUc9tl7TS2cDNw0v6CYYz--qrf_X43chmyeiEII9t_cC-sVrsvwVrS5kRKTLOYMxfXoiYSOPbULqIPAIhQRw1OTk729b4tRJ2aUQ7racy4hXkIjET4yCTUMRIfWZYagFi0iC0rQ4GpwHVj_KwZsboLl5UEd9SZUoRr1URITiwswqr-iH3RHy0eA3DEAyqJh-FkZV5OTNZnh231gMy2BZYi2wtoi1CJrWxothgxcRZZSKJYeMh1YxdxB2f7AUUucahalCAhAk_tciRbnAVOC-qfHcyz4WSbiLO2yGJsOUqVNkf-C5N5fqA-QQ-JJ1mk16XPI1qDtZ2hMJE6Yy0fkPW7gw6sfTdsBraN-anUo1t_ZuNA8jxNuwUIYxbEe_8AkV4dBHA2BHAuBHAJBPl_iUCLfiaCyCaum8VMtjD_sfaZBlKfB7I_jndmvlqAqs-DWjyeAzWwmOyFCyUnJfL2z8g0Ay9wkVShb5UwF4tFDQWzen0wL3ZUo4TZOAdmdoGf_jeE0fuE2tsKzd1zPbTvkqaFn6oQe2Gl1L63uL1nB9SUqihGKnCqACWCOB4jitGN6brK1laB92Y521-o3Jjjm-tFNuO98M7015tfx1yxwn2wZBz4mAsitKLZi6mgCkheuiE_nH7Afjbzxvx8tr7_5jLmw4CqlHGhjUzJePq7RYS6M2tDFRZUYUkCx6pkia1i1Dl2pFsFFD42iQKzgbND_ZNuEC4xvSwxEecEW-B5choZXC9cADLtgqEOZDq5dDrZ64fhrVCPuuFSefdw90hlismJr2KD48S_Pfna0FXsnYRR2GJCZq84QD_WZ9rLDijcsHMyZwcwY4dXXLB6yZLWmJa02sQF-sDRyurVGUHfVd-nVDg7dDHSUUJ9LWOgYo42MGc6m-_NZ_OnW3PZnKg88pQreuHyNNFub0-qgQG2ur3l3QMkmUdUFqBOt3dnpsrkY42NSZVpFFXGmJU1ncpqvHnLqG6W-m7-m5Zx3V17T7SUyq4andac-lk1ZyCwl3DsKo2sWJjMxwPxTKhOXof3CxdsFg3i_jy3t47zWW4xoRbu9MKV8KfgYbha7X6ulCcCDMcXXD1oPoM-Zw5Hyocc-xhJUSliVcVFKcc47vZWXoJ3X0OzehFN8HqaxiVprk57xodX1jMsfdZ1MRz3DW2sBwUgRWBUeTsfn3uKp_s32vMHQw=="
