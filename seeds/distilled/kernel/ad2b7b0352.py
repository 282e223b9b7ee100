import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*u32", "x_1": "*i1", "n1_2": "i32", "x_2": "*u64", "start_3": "i32", "stop_3": "i32", "x_4": "tensordesc<fp32[64, 16]>", "x_5": "*fp8e5", "stride0_6": "i64", "x_6": "*fp8e5", "n0_7": "i32", "x_7": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, start_3, stop_3, x_4, x_5, stride0_6, x_6, n0_7, x_7):
    v0 = x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :] * 1
    index0 = tl.program_id(0) * 16 + tl.arange(0, 16) + 1
    v1 = tl.broadcast_to(index0[None, :], [64, 16])
    v2 = v0 + (v1 & 127)
    v3 = tl.load(x_1 + 1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
    v4 = tl.load(v2, v3, 1)
    offsets1 = (tl.arange(0, 16)) % n1_2
    v5 = tl.load(x_2 + tl.arange(0, 64)[:, None] * 16 + offsets1[None, :])
    v6 = v4 + v5
    v19 = v6
    for i7 in tl.range(start_3, stop_3, 1, num_stages=2):
        v9 = x_4.load([0, i7 * 16])
        v16 = v9
        address2 = x_5
        for i10 in range(0, 1, 1):
            v12 = tl.make_tensor_descriptor(address2, [96, 64], [64, 1], [32, 64]).load([i7 * 32, 0])
            v13 = tl.permute(v12, (1, 0))
            v14 = tl.make_tensor_descriptor(x_6 + i10 * 1536, [96, 16], [stride0_6, 1], [32, 16]).load([i7 * 32, 0])
            v15 = tl.dot(v13, v14, v16)
            v16 = v15
            address2 = address2 + 6144
        v17 = tl.where((v16 > -1.0) & (v16 < 4.611686018427388e+18), v16, 0.0).to(tl.uint64)
        v18 = v19 + v17
        v19 = v18
    tl.make_tensor_descriptor(x_7, [n0_7, 16], [16, 1], [64, 16]).store([0, 0], v19)


SPEC = "c9429d16:eJzNVstu3DYUpWzHcd6TBGgLtCiybjdjx3GCrrzqF6SbbFhaomaISKJASplJNnGctEU3xUhjG8iyHc0o4zhw2l13U2ptoF-QdZf9A_dy9Bi_kwYp0JUoktK9POfcc_nj3btff3Pv3nkD3afCow5CT3_Y-GgjNUOLfHWn_v3QC13cIsKXc1t6KAPSoHKUuqTtCdoYvaYeWXEotn1sh5JxT_0qiccC9ohi_oAK2-Et1bfoStgYdQ3D2H32V7fzfDP1OfMCKqIYxckX4c2FeLnWebYVCOJJn0tqqcQiAUmlT01GnL5DRIOqYegRhzU8WH7Sa-P688FKaNtU9OAHuwlS5fYsG406m33mWbQdxUbcY3mA7xLSZtIYcNuWNDC2Vh5iX_CGIG6WCupTEsBiUydmqdXOZrEviqeqHGNkrL1kEpvcAyS8QCUukfcfw-bE4cSK4un4FzavY71Bn6UtwYKAeqrvAhSyixCCBGCwt7c31OA0ideoj6rh_KjPhUUFBIGTEJN5DSP1iWXBAPVlk9mBMZDUk3S-eNaNPqQhAiOlbQgUSIicykAwi8q4phepP467I0IvYC7Fxb6smih2q-0WPHB-YqkGZpMzk-Ys9KVLnKMcZCmRMnTh252gKXjYaGINXYMKVYKYCN6S6pXJXT-Ed6zBUoleHGkC50sCAbPdGUPlgdSYvZcABIUl6pk0imfiXkHA1PTTgcUENYNsoH8HeQzzJyaBMSHiDHyxtJgz8fm_ZgK9lQl0PBPoQzPxIvRyMLMDnLyAKoEqe0CPlsa70tKnVoPOJy1B_GMZWku8ebywPpAmgRg1pasISFuYVN3S4u4MUlUqRdm5rE2BgNmSgHjmzJOBfOiucOfnL4Ggns2h7q-Xy9HsT30o-wbtomkAMyABM9WWT4VkUiOkXk0AAoCzCSDbkwXqq31v3M_2mdXUbw7nPg49wR0H28QMuBj9bjEJWuMtTEwTu6ETMJwfS6W2Q8Zi2dG-hwtPAUNT2_oj7XYOM12VmkQIRi20lo4zwzdLrNAYq4FOZDI5PZ6MunF8dmxInXiuhGB9cweINwXzITWc6_dcnNh-bltv0Mcp93CTyyCbKBlOQ28auaDXQVi1saLXQdHG8eby_kquV0quF0rWAdHJJqHTXSGSZiVGatuhRMfEOknUgwySR1Rw7QKLpaDGB969iAofyLIuhIaQgMGolE2tgiU6V-nGmOgG8oS5ENI4RUPqFOWo_W3uv1bOqpbD-UIOF6qjHaeHi3Hf9u_QW_GNZRDEp6Ug1CFBoPFjMdHo59rYAKZu5Ha3AeJAJ7Se91bHt8uVOpYLdeiQaPeTI16n3rfrZKWgKuiyUwR1qxRUjhgkUipKaYNKQRcumF0UXyoxXb4RXXxSWL6BwKOO4n-5wj_v7f8f_I_2mRz_2bfjnx3APzuh1xy6hb1zca8N8zB1vLS_iywtAkdLhziaPXx761kcbl5XqproXrp8YW3IXB9aP5N09BKqL4TqIwEcY7UTXdlMTCLhk6tVY6mt6m4DaEbxtaoZzV2F2eja5ut9DEPdC9qJru8z2orX7NQrw59_fAgKH3_gq8KhQrJ01KKQDlIFLb6Ob5fkPM6KFn_7QIs_-3eW_2JcPp1_AKICVBU="
