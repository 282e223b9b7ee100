import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna3

TARGET = "hip:gfx942"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "x_1": "*i64", "stride0_2": "i32", "x_2": "*i8", "x_3": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(n1_0, x_0, x_1, stride0_2, x_2, x_3):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(3, [16, 16, 16], True, [1, 4], tiles_per_warp=[2, 1])
    layout4: gl.constexpr = gl.BlockedLayout([1, 1], [32, 2], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [8, 8], [1, 4], [0, 1])
    layout9: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(3, [16, 16, 16], False, [1, 4]), 4)
    offsets1 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(1, layout0)), 8), 8)
    offsets2 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, gl.SliceLayout(0, layout0)), 128), 128)
    v0 = gl.load(x_0 + offsets1[:, None] * 127 + offsets2[None, :], offsets2[None, :] < n1_0, float("-inf"))
    v1 = gl.where((v0 > -128.0) & (v0 < 128.0), v0, 0.0).to(gl.int8)
    v2 = gl.max(v1, 1).to(gl.int8)
    v3 = gl.reshape(v2, [8, 1])
    moved3 = gl.convert_layout(v3, v1.type.layout)
    v4 = v1 - moved3
    v5 = gl.sum(v4, 1).to(gl.int8)
    v6 = gl.expand_dims(gl.convert_layout(v5, gl.SliceLayout(1, layout4)), 1)
    v7 = gl.load(x_1 + gl.program_id(0))
    v8 = v7 > -1
    offsets6 = (gl.arange(0, 8, gl.SliceLayout(1, layout5))) % 8
    offsets7 = gl.program_id(0) * 128 + gl.arange(0, 128, gl.SliceLayout(0, layout5))
    v9 = cdna3.buffer_load(x_2, offsets6[:, None] * stride0_2 + offsets7[None, :], cache=".cg")
    moved8 = gl.convert_layout(v6, v9.type.layout)
    v10 = gl.where(v8, moved8, v9)
    v11 = v10.to(gl.bfloat16)
    moved10 = gl.convert_layout(v11, layout9)
    gl.store(x_3 + gl.program_id(0) * 1016 + gl.arange(0, 8, gl.SliceLayout(1, layout9))[:, None] * 127 + gl.arange(0, 128, gl.SliceLayout(0, layout9))[None, :], moved10, gl.arange(0, 128, gl.SliceLayout(0, layout9))[None, :] < 127)


SPEC = "cfab2368:eJy1Vc9v3EQUtpO02aYXxIVjgxCISCHa3URRQAKpqMoBEfUSLo2i0aw9tkexZ6yZcXbhkvQHBzitHRSJAweIvZs0KQWExHXlvXb_AC79ExBHLig8r-38WKUhpUKrtcczz_M83_u-7321urr82b17U7q2QQQjrqZtvB6-s_vYof4HttV6f6H-9QELPNTEwpcTPxGGGy5Blo-sQFLO0p8lZlTRLwjim0RYLm-miUkagd07auJNIpFPBCJB7xfswhqy3EA6yCSMC6__RBoOMQPYz6FM9Q6bto-MAHncJL1fKZNKBB5hCitINJxNLB_S_Ta8Iod78BO-Qw1kYKlkb2dM1wdf3tppf7cbuxybYaRFccOqLUaVZ9vt59rb3aagShGWJoK7pKolHny03KloWoxbMNCOjw-yYziY2dXeybCmJ1yYRESa3pU-Niiz9a6PTRMGWiIdaimtIwmTpKbn96qeSIWF0rqkBfmUjF7b6sJ5qElktJUtEh_SadpTETBFPYKKuP7JRBGdHjXhhrhlSaJkuh-wDCti9juGw6lB0tjECifSA3wTFwubpAcBwy61GTHTLpYSMJTpU-UIHtgOyl62iUg7xTax4E2ZJsS0SS32sNx4YnDPD2AJZU9pPCxNbFHXTROuHCLi9yizOi7-nAeq42H4zNaP-RPaxIJipgZ6-7CYUXCu3z-x3TnsmXO3V-6sLK_c_nS49O787PRabXF2Ov-vz06vioBkc7PTC_CkqFuwJ6Peh2t1iFqf6UBuImT6IGY1VP2mIw0Mh95K9-h8fa-Fqt92GoEFEcOyDyb_THNk-v1er70bZzQJIz36gS5llAi1--V-2-3dxwK4aBA4diuMxrKYsBLqDw82CPGRST2ZAkmo1DtGIBX3sle6gkgH-ySMxvM99XDs7Jb7MmgogQ1IOlEmjfTxi7JCmcLoWpF14tKsh6TlY2YOV8Poepn52qMiMoe-23C5sUHMkdo8--NcaWpQmo_zwKIsGf41wH9tHhCvZ4OFYgIWqusz8AGFuCajPbq40AZhvTEirLiBJSnEpZXiOj4-zmXUfqGIRkTTLiXTLgSjv7xgXlEmF6rhPjCtVjItw2DsHM2OsnewIKhJlRNGFShQrR1OPtwXxB162fcfdV2qiMDu8T63kACLIcPC5juiHN4bJWMA4Lc6YH9glIlhMjw_grZeIP1su4RaP-tj2qmP9V7dxyoDXTtxMhhf4mXpaGn6V_Iy8BpG_oOVpWesrBo3BfZHipcYGPrN3pxhXy6Rgf73OY1UX6yRpdnppfVTz1qrDk3qwUF-4Cqqlw4FSJUeVS-ZA-UdVLR0eN6cOUkT_BXcZKos_U7l-o2zblE42M3TthZOnV2HYnBB2uHN59qbJUv6l2vy_2p4lQsa3mD8ryvQ5FIFm1m2nB39l2LHvnQAdRdG_9bsCnYcmlwhDg0IvHbURB-dI8hdIMgdru7msQVHgApXa3vL2JUnfW8GLjOZv8yPdrJ-fvR-CkRpJ7YbcPYPxsQstQ=="
