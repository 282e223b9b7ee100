import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "step_1": "constexpr", "stop_1": "i32", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[32, 32]>", "n1_4": "i32", "x_4": "*fp32"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, step_1, stop_1, n0_2, stride0_2, n1_2, x_2, x_3, n1_4, x_4):
    descriptor2 = tl.make_tensor_descriptor(x_4, [64, n1_4], [248, 1], [64, 32])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(0, stop_1, step_1, flatten=True, disallow_acc_multi_buffer=True):
            offsets0 = i2 * 32 + tl.arange(0, 32)
            offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
            v4 = tl.load(x_2 + i0 * 14336 + offsets0[:, None] * stride0_2 + offsets1[None, :], (offsets0[:, None] < n0_2) & (offsets1[None, :] < n1_2), -2.5)
            v5 = tl.permute(v4, (1, 0))
            v6 = x_3.load([i2 * 32, i0 * 32])
            v7 = tl.dot(v5, v6, v8, input_precision="bf16x3")
            v8 = v7
        descriptor2.store([0, tl.program_id(0) * 32 + i0 * 64], v8)


SPEC = "6440a7b4:eJyllT2P20YQhpe2zj6kShukUZUuhj4ugZEiUJVfYDduFityKREmd4ld0ie40h0CBE4RkJROQGqR4sk5Q066dMSy1f0FI1V-w3WXWer7kiAHp9rRLrkz87zvUG-ePfvu-YsXnxjoJRWMugj9uXjz9OLSDC3yTbPR-GHOQg-fEuHL2lsdyoD0qDy61LEZEFnkHhkwQXvFe8pI16XY9rEdSocz9askzAmc1xTzV1TYLj9VmUW7Ya8YPTCM6-fhKIonU5uLKPoxE4T16AjVjLc-FdKRAWVBeSVCFjgehbTcLy9D1ndYQC21V0rxm8u5j0MmuOtim5gBF8XvliOJCwkxMU3shW7g4G5o21So3HZJAJeXC90Vlj41HeJCkepKv6Q7cB3TU2cznRM3xjNpEpeIWjl12q14FCco0VE0mlyanEERLIgTI0ltv91KOvXoLHtF3JBOG08aw6hqL06Ot8ex8dNeq4FwIA7herXXtnq3a5uIQO1RoPsUDul8PJPyvkxykwjhUAudz3QpuLmBY1RwVsSad4klyYMVseThFsN4krqcWHFSW2_VO9EH9EV-KhxdiMqgctowqqWddomkVXiCMg-8JC86CKF6SgYQGre3t2iuHdYHlo1d2Pw048KiIkFGLn1iOqxn5D6xLAhQJvuOHaCZpEzSprFaIWFFHOV0oIWQyXLo5xJUsqhMfH1KfXkBua-fIrTY4F8_XC52elRvlFensGBu25IGUm2FK2dmnzsmValFApLaDqMZ8OpRNQ8ZcO8xEDfnDOu-t9BVTqQMPSrVIugLHvb6WN_WA0_P1oZIBT-VKqNWjzZSj8iXVdiswncm9_wQnsL6l0r1KwXkdl2V8aBPRfpl68lX36esgVsbBZdDpYWbr_rZO_Cr_ZQ1725NB7j182xlq0rY6z-Qqjosy6KIJjm43IMq4uRoNxK1s7VQBoKJWQA5Uzg-eBavPPJo45E6eOQzDabPZVDeMUuxMotxaBTtk7VRwCfGnlGKnVGK_-GP5XBrkOVwzyEI_avKf5f2yqVEp8W6UDSFItLXVPAzwNk-xNnZ4hxVyXVSAANopxaHD9HjLdbR0aOH53NfwCzrr_Gsaze_HrR_geEPYfhJAP4cRvHjyfs93jDAgkbx8Qf0-Qaz2mAuD2bSWPEd1xHqVHjHMIfGP9I9_mi6neXNDu7NGu5Ys_3P2VP3mj34O4LE95TlXPv9ZDsbNxvDnxwq9C0qV9dWjo-ivwCJAzoU"
