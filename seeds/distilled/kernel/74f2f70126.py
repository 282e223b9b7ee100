import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "constexpr", "stop_0": "i32", "step_1": "constexpr", "stop_1": "i32", "x_2": "tensordesc<i8[16]>"}
CONSTEXPRS = {"start_0": 1, "step_1": 1}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, step_1, stop_1, x_2):
    for i0 in tl.range(start_0, stop_0, 3, num_stages=1, warp_specialize=True):
        for i1 in tl.range(0, stop_1, step_1, num_stages=2, flatten=True, warp_specialize=True):
            index0 = tl.program_id(0) * 16 + tl.arange(0, 16)
            v2 = index0.to(tl.int8)
            v3 = v2 & 7
            x_2.store([tl.program_id(0) * 16 + i0 * 32 + i1 * 224], v3)


SPEC = "7b833db4:eJydk81u1DAQx53dlSohIe2JM4-wbTkgHoAXoFx6sWaTSdbCsSPbYRdOpRIghJCSXVqJK22S7VJE4cYtSq70FRAXXoNi71b9kCoh4YsnY3vm_5uZvNnaevh4e_uWR56gEsgJ-fOq93tv7qcBPFgfDF4fiTSmY1CJ7i-cqQ1EqOu5s30Duq5imAiFUX2CAoYcaZjQMNVMiuarBsEMe45UPkUVcjluigCHaVTPOp53evvRLMv3D0KpsuxtoUBEOPPWup9VKgyL0aVSpp2nYsSEwaA5vjzA5OqXTNor2rxvXMqEpkJJzmkIvpGq_h4wDdwqoOD7NE65YXSYhiGqpgo5GIOi-eIwqU7QZ8Ct6vbYPXJInPlxs1stBdHB-1L7wEF57QHb3Chd_kvn2tKZz_IpmTrrgvDdOSHpeQujmLVTe71ZJKg0s0TCNNfJr_PeXIfr5J3_JG__RV46BXT9JvALZ-8C3FuBz_YLJgKc5NPO9CO7n_ezl4cwYZqUMgw1GrIYPqOJkpGCuK0UJghGe-U55E62_wlEYAUYVMDzaXcVJO_sVue-tbkM6bKorb19EqD2FUsssyuMwizv_iR3KinoSGrTVmPFlrCFrQ4OyHLbXG33SBHbEdV7fULu_vhlZVqbnJ0RcuQmd2RzDOpKJ-AzEXlVAkFgDVLoEQsNKTUKjQOvWLaNVDhx3dT5aXfHjoxiVljuDjGxQd0q_ZFkPjaHARiwf4R9XdgKRtg4tUPQ2FY-KMVcszmCS0adJvLiYEI3PpSr_tl62BTtKkDbzlzC3Mv7dWbXX_mHrvI="
