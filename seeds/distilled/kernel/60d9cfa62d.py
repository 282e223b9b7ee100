import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "x_2": "tensordesc<bf16[16, 32]>", "x_3": "*bf16", "x_4": "tensordesc<bf16[64, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, stop_1, x_2, x_3, x_4):
    v0 = tl.reshape(tl.make_tensor_descriptor(x_0, [1, 128, n1_0], [5128, 40, 1], [1, 64, 32], padding_option="nan").load([0, tl.program_id(2) * 64, 0]), [64, 32])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    descriptor0 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 496 + tl.program_id(2) * 992, [31, 16], [16, 1], [16, 32], padding_option="nan")
    for i4 in range(0, stop_1, 1):
        v8 = x_2.load([i4 * 16, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11, tl.PropagateNan.ALL)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = descriptor0.load([i4 * 16, 0])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    x_4.store([tl.program_id(0) * 64, tl.program_id(2) * 32], v31)


SPEC = "7034e7f6:eJydlc9T20YUx1emIYSQYAgkgZJAbr20Y0OnM20vPvUvSC-5aBZpZXaiX7MrAeVkt4dOLx1rTTPD2T8EhAxpb71ppGv4DzqZ_gn9C0rfWrZk1UA7OelZfu_t0_d93tufnj__5tsXL2YV9JIwm5gIffp3ePRLqPk6_urLyo8ntm-pe5i5fOZUmtzDdcJLx9LWPMyj0ML7NiP16C2x8bZJVMNVDZ9Tx05-5dimHj0gqrNLmGE6e3FPJ9t-PWqXlNLF1wft1tGrc51wjVHXc5hqOlgPBBLdbaP6hahttN6j1dCx1R2He3G4x6jnETvuMccklWjw2EQ9C5LzNkK1Lt4H4_ISncjjdrBdr0SZWb0MuYs1ateV0MW6Lo0e36GGh_qc2JxUlfRZgdceZh4KyT6c5nHxrvEs5B6jUKj4RP5LXHkeOme-7VGLqEPHJHsx9I7P9uChOobBicfjY9_eobZH9KSv7ThUI3FXxx7ucQubZs_ErE6SM5NgWZsqv0XpQKUdG9vfd-2qWjnscw2D27O4Q7c2O_tq5ai_7RsGYQO9LpZm4jRXEkdR69Wx5tjwJbYXCEV0DXdrUyra7O1i0yedymeVRsGnlPoEtetdpiZcqgOXjuGwtljNDhEfjxzF2shqK6Wpn3sMOkHaaAq09rBHtfjUJYxTLvWL3-Tygf7xWf6TuOO_HDfJpIzHoIx-Mx3HVX0bwDBVA2uAVPS7TjlI4uypWNNUyzc9qqaixaFh4gFQ55JvlbtEo9gEXOMzGSRZNqlmxaGGGaNELzX78nC1OmrEVCIbEbQPxUdCWi1xK9dgOtPg9sj6Ay1egfvMEPeyxH1lhHtyNe7pY2tI_SFQWB5gf3h5HffKBPfof3JfWc-w3xhiLw9EBXqPXYfDjO-SFOBY1r-NOclUKyKNJNLdA8KcJgC8WQR4GsVZuiRpQwFwMOgCMIfAieV7JBB3hnJtlIOZZs9hOmFCQZJC3QFGZ0cdKAt0p_kamu5D07EH0wg-p4zovkZU2FmBuDvqSzD7w8lLQlxVpxaPQU_Klb7mQ7MtGSQ3HLV8KxBzWU-n7zbfuMxxcR1SqzCiCTi-JvsutvVBmkDcG1WiBHPNNKkcJ-5vewzYDMT9vNTZew34rwvxm4GYz94H9xvFkHJewNxYxEL2JeVBwABz1_wuEIs5hQuNMQG4_JwHWdj8jQJ0gJtALGWpFh_IVJMkL4-TvHbd4u5KPFKac_M_iV7IiS5_MNHr5Yzo8ojoC-UvdDH158Q2j2_e5jfs8IkRiCdHQG51OQFbxQm4HRVWeBGohzlQC2NA5c1-lG-fWw8HeGiYAzWPRxdqOZhvHjPHt2UxUTYzK1lc-_Hyo8LQANbtlbmlf1XyJK9kLa-kr9NdUCgQT_M6Vp-M1bGeXezB02Idb8dYAuoYaQXr79HyxDJMUoRQio8yvPtraCO9-9GlcuUOjD6YmHeNWoZMbezuL3Zfl8HDBVjstezx58Ueb6AkDZArDvJDXlAkarX-AYr_Flc="
