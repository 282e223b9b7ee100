import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i1", "x_2": "*i8", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, n0_3, n1_3, x_3):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v13 = v0
    for i1 in range(0, stop_0, 1):
        tl.assume(stride0_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.minimum(tl.program_id(0) * 8 + i1 * 16 + tl.arange(0, 8), 31 - 1)
        v3 = tl.load(x_1 + 4 + tl.program_id(1) * 513 + tl.arange(0, 16)[:, None] * stride0_1 + offsets0[None, :])
        v4 = tl.reduce(v3, None, combine_xor)
        if v4:
            v5 = tl.full([32, 32], -1, tl.int8)
            v7 = v5
        else:
            v6 = tl.full([32, 32], -16, tl.int8)
            v7 = v6
        tl.assume(tl.program_id(0) >= 0)
        v8 = tl.load(x_2 + 3972 + tl.program_id(0) * 4096 + tl.arange(0, 32)[:, None] * -128 + tl.arange(0, 128)[None, :])
        v9 = tl.dot(v7, v8, out_dtype=tl.int32)
        v10 = v9.to(tl.float32)
        v11 = tl.permute(v10, (1, 0))
        v12 = tl.dot(v11, v10, v13, input_precision="tf32")
        v13 = v12
    offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_3 + tl.program_id(1) * 224 + tl.arange(0, 128)[:, None] * 224 + offsets1[None, :], v13, (tl.arange(0, 128)[:, None] < n0_3) & (offsets1[None, :] < n1_3))


SPEC = "8290ca45:eJytlc9u20YQxpeK4jhOgvrQe1X0nEK0gCLtA_QJEiDIZbEml9LC5JLYJW2jJ9kJUPRSkJQrtFeLFCXXgdveeikI6ioBfYLAz9AXcGdJ_Ysrw5fqwiF3uLMz34-ffnj58ttXb97saOiACk5thFqfsn9-yozAJN983fx-zAMHHxHhyfqFCqVP2lTWRyo2fCLzzCHHXNB2_hvlZN-m2PKwFUjm8uJ3STjz2XcUu4dUWLZ7lKcm3Q_aea9W02av_-qFvf7IcDlsyv0oRnFiea29eNqddsOT9JDYAR00v2x2w_7AckUUP1tLiNCPqSC8TXuopg1hB58ZxYVHhWTSp9wv3ouA-8yh6sjCLy5Xt9Rbv3O9ySjgHcZ9ahZrPeZ_2K7r4YAL17axRQzfFfmfJpPEhk4wMQzsBLbP8H5gWVQUmWUTHyoXV2pcWHrUYMSG7otL9ZIajc0Mp8gMIgSjJjoZquK4eTaUBrGJqE0GrLUX9eJYi1UUxrW1fn_uJ7ZLzCh-EJ8zPd7dDj-gL7IjwcqaKRySNrXyoif7RNIybGmpA7OXZ9sI7SbkGCLt5kYbKz06MLxmvgx1LXWFSUWMtEx6xGC8rWUeMU0VpLLDLL8-lJRLqmvVFcqVo61n9FhNXMa7n2XSF8ykMm6oRerJMzSraQhdLeY9Ty2uVgKUL0wuj-CCXcuSFJZXigyNjssMWiQm8cnIcyUQdUhTmFebFuOAw4jbHPIyl2PV93K-RUakDBzY-srvCDdod7DasQ1SDed7J8I9kkVKzTbVU8MmjvfecB0vgDXsEHlQJCoxPx1Xh2xifaFVo9RqcIz1X4aV_iDKrL5VLE84meR52L8Q1AwMio8VvnWlXBg9eDcChLBSYwKaMJmPDyj1sMkcCe0GQIVTAPPnzIriR_DOi7jRiOqnKaeHirMFP924F0br38_Dee7i2zl_rnfD6OGtrK1bWYPn-leQtrXga7tah0_wA_r8FmArsvS8AiyfA4bgVwF2A7-NgOV3A4Y2A3ZTATb75N0SMTjXkrG_uwvIZruq_r2QFR9D9hFaqXRAlf-Tq40snQAzeytmXswa9aIqXQEzMF3Q6HFpAKrZ-NH2ya_gNQF4DfGhBQAjMYiEpJ25O0BW9LgLzzNwPwcKRvGTpXE0op2T-dw11F3s_3TNWHpPdmqnY0-AXSnXTnyrtbdecQJwPO3DoF1Bw-jZGhSTDa5T0tCbduc09LR1GKbdFQ2Ne2lAm-0GLVlA0-slC9PrOQs9ePofEib3kHCH3cC_FRTewMScgOJOAkayAwrbEJXu0kwUApXRlOFGNt4mvIlbC4tBpcUkXF89ml4vbKe1QKjUcablk-qsJUThv8n-fPs="
