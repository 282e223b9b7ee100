import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i1", "x_1": "*fp8e4b8", "stop_2": "i32", "n0_3": "constexpr", "x_3": "*fp16", "stop_4": "i32", "x_5": "*fp8e4b8", "stride0_6": "i32", "x_6": "*fp8e4b8"}
CONSTEXPRS = {"n0_3": 1}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stride0_0, x_0, x_1, stop_2, n0_3, x_3, stop_4, x_5, stride0_6, x_6):
    layout0: gl.constexpr = gl.BlockedLayout([1, 4], [4, 16], [2, 4], [1, 0])
    layout3: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [1, 8]), 8)
    shared6: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[128, 64]], [2, 64], [1, 0])
    layout8: gl.constexpr = gl.DistributedLinearLayout([], [[4, 0], [32, 0], [0, 1], [16, 0], [8, 0], [1, 0]], [[2, 0], [0, 0], [0, 0]], [], [64, 2])
    layout9: gl.constexpr = gl.BlockedLayout([8, 2], [16, 4], [4, 2], [1, 0])
    layout10: gl.constexpr = gl.BlockedLayout([2, 4, 1, 1], [4, 2, 4, 2], [1, 2, 4, 1], [3, 2, 1, 0])
    shared13: gl.constexpr = gl.SharedLinearLayout([[1]])
    layout15: gl.constexpr = gl.BlockedLayout([2], [64], [8], [0])
    layout16: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [2, 4])
    layout17: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [8, 1]), 8)
    layout18: gl.constexpr = gl.BlockedLayout([1], [64], [8], [0])
    layout19: gl.constexpr = gl.BlockedLayout([1, 1], [32, 2], [8, 1], [1, 0])
    offsets1 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 2, gl.SliceLayout(1, layout0)), 2), 2)
    offsets2 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 64 + gl.arange(0, 64, gl.SliceLayout(0, layout0)), 64), 64)
    v0 = gl.load(x_0 + 208 + offsets1[:, None] * stride0_0 + offsets2[None, :], offsets2[None, :] < 192, 1)
    moved4 = gl.convert_layout(v0, layout3)
    offsets5 = gl.program_id(0) * 64 + gl.arange(0, 64, gl.SliceLayout(0, layout3))
    v1 = cdna4.buffer_load(x_1, gl.arange(0, 2, gl.SliceLayout(1, layout3))[:, None] * 191 + offsets5[None, :], (offsets5[None, :] < 191) & moved4, 0.0)
    buffer7 = gl.allocate_shared_memory(gl.float8e4b8, [2, 64], shared6)
    buffer7.store(v1)
    v2 = buffer7.permute((1, 0)).load(layout8)
    v3 = gl.full([2, 1], 0.5, gl.float16, layout9)
    v4 = gl.reshape(v3, [2])
    v10 = v4
    for i5 in range(0, stop_2, 2):
        gl.assume(n0_3 > 0)
        gl.assume(gl.program_id(0) >= 0)
        offsets11 = gl.minimum(gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout10)))), n0_3 - 1)
        offsets12 = i5 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout10))))
        v7 = gl.load(x_3 + 4 + offsets11[:, None, None, None] + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout10))))[None, :, None, None] + offsets12[None, None, :, None] + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout10))))[None, None, None, :] * -1)
        v8 = gl.reshape(v7, [1])
        buffer14 = gl.allocate_shared_memory(gl.float16, [2], shared13)
        buffer14.slice(0, 1, 0).store(v8)
        buffer14.slice(1, 1, 0).store(v8)
        v9 = buffer14.load(layout15)
        v10 = gl.convert_layout(v9, v10.type.layout)
    v11 = gl.full([], -1.0, gl.float16)
    v20, v21, v22 = v2, v10, v11
    for i12 in range(0, stop_4, 1):
        v16 = cdna4.buffer_load(x_5, i12 * 592 + gl.arange(0, 32, gl.SliceLayout(1, layout16))[:, None] * 18 + gl.arange(0, 2, gl.SliceLayout(0, layout16))[None, :], cache=".ca")
        v17 = gl.full([64, 2], 32, gl.int32, layout17)
        v18 = gl.gather(v16, v17 & 31, 0)
        v19 = gl.full([2], 0.0, gl.float16, layout18)
        v20, v21, v22 = gl.convert_layout(v18, v20.type.layout), gl.convert_layout(v19, v21.type.layout), v22
    moved20 = gl.convert_layout(v20, layout19)
    cdna4.buffer_store(moved20, x_6, gl.program_id(0) * 128 + gl.arange(0, 64, gl.SliceLayout(1, layout19))[:, None] * stride0_6 + gl.arange(0, 2, gl.SliceLayout(0, layout19))[None, :])


SPEC = "320f3b35:eJytl-9v20QYx223Zd3G2E94h1QBk1ZUqjjposCrDo2JFxtMMN6sRNbFviRWHdvy2U3Hi6kd4scQLxKnVNpL1jjpr42BJvEGaZH9klaMN0i82d_AfxAe2-c4adqmLbRqfb473z333Pf53HP3b9269tnt2ydYZhYbKlYY5vnTT_5aXi_K-nuF_Py7lxPfralWSSgjQyejT7CKcgoW8rqQt4isqd7PBKmyKX-BBW0OG3lFK7uOhHNWobVZRnOYCDo2BGy1fkEKtAl5xSJFQcKqZpRaj4hYxJIF4xVl1WxtlAu6IFpCSZNw66msEtOwSlg1kQkThbW_5nWYTyhqJfg19KIsCiIiJmnVhlh2-8HJWuXBcl3RkFS1GfuhzNvcdOUFc7FZNmTTxKrrGJqCE6xTAmNJbZph6mgeCmy7veabX0RqIdHqFHnG0QwJGzbDNomORFktsE0dSRIUzjikKOdNpkGwSjDPhs9E2yEmMsyt5008DxOaxOa2Wk1YiSxhYv_ZhrmJiXVSYxjmJ8NSTbmEBdrV7VTQ_t5mGR6Cls8TDM2rlur7CUtuQyxqsojduoRMVM_LKnYUZBSwu2apSJELKvRpIkLAfTCqWTQ0q1AU_G8L2HAb4She3dDKxHWwVMB8vYTI7CNRK-kWNAn-m1sPdgWGVxTX0cwiNn7kGwq6o1lmM6do4iyWHoevwhwyZKSa2-zrG7TGhEX9zReUyffDnteD6ksz_MTYVHZibGZqYoxP-4UkrYCGRHa8Iat5bBD33lrog4SQWGoQEcHywHneipxKrswLiQeNnJWHjrDF2-wTN3CB57ValeWNsEEIRcDazbyewVO5DCihyrxg3myAjkBxjiipaOqoumD31gWzuy7YUBdMlyyedWSx9ewwqnB7VdGjhVVdIxCNc0fRgztAD96TnlcBmYwjIojgFhXFhqSZggbxjtR-YRR6hPERCOOqZn4cdqbaSEyMQTUqSZNXbly9ce3GFVoPUplJgUz8vwxI5RpSCA4Vk8mOw7_xRdAEH2ki2vFt9q7b8UcojsekiAywH6YtwUKqNhfrY5qrsvfpvrLMhuxTDXxH_HALP2v4Wwyap4PQpd3doO_Bwj6AFdwMun0a1IZLmCzLJvgbsGfK5h0hrxmXZmb4ZGZiLD2VpUGQ7o6C0FcNBWSNjD5f_tHjyzu-L2VfHDl_c64H30Th5o_px1oiS50YFMDTfDBbmlZk6DOYPvimq2v89Av-XxpGTGbH12XAuyHPIRO7C5XlVVEDZoOFVXvIrud1Pm1zbOUrZw4pFl5JTF4eBI9Tg-CR8aeldkcUSfbDA2xpGhi2RYctHg5NqXLVocWuDiuwCVX7RKdx-GsHpFjANWaEexRHHMSsuxm_Yr37TdO9mMlNERmGjCVmseG3CMmIWyMBtao12x6x_VLFfimatRYdVsfCmiUWfuDAensHmFrBI8WFfFoCSrABoJba7TYXE4qJCRXDKhkXU61Q30scO8TsRa7hiFjhM9XuJVmSkmw4IhnYPMJGKPMX0A5Z5lvZBzNvAMz2OOL2wxqkBjlEcMf_HdB5BwFdwhEVVNJ3Pfn2l-vWlz1q_bBfrf7JBoFGY82XalARCZY2B4EZvO04AetqQkhFImKjoy8VYS4QzPGdhIt1P0pFxlaPdet-ndJKRBCmxyMh2qOj34CiZMJErKPo6WXdNvt5N-1-gzVTzPVAZ4bPdhi2l_d-6PHexV28F4ImoFMAoOz4QqV6vJsyJ0PzK5XFkDH1d_jJBI3tmn2hm-32q52lvka_qnEnTn4bBf0QyNtPNEV3HQ4HAjgFubr_CQQcBcFUtIdDFARL9ssUBKd6THylY-JpauLSjnTmTNx_jANOvLVfNkOhUfejIwYH0wHH7qlN69Apb19qM8Z1MptzbAyDbe7mYXHQAwGHlOAOERLA24UAXh8BBqU6O6I-zGZWJkUUnb8lBGbN75Tu9z3STR0qZwmy3SBfudyXr7z0jxuu0XP9UO4S-tlAL6CR6DR9mEoOTrq2fv__c66MT6wg5-piSqOA_NtB1T7Xo-czZ--FTHFgq2Z3pgjnI7V3ZQiJ_aHBDGIG38-M2MzaufOnlzdpPEFkGrhSvfCCeWPXGPLCGOoKnloUO7UjhM5BbwXTcehw0Z1ga-EA5-heV0WvN4Qkf9qj3A1WSREcp0Bp16AZcFZCKn6AeyEf5ajJbKS0TmoX3wfTEU45lx6J6f7Mf8ELlxocihWnoFia-i-Acv-b"
