import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n1_0": "i32", "x_0": "*u64", "n0_1": "i32", "stride0_1": "i32", "n2_1": "i32", "stride2_1": "i32", "x_1": "*u64", "n0_2": "i32", "stride0_2": "i32", "x_2": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "waves_per_eu": 4, "schedule_hint": "attention"}


@triton.jit
def combine_product(a, b):
    return a * b


@triton.jit
def kernel(n1_0, x_0, n0_1, stride0_1, n2_1, stride2_1, x_1, n0_2, stride0_2, x_2):
    v0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 48 + tl.program_id(2) * 96, [4, n1_0, 2, 2], [12, 4, 2, 1], [4, 4, 2, 2]).load([0, 0, 0, 0])
    v2, v1 = tl.split(v0)
    v3, v4 = tl.split(v1)
    tl.device_assert((v4 | 1) != 0, "an odd number is zero")
    offsets0 = (tl.arange(0, 4)) % n0_1
    offsets1 = tl.program_id(2) * 4 + tl.arange(0, 4)
    v5 = tl.load(x_1 + offsets0[:, None, None] * stride0_1 + tl.arange(0, 4)[None, :, None] + offsets1[None, None, :] * stride2_1, offsets1[None, None, :] < n2_1, 0)
    v6 = tl.reduce(v5, 1, combine_product)
    offsets2 = tl.program_id(2) * 4 + tl.arange(0, 4)
    tl.atomic_xchg(x_2 + tl.program_id(0) * 16 + tl.arange(0, 4)[:, None] * stride0_2 + offsets2[None, :], v6, tl.arange(0, 4)[:, None] < n0_2, sem="relaxed")


SPEC = "a729f386:eJy1lM1u5EQQx23HuxshDjwBggP3GQcQ4gF4guWyEmo6dtlujd1tdbUzs3tiWXHggmY8YRE3UOyZDEkIoJU4YtlXeIV9Au4cQ3k-s8mi1R6QD_13dfVX_f7dX9-__8mnDx68YVsD0BISy_rsh7_rb89ikX0chaO-90Hvm4XMUzbkOkP3p06i4RFgfdpp33CsfwHJDxNgYcbCHIWS7a_IpTDiETB1BDpM1LCpAjjMo_Z8yI8AWQaaQe4-S7nRYsSERKOZVHIQiLSuBhn3B_VvPKGBLExyjFkAUum0vkA_hiCnxWIhzYIbA9LQimfDKGN-zlIVQP1sOV2eUhfvOlfR38OMdsVildKns1j4zOdosJ46tvPXP39Mx989vQwAfS0yozRLFA8mhVWc5B--f-y6jjN-br09V90MaJr5UItu8abSKoFeecgRltJbyZQOjlPLsko-InF1dbXoShFzGfXqrezbW-ntogf1HKkCQkb2PONBQMKqMBahsWYIEuHAXrXeuu2v255dERxtrDmMusLgsbvnOHMqhqCDHb_pOl0CZDjtWZ9f6pxKlwJb57bbwDq_OR9Sw1QYIhhsTnPZ1RyCZubHSvjQlAE3vMKUOFUJ1xE05wnwbrusO7R1QpsvH4FWX5ayz3rHM_Q55e21J-LAOxmx3vezwzwMQXcl_rNuVlO1bV2Pn1aYJcIUhb2s_5TqXzhbObEenyP4SgYsFBpN-8VuwN4yq3Ddwt2oif1iekPpFwEc0RkYRwRtxhP38RwfkgEfpjX1liv4dzYrusT-vRvI6xVuZ4va3aB2dqh3sr_j69mV0gHoqWPZryC9I7shfoPw1HHvbQBPXXt_zZeM90q-7evzXeSSJyKSlDSnytEVw-bSxFrlUcy6wRHoZraeptRqiE0FQUT3Y6h5tpRemXIcXPgqzXLKYt1fU3ZD6jIUSdJUysSgf-x9Vcoe629M4yxNs1ht_VrcXcZL6e1C966nXovvb3zXv-67j16w3c-aXheyRaYVtWZS3N2a6M6TxQAgY_RCYUOoBdozP0ej0s5PZ5wEPSkjP47Gk7vPrXc3dmlvvRD2bcvYL7fMyifFa9jkhj0KZ3_jjmJ_c_nf-l_M0b6WOU4xJgQJqbVBXuKKE4R0riGhGgUV-iqD-klnCu8_TOHdIu1dJ_1OuybdEOnxvwp_AsQ="
