import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*i8", "stride1_2": "i32", "x_2": "*i8", "n0_3": "constexpr", "n2_3": "constexpr", "x_3": "*i32"}
CONSTEXPRS = {"n0_3": 1, "n2_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, n1_1, x_1, stride1_2, x_2, n0_3, n2_3, x_3):
    for i0 in tl.range(0, stop_0, 1, num_stages=4):
        offsets0 = (tl.arange(0, 1)).to(tl.int64)
        offsets1 = ((tl.program_id(0) * 128 + tl.program_id(1) * 256 + tl.arange(0, 128)) % n1_1).to(tl.int64)
        offsets2 = (tl.arange(0, 16)).to(tl.int64)
        v1 = tl.load(x_1 + 1 + i0 * 16336 + offsets0[:, None, None] * 16336 + offsets1[None, :, None] * 16 + offsets2[None, None, :])
        offsets3 = i0 + tl.arange(0, 1)
        v2 = tl.load(x_2 + 16 + tl.program_id(0) * 48 + tl.program_id(1) * 96 + offsets3[:, None, None] + tl.arange(0, 16)[None, :, None] * stride1_2 + tl.arange(0, 1)[None, None, :])
        v3 = tl.dot(v1, v2, out_dtype=tl.int32)
        offsets4 = tl.program_id(0) * 128 + i0 * 256 + tl.arange(0, 128)
        tl.store(x_3 + tl.program_id(1) * 1536 + tl.arange(0, 1)[:, None, None] * 2 + offsets4[None, :, None] * 2 + tl.arange(0, 1)[None, None, :] * 2, v3, (tl.arange(0, 1)[:, None, None] < n0_3) & (tl.arange(0, 1)[None, None, :] < n2_3))


SPEC = "3212974c:eJyllE-P20QYxmecigPikI_QA3BE-aNKlAs3PkG59DLM2mN7tPaMmbGbiNMWLvSA5CTLSlxZJ-5ud7VQcemp1lgckDZS-QK98yEgvLbjJLvdhSJO8752Zt7Hz2-ePHnw4LPPHz58F6N9pgQLEPr219_--P7U59Ennju-f6_35EQkIRlRFek7p1WpY-ox3fmJCboXMOJGxE00l6L8WVPBY_4VI_IRU24gR2busL3EK85G9BHTJGKKsKT4JaSx4mPChY4VEVLsOzy8-5wGsIO4QaJ94jAhVViea9tnTgJTfC7iYmZZePnRwSydHB27UqXpd3NFhcdmqIMXICvmtjmFIZrrmInYnKtExDxklWQVm7Nty6LdTkbl00RUI5hjdr7xzvNAyogkQskgIC61Y6mKFw7XjVRq2yRMgpiTvcR1mTK5G9AYJpuLyi6iI2ZzGoAh5qzaVLkVcDs0jxfVTNI7XGibBlR1ymM-HExmkymaVlV6eJQFkjqTKZ7-yD-e4cuDbvoafZCPFK_Pn4Mg1sP10m-WYbZHNZuHYL0-vDxYYoRQRsfQYLxanVREfPCqV2zK_u9_dTbNoJhL5TA1Q9jKdURtLjycR9RxoEBz7XM3Bo-Z0GywXvvrFXTU_uKcjSvb9QwvO392c4DLHaZny09fdaufsEgfgihoL1rr1xvKiy2Leo85G8FCpOtqBq-3cBa2L7nNTObQmOZrg-dgocfKk0SA2Z6An-VSkMoOk9tUKV49oVonIZx8EftKJp5PqgM9gLZYH50pOdJmzhyP9bORotG5LcMogVckpHrfZPUV_DoTfdJvwcF31uiOx6T_w6K5BQBs-fJL04orTVGkLU6rwdnFQPP9azQbfjXRbTlEa6JgHG5wrlYrdCPO4k2YGN0Ks3sVZm8DtYHZ3cDsdPEGJe60IHtfIPSvGMsrGM0tGDOXC3Y7w_I_M7wZ3Ekjqk8GV2MH7AY77C5fmVpQw-3YkfFk2qlTWcUQT7H1-BkEP4Hg0xi0HKRHYIlULJ10XqMPW6jllYjuAMWbiEIUcBvR1QpvmaIbmaI3mVrXmKJ_Zop2A4q2VC3LauO5fAe9BVfzVlzhvx-GN2DN_wznU-0DoACqOqC9rCJbl4O6vBH5N5nokWFLG9e0MzG4_gguwLC9AFW_fA-VjfayhDuQpn8D-TMhKA=="
