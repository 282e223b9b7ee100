import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<i32[1, 32, 8]>", "stop_1": "i32", "n0_2": "i32", "x_2": "*i32", "x_3": "tensordesc<i32[32, 8]>"}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, stop_1, n0_2, x_2, x_3):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [32, 8])
    v13 = v0
    address0 = x_2 + 992
    for i1 in tl.range(1, stop_1, 3, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_2, 32], [32, 1], [32, 32]).load([0, 0])
        v4 = v3.to(tl.float16)
        v5 = v4.to(tl.float8e5)
        v6 = v13.to(tl.float16)
        v7 = v6.to(tl.float8e5, fp_downcast_rounding="rtne")
        v8 = v5.to(tl.float32)
        v9 = tl.where((v8 > -128.0) & (v8 < 128.0), v8, 0.0).to(tl.int8)
        v10 = v7.to(tl.float32)
        v11 = tl.where((v10 > -128.0) & (v10 < 128.0), v10, 0.0).to(tl.int8)
        v12 = tl.dot(v9, v11, v13, out_dtype=tl.int32)
        v13 = v12
        address0 = address0 + 3 * 992
    x_3.store([0, 0], v13)


SPEC = "73d4e3cd:eJy1VMFu00AQtZtCTQGpCG4cmk9IW4EAceYL4IKEVlt7nKywd63dNYk4tdyQOMR2qQQHDsRJoKQqVAiJm-W90l9A_AB3bmU3qZNUIMQBTl7PztuZee9pnt69e-fe_fvLtvUQOIXAsm5_f_Dp-V6LRLeafufmtcbTtzQOURvzSDh75igkboIo3gPFmwEgP0J-LAij6oPAlEjyGBB7BNwPWLvoe7AZN4tRGz8CgSLgCOLiY4glJx1EqJAcUUYfeiRcOcSBRiA_iEULeUAZD4t94bbAi3WVFqGyyGzbPnp1KetmuwceCJeTSDKOAoa9JLXSHtlYT-tO96t1ZcgoajEh1bDNiZRAy36omxKZZVk57ujD8fHxW9NmC9Nmw54e14qhiLBLaNMeRtjz9MHqixbxpTUQQAWs2ZNvw-5rIri0htDR70uRrjpDPQ_RjaWOuYRoXG7gthhxocw9LHHuEwr9APMmqFEA2LyPTD92T1fLHwNn270OarwYbMa-D9yM9OVHOYapMsvsVSf78sOxM7vuFN3dns94kl6sJk-sZ32uh4DMXqrt85hKEgIat1mOZr8Qzf-xSL2JqeEXPDUncO0wYCxCMeUsCJCPXU118dkjYqITdl0UxoEkaNKpGvoBNkyrA-MVJCJwCQ60G8qRARmrBMQNy6GLOSfgWdsDUxyt7QyEizUlS6UZI8nS1B4P1E0XqsFe_kbv2sllXet9tdK7nOmt24aNfBMLmEi_Y1Xa7xz_B_HrU_HrJ-Kbgke1bwcV1Sep6mDG_RhQjtr6g5jvC5CinIpRnnJOX4Sa-Il1SjOumUxVZJ42kzU105OcNtB6xfCqMpRpf63P--voar2cvK5UoU2Vu1jIJF1Mcz9au64JTmpbW9PwmbTvRzfgmokvbr_hLKambjHLOFsBnWRhDrg0BTrJ2Rkw55LCLMsx4LGsyZk58Ln0Nblhgs5ccLnKdZKlufD5Sa6TLJtgz2M6dqFyUnbu_ML2O23eWJsXSxBqq5tc2H0_Zy_tSg7d5OJX6_Iva0T9cY2s_AsnrfzFGtFrVWNPzHBaerM-Nk6tjy01SVcq04_rR1OzO7o_AXQFkCQ="
