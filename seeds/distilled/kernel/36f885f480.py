import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "x_1": "*i32", "n0_2": "i32", "x_2": "*i1", "x_3": "*i32", "x_4": "*i32", "x_5": "*i32", "n0_6": "i32", "x_6": "*i32", "x_7": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n0_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def add_thrice(a, b):
    for _ in range(3):
        a += b
    return a


@triton.jit
def kernel(x_0, n0_1, x_1, n0_2, x_2, x_3, x_4, x_5, n0_6, x_6, x_7):
    v0 = tl.full([64], 64, tl.int32)
    v1 = tl.multiple_of(v0 * 16, [16])
    offsets0 = tl.program_id(1) * 64 + tl.arange(0, 64)
    v2 = tl.load(x_0 + offsets0, offsets0 < 160, 0)
    v3 = tl.load(x_1 + tl.program_id(1) * 66 + tl.arange(0, 64) * 2, tl.arange(0, 64) < n0_1, 0)
    v4 = tl.load(x_2 + tl.arange(0, 64) * 3, tl.arange(0, 64) < n0_2, 1, cache_modifier=".cg")
    offsets1 = ((tl.arange(0, 64) * 5 & 63)).to(tl.int64)
    v5 = tl.atomic_xor(x_3 + tl.program_id(1) * 64 + offsets1, v3, v4, sem="acq_rel")
    v6 = tl.map_elementwise(add_thrice, v2, v5)
    tl.assume(tl.program_id(0) >= 0)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 64 + tl.arange(0, 64), 64), 64)
    v7 = tl.atomic_xor(x_4 + offsets2 * 2, v6, sem="relaxed", scope="cta")
    v8 = tl.load(x_5 + tl.program_id(1) * 48 + tl.arange(0, 32))
    tl.assume(n0_6 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets3 = ((v8 & 31)) % n0_6
    v9 = tl.load(x_6 + offsets3)
    v10 = tl.histogram(v9 & 63, 64)
    v11 = v7 ^ v10
    tl.atomic_xor(x_7 + v1, v11, (v1 >= 0) & (v1 < 1025), sem="relaxed")


SPEC = "c454a2c0:eJy9lk1v3EQYx-3spmnTS--gNjlwRZs0BMGlEQc-Qbn0Yk3sxy-KPWNmxtnQU8Kt6oH1BipxQCpde50USgNC4oYsW-KUfIV-Br5BeLxrL-vdbDYpL1rJO7afecbz-z_zn3ny8OGnnz16tKwqO8ApuIri_rnU-ybRA4N8_FHr6TENPK1NuC-aL4umkMQCkR4VbV0S0Uw8skc5WOkJULLtgmb6mhkIh9HsZ0GoI53HoLFd4KbL2llswHZgpcdCt8HYKLr9UnbjYLqgS82Uj9NfHSokDzygkkjMpHnMgPQ308eEms08_HHfdnRNJ0KK9FBtqGdfvXfY-e7Zkc6wK6Ey7CrdnnN_PdzqHMS7xA3gxebGfufZD17gSsfHAZkZdtUyJlQO-ibRJeN3MCZyGTHC7kKV4I1yN2lzR0qgWcyZC2tK7OGUxKGypURkDxvnyvlxMUmbUKu1EjNuAA-VRPhEd6ilJj4xDGwosbAdUyp9AVRAS43xW7lUEtjD3FKEp88TnLhjgAiLd-DjEIrymgdUOh5oZVg2elAGZz-28Q9nZArA133dZo4OWWQQSWLhEdeNXcItyI4DSlzHomBkCRECCWMyaXMWWLbmUAkW8KxvFy0jizhriywGw4JW5BGx80pnnh_gK624y6IiLo1Mx3WzmEkb-Petg96e1vq2vx2YJvAC3-nzbPgFeZ6mI7SNv9Hem0AbbRMBFV6lwns-hvfeJN6Fq-JdHdFdqOh-MkU3n0P3KKBDQPlMzvl_zvnLiLa0ta_7Qic44mpW4ET0azX0f1ToszH0ze4LZ-1C8uml1NVJ6o2KujqH-oMR9cbsmr4y9f-1unvv61YN_NoA_HoF_kFegl-vwCPc099rJf-SSOahV-0xHnYXy8LvNppjrpJftfTTt3aWrWlj2ZovQl4TYXbBXw_9kbCRlYsrKClbi3X4-UntViNS7QnwEqJ_jvuEGwud-ZAWXnO_VvBpPg7-tUd8DVwotpG2IyDs3qjoLywexC5jvsj3JwRaqnaEG2-Udyf0udz1p7S5si2dptO-9A9d_8hnArfeXZitTz5Ln3ykTzaxJgYioAA4eWMoQg_PAIUOG-M6nKn7-egDar5_c0h3Bd3nnWv7_uzivzMH8Mp08beu7UD14jeKkd7edy60-ALkB7WC7mTDgWoQb5UQw5vTB5PLPVyZSXCeh19A8N_z8ItZ5nMLdcgyT4oreoRSmnmbE_9CvgPv3qy8e6Xy7s1x5Ksl8WxA_Nh2hGQWJ17YXa6c4dZBv0iK46N59AaucbsylqXlfXz4k0MNwDWiBT5OEDpd9fbTaAcfFtGxIb_AhYPxVZpXeBjWd4S2zQJqiPwEJRHaQADNdLiQ-QAT7kMUps8XpVKRwHP2WVNNBkmQXlFMH9ZWZVPNBzkGx4HOXybZW9c="
