import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*bf16", "start_1": "i32", "step_1": "constexpr", "stop_1": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "n0_4": "i32", "x_4": "*bf16"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, start_1, step_1, stop_1, n1_2, x_2, x_3, n0_4, x_4):
    offsets0 = tl.program_id(2) * 32 + tl.arange(0, 32)
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 64 + offsets0[None, :])
    v1 = tl.full([16, 32], 0.0, tl.float32)
    v2 = tl.full([16], 0.0, tl.float32)
    v3 = tl.full([16], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    offsets1 = tl.program_id(0) * 32 + start_1 * 64 + tl.arange(0, 32)
    offsets2 = tl.program_id(2) * 32 + tl.arange(0, 32)
    address3 = x_2 + offsets1[:, None] * 56 + offsets2[None, :]
    for i4 in tl.range(start_1, stop_1, step_1, num_stages=3):
        v8 = tl.load(address3, offsets2[None, :] < n1_2, -0.0)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.reduce(v15, 1, combine_sum)
        v20 = v18 + v19
        offsets4 = i4 * 32 + tl.arange(0, 32)
        v21 = tl.load(x_3 + tl.program_id(0) * 3072 + tl.program_id(2) * 6144 + offsets4[:, None] * 32 + tl.arange(0, 32)[None, :])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address3 = address3 + step_1 * 64 * 56
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    tl.assume(n0_4 > 0)
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_4 + tl.program_id(0) * 256 + tl.program_id(2) * 512 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :], v31, tl.arange(0, 16)[:, None] < n0_4)


SPEC = "43305a00:eJytlk1v2zYYx6kk7dI0bdL3l_XFO-wyoIPtFEO3U0_7BN2lF46RKJuIJAqkFLs9Je122GGDJWcFeo5lJ2mCbkWBYYcBgnRdvsHQj7Gr90i2JCt1iqEtDFg0_ZD883n-P1I_PXjw7XcPHy4oaI0KixoI_XXnR__XvSazv2no7a_v1n_etVwTt4iw5dxe0pQOaVA59xu1yKpBsW5j3ZWMW9HvkljMYY8p5utU6AZvRYFGV91GuN8i61RimwpM3fC1SRzB2phZ0hHY4taaxswwWLOJuha-IgYMxLrhyibWqMWFGR5ItUk1FxZrMssJX7QaNlZdbHKNhq_TWVyTWg5xQEXaG-g2aPkj_cZNbsJH2E2mYpVIR8bdGWXm8F-723n-rGdwonk-8nureu0rf7nSeYNuDVqCOQ61okBwg1bD9FFXAhP2JbsIVXqkDY3hUNlNdtokVqMa5s1aGHChUeEjZSBhT8xqKAObaBo0UCCbTHdQX1JL0poyelaVAJIqHDSgbVjWkf7y_QHsimlU-veTP6mdrIteCtdymEnxOC7OO8bR0X4LHpjruqSOjPpqkzOVRj2NOCSQJuQ2MIho0HjXtYjBGhbVogGREvIno5dOU3C30YTCOLRBRdRP0g0RPcFbMjpQuWm78BubRK5FvbQWm9ttXH3eX3V1nYo0h4dzKBotFUdh2Hm2o3KoELEcz1f8nm6v1JMsbwbrxHDpdvXL6kYpZmYU4y0fHzL7VkgtDdnWuej61_NF_E-zQP9G1uoqM7O_BALKRLtoFvKfuEaN9sCakskkqdFBkVOoSbzjWuM07Bd_UDue-MXteIKM2VcG5zZ2LXCNgXWiOlyEf2pMjpxNVBWbruEwPEpaNNANkrrtZQIZljZVGdTmMY32k0EJYwZTzWigEiEY1WaeDlJluLbVlyqBeqJ4m63U-4msolPJOvlE52za6XW3_Dk_aXX8E0W6Tubp-iRr_YPOZ4jMjxGpJIh8fgQRlCGSPFbQiJStCqrcT1HZQkMFTWVl_sNZ-Tu8l8NybwzLFnoPWopKH8tNNMkNHDarRNK8MPH_JSmgWoPWeglGU6Hq6cwwooA7TWDqDvj_Sc-q4XpWxHtpEQG8ehm8L3Lw4gS8AXjahKk9_1ReOm_-yTjhChrIR3D2PjLDBB2NA1gLhRfQqc0X4FQXnEoc2BHE7Ak4g1UKQtuefzpziLfwdHeNgvHgDJcRVJtJpa-6YDszGTSAaGa6pucv5u46eXrzwBbcJg2YGlvESgJf0LZNLC2dxvPPZEoUb_HJaNJJuTvSXXUEkOX5ZwvNC2c2J4N6MGPd85fyAO_sRnnsciFpcdrQc_kml9ORKba28cjzzxeonCuNzJIkky1fyMcv_XBckuJSGcD5nn8xn_z8hbKsEYmXJkn87AiJvcSSIxqLZk4kyi6vreFwOJ3Ij3B7fV_JgaxkQB4uInR49SNeYe9E8cMvtZUyW9UyW2W3Xi7cem6aWwvfXCnceuJyubbJq4nnX81fRLylzR1QbiWJLxC9lk_QvXrpSonReKPTvbZ48Yi2m4W2G1O09TW2Dun2_FuFsus3NwpBtwtBt8qCoLBc0I53-w2qZCaMjzFh9uaEsjenYeG9-Y_qvfm3vdc9VMB7M-9_H8RlE2rJylNMOLZcfKzldmQTLGVAK70BqsffAHDgV_Hd7MCfj8YH_t2jb1rxSExqys5_Nf8eLQ=="
