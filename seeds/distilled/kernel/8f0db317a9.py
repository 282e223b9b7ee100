import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"programs_0": "constexpr", "x_1": "*bf16", "x_2": "*bf16", "n0_3": "constexpr", "n1_3": "constexpr", "x_3": "*bf16", "x_4": "*i1", "x_5": "*bf16", "x_6": "*i1", "stop_7": "i32", "x_8": "*i1", "y_8": "*i1", "x_9": "*i32", "x_10": "*i1", "x_11": "*bf16", "x_12": "*bf16"}
CONSTEXPRS = {"programs_0": 1, "n0_3": 1, "n1_3": 1}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_8": {"tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit(noinline=True)
def function3(x_1, x_2, n0_3, n1_3, x_3, x_4, x_5, x_6, stop_7, x_8, y_8, x_9, x_10, x_11, x_12):
    v0 = tl.load(x_1 + tl.program_id(0))
    v1 = tl.load(x_2)
    v2 = tl.maximum(v0, v1).to(tl.bfloat16)
    v3 = tl.load(x_3 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_3) & (tl.arange(0, 2)[None, :] < n1_3), 3.0)
    v4 = v2 + v3
    v5 = tl.reshape(v4, [2])
    v7, v6 = tl.split(v5)
    tl.assume(tl.program_id(0) >= 0)
    v8 = tl.load(x_4 + tl.program_id(0))
    v9 = tl.load(x_5, v8, 0.0, eviction_policy="evict_first")
    v10 = tl.load(x_6 + 4, eviction_policy="evict_first")
    i11, v21, v22 = 0, v9, v10
    address2 = x_9 + tl.program_id(0)
    while (i11 < stop_7) & ((i11 == 0) | v22):
        limit0 = tl.abs(v21)
        v14 = tl.clamp(v7, tl.zeros_like(limit0), limit0).to(tl.bfloat16)
        if v22:
            address1 = x_8
        else:
            address1 = y_8
        v15 = tl.load(address1)
        if v15:
            v16 = tl.load(address2)
            v17 = v16 >= 1
            v20 = v17
        else:
            tl.assume(tl.program_id(0) >= 0)
            v18 = tl.load(x_10 + tl.program_id(0))
            v19 = tl.load(x_11 + tl.program_id(0))
            tl.store(x_12 + tl.program_id(0) + i11 * 3, v19)
            v20 = v18
        v21, v22 = v14, v20
        i11 += 1
        address2 = address2 + 3
    v23 = v21.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    return v6, v23


@triton.jit
def kernel(programs_0, x_1, x_2, n0_3, n1_3, x_3, x_4, x_5, x_6, stop_7, x_8, y_8, x_9, x_10, x_11, x_12):
    if tl.program_id(1) >= programs_0:
        return
    v24, v25 = function3(x_1, x_2, n0_3, n1_3, x_3, x_4, x_5, x_6, stop_7, x_8, y_8, x_9, x_10, x_11, x_12)
    tl.device_print("value", v24, hex=False)


SPEC = "1d28cc0a:eJy9l01z20QYx6U4KU3p-wttOTDAJ7CTUlpm4MiNW7n0srOxHlk7kVaa3VUcc4qTE5ykdcgMM1xoZDtp00lh-AAe6cxX6AdghuEjhNWbYydpYycZTlp5Vyv59_8_L_vjs2fffv_8-RVdWwZGwda0he-cf35-aRHvq4a5-vTRwk-71HdQEzOPz75Mh1zgBvC5N0Dxkg3I9JDpc-LS5HeOKRHkB0DuCjDTdptx14AlvzHYa-IV4MgDhsDX_3SwYGQVEcoFQ9SlywZxPu0ue7i-PPgD2-pBZNo-t5AB1GXO4DWvW2D46mUWoWLQqej6X3_vd4LOVo-B8BkNgo0IrxKu923AK4Q2tB2fpmvBiNsvPeY2GHY4qm72eB3bmOnJNllcCLYidWdL-UBGS2btcSAfyr7pPYFHdCUI1vt1zBgBQ9-hLqE2oZCshZ3g163IdrERSq14Knir3e83GRECaNxlrg3VaAlz6DoKA-9omqa-TQ0ODg66LjOABX2u_qr6Sr3vYcNIP7fLLWIKdRGYCa0Pq2ovwdVCBcoAHqgJ8HhH17R95lNBHEDFmmT4Q7E23muqC3JNk4Pgca9uuaQOcWRggZUcVH2YItCAZNen2CYNCkbSx5z7jnp2X1jM9RsWStk1gMWv667j-YojcjBfjqNMgPb2Kqr90lvyTRNYBqES51vH8WAQlID0dwManA5npoRzc0I42nnhcEe5IYcTH8KJzwBnYQzOTJxvnSQpnL6jnOr4TihnSttpevu1MqmHG1gAopjGa0OIlXyR1GcUxs8n9NluGoAWpo2qNhzW9Bywetsx_5WIezwVsabn1-rBEeRS10vo8l-9wP7Z9NgPg_OcAvSKbSLmNnncBaOhmKRaZMNaNjxRpMgkth13XWEB-21xI6JVtDieHCJaO_qTEnZxTNj6mLDbimUoZ4d6yZnKmtKxz4Bb2INQzuVT4Uw4m050uWcTIeWl0gYfFINwrr3Hoe5SA5mEcZEcuuGyfEFqF5Fx9P8r44xompygaTJ5UD0q2SsElZL8aL6ZL_ldfqs9nD7hTM3mvAlnx3O5qpcrcPack7wZu0VYaBmwV7BC6iK3T-HyasrwizH_6vHwE3ILFyCvvMtl01AsatpsTnF2GorxUYrJGMXknTXt7Gl7FFgK6vGI2eaK4pYz6jYtYoOU98qw_SijJeevbERcuF5lmN2SV-k9R4CZ3UravfQOfVnmlEqc5pSw05EfyqwbkVfLHa9lO3a2unUbO14orw8zxNX1I4Vil7ccBxSl-kjNuJE9H157q31yTMD0sljouKmVQm4enD8est1OlfLkgEh282tm4PfVgl46iVr5dD-bRq341XABaiX7aitVv9BSCzWV8SHuu-pGpcdp25x15YMnIz7QR9L9duvEqTizyAtihvJuLsKN9S4FVYLjsp3U1mQnkKVUN3PtVax9fGJGz-QaSe4TSjZhz7Sp0ntlyuibML8XzId_-yw95tOScMpofizl76XPYAaoSYQVyls57JsbOwxsLNRp5MU3X_dVeQWGbX3HNRFTLZBq4IPwVnpuKOjfLhPde-BPFytTgD-9eLwPvOpg6PFOfsTrBfepK22kevvqWKnNXjVWae8cdvYXRm7CM9Bk5M5wCDpu2ak7_xTdyeeinJ76By6DILwzgi25gGifAt3p0T4puvjC0Y2fmuaTkaob3pbX76bHdS5Cef_wlB7ea--o7WlKIWKCwlogL93f2jPScg7IY2rzIHzQ3rZgVRXI4D_VbZ1o"
