import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n2_0": "i32", "x_0": "*i32", "x_1": "tensordesc<i32[2, 2, 2, 4]>", "n2_2": "i32", "n3_2": "i32", "x_2": "*fp64", "n1_3": "i32", "n2_3": "i32", "x_3": "*fp64", "x_4": "*i32"}
ATTRS = {"n2_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n2_0, x_0, x_1, n2_2, n3_2, x_2, n1_3, n2_3, x_3, x_4):
    v0 = tl.program_id(0)
    v1 = tl.load(x_0 + tl.arange(0, 2)[:, None, None, None] * 8 + tl.arange(0, 2)[None, :, None, None] * 4 + tl.arange(0, 2)[None, None, :, None] * -4 + tl.arange(0, 4)[None, None, None, :], tl.arange(0, 2)[None, None, :, None] < n2_0, 0)
    v2 = x_1.load([0, 0, 0, 0])
    v11, v12 = v1, v2
    address0 = x_2 + 4 + 4 * 128
    for i3 in tl.range(4, -1, -2, num_stages=2):
        offsets1 = (tl.arange(0, 16)).to(tl.int64)
        offsets2 = (tl.arange(0, 2)).to(tl.int64)
        offsets3 = ((tl.arange(0, 2)) % n2_2).to(tl.int64)
        offsets4 = ((tl.arange(0, 4)) % n3_2).to(tl.int64)
        v6 = tl.load(address0 + offsets1[:, None, None, None] * 2 + offsets2[None, :, None, None] + offsets3[None, None, :, None] * 32 + offsets4[None, None, None, :] * 64)
        v7 = tl.log(v6)
        v8 = tl.load(x_3 + i3 * 2064 + tl.arange(0, 16)[:, None, None, None] * 128 + tl.arange(0, 2)[None, :, None, None] * 56 + tl.arange(0, 2)[None, None, :, None] * 20 + tl.arange(0, 4)[None, None, None, :], (tl.arange(0, 2)[None, :, None, None] < n1_3) & (tl.arange(0, 2)[None, None, :, None] < n2_3), v7)
        v9 = tl.argmax(v8, 0, keep_dims=True)
        v10 = v11 + v9
        v11, v12 = v10, v12
        address0 = address0 + -2 * 128
    v13 = tl.maximum(v11, v11)
    v14 = tl.maximum(v0, v13)
    tl.make_tensor_descriptor(x_4, [2, 2, 2, 4], [44, 20, 8, 1], [2, 2, 2, 4]).store([0, 0, 0, 0], v14)


SPEC = "9230e598:eJytVr1v20YUP9JyothN4CFD0clDUWTooI-0KIoOnTp3SJegwOFMHqmDyDvijowUT07TpZkkSnHRoUMhUqxTG07TLt0Eco3_Bf8lRdU7Uh-0ISdym4V8x3cf797v93uPPzx48NU3Dx9uaaCNOcUOAJ_EX_zx_LcW8T63rW69Xqs9O6KBCzuIe6L6QpnCRzYWmy8xRXsOhpYHrUAQRrPfBaLEJ_sYskeYWw7rpLGJ9wJ7ctxBj7CAHuYQB5U_XeRz0oWECp9DymjbJO5u3PaQ0Z68Qo5cCC0nEC1oYsq4OzkRRgubgTysRag_GWiadtb9edD78fCFx5nNkQuJ2Q9BOCLNRq_3JEJdIsBB7zByGJIOLXcMdV2v9M7Bh0mHE9_HNI1dGagYAADkCmlMp9MjFXoLUbs2WZj1pdnQF2ZzEjNuYj4Emr6RCBk8obaWeMg0pQFi0SKWD8YCU4GbWvFuTIt3fTauabHMJvdBgrsyIF_IGEElkWkhJhbDauVvNQF7eYynPKA-cTGczc0WH2bz0-OOfEFmWQL7Iv01oCpd2EzHRosRA6eRiXwUWYTi2EHcxulRQJFDbCrnJEiIwJWbnPotzgK7BdVaG_N0PNsl4qwj0hibNm5ELhLtE4O5XiBdUI3SKAdHbu84acz8Fua_1L6LaAPWhmNhIHkiyBQOoy6s_TTeCywLczXeSfOQsmwy6R2eynsYnHg-47AAT78A3vsJo7DFhJ-thyJYieKkhOK60Glvh05fQrdTrZSguxKAYwcjdSZUkYORjCDax5w9kTmql3O0O8_RID8m3z63ZMpGFuNhuL1MU_heydb0ZzGXF8WDyvSfkyVjZOjp8XLIvLQkbv2Vw5gHA8qZ40ALGRKOyV8mEYU4kWFAN3B8AosI08RyUI7FqaoTUHjYIJJY-_KCapEqEw4x3DQxEOcEm9pBfzAINwq9hpVSuJtL-_lcvjfCyPI-vT_cKSjw0RJ5GR5uRntI4IIEQzBnwXC6hpiX5GjqMzFv6EC7ihGVywy4yIzmjBGVBSNkwPqCEbq2-2XBCBXl64Nryjm7Qs7JLNkrFC2VolKzyHp2TY13OPJys5mbK-X-VAm8MRe4ngs8os3LnySfG3M-52Ce6d-n89AL5Y8cZvfDmyWs-zcOljW8WnbcPAf3_h8LwEoWvLGk7_zHurBTrguvDz67qy1pcFbdeUdlPRauFGfBgmwFC7I5C65X6et5pV-r6GeJekLkA0mKOmxeJkXj8idJiuZFUtz7Oi3ukaWKEmN5GRd1--GtoipoCvvq06M2xh6U_wwiKzp9guhj6BOcSrqMJFj9cKtUUiq3JI3Crc3DRO5F3MDth7dL7u1txbKl707JB24r38tST5KVkuNe_845-GDeidI5E7N1_yfAmp1Iexed6OO71Tf8RKRvYdtFjpnqvJWtS3Ws--WO9W1WzM7F3fsXwTpnDQ=="
