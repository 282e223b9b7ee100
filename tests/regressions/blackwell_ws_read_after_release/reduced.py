import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "tensordesc<i32[4]>", "x_2": "tensordesc<fp16[1, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.full([1, 16], 0.0, tl.float16)
        v7 = v1
        address0 = x_0
        for i2 in range(0, 2, 1):
            v4 = tl.make_tensor_descriptor(address0, [16, 32], [32, 1], [16, 16]).load([0, i2 * 16])
            v5 = tl.dot(v7, v4, out_dtype=tl.float16)
            v6 = tl.broadcast_to(i0, [4])
            x_1.store([i0 * 4 + i2 * 8], v6)
            v7 = v5
        x_2.store([i0, 0], v7)


SPEC = "e408da12:eJzNk89u1DoUxp0yUMRqNtwNm-6RrmYAseABeALuho3lcU5mrOvEke3Qqqt2eSWEkkypBNtpmpbbq5YKCbGLnDWv0DfgGeA405m2_BEsWNxkYSeOfc73-7788-TJ47-ePr0VkL9BJyAJ-bT2-u7LA56F7NFwMHh-mGQxXWc6Nb03fmosG4NpDvycW2aaOmYbiYZxcwIJG0mgUUqjzAiVtG8NS4QVm0DVM9CRVOuuCmGUjZsZl7w5NHwC4QO_9_R8r4ZIArc0spvNO5EYq7MYEsssHkdjFULzPkrxVDpRMd46nQhOOTPWNNMgCMg0L3ZnkdJ5_rzSLBnDlKwE-8YfwN2bFLQRxuKB7j-dJVbE4PVo644uHiG9_KRSd1n2qVQqpVmilZQ0Ytwq3XwIhWESxVHGOY0zaQUdZVEE2tWRZBbruWNPkJoUuGASgbRHfpNXLAWP3VYxLUpSzsT9e_l094ArVM4SW5RBuRelw4dl0M-3q2dMZjAb_DnYyjuRRbm6XC6CF98RbLXAd5lk-v8k3l0VX3OmtYCQIIWyXJlTKK8tpe3sHodguBYpFqRSsbAoe-er_X5-Ru7UygfCWFeva9GVrLBHuN90w4OgijF_5iXBq7_HNnD6Ga_g0KdygoAGzXI6bGqTMi6ScVCnLAxxQiozEZEl-wYSA8NgPg6CqqNHatjwUE3ZX6sxrwJ7Ldf8IqTzkuR4QfT8y_b4AnH3vTtax4GqKDJgjdvnEyU4uL2QWVaZGPlWaOEYnBc6YgbaBbP2SALzTVIvi8yw5b1N0Gp7tkEHr_bnTnSoPq4QNz-rbZsGAxQqzNf1JeXyWm_7X_QwQw-ZxZ4wZIcjjbT971WUNzpfil5BtnDl5JIjmBMNeXHjjNxeGNEujGjnRpC5EeTCiN7NpRGEXDLiJ_S_oV70F9CLK8yvMgz93q8Yuh8w9OiGC3Rec7-d72_baYH_WdFr8uL69wisnpE_fkygk76DrQWd8h2v_DcncGUJo-yf09j5NRjLQLlvYdy7kqO1CxpYD-tgdpo8z78A9mu25A=="
