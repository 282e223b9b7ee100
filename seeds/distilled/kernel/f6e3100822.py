import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "x_1": "tensordesc<fp16[16, 16]>", "x_2": "tensordesc<fp32[64, 16]>"}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(start_0, x_1, x_2):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(start_0, 2, 1, flatten=True):
        v3 = x_1.load([tl.program_id(0) * 16, 0])
        v4 = v3.to(tl.float32)
        v5 = tl.dot(v6, v4, v6, input_precision="bf16x6")
        v6 = v5
    x_2.store([0, tl.program_id(0) * 16], v6)


SPEC = "787e5673:eJyNk79v1DAUx53-YGDKwMBfgXIt6sDUiY2JsnSxfM7LnYVjR7bTnjq1bAiE8gNOYr7LpS1FLRUSMBElElv_hf4rxe6djiIWEil-yct77_s-z369s_P0xe7ufQ-9BCWAI_Tz1_fnH45pGpInvSB4eyLSGO8Tlei1U2dqQwagvWNnU0N0U8dkJBQMmgsQpM8BRwmOUs2k6L5oIphhB4DlHqiIy_22CqGfDpoJ5bQ50XQI4WMXe7mIVRBxoAZH5qD5yoQ2Ko1BGGJsOhzLEGZUCpv1W5TYJx7K2N4qGTKKKdFGN-Wq5129eVZm5fjY_WqIMHmBimmUbG4U2352VO0RnsIkeBQcZuNJJFVe3Fu6c_SuUkQMoEQr3ky7wrQ9TUBppo0V0n5WqTAsBsdBme44FUMmDITd2R8HJO2dN5m0d8A1l1zKBKdCSc5xRKiRqvkRMk24xYMJpThOuWG4n0YRqLaOODG2cnfuZoB1ApQRbpG2Zy7IMeOMxm1NiVIMQnRU3yrDwfuZpoQThdoJ29zIy6LwCmdlxcqy3XJ8HoKmiiVWBuaShHmx6ry9rcL3s2v0sJaOsjZdva-YE9JWVjkE6HbZbKrYjla_9xFCUzKyFrq5uTlx4x5ajEGzNHtNrRNCmRh4dULC0Bqo0kMWGTTTIDT0vPkaeNVtB6iGkUOui8C3PSlmlRa-c0Jiy9hrRoeSUWinITGk0rFFWNmGB9A61X2iYYmlO-NAXE3sRKKJVTA9ACWPJiPc-zibw77t-2oVtfNcXVfa0rakRdFk46nbYHmxtoDn-_nqodtBobRf1_8gXVlbeXWSKDsndwZm_ai3Ndr6ZAeb2sESA7o7zPL18cUd8HaTKMjye9fowT-8uzlvbw669BecS--_Mfv_iXk7WGLeXmAu_6EcutgF5b-ZOpQbd1Bublz5fjcPcCi3A5vWAmqy7Df0tuiE"
