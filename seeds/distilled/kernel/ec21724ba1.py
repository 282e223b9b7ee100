import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"never_0": "i32", "x_1": "tensordesc<i64[64]>", "n0_2": "i32", "x_2": "*i64", "x_3": "tensordesc<i64[1, 1, 64]>", "programs_4": "i32", "n0_5": "i32", "x_5": "*i64", "x_6": "tensordesc<i64[2]>"}
ATTRS = {"never_0": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(never_0, x_1, n0_2, x_2, x_3, programs_4, n0_5, x_5, x_6):
    if never_0 > 0:
        v0 = x_1.load([tl.program_id(0) * 64])
        v1 = tl.load(x_2 + 4 + tl.arange(0, 64) * 3, tl.arange(0, 64) < n0_2, 0)
        v2 = tl.minimum(v0, v1)
        x_3.store([0, 0, tl.program_id(0) * 64], tl.reshape(v2, [1, 1, 64]))
    if tl.program_id(0) >= programs_4:
        return
    v3 = tl.full([], 8, tl.int64)
    offsets0 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)).to(tl.int64)
    v4 = tl.load(x_5 + tl.program_id(0) * 145 + offsets0, offsets0 < n0_5, 0)
    v5 = tl.sum(v4, 0)
    v6 = tl.join(v3, v5)
    x_6.store([tl.program_id(0) * 2], v6)


SPEC = "dc8acfa6:eJzNlL9z40QUx1e2k4KK4WZoSU9jcj_mgCYVf8HRXKPZSE_SEmlXs7uKM1fFwAxDJ9mHGSomRLKczEHu5v4Bzar1zfAXXEnNfxCe_Ns54MJVNPazd_ft-37f5-33jx598eXjx-9Z5Agkh5CQj__4_M8fSidx6Wefdr-74Elk96iMVeeyCZWmPqidSRM7mqqqjOgJl-BXz4HTwxBsL7a9RDHB6xeKcqbZE7DFMUgvFD1TuHCY-NWwbVmvzn4bpj-OfmFemn5TcMAt9SThAeMaXDMJqLIhVGD65WzN7j4dK4eGVJL6nN3dz4bp09GVC8qRLNZC2qGgbjYgg3P24F52kL4md0rB7UAoXZc9ybQGbgopQuiSIsKC1PCAkJyeYECury-aEgPK_W5Vqpg6jPtWGVPXxYAUKmCeJmMFXEHXKtAEqUkJJ5hTq2yKR7RkWEvWrEGMGQkZO4FgDpjcpZqibjxaYPU-1M9CoE1eu7mcnOMt-ROQon9-Yn_y0_gw8TyQjYppZebnajPESzIrO6jSUT4Xaq2FfnRDX7XQR5b6rjf17RVCuiAzstTZvqGzs62zs9K5t5LZXsu8kgnXLAJ7sate_bHYbJ718MsWnqdAK7Nu8bZBKqJhuDDoIuE0ZD7HTSVVKokwy5UOpEj8wG4O-yDNeJEml6KnTAGuD908ouroV0dEcYJLdvPL5M2-KvdYGJpC6ADkWffrnHft_SVQezOg0P39TfddM6-pNhW6XkaMsyiJskFrYfyAWKen6ej5BoIKPyDNWq_JB2-wV_8P2Ws1yN3dRq5eITe0rGk1nFbTysIQ0UtHYwk6kRwHFotnipSY7bgpd93V_mUshS9ppOx7S4NbM4PT0cQRHOvnOhu0Zy6mab84pmECZw9PV2R35gbv_Q3Z-SFFJf9G9-8_38R7ZeX7b7Oy_4aV0-wWgNdbgK_fsHqrC5NYKHwMj-EdGK_fmfH7yxZM-2YB-f3Nfr-yXppVZXPSLyW4iYPqGth35m3KOt9OcBRm0JiLI4DYdlmkzJyCsZMg-ZFpWviVYDwb7M5b2Bq0d_5hRnZvMSOtW87I2xq7-59GxGw_z82IPNi07MPlhNTDbBff5BYOxl-EqTxI"
