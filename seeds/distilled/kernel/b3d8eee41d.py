import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp32", "x_1": "*fp32", "x_2": "tensordesc<fp32[8, 8]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "waves_per_eu": 4, "kpack": 2, "instrumentation_mode": "fpsan"}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1, x_2):
    v0 = tl.reshape(tl.make_tensor_descriptor(x_0 + 4 + tl.program_id(0) * 512 + tl.program_id(1) * 1024, [1, 1, 8, 8, 8], [2052, 2052, stride0_0, stride1_0, 1], [1, 1, 8, 8, 8]).load([0, 0, 0, 0, 0]), [8, 8, 8])
    v1 = tl.reshape(tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 1680, [1, 8, 8, 7], [3360, 208, 24, 1], [1, 8, 8, 8], padding_option="nan").load([0, 0, 0, 0]), [8, 8, 8])
    v2 = tl.join(v0, v1)
    v3, v4 = tl.split(v2)
    v5 = tl.reduce(v3, 2, combine_sum)
    x_2.store([tl.program_id(1) * 8, tl.program_id(0) * 8], v5)


SPEC = "8461b4e6:eJydk82KE0EQx3vGqEEQ9qAg6MFHSCJe9LIH8QkUxEvTO1OTaTPTPXT3mOyedtGLF5lMdMFzvszuih8IXoeZqxGfwDeRtSZfa9CVRQLTf6q7qqv-v_SLBw_uP3z8-JJFWqAEBIR8-yk2Xx_6PLrT9Dr1xu3ay4mIQ9pmKtKVg1Jqw5qgs7eldgzT2QcQbCsA6kXUizWXIv-omeCG7wCVT0F5gWznQxe24mZx1GZPQdMIFIW48jlkRvEO5UIbRYUULZeH2bAVMadlf2IBJlIviLVPXRBShdk77fjgxniZz4XJDtvNiDoxDaUL2edZlTgEYZjBLmbRoRdhL19mX-rLEH8q8rlDHaaNznq2bU3vPuol-_vvXdCO4pGRigaSud2UpAMvutXoVavV5Ae5MZZlBW3ycVtxY0DkQyUDqA22mIaZrM9liEPrHiFkwDoojo-PJ6UNPhPNWraS9RPZyMYaR-aiaY0j5rooyFD73DPWSIPQ0Fis9cVas4ZIQZnKGDrYiNFlj2OcnuMQvc1quQ2R7k1tMq0Q8l7FwvAQ6OJ0vgosUhALLlR6ngbcfhuL0l5w85HjS-5APnCZYYgQ7x4GTDWhOAqAlY3Scka7j20PdkDJZ5N5yRqtvRpph-HhzaLPbzUW8fpJvDqL9zu09ma0FXseqJnd02oln99U5FmW_IWLtcbl-hm4ZP_BxPqDycacCfk3E_Ibk4srJl-_X1tBuZCcAUm-juRUEPkaCKsE0RdM7KGv9XVfL99c-lqUvg6eSC66qT038xWaaafE2t1N9oc6CrhJ03MnPqeVE9219440OFK41OMKfceUA4Wv0sHm47Cbnp-fTfHoueeTFkBE8VnrHK3n2h45sTYyLMZ6Gx_8dphh-offGOOmgqR7_ge5uiRbLMkWc7LWnCpZUK1WF1QtcgrVP1BaayhPRZhubCwJpleW_PBPdEYapKTQWKdg3SuWFHpYHsuiT1mS_AKhm109"
