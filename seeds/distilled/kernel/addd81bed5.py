import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "tensordesc<fp16[1, 16]>", "x_2": "*fp16", "stride1_3": "i32", "stride2_3": "i32", "stride3_3": "i32", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride1_3": {"tt.divisibility": 16}, "stride2_3": {"tt.divisibility": 16}, "stride3_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, x_1, x_2, stride1_3, stride2_3, stride3_3, x_3, x_4):
    offsets0 = tl.minimum(tl.arange(0, 16), n0_0 - 1)
    v0 = tl.load(x_0 + offsets0[:, None, None, None] * 512 + tl.arange(0, 16)[None, :, None, None] * 0 + tl.arange(0, 2)[None, None, :, None] * 16 + tl.arange(0, 16)[None, None, None, :])
    v1 = tl.sum(v0, 2).to(tl.float16)
    v2 = tl.sum(v1, 2).to(tl.float16)
    x_1.scatter(v2, tl.program_id(2) * 16 + (tl.arange(0, 16) * 5 & 15), tl.program_id(0) * 16)
    v3 = tl.load(x_2 + tl.arange(0, 8)[:, None, None, None] + tl.arange(0, 1)[None, :, None, None] * 16 + tl.arange(0, 2)[None, None, :, None] * 4 + tl.arange(0, 2)[None, None, None, :] * 8, (tl.arange(0, 8)[:, None, None, None] < 4) & (tl.arange(0, 1)[None, :, None, None] < 1), 0.0)
    v5, v4 = tl.split(v3)
    tl.assume(stride1_3 > 0)
    tl.assume(stride2_3 > 0)
    tl.assume(stride3_3 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = (tl.arange(0, 8)) % 6
    v6 = tl.load(x_3 + 4 + tl.program_id(2) * 9776 + tl.arange(0, 32)[:, None, None, None] + offsets1[None, :, None, None] * stride1_3 + tl.arange(0, 16)[None, None, :, None] * stride2_3 + tl.arange(0, 2)[None, None, None, :] * stride3_3, eviction_policy="evict_last")
    v7 = tl.max(v6, 0).to(tl.float16)
    limit2 = tl.abs(v7)
    v8 = tl.clamp(v4, tl.zeros_like(limit2), limit2, tl.PropagateNan.ALL).to(tl.float16)
    v10, v9 = tl.split(v8)
    offsets3 = tl.program_id(2) * 16 + tl.arange(0, 16)
    tl.store(x_4 + 4 + tl.program_id(0) * 256 + tl.arange(0, 8)[:, None] + offsets3[None, :] * 8, v9, cache_modifier=".cs")


SPEC = "fff311b5:eJy1lU-Pm0YYxmews3FyQsqht8qHKscW7KqH5l6pUo_pJRc0CwNGCwyaGdbbnpI0UtWbwW6kqqd2wX9WG6XtJ0DD2R-gl_0q28FgbK_Xu_2jSpZ4NfAOL_N7nsc_PH_-xdcvXjyG4ATTAHsA_Pnsy19_nJuRhT7XNe37RRD5xhDRkHUvypJx5GAG52VtcsTymY_OAoqd_DccoGMPG3Zo2BFzSVD8zlDgcvdbbJBTTG2PDEVm4ePIyccKVJafPBuPfn6begRZcQKS1A71zyaqqqijK_DRbEhdznEgMko8rOWrSy_PfLkVGwMAUnQmi-vr60W5-QAFjtZpSj1vyt6m7OcZoRamEwCV1oyFyHQDB85CZFmyABkbuDYHU4YDhvuwuvbqq16vazCTR0A5mOEzOR5nk46ceMY4dS3MJksFALV8BIerKd_TKOCuj4366aJZqDvE5VBeDGLbDHMm5lEwcAOOrWJqDohrYpFaiKOM-cjzMg9RB4tFFCDPdQJsiRliLPLlLu_5gJLIGRhls4OpmFbbiJSSIRMZthysZaaH_PCdSfwwkvcMH7ETkZYP5q_TQDO0yZSZSL6kI87dfu_8zNB-mh5Hto3pCs5SBaKapCjyfPT2gmIrMuWnRH6cwArgWFXVGHy3OME4NCzXZ0KCcpkyNSPGiS9e3mhTqrZEdsE7u_6Qh2VSN-SEGnJKqQ06ipUr8MGMBMaAMF6sJVNUkoGVZEAtGRWolWTgNdhIJt-SzD2K0OEBBSTd7pp_0t1iv0vQKntrgpceRuULjHIgMGcDecaeZD6rqwev5Nnru2ffBkW1R1GM5RvlmxKoSgi1f1q1fzpQUaR_nv4b_7Q3hwHu9A9sKeCe09Ju-GftJ33PP205ceMfqLY7h90j7nHP_-CZtDTJqtRX5a3uSW3X80RG-ADTX7QSXm8Hnrpjm4yFnsuTpF07RiJLHmzquPXqkmGTBJZhu1Tq-mUD-aiG3JWZczgk02MklXYX6C3VK3eCbilwH7RagW7vgtb3gFeg2w3o7pG6BVpbyt8TtYG9fKrdi7s4EJa74OchYfJv5xTvsS_W7Iu_w15PhxTdGpcX-NQ1ueEhxt8sqtl0o79OT60o07Ne723W5Qdv3-lv3XmiFnXi9ndd_5Ulms8RO6Er_3bj5OFaNqoSH-3FJ9iKzyr746Sz6UjaD1-_CykJkYM4NgIUFAv2je9jOZ656qmF-qjO6I6aPG7KuLMvUwmTUDyKH12BD2-kcSXKlT5ho011rU14eyJXKkxu0SA4oMEbmks6m2iG62BZwv8cLdth_o-ipcl6cZuuzj82WZken-6KQGk30S8VMPoLkIMoBA=="
