import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i1", "n0_2": "i32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32", "stride0_5": "i32", "n1_5": "i32", "x_5": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(start_0, stop_0, x_1, n0_2, x_2, x_3, x_4, stride0_5, n1_5, x_5):
    v0 = tl.full([128, 32], 8.0, tl.float32)
    v15 = v0
    offsets5 = start_0 * 128 + tl.arange(0, 128)
    address6 = x_4 + offsets5[:, None] * 31 + tl.arange(0, 32)[None, :]
    for i1 in range(start_0, stop_0, 2):
        v3 = tl.full([128, 32], 0, tl.int1)
        v4 = tl.full([], 0, tl.int1)
        if v4:
            v5 = tl.full([128, 32], 1, tl.int1)
            v7 = v5
        else:
            offsets0 = (tl.arange(0, 128)).to(tl.int64)
            offsets1 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
            v6 = tl.load(x_1 + offsets0[:, None] * 160 + offsets1[None, :], (offsets0[:, None] < 96) & (offsets1[None, :] < 160), 0)
            v7 = v6
        v8 = v3 & v7
        offsets2 = tl.minimum(tl.arange(0, 128), n0_2 - 1)
        offsets3 = i1 * 32 + tl.arange(0, 32)
        v9 = tl.load(x_2 + 4 + offsets2[:, None] * 160 + offsets3[None, :], v8, -2.5)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = i1 * 32 + tl.arange(0, 32)
        v10 = tl.load(x_3 + offsets4[:, None] * 32 + tl.arange(0, 32)[None, :])
        v11 = i1 == 0
        v12 = tl.full([128, 32], 0.0, tl.float32)
        v13 = tl.where(v11, v15, v12)
        v14 = tl.dot(v9, v10, v13, input_precision="bf16x3")
        offsets7 = i1 * 128 + tl.arange(0, 128)
        tl.store(address6, v14, (offsets7[:, None] < 576) & (tl.arange(0, 32)[None, :] < 31))
        v15 = v14
        address6 = address6 + 2 * 128 * 31
    tl.store(x_5 + tl.arange(0, 128)[:, None] * stride0_5 + tl.arange(0, 32)[None, :], v15, tl.arange(0, 32)[None, :] < n1_5)


SPEC = "56497eb3:eJy1lU1v40QYx8fddF-6L71w3gbBlVXSUoQQK-0FzhyWy16GqT2OR7VnrJlxE3HKdk8IhGJnqYS4dJs4SWmrLtUixM2yr-lX6FcpM07ztg19UUE5-PG8eCb_3_95nh-eP__62xcvFgywjjnFLgB__vi498ueQ_wvKnatvLxa-nmXBh6sIu6Lwu86FBJVsEh6OjYlEslbTNGai6HtQzsQhNHsD4EokeR7DNkG5rbLqmls4bWgkuxX0QYW0Mcc4iB55yHJSQ0SKiSHlNF1i3jFeN1H5npyhFy1EdpuIBxoYcq4lxwI08FWoA5zCJXJXrXiQzOAHrNw8i7_SuBhKpFUtxiM_mX76jLQYZ76cd8hJjSRkCJpGoZxvH3UbDS3eiZTWxGVYQSitu2vLEf9erHxMt5AboBbnz8p1RtbLZvxMFocz4fgp5gjWsFNMD93wAMqiYe1OlxmvYDqC2Ir3R9PYH_yjfnZpJxHLmM-DChnrgttZErGk78tIgYiINOEXuBKAtcC28Y87doukhLT9FCTgcLHJkGuUjzd15s0DpeYXto1EecEW2Czm98Mll53hIlcxEHWIivLHX2R8eB8Phg2o8iIdNSI5sZ_-LdJoW5FO6Q8KdMbLdLEgoJe0Jia3SF2GN0ZbgwLmzHFG_rPDC9Zj5qNcPIj8-dOKdcb4bxe1XYZssLo9mjFCfioW-UkVyVWMuIVI_aU_8RrAECxjWoqOj09NXa1Jx0FrlQchWUQM25hHgGjK5T7CK0YXR9ZlgpALBxiS9ARmApcNgbPkhHngoIurqkTpYi-628rjTmxsIj623oa-_nZ4HBI_Wxpeji2Qb4-3a-qB2S2LbAUWcd0GDFx2raQRD2fCZVLGzhWfCo43Q2oAl2h2Mq6yuRrSOCRgGkXCaEyQJ0gHc6CigO1CytK486ZH9ucVUUaY6uCS20PifU8LOfhgck8P1CroH5L23mOtW3iumnMpIP5m9LLVg2Wf-0MXKiUP_4SpKMbplmSNMLbWy1EFZm7QzLRrTt1Rf8M2L2JDLp7Aj6-JjMwZpZcyqwwm1lhxKxfvzK07GJo6Tjlr4gvvSm-2HSR509Dy95OvUIkwXmM7U-Wn6xutmkJLg8Tv1_PM1_RXR7SzTEdf1MY88003yHHhTOORZ15S-9RBLMojtGVkutQvDTz-tvFEcTiDRJvmpzqWOq062DLLsE2M790Rq1Ma_4BSAeHDwTf19sQx7BKpBNG9_PCGhqvehy7eafbefq06xKJOXJBj9kw70rpdDl-MKOxlfLGFleVJXAYPRyvaN6fe6BTtmUxtfXRxMS9hYebuz5X3UY3-s6aXf6strKn2lOg2hOSSgP9RdVUOG6Ej07Ah0NjZOeM0a_PcsazsTOMmzvjeO7Z0sgaS_-LNbKLrJFdntE94Sj0roquUZS1aT6dNs1XSXZmmlRX4UcjCosn4PGYQi5_UwmQi99U4s_Myv9A-379vPTNqxTW7EqF9V_T87qKXyDzq93BlUpwdVgol_I62abl94cUkdVpIov1bCKNG_8AmkEPtg=="
