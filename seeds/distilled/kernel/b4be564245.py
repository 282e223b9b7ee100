import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<fp16[4, 32]>", "y_1": "tensordesc<fp16[4, 32]>", "n1_2": "i32", "stride1_2": "i32", "x_2": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, y_1, n1_2, stride1_2, x_2):
    v0 = tl.load(x_0 + 1)
    if v0:
        address0 = x_1
    else:
        address0 = y_1
    v1 = address0.load([tl.program_id(1) * 4, tl.program_id(0) * 32])
    v2 = v1.to(tl.float8e4nv)
    v3 = v2.to(tl.float32)
    v4 = tl.where((v3 > -2147483648.0) & (v3 < 2147483648.0), v3, 0.0).to(tl.int32)
    tl.atomic_and(x_2 + 16 + tl.program_id(0) * 124 + tl.arange(0, 4)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, v4, tl.arange(0, 32)[None, :] < n1_2, sem="relaxed")


SPEC = "4fab4750:eJyNk8Fu3DYQhqnNAi16yrFAD0nfYNdtgranHIo-QXrJheBKI4mwRAok5V0HPSTtqUAPspwa6LUrrbyOAydBgF4J6dCTX8HP0DdwhyvtuklhINgDqdnhcPj98__6-PEPPz558plH9kEJSAj5vlnu_34W8-y7KFx8-2Dy21rkKZ0zlenxmdtqwyLQ9jUINkuAhhkNc82l6N5oJrjhT4HKA1BhIue2DmCWR_Z8zg5A0wwUhdy-S5lRfEG50EZRIcV-wFP7liV4goZJrmMagJAqta-0H0OQ4y0xF8a-nEcZ9XOaygDsu83xPAVhmMHr--hfYYZd0Fim-FNZzH3qM220PR6NvMt__j4uTk6qRLLgqCTln3xaFFfk82auuDEg2lrJBCZ2s0xtneI79DEhpGIL3FxfX9dSBaCKRmfM5yLymowFAW5IrWMeGq9GOMp4DSywnNGYiC8NQBf4B2SbWhcqF4anQIecbhcYctvzOS5UhqEGo9uVH0vuQ1sFzLDTTGpEfAB1wlQE7ToXLOGRgKBtmNZIQ7cXJlYyj2LkayAC1b7yZZrlBgKaMr3fVhuWz5cLOvljNcvDEBSCGLW72l1nbXFyga34imdGKtoD88oqzKYPy_H9I3JFvmik46xN9wE-r8dHBnz3xwM-j1yv3WDETEQTb7ed2ttokpUGoWHq9etkoEu2dMtPHm35lo-8G8IDsW7dr5QZsoFX6xRnbCC3chF62MeaTYwethd4BC-js0M6j0FB5x45Yxq68wSY6426t5Aldlo9BSV_RozTLcYNnkvPtn3VrjvGFrE1JGaXhx-XV5xUbmCPylHZhNk38LU4cMC956coqnAd2Ge7nDtOka_2XMLo2U14XC55H73jomfMyBSNwERQHI2vyJdbwbpesMo98PaZvxHN3ojm9U4oPXKbene3qm1V7NW7u1NvfG-nnjce1PvpI_zRve-P01y4gUYHvOcUbAt8zpL_GaW73SirodCpjlGnBHc1BBFMK-ebD1y01JA2ChKkFNTalxnYXyoxpXsvVtpneOm9zomw7pv-T3y8iePY7G3HwX1fep9225Zb57_iX6jHc7w="
