import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp8e4b8", "n1_2": "i32", "x_2": "*i16", "x_3": "*i16", "n0_4": "constexpr", "x_4": "*i1", "x_5": "*i1", "x_6": "*fp8e4b8"}
CONSTEXPRS = {"n0_4": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_product(a, b):
    return a * b


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, x_3, n0_4, x_4, x_5, x_6):
    v0 = tl.load(x_0 + tl.program_id(0))
    if v0:
        v1 = tl.load(x_1 + tl.arange(0, 2)[:, None] * 127 + tl.arange(0, 128)[None, :], tl.arange(0, 128)[None, :] < 127, 1.0)
        v2 = tl.interleave(v1, v1)
        v9 = v2
    else:
        v3 = tl.load(x_2 + tl.arange(0, 2)[:, None] * 3 + tl.arange(0, 256)[None, :] * 2, tl.arange(0, 256)[None, :] < n1_2, 0, volatile=True)
        tl.assume(tl.program_id(0) >= 0)
        v4 = tl.load(x_3 + 4 + tl.arange(0, 64))
        v5 = tl.reduce(tl.cat(v4, v4, can_reorder=True), None, combine_product)
        v6 = v3 & v5
        v7 = v6.to(tl.float16, bitcast=True)
        v8 = v7.to(tl.float8e4b8)
        v9 = v8
    tl.assume(n0_4 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.arange(0, 2)) % n0_4
    offsets1 = tl.program_id(0) * 256 + tl.arange(0, 256)
    v10 = tl.load(x_4 + offsets0[:, None] * -1 + offsets1[None, :])
    v11 = tl.load(x_5 + tl.program_id(0) * 512 + tl.arange(0, 2)[:, None] * 256 + tl.arange(0, 256)[None, :], tl.arange(0, 256)[None, :] < 256, 0)
    v12 = v10 & v11
    offsets2 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_6 + offsets2[:, None] * 513 + tl.arange(0, 256)[None, :] * 2, v9, v12)


SPEC = "a0d070f6:eJy1lk9u20YUh2ckxU4c77sokKQ3oBw3CLrKougJ0k02xIh8FAemhsTM0DK6ieNduiLp1kCWjUnLTp3GLXoAgtxGNyjSm9R9lERbkq26jpOFwJHmH_l9_M3Ty6dPv_v-2bMVSjZACvAIeXnv78bPv7o8-KbrbLXbhvHjkQh7Zp_JQLXeVE2lWRdUfgKCdTwwncB0QsV9Uf6umOCa_wCmvwnS8fx-ntnQCbv5cZ9tgjIDkCaE-Z89piXfMrlQWprCFxs27z3INgJmbeR_MA8nmo4XKte0Qfiyl79Vlgt2iJu5XOh8t0np8Le_dqO9vdTzmR0nJHnN21H0gXwx6EuuNYgik74HRtphCrIe3o_aJYSkbAsbp6enmS9tkNFA4Z5cdOkgYLaNDZIplzsaL5pJTQawhWtphQPxjm1QEXZAoHYpIe9kKDTvgTkZU579MBlbHPfxYvqOo0Cr4sByfW5BkdpMM9wYLM68zGOyC8VRKJjHuwLsYsCUCns4-512pR92XcSkoQuyeGv5vSDUYJs9pjaKdMTixf6Wabw66ISOAxIhNIt66bLM82jvNXfi5E4ycILHsN55nDSGlMRkJxOAioqBxaTkYJPtZDdKapp0avj7baT6YI5qfgnRo8q5y0TXyM-abTrmnBC6kPSBAqGgTcdXg86RTxrPa_bJczqhTy7SL65DP3W4gOugP6hY44hU-n1VZGB3oZ1WFi51gst7XpH52gX5S7sy1K4N1WDf_1OMbmIs6U21uvQAQxInjVlZCaXb21HcmHrbm8k-bz8a9aKcrz5WDk6_oKdR66H_Vw8509NsLNZzVTgOQzFBfOOYXMvV4abvMc09mHFm7KSiba79dKAshjuTcp8_XEONa7XGiv_yXNImclojOfETNPPl9cyMZcRkUVRasw5atYP4Sa0g_lQByVQPj-EL1MuaenkF9YVH1cNpgt8W432KEb8TiUe8BaaEEQdAlrdGLKOk1do5xBU7GBg5CKSP4_Sx5QuL4aPhR5Xb0d4-Ezhl6TwbSfMWJmdv0OHaYkrHyXKSOsGkM16q-tJxx-2583H5xSE-najY55i927XblarM1Lm7P2eXTuxib-2XTvul58mbqE7oQteT3Bmndf7mc0eHzfPknf6H98-WvKvegVHyjLQvWXDp64AZM8z1OmO0ztj6VDHDZ7w8ZHenRcxXp0U1_9JD8OIReP0KNaTnKrBdyxg2PmUMy89dqIwqn19P018ik4CWRcV-HLDVM_TJyt0qQ_i0voQoubP6gdyrVZRjFWSioVFrIAs05DevREszGhr0BtVoVoJd7fcxFehQucjSw9Ys_fJk5qvJND0_IR_N_1UYri6X43sYRSD6F8sEJ0M="
