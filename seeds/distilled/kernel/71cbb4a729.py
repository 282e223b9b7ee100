import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8", "never_1": "i32", "n1_2": "i32", "x_2": "*fp8e4nv", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp8e4nv", "x_4": "*fp16", "x_5": "*fp8e4nv", "stop_6": "i32", "x_7": "*fp16", "x_8": "*fp8e4nv", "x_9": "tensordesc<fp16[16, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "never_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, never_1, n1_2, x_2, n0_3, n1_3, x_3, x_4, x_5, stop_6, x_7, x_8, x_9):
    v0 = tl.full([16, 32], 0.0, tl.float32)
    v22 = v0
    address0 = x_0 + 14
    address3 = x_3 + 1488 + tl.arange(0, 64)[:, None] + tl.arange(0, 32)[None, :] * 48
    for i1 in tl.range(1, 7, 3, disable_licm=True):
        offsets1 = (tl.arange(0, 32)).to(tl.int64)
        offsets2 = (i1 * 2 + tl.arange(0, 2)).to(tl.int64)
        v3 = tl.load(address0 + offsets1[:, None] * 30 + offsets2[None, :] * -1)
        if never_1 > 0:
            tl.assume(n1_2 > 0)
            tl.assume(tl.program_id(0) >= 0)
            v4 = tl.load(x_2 + i1 * 1984 + tl.arange(0, 64)[:, None] * 0 + tl.arange(0, 32)[None, :] * 0, tl.arange(0, 32)[None, :] < n1_2, 0.0)
            v6 = v4
        else:
            v5 = tl.load(address3, (tl.arange(0, 64)[:, None] < n0_3) & (tl.arange(0, 32)[None, :] < n1_3), 0.0)
            v6 = v5
        v7 = x_4 + tl.arange(0, 1)[:, None] * 64 + tl.arange(0, 64)[None, :] * 1
        v8 = tl.load(x_5 + i1 * 2)
        i9, v14, v15 = 0, v7, v8
        address4 = x_8
        while i9 < stop_6:
            v12 = x_7 + tl.arange(0, 1)[:, None] * 64 + tl.arange(0, 64)[None, :] * 1
            v13 = tl.load(address4)
            v14, v15 = v12, v13
            i9 += 1
            address4 = address4 + 1
        index5 = tl.max_constancy((tl.arange(0, 16)) // 16, 16)
        v16 = tl.broadcast_to(index5[:, None], [16, 64])
        v17 = tl.flip(v16, 1)
        v18 = v14 + (v17 & 48)
        v19 = tl.load(v18)
        v20 = tl.dot_scaled(v19, None, "fp16", v6, v3, "e4m3", None)
        v21 = v22 + v20
        v22 = v21
        address3 = address3 + 3 * 1488
    v23 = v22.to(tl.float16)
    x_9.store([0, 0], v23)


SPEC = "d72bb06f:eJytlk1v3EQYx-1N2pTShu274EBXggPigHaTtLSccuKOVC49MJrY47VVe2zNjLMJp6YtAkQP9mwbCXGBxt7NW9VSVULcLPscCb5APwJfIczYa-9LGtJUKFI89s7M88z_95-Z58dbt778-vbt06pyBxGMbEX5avmbh4-3Tcv7om2s3LzWfLiFfQd0IPHo9LZsUgbbiCbPEYZLNgKGBwyfWi5Of6cQW8z6FgF3GRHDdjtprKMlv53sduAyosBDBCB_-qUDGbFWgIUpIwC7-I5uOfUX0BYjgGH71AQ6wi5xkqdUM5HuiyimhVmy02l7QPOB4-ooeZkP9x2EGWQifPH1D8MTWQDTdcQf8UxLAxqkjCZdVVX3vv-nGzxa39RcMRRiFnKFR4Y3P8frjWAtXoa2jzaanzXvBusbhktCfrn6OVR-ignEbdRVZ6aeEh8zy0FSCsLS3eEr8kbfXC8dVeyF7boe8DFxbRsYUGMuSf7ULVosHGoacHybWWDJNwxE0r5hQ8YQTp9J8QH1kGZBW8ib7spBUnvb0pysr0FCLKQrd8Mu5yrfsObnAl6rUv9lPbJdqId8ij_xb_BGLXilXO13iJVPHots0LwaO4IZfaQoSi2CK6K1v7-vbkmOplh1M6marSR2iY4IV9Q-9aBm4bba96Cui0Y9pqZlMLVHEaaotV88m2qc6zTbRysiIqO8MdsX6CwdUf7hfixVyyMrz0rpBh2zZ0Mt8-7pbkc8gGsYFImfe5rpWhpKIx0yuIVWPBfLYbENSRulWz4WcrUx0tO-sMcSpKjSKutDSoV3aPqMmcT126ZwI0NtIXtPWk2MiYjboelTzXU8X7wDB9I7aZT7cG1jBTR_7hWchKZ7U3-nw_BZliTB-hPLCPlJ3je8G2gBL_PFRnA_xkiomG36eBCjQrfWz38CrUc9qkGRv5JJjLwbhCW96bG5XikfTSCM5AKHGJUK4_5rMaoDjKpyAKNSYFQG-AbPllJgVCqMi1crjIoyxLg3kxwTZDpUZAzppudScaAso8OJVhKmJdHsCKIx0tuoFUmcr4UbGZZtp7HLTER-a96LcAvMlVSu5lQE_bmSfslk7_piWqWbOyCcHoF3YgLex28Br_428Mq9qE7Caw7hqc0ReCf--p_gCR3xm4B7462Yg2vm4I7H8H6Em2C-ZNjMGUqs8wewzh_A-snzNF9IgfTEet9zZU7ibpjh8aeG17rO1cXgwTYTlwMV_GW2R1hXnh4LZaBITrH366R5St-cqnwTCNe8_8auKfwRlO6oTZzQk1s5KL0QDJ1QO9IH2bgPxujH1BHX2nH27UH8h5691yYxzaZFvEK7uGNaNuJ8dkiIvzcUks-cehDJy7k2dO6OfKcAQWKvVqmpaz35GVwvfVLLfRJ2u_ydwS17eiTEuyMhRnxy5j99cphOcpmfHzDJ6CoHDjk75pAPJhyS5I-FEaM8ViqnPN5_jVUOHCRHWCWfTz3umXGoV7K3vLUP9cqNSa_UShVToSI_c3Y9trCOVkJez5ny-mLwnZDHokqvyFbZXloFHnHbBDppnyAPQUbrg7MpE7ViZNiWF_Jz5fiwfi-fQBRIq6K6XXUS0WkwWcjPl36oL_LZc2v5ISYrzh1BAYk8EdZQyC_waNApPH-vp1sEaSzryb5CGNF7W3cZkK5EwgMXq1qve-Hk1A-i6PaYubhhmzSfZIOIBlpw5rfEl2JQukXKZrZbNQFktR1Rh_qiDoVMyLxliNpZKMpMGXNDGCPkl6pgvHZxbWSJ4aX1SNbaIb9SJt8IL69tClBYGkqq8FxYQSOWJ0pfWR8TFIRXXikXJGnTpSwr7ZsVZu2WVu2O3YTKSDV6xAXYUseL0OEFWG9UF2BDLbwsw407U5djB7tz10ZQBgAyIUV66-b4Bq0pWTEgy7pSnoYq_idB8C_pX-p5"
