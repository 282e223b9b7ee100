import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp32", "n1_1": "i32", "x_1": "*fp32", "n1_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "num_ctas": 4, "enable_fp_fusion": False}


@triton.jit
def kernel(stride0_0, x_0, n1_1, x_1, n1_2, x_2):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v0 = tl.load(x_0 + offsets0[:, None] * stride0_0 + offsets1[None, :])
    v1 = tl.expand_dims(v0, 2)
    offsets2 = tl.minimum(tl.arange(0, 16), n1_1 - 1)
    v2 = tl.load(x_1 + tl.program_id(0) * 120 + tl.arange(0, 8)[:, None] * 15 + offsets2[None, :])
    v3 = tl.expand_dims(v2, 0)
    v4 = tl.broadcast_to(v1, [16, 8, 16])
    v5 = tl.broadcast_to(v3, [16, 8, 16])
    v6 = v4 * v5
    v7 = tl.sum(v6, 1)
    tl.store(x_2 + tl.program_id(0) * 240 + tl.arange(0, 16)[:, None] * 15 + tl.arange(0, 16)[None, :], v7, tl.arange(0, 16)[None, :] < n1_2)


SPEC = "e6553960:eJzFk01u00AUx-00bSM2zQngCnG64wCcoN10Y03sZ3tUe2zNBwmsCiwQu9iBSl3XjuMCKtzAGm9biSUrzsABkMo4TkK_kFpAYjXP83_z5vn9_vNmZ-fJ7t7eA13bB0rA17Svu8WPdzNL2Oix0e-9LogIzCGiEWuf1CHjyAXWntWxxRFr5wEaEQpu-QkIGvhgOpHpCIZDIj8zRDDHz8EMnwJ1_HBYZjYMhFtO1nT9HFeT8dFh6ofIjhMtSZ1ou590O-Nv2sN8SDHnQGRGQx96ZRaoCmyiaVqKRiq4uLgo6poeIm6vXIVGmYXUBppoes4iZGHi6nmEbFsFWsY87HBtyoAwMPRm7emZ-iPKtRxG6j7OVAM54xTbwJJOLUI0v_eUCsJxAOYir1ptLLKrD0O1mKHjMOBMzgTxMOFgy6nlhdgCmdqIo4wFyPczH1EXZCEI8rFLVFKOGBMBMHnKPRoK1zPrwy5QOW3KVCkNh0x-tMIgEurbDBDbl2ktli-Lpoee2Xs7ZRZS1TvVMd7uH4_M3tF0IBwH6Hy8Zwey6aCqynJ8-B5GESK2aeOAxYneIJh0O3qsvVCDxqx1MF4Cai0AdboK0KNrgNIBYnBXSPrfQ-psrSBtLSGN7gBJ3htSdR9IsoGUge2CkVk-CqLbgaXEMI0lq60lK-MKq3PdW8KSN2GtLWDpnW7camBpClYxoIqWhRiPk_aKZzfWD66J65fEtVqcBcLnOPKfxcnGLy1pr9fiCQVbWGqMIoiTzeVT7cYbr4p9gGjek5w3oU8twXgYSHVKgQkpjOPNS4ap_o9hurcY5uz7v3OMXV_7B89azpinkPsqalyT1jb5vWn6N0zTv2qa1peqaWb-wsc_Ae2dkGM="
