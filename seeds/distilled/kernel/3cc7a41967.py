import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*i8", "n0_1": "i32", "stride0_1": "i32", "x_1": "*i8", "x_2": "*i32", "x_3": "*bf16", "n0_4": "i32", "x_4": "*bf16", "x_5": "*bf16", "n0_6": "i32", "x_6": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def function7(n0_0, x_0, n0_1, stride0_1, x_1, x_2):
    tl.assume(n0_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.minimum(tl.arange(0, 4), n0_0 - 1)
    v0 = tl.load(x_0 + tl.program_id(1) * 576 + offsets0[:, None] * 192 + tl.arange(0, 64)[None, :] * 3, eviction_policy="evict_last")
    index1 = (tl.arange(0, 64)) // 32 + 64
    v1 = tl.broadcast_to(index1[:, None].to(tl.int8), [64, 4])
    index2 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 32 + 16
    v2 = tl.broadcast_to(index2[:, None].to(tl.int8), [64, 4])
    v3 = tl.sort(v2)
    v9, v10 = v1, v3
    for i4 in tl.range(0, 3, 1, flatten=True, disallow_acc_multi_buffer=True):
        index3 = (tl.arange(0, 4)) // 4
        v7 = tl.broadcast_to(index3[None, :].to(tl.int8), [64, 4])
        offsets4 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 64 + tl.arange(0, 64), 64), 64)
        offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
        v8 = tl.load(x_1 + i4 * 764 + offsets4[:, None] * stride0_1 + offsets5[None, :], offsets4[:, None] < n0_1, -1, eviction_policy="evict_first")
        v9, v10 = v7, v8
    v11 = tl.dot(v0, v9, out_dtype=tl.int32)
    v12 = v11 + v11
    offsets6 = (tl.arange(0, 4) * 7 & 3)
    tl.atomic_and(x_2 + offsets6[:, None] * 8 + tl.arange(0, 4)[None, :] * 2, v12, sem="relaxed", scope="gpu")
    return


@triton.jit(noinline=True)
def function9(x_3, n0_4, x_4, x_5, n0_6, x_6):
    tl.assume(tl.program_id(0) >= 0)
    v13 = tl.load(x_3 + tl.program_id(1) * 1024 + tl.arange(0, 4)[:, None, None] * 256 + tl.arange(0, 64)[None, :, None] * 4 + tl.arange(0, 4)[None, None, :])
    offsets8 = tl.minimum(tl.program_id(1) * 4 + tl.arange(0, 4), n0_4 - 1)
    v14 = tl.load(x_4 + offsets8[:, None, None] * 256 + tl.arange(0, 64)[None, :, None] * 4 + tl.arange(0, 4)[None, None, :] * 0)
    v15 = v13 + v14
    v16 = tl.load(x_5)
    v17 = v15 - v16
    tl.atomic_add(x_6 + 4 + tl.program_id(1) * 2608 + tl.arange(0, 4)[:, None, None] * 1296 + tl.arange(0, 64)[None, :, None] * 20 + tl.arange(0, 4)[None, None, :], v17, tl.arange(0, 4)[:, None, None] < n0_6, sem="relaxed", scope="gpu")
    return


@triton.jit
def kernel(n0_0, x_0, n0_1, stride0_1, x_1, x_2, x_3, n0_4, x_4, x_5, n0_6, x_6):
    function7(n0_0, x_0, n0_1, stride0_1, x_1, x_2)
    function9(x_3, n0_4, x_4, x_5, n0_6, x_6)


SPEC = "677608ea:eJytlk1v2zYcxilbbdP0LQUG7LZlw64D7PQF20457RN0hxUYCFqibCISKZBUkvWUbNhhAwbIchZs18WKEzdBt2KXnapR1-Yr9BPsuOOAjLIsW07spG53Em2KIvk8z-9Pfv_o0edfPH68aIA1zCl2Afjb--vLn_ot4n_WdDY_vb_ywyENPLiBuC_MftYUEjWxqP6GKWq4GDo-dAJBGE1_F4gSSZ5gyNYxd1y2oWIbN4JmcrSB1rGAPuYQB8kfHpKcbEJCheSQMrpmE285XvORtVZ5jlw9EDpuIFrQxpRxLz0WVgvbgZ6sRahMOkbVOPnqtBNGu11Lvx6G2weUEeoSitVWuxP-vNt1GbLbEYh-JZ9E5mr4Crzf2-BESkxVzJmL690GEjj29EpFBwDQRZu6cXp6epitvYVos2aMmvUkZtzGPAJGT-hVEtqs9nxk27oBYtEijgT7AlOB60b-rBmxlolL0MObek4poupqT--W2FhEL5Oq7sW-nviksgqe8YBK4mE4fDUd_TEcoI429AMyxxFYCnUQ0EwGbKf7VosRC6uujSQ68JnQ6q_j2EW8idPDgCKXNCm2VQ8JEXhYf1m2OAuaLZiNb2Ku9vMvqS5nG0LF2G7iWmy5yPOPLeb5ge6DHhJrqpu92MfrxJLQRUJ-06U1WNvZF9oAxKtqj9xb2duEtV_2G4HjYK51P7maqNGiUpUk4W5MqI0325Ex8GXVDL_TuhMB9vO9rfYbX0OfsyZHnupx7GMkxXKxxq3x-Mr08Uul8em08V3BuGxH1eHwdmW7r_W1MM2czF7YcxiPouvD_mixaBjVH2Ouk4A7oKotlkgSS_V1ngURmWnqeOyZtl0djX9iv_yL-aoEUfLcZcyHAdWRdKGDLMl48qdNRA4BsizoBa4kMBc17TkuyjKcPst4hMLHFtEmP8HqKBuU4egSS2tnIc4Jtg1NQycyo8ydMLpS7OZq0RgJem1SUGMoKJhmiFkWNOdsoRj-Cnx0hjMweNwr4bYDVoe87ZyC1wbOmBe4ly_MEXGmkQO3o0k_qfx7KXHpDOLUBHG6uOmZc9xUGTdGYbbdkQ0jANUsANMygN2MuGn8Pc35cwgXsusQ11Uxky0N28f1bzMe6wWPL1-kmeWH-XZKHWY6BLVeBnXhH5XvJU01pdG1hd09m2lObgyCE5lmBK5vP9VpDHQakdT7yFDRdrSjm6NXbtzY0v_2kWQesSCidti-WSq7aR6H5MKSm1yUgMq8CTDHAVioFBUXzF1v562yM01WB6KlNXe13b1h69oZm_cE9jRnrpbGjoXFfLzX9INtbdhKYVim93I6WVjD8wdhmh2EuwWgt6Juw6k_7JgDRuc_C8vGjJorQ486wKhcgumKcYlZ2coKtzonBiiI1Uek-ZaWaVLoNEpf81CcBmKSOXKvcGQg7clNoAYzDRgqdL89ofsH52rjUHOz0ByUNK-8reaXAdJZPKM5eHNIZpTIS7SfjcrrXUiSwTXkflHdFovqdn_SmsUJa_LCdWfsTHTr9tb4LFvKO0Lt17tn_JpWvHI7wpn3wjOah4Xg4Rxap2-e7vMKz8zzgwnRqmXJDkTQkFxfT9rR3ZJud5YmSr6tS_7dV-DDMyX_8uoyf9KXcnXNi6uLOUp6pZz0K0vvjKvLYu3_uoC_cdZHx8IF5__0g2EQ_4dF_CvFLfzhZPzf20nHXobhf-hoIrk="
