import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "n1_1": "i32", "n2_1": "i32", "x_1": "*fp16", "n0_2": "i32", "n1_2": "i32", "stride1_2": "i32", "x_2": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, n0_1, n1_1, n2_1, x_1, n0_2, n1_2, stride1_2, x_2):
    v0 = tl.program_id(0)
    v1 = tl.program_id(1)
    v2, v3 = tl.inline_asm_elementwise("v_and_b32 $0, $2, $3\nv_xor_b32 $1, $2, $3", "=&v,=&v,v,v", [v0, v1], (tl.int32, tl.int32), is_pure=False, pack=1)
    v4 = v2 >= 0
    if v4:
        index0 = tl.program_id(0) * 32 + tl.arange(0, 32) + -64
        v5 = tl.broadcast_to(index0[None, :, None].to(tl.uint64), [32, 32, 2])
        v6 = v5.to(tl.bfloat16)
        v14 = v6
    else:
        v7 = v3.to(tl.bfloat16)
        v8 = tl.load(x_0 + 4)
        v9 = tl.maximum(v7, v8).to(tl.bfloat16)
        v10 = tl.full([], 1, tl.int1)
        offsets1 = tl.minimum(tl.arange(0, 32), n1_1 - 1)
        v11 = tl.load(x_1 + tl.program_id(0) * 1922 + tl.arange(0, 32)[:, None, None] * 62 + offsets1[None, :, None] + tl.arange(0, 2)[None, None, :] * 31, (tl.arange(0, 32)[:, None, None] < n0_1) & (tl.arange(0, 2)[None, None, :] < n2_1) & v10, 0.0)
        v12 = v11.to(tl.bfloat16)
        v13 = tl.maximum(v9, v12).to(tl.bfloat16)
        v14 = v13
    v15 = tl.reduce(v14, 2, combine_sum)
    tl.store(x_2 + tl.program_id(0) * 1584 + tl.program_id(2) * 3168 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, v15, (tl.arange(0, 32)[:, None] < n0_2) & (tl.arange(0, 32)[None, :] < n1_2))


SPEC = "b1360184:eJyllLty20YUhgFaN8uSldKdqCotwWRcZMYu_QR242azBA6AHQILZHchMqkk2ymSCgATZVJaAkhRkUZOJnUGAWrN5An0KsriQlE040wu1R6cs9jL_397vnn-_NmLly83VaUPjIKjKF882X7x_U828T-zzKGmdTrfTmngogFmPt84K0MusAV89R1Q3HMAmT4yA048WvzMMSWCfAXI2wdmOt4gTw3oBVZ2PsD7wJEPDEGQ_epiwcgQEcoFQ9SjfYO47bTvY72f_YId-SMynYDbyADqMTe74LoNRiA3swkV2ailtq5-_20U_nB05jPPYthFxIhiJT4hn3TD8DDBQ8KVg3CxrC6U1bJMqEMoIMzdOG7V5fheMyrqmzGRZxbDfOrJk2Mh73iCqTEpswGD_NLGHImBhxjwwBG8kEue657rYwZoQIQdxSvxMdHCqPX6lIFTrXD89MnEIUKu5yinnokYphaUfx4TM4ofxknP1B6P2u1WtPIqpSCFzCc6ZoyAoRzEozA-Sgk1YBjFq_FJ8PjTcmr4dX2lsWeaHMQf2VnvS9RcvZgw8AELWS3FAyOXeyU65iKK1-7stnpwEEZrpaZNcb0uhtG9g_IPx8NSw40mGV4rjyYDRoQAmqfMc6CTVUM3S13pPh8piiIPJYObm5vUYwawcMKlw4Ra6sTHhlEGKbeJKVZSiRQTKxMYyuUElxMlHwbwUBbAr9a6ZAEVxAXUzCluE83c4nwgB1QrwPOxbntEhzwxsMApdyVVqYOZBfk0oNghFpVKTDDngQs8vxQ28wLLRqVClpT8orQxkGohF_N-nlTcHZ4MUefHcS8wTWCVDqt5vXRRZFl4NHGlC27gRvH9RqZ4fePwQhrhYwsLQBTTUv1T3ZPkYypF3qz4CA_TfewE8FabK_0gTky_8WbzWvn4PbWTHubwYcWn5Qu0JVod9TbU5mFXqS0ZKS11yRWldkUZc6AcNLUeu83YUWu3lJlbo93d1syw0VN1t_Hsav3VP3AtX3TtNKANpP_TvxnrCfMGPE_BsKRkpZVVqKW6g12_irtVetHv4t3CJ8JCqQlITOI4eeoJG9jbzpuEdpD23ZjrWB5ttyj7RkK15VR3nmpVKQmSdgtSafPVzsoCSs0b3LrzQB-Uz3CO2Pa8FN_fWqYs2j46Y7Jp6lLrcv5OPT9ut6OHr6d9AB_JrsvzqnO0xnrAheeWfUj65zEIo51rZW8GXbEEXR3-HXjzUGtoi1VlCbaPFmDrqDPo3oMs3mvPGItVbYbYWke52vr837aGD0FmlDv_F8hOuS2ddGS0BNpfwNU0kwqe7gyLvVt4blPtKjWt73Anr80I6i60oqtHWVFfoSIo_BOrFm7i"
