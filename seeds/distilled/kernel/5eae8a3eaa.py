import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"step_0": "constexpr", "x_1": "*u8", "x_2": "*fp8e4nv", "x_3": "*i32", "stride0_4": "i32", "x_4": "*u8", "x_5": "*u8", "stride0_6": "i32", "x_6": "*fp32"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(step_0, x_1, x_2, x_3, stride0_4, x_4, x_5, stride0_6, x_6):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v14 = v0
    address4 = x_5 + 4 + tl.program_id(0) * 32
    for i1 in tl.range(0, 5, step_0, num_stages=2):
        offsets0 = tl.program_id(0) * 32 + i1 * 96 + tl.arange(0, 32)
        v3 = tl.load(x_1 + 4 + tl.arange(0, 32)[:, None] + offsets0[None, :] * 32)
        index1 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 1 + tl.arange(0, 1), 1), 1) + 1
        v4 = tl.broadcast_to(index1[None, None, None, :], [16, 2, 32, 1])
        v5 = v4 // 48
        v6 = v5 // 64
        v7 = tl.load(x_2 + v6)
        v8 = tl.reshape(v7, [64, 16])
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.program_id(0) * 32 + tl.arange(0, 32)
        v9 = tl.load(x_3 + offsets2)
        offsets3 = (v9 & 31)
        v10 = tl.load(x_4 + 16 + i1 * 64 + offsets3[:, None] * stride0_4 + tl.arange(0, 2)[None, :])
        v11 = tl.load(address4 + tl.arange(0, 16)[:, None] + tl.arange(0, 2)[None, :] * 16)
        v12 = tl.dot_scaled(v3, v10, "e2m1", v8, v11, "e4m3", None)
        v13 = tl.add(v14, v12, sanitize_overflow=False)
        v14 = v13
        address4 = address4 + step_0 * 96
    offsets5 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_6 + tl.arange(0, 32)[:, None] * stride0_6 + offsets5[None, :], v14)


SPEC = "3545eda1:eJytVstu20YUJWXn5TygfYFC6LZAIT8SBEUXXnXdRbrJZjIih-LAJIeYGVpyV3GALhqghUi5BoLuKlGU_IDTIEDRHUGu_QtBF_0P9w4p6pE34kgAOeLo3rlzzrmH88uDB9__-PDhmq7tEO4RR9PG7rMvfj-2qf9t2-qub9xt_jbxAhd1MPfF6pEaConbRKRjNTYkFulz4uGWQ5DlIysQlHnZXwJ7VNKfCGK7hFsO62SxSVpBOz3p4F0ikE84IkHtpYslp11EPSE58pi3Y1K3Hu_42NhJX2AHApHlBMJGJvEYd9NTYdjEDGAxm3oyPe60fWQEyGUmSV8WWQKXeBJLqKJ4Gls-1PJ3cUU2c-HLfZsayMBCirS_ouvnX7_q9_qHY4NBPPZkGGnR0PI3N6JGvbcf72InIIPmN83HvcOBxXgY3ZlNh9qvMcdem_S1K_oRbEpQIWH97JQHnqQuUWBxmZ3MfxI_Hweeqp6Yi8-Zny2gW3vhMOajwOPMcZCFDcl4-o9JRYkJNgzkBo6kqBVYFuFZYjlYwsrZmSIKCZ8YFDtAQHaighQ7DjXcLDEw55SY2v5IlYKaByNhYAdzPR_QzY2wH0V6pEa9qDbb5R-HQ4dhM4xWoj-D-1Gj0XulNZIOp8WKMZRImnpx29RjFxgXBw1NezTEXRjpFxf6RKnABpya6Wy4nsaMm4RHupYI4Jt6bT3xsWnCQIuFTS25OhLEE5C7vK_rcYHmakK6CmQRNc71fxPgnJpERHojVlsSBxp8zipgp3_NzuZIF3_PTjpwQ8yyBIHpkWEzapBsaGKJQaqwXAyotEk2CTwAsu0BWwloqoUFySsUswQLAYKD9NLmLGjbSPHaBkJGU4aHnHVEdmow1w_gN3Kx2MmGhXj3B120_mxUMgjAnn-3mpVL53ma9g5j6pmkG0arBSEH9VpD7_0MoFKxMirr1o9ae8jnrM2xmyec-ARLoU-XzkGvx9B6gDLdRa29MLoyTxSuPkkcKgnHTnPMLFSI-M2IqwsRV2YR27OIDCJOijJha6VGrkWJ5d8nW95uGXb1aUI9VKAwUpsHTE6hh40dgVos8EyRPQfSRdkoyKJcyLxkQbgg9pKFfM5CXopAGwpQt54UOSCnAnOjArOqQM_KJFmm8ASAhI19EkbXZzVG2_Xw2n4i9sB79twUtjOV-o1i56GS-pevSV0rpZ7Opa6VUtcuLi4WpF7qO3ynvLVK3tMdVbIOH1WaDvX3SDr_nJLO3pB0_qmS3qxYUAA-WlL0FNu10kZq4Y1X2levgZuW4A5VUVOAtRnAF8sAv-klmv4usOuVhyyDXp97SW3mJLUF2Lc_6CT5Muxzc18iYEK6PvNUgs_oK9DzcEVYam9l48mkLLGJtiqbrxU2DyxtLRqP_kM2r2-JqpsFVfXaWxy_pOgybF3C-etztvT6lC31zrlUk7zOUf4-jvJLe__dJQr-W6Sg8Ksjk0mkaCNAxK3Z2_hg5frazafQVr60tweOLYZkw11_DgOkjk0gB4MzIbIBV1Nb7uZETRV58pPZEERTm_D5BF-YWDmG80UA5wssYXsTC05KULu0ldsPgKcwuj2rJqrdmtnn2Ao8Q528HvfC24fACuOkF95ZcNC8OiwUWunXp1Lp65_c19rb-1qb93VzppTmtK_7H-OmH9fW7_TVD4pjLGwg3yleh-_t3XtV7zar3r1XCacg4fyqli-YbO9_LaIxuw=="
