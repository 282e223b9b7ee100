import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp8e4nv", "x_1": "*i32", "x_2": "*i32", "x_3": "tensordesc<fp32[32, 64]>"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, x_2, x_3):
    v0 = tl.full([32, 64], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, 8, 1, loop_unroll_factor=2, disallow_acc_multi_buffer=True):
        v3 = tl.load(x_0 + 16 + tl.program_id(0) * 4096 + i1 * 12288 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], (tl.arange(0, 64)[:, None] < n0_0) & (tl.arange(0, 64)[None, :] < n1_0), 1.0)
        v4 = tl.load(x_1 + tl.program_id(0) * 127 + tl.arange(0, 32), tl.arange(0, 32) < 127, 1)
        v5 = tl.load(x_2 + i1 * 32 + tl.arange(0, 32))
        v6 = v4 < v5
        v7 = tl.reshape(v6, [32, 1])
        v8 = tl.broadcast_to(v7, [32, 64])
        v9 = v8.to(tl.bfloat16)
        v10 = tl.dot_scaled(v9, None, "bf16", v3, None, "e4m3", None, fast_math=True)
        v11 = v12 + v10
        v12 = v11
    x_3.store([tl.program_id(0) * 32, 0], v12)


SPEC = "a0758d71:eJy1lb9v3DYUxyk7Pxwng4cOnYrr0LW4s4OiKDrc1L8gWbKwPIk6EZZIgaR8RoEiNjoULTKcdK6BjO5Jls-x4TTo0k2gZhf9C_IHdOp_0D6efOecU9dpgWrRE8n3Hvn9PD1-9-jRF4-fPFl10CaVnIYIleqP3394EbD4s76_3em0299PeBLhAZGxWjm2ptKkT1X1knLSCyn2Y-wnigle_6QIZ5p9RbHYotIPxcAUHu0l_epkQLaowjGVmCbVzxHRkm1jxpWWmAu-6bFordiMibtZvSIhOGI_TFSAPcqFjKpT5QbUSyBZwLiuRsuOc75yPBqO9o9cAUEI12mGstyPN9azVne4W2yRMKHj9sftneH-2BcyzR7Mp1P0rJCE9-kIrTjHsCfFlKZcm1OZcM0iak8otTm5_KTxm18iNm8K8SoUIsYJlyIMsU9cLeTSLx5TzUGI6-IoCTXDvcT3qaxLPyQa8pkzqylWMXUZCUE1c2KdrKQhcyNTukRKRj20k46yzMnGbGN9mC3Nj_F8Pw8F8dJsOSv9-FP6kG9l3e7wNfqoHEg2zVDAlmg77xFFp-ZGY0aAR-0heHKyDdaf8EwssgBUaaO52UGFkB6VGXJKBXAY7ztlTDwPDFSogPl67VBRrmjHad5tp5hqt1bSbSupgh2VAJl5FEw7SWO1d74Gqc_b6Gwm6cXi-uxS46mLORnACwvfV1Qrc5Rwy5965tANBHOpyT2iSaEikLoIiezTepJwELPPYVEpOLbnnStpSqJUEkHcMx1IkfQDbMP1qTSHF4FzKQbKFNTrg24RUZtTszM1T10RxQmswvbL5NNazH0WhqYQOqDyoPNNztu4vXeoXALb6daWWc47V4fG27j9_LCphxm7X5Gzs2aas9SmqoYzvLem5NMWkP3werLVDVR_O2hYpug6lGgRIZohTJ_OCKYzgE8hyVV45gZ4C8jKi6r_n6C9A6ldYNCZMbACnztfm9m2FvS_fan_B1f0r979r6r-s_ytt-SHFK0b_536H-Q_ioWCRr1Fr9e__tf6_63oVub1RZmRmadvdC6tI5E0ze5kP7JO2spu3d49khTaJNwqB59DCy8lVQGJYclduyRrOemdHRif9CQwcomC_r_SzHTTu3YmbwbvZXnP73xih1fs8LEnNLa_IgWyq_Nemt1b_hauqlgH3XEYqKnPWIJBH0YbExhpfMxEzs0X0NgTaOxEgzQTH7LBuXVQ2wsHwKbZ_cvoS6uQO72__xK4uJLFcEPYa0TSYfrgNXrPah4IpetZedVNeaGmpkati5IaoYWKuuzT1Q1FdbU9z4sr-_Lt9jyC8lrsr571vSiVk5ASmwDbDSGLd2OGd3rc8_dR3TjUZgThISwoUA2HfwFbFrNj"
