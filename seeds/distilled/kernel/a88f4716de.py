import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere, hopper

TARGET = "cuda:100"
SIGNATURE = {"n2_0": "i32", "x_0": "*fp64", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*fp64", "x_2": "tensordesc<fp32[4, 32],NVMMASharedLayout(0, 32, 2)>", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "enable_reflect_ftz": False}


@gluon.jit
def kernel(n2_0, x_0, stride0_1, stride1_1, x_1, x_2, x_3, x_4, x_5):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1, 1, 1], [1, 4, 8, 1], [1, 4, 1, 2], [3, 2, 1, 0])
    shared1: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [3, 2, 1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([1, 2, 2], [1, 4, 8], [4, 1, 2], [0, 2, 1])
    shared6: gl.constexpr = gl.NVMMASharedLayout(0, 32, 2)
    layout9: gl.constexpr = gl.BlockedLayout([2, 1], [2, 16], [2, 4], [1, 0])
    layout10: gl.constexpr = gl.BlockedLayout([2, 2], [2, 16], [2, 4], [1, 0])
    layout12: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [8, 1], [16, 8])
    layout13: gl.constexpr = gl.BlockedLayout([4, 4], [16, 2], [4, 2], [1, 0])
    layout14: gl.constexpr = gl.DotOperandLayout(0, layout13, 0)
    layout16: gl.constexpr = gl.DotOperandLayout(1, layout13, 0)
    shared17: gl.constexpr = gl.SwizzledSharedLayout(4, 1, 1, [1, 0])
    layout20: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [1, 8], [16, 8])
    buffer2 = gl.allocate_shared_memory(gl.float64, [1, 4, 8, 1], shared1)
    mask3 = gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout0))))[None, None, :, None] < n2_0
    ampere.async_copy.async_load(buffer2, x_0 + gl.program_id(0) * 16 + gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout0))))[:, None, None, None] * 16 + gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout0))))[None, :, None, None] * 4 + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout0))))[None, None, :, None] + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout0))))[None, None, None, :], mask3)
    ampere.async_copy.commit_group()
    ampere.async_copy.wait_group(0)
    v0 = gl.where(mask3, buffer2.load(layout0), gl.full([], 0, gl.float32).to(buffer2.dtype))
    v1 = gl.abs(v0)
    v2 = gl.min(v1, 3, keep_dims=True)
    v3 = gl.sum(v2, 3)
    moved5 = gl.convert_layout(v3, layout4)
    gl.atomic_add(x_1 + gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, layout4)))[:, None, None] * stride0_1 + gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(2, layout4)))[None, :, None] * stride1_1 + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(1, layout4)))[None, None, :], moved5, gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(2, layout4)))[None, :, None] < 4)
    buffer7 = gl.allocate_shared_memory(gl.float32, [4, 32], shared6)
    barrier8 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier8, 1)
    hopper.fence_async_shared()
    hopper.mbarrier.expect(barrier8, 512)
    hopper.tma.async_load(x_2, [0, 0], barrier8, buffer7)
    hopper.mbarrier.wait(barrier8, 0)
    hopper.mbarrier.invalidate(barrier8)
    v4 = buffer7.load(layout9)
    moved11 = gl.convert_layout(v4, layout10)
    v5 = gl.atomic_cas(x_3 + gl.program_id(0) * 128 + gl.program_id(1) * 256 + gl.program_id(2) * 256 + gl.arange(0, 4, gl.SliceLayout(1, layout10))[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout10))[None, :], gl.full([4, 32], 0, gl.float32, layout10), moved11, sem="release", scope="sys")
    v6 = gl.load(x_4 + 4 + gl.arange(0, 32, gl.SliceLayout(1, layout12))[:, None] * 28 + gl.arange(0, 4, gl.SliceLayout(0, layout12))[None, :] * 3)
    v7 = gl.log2(v6)
    operand15 = gl.convert_layout(v5, layout14)
    buffer18 = gl.allocate_shared_memory(gl.float32, [32, 4], shared17, v7)
    operand19 = buffer18.load(layout16)
    v8 = gl.dot_fma(operand15, operand19, gl.full([4, 4], 0, gl.float32, layout13))
    moved21 = gl.convert_layout(v8, layout20)
    gl.atomic_max(x_5 + gl.program_id(0) * 16 + gl.arange(0, 4, gl.SliceLayout(1, layout20))[:, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout20))[None, :], moved21, sem="acq_rel", scope="gpu")


SPEC = "2a7d71da:eJy1V72P3EQUt2-d5IQoUlKAtBRIOSmK1t7lhIAGhBBFQkECRaLImrXHXuvssTMzvq8qIVWg2Y_jJES5u967XMgBQtAgtLILmktJQZOOvyM82-Nd-z4TAtrVemY88-a9-f1-780-uHHj489v3nxFllYwJdiVpOTV1T-3d4zQRO-qjcaDXRJ6-hqiAVuceGidUGxPf8AEtV2sW4FuhczxSfIjQ8ThzibW_VVMLddfm45N3A7t6S4zOthspct-EssotlxscN3im_HPDmGchh4mHHGwpHu-iae_WgEY1Du-Bx8adBxDNxDjbDpYkOUn37w26H63_RCxDWLoro_MXl_qj6xgubUlK4ty96l0JQIzoYsj5AWY4h0rJEZqvbQG_EKcw0szjlbBG5_KkzXqwBCJx9R3cWPURgyPPQiIDSRJGqF1aDx79mw3DbGDiN2YzprqvKkps2ZzOvapiemWJC_UJixAhkNseRIg04SGNGYdx-JSxDBhuCnnT008VfFsyGPGEeXSBK-Db5xBjIo8gUNzTMy2LipyOgEHbHBRkvZpSLjjYV3MTWYDYn78aA0eum9ZDHMW74Sk4xCenoHR8R0DxyMTcTRmHnLdsYuojePdkCDXsQlMmiDGACoW7_MO9UO7o6eLbUzjSJgZUX-NxWNs2lgbeYitfG_4XhDCKz3txY9dtOGHXF9F1EGEP5F_2RMjHFz-6xPbvfKh6xsr2LyaDV-6pV6ui-_ty_W017pcf6fSg18t7TXhmfUat5cesw4CaIt9Dn7bEwPZNldgm-trzuami83r2bjYbbZZxVhEMQtdHrkOwYg-znvzED7bEyOZ7RHY_shJj7udhn01W1MEk7p5qwFGM-uNtJv3GpVea97TKu9U0SvZUU-xM5t76OiWHrY39Dai1AHovhwRTW9sRaAHAFxJhk5TG67rjW-jdmhZmGbCqsc5J5JkOu1uD1Gb9fpySXM96V7kEJjN4rvd7YdwoqGBdc8hvf5CeZp8f3cF40A3HY8loCiH1SIjZNz3yuuAZL1-LV83gHW9hdKy-OgyBA1IESCrbq_2VHqrEHKSC3n6vCKW5iIWyh2Acs8Q7pmCTSMo9DqoLxZylY7KNT4s1-R_lusO6wDGoIJcsupxkh0y7E3HzPADPI1ysU7auUaPqPmPiprfP1bNmpCr4GPaLIk4pzxQ9P5ufgYNXS24Wc-4KcbV-fhiwVm1ytmkzNl9OE6DOgEkelEzlJRgTa2v1KFivBE5TOemF0_8tO4wnhyqBqeTSCpVgjP4ciJPwJGCJv16iSUVrEcEESagfuRilNrXU3-kIew22sTU3-8gprOOT7lOEMCfHEqGUjkX_g4YffrFtWsfVPIgoNBMcVo6HfCDvyt4q0fx1kSmTp_LotES6DcqeSi5BwBqJQCb2sHdOAs3SQZwNnAm8Dudyx1uBL3-uRmIPeWrHbweQCnHppSSdkIxHBCU8Iy7Q7bBxJke3H0iS_DNDjRqOwTRjfxIk5J6zuK68xyxa6fEnsbbrMQLLiXCnSROOTvKiXpexFhXgKhvvhAvyzeUPKP1JbkgaK0g6MWcoMrxBFVmBK0rM4K-Xjs5jZ116_hP7xqHstUofVnkqchD4MD6EehIBTqtkEC5bM8xzOrp7MaxnKaspaLWpRi2qhjWtiqlEiC0tV7_wgzC3vlypRyaPu_1FwsSK_1zF77eQ4YReqGLOEQ_CuFePbQ8dCiIO2exr1WQbVnQsDXPu8C--ZUYloITOmwxBpR4RwKMkY3NRiwaajLJE4a6w8SlaV8MFN6896gYyNy5dNL9qjW7X-VelIo3_Lfo9hZL_E7-zS38CMdfPAnPOa68xM26wvGdwGfw72gVv1yNPqYwT5BxB_5PuSLH2UF4KvWlFya-Kkq0IH5K-LcrhK8ns-gyxnfHthv65B8H_tWS"
