import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i16", "stop_1": "i32", "n0_2": "i32", "x_2": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, stop_1, n0_2, x_2):
    index0 = (tl.program_id(0) * 2 + tl.arange(0, 2)) // 2
    v0 = tl.broadcast_to(index0[None, :, None], [8, 2, 8])
    v1 = tl.full([8, 1, 8], 3, tl.int32)
    v2 = v0 & v1
    v3 = v0 + v2
    tl.store(x_0 + v3, (v3 & 127).to(tl.int16), (v3 >= 0) & (v3 < 3))
    i4 = 0
    while i4 < stop_1:
        index1 = tl.arange(0, 8) + 1
        v5 = tl.broadcast_to(index1[None, :], [8, 8])
        v6 = tl.mul(i4, v5, sanitize_overflow=False)
        v7 = tl.expand_dims(v6, 1)
        tl.assume(n0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (tl.arange(0, 8)).to(tl.int64)
        offsets3 = (tl.arange(0, 1)).to(tl.int64)
        offsets4 = (tl.program_id(1) * 8 + tl.arange(0, 8)).to(tl.int64)
        tl.atomic_add(x_2 + i4 * 145 + offsets2[:, None, None] + offsets3[None, :, None] * 8 + offsets4[None, None, :] * 9, v7, offsets2[:, None, None] < n0_2, scope="sys")
        i4 += 1


SPEC = "835d3a88:eJxlU02P40QQtZ3sTuDET-DEOclIHPgBXLksB1ZCrY5dtluxu62u9iThtDMSBxAH25kdiSNKHM_Hjlg-JK6WfWXvnBAH_sdQdjJhBPKhytXV9apevf7mxYtPP3_58n3bmoOWEFnWH3_9_dnru1AknwT-cjIZj7-7kWnMFlwnOLztXDQ8ABy-BclnETA_YX6KQsnmJ-RSGPEVMHUG2o_Uoi49mKVB_WbBzwBZAppBOvw15kaLJRMSjWZSybkn4g_LecLdufMzj-gi86MUQ-aBVDpu79ENwUsJLBTS1HeLIGFuymLlQf2bnxAsC1VMn05C4TKXo8F67Tj2uy--XGdXV6WQHizzwio24nS6Hjmj7OstXwq0d8r3EYx1O1uxRKtA87itNCTADTq7Dg285lV2de0qapZLkxf2oYg9ys7LMx6l8MMpZWy49PLCOSIUlv2qD3sUHjwJO-cVrmjoVVzT-X3fGnjEqtKQ5YNvS8-sEtiIyce7mOOc8O9peneObKZS6WH7lkpitwVtmC80mnbrccOJaolQRlwH0N6kkkcikHS77DOtLdJiBlVfA7z2fLNk4-93s9T3QXdgg3ZfoG3qOrsqF6GIIMsuttRXMrhO5Z6L9nzXBdjkcocuJ6xB002Wr_Ni2M-YXR7ZftYHitF_ybafkN08km0_JTtOIyOSaJUXzx9rFMNnR96u_VS6hhRHuXewTIh5RgrCvDg57iZ_frEHfUr2LTcqJoEQgVl-8qf1UbXQwhiQbalVBOO6NxOnN6fbGSc-Y9IyXlojy6J65D04Dw83nb5DLoOxfXQn9dGd1qXSHui1Y1sVkqqFDOwqIdTOKTEUvrF22LE9tvd2crBT-7CuCpbUl8H1if1BRc9EeIBre_QeHUNC_VjW7_mPOpVGxMAOue0xcLjQvFmQYXvasT1usdm5oRIuNHvhYExv7v_CqZRkHQVN5XKtRRfhiGkMBGRCrdIgZF25AHTzuL1rDElRUSc78AIYbzsJ37sqTlI6Zt1fs0GI6xJdRSrHFV5s5ZhNH_V00nYbJHFO_xXn6fSd_Uu7b7OXZ5b9A-nQCww="
