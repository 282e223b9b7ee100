import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i32[64, 32]>", "start_1": "i32", "stop_1": "i32", "x_2": "*i8", "stop_3": "i32", "x_4": "*i8", "x_5": "*i8", "x_6": "tensordesc<i32[64, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, start_1, stop_1, x_2, stop_3, x_4, x_5, x_6):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = x_0.load([0, i0 * 32])
        v21 = v1
        for i2 in tl.range(start_1, stop_1, 1, num_stages=4):
            offsets0 = tl.program_id(0) * 32 + i0 * 64 + tl.arange(0, 32)
            offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
            v4 = tl.load(x_2 + i2 * 16384 + offsets0[:, None] * 128 + offsets1[None, :])
            v5 = tl.permute(v4, (1, 0))
            index2 = tl.arange(0, 32)
            v6 = tl.broadcast_to(index2[:, None].to(tl.int8), [32, 32])
            v7 = v6 * 16
            v11 = v6
            for i8 in tl.range(0, stop_3, 1, num_stages=4):
                index3 = tl.arange(0, 32) + 32
                v10 = tl.broadcast_to(index3[:, None].to(tl.int8), [32, 32])
                v11 = v10
            v12 = v7 ^ v11
            v13 = tl.load(x_4 + tl.program_id(0) * 3 + tl.program_id(2) * 6)
            v14 = v12 ^ v13
            offsets4 = tl.minimum(tl.program_id(2) * 32 + tl.arange(0, 32), 64 - 1)
            offsets5 = tl.program_id(0) * 32 + tl.arange(0, 32)
            v15 = tl.load(x_5 + i2 * 8192 + offsets4[:, None] * 128 + offsets5[None, :] * 2, cache_modifier=".cg")
            v16 = v15 & 1
            v17 = tl.associative_scan(v16, 1, combine_max)
            v18 = v14 >> (v17 & 7)
            v19 = tl.dot(v5, v18, out_dtype=tl.int32)
            v20 = v21 + v19
            v21 = v20
        x_6.store([tl.program_id(2) * 64, tl.program_id(0) * 32 + i0 * 64], v21)


SPEC = "b654a248:eJzFVstv3EQYHyfpgzRt05cEEocV3NHmAUJc2BMS93KpkEYTe-wd1faYGbtJemFTxAGpAtvbROLCgX04ryqlQkLcLPua8Cf0X1m-sdcbJ01b2iLISvHYnpnvm9_j8_fD7dtffHXnzqyG7lLhUhuh5tfrX25u64FBPltoNh_uuIGDV4nw5MVdNZQ-saic3lZj3ScyTRyy5gpqpU-oS1Zsik0Pm4Fk3M1_k8RlPrtPMb9HhWnz1Wxg0JXASnu6rac7Um9TY1mtfTpeK6hpU93Hpn8__Z250heBQ12f-LAddrhBhzp3Ydc_TA_-4zZ34Ce8NtOxTqQv0-6UNnX0jdkNo62eyUUYPhwI4lq0i6a0oVQb6dmuR4Vk0oeNs8cicH3mUHUu4Wf7x7fUq99xL6sdP31qc-7hwBXctrFJdJ-L9E-DSWLDITHRdewEts_wSmCaVGSJaRMf4uUHCkksPaozYgMw2b5apE5uM93JOlE3ilHcY0uLYXfrwKBSF8yDzbHNiRHFWvEqbjXCZ-i9hCsApJ8nq4Kp3bMBpEObaXFZLC9L2sAB8OUjhFCjT9ZgNBqNtB1FSBuAaaaT4UKaSI_ozLW0xCOGAQM0kG1m-mgoqSvpglZem9qgQAsldE2BKONWKwGqGOQbt9RL6hUB0VBvc6bTrG8QnwD1sHhgE2HRTCW_QiQMdCIEo0a-b1OiYmKVJOpBBv37VPCN3hpu_jwsgVSnP5pHWblVnnchMkQEQNKw4DuKb1UQRdqPFfUz2i5kB-MAgr-E_nw7cNvM9VU2LxZCXhPCzBsKIXuFECpU0IOkyAwvPBpKnUD6KFPnG6pEjh_OFA-jbhxPleKJpysYftnql9qZiX9ln8aNFkjng1OKQaVitFIx5d1yX9FTimezgVotVKhnE400NDpbPgMuDCpipL2xjg47h52Jkg47YyltKikdtdBBxcJ4enZwTEuxJNtfhQvmpikpvD6hvm2PS6hF9yoB7gQuAG-51Hhei1lCpITCAxH8tuCB1cZKFRYQOCz1kfUFX5XZY507XgD32CHybtZXL1Ol2MVKsYD5X0hDKJvEz_MUxJqACB1YGcXnCl5ArzMPxgBqKJHrLnfXnbQTbg2Ya9C1KD5f8tcIvwcimETD8phod2Ude4JbgoBsBPUo8aVWpQnr9woBevY6XlmP4gvjXaLzDxKb-VQQe36bm7hwSt6pXHRpMu2nykTacf38R2Z6WS2tGe2_NNNGaZulyjbaxDYXx7Z5pzr3BPbZs2FvvAL2aHart6aQnBuvjy9c6gC8YzNeVk9DsOL7p6xYuq6w4_Fwqazly-nYjsoPYzuO1F-pm7Cy3XRlO21su1M2CyuLhWN_TaPz6O3c1TeZ-7yz8tdx1gu9tFzz0lxWRMoKD5UAX6kAnrtcA_hqRdsz9OEpiMsyt4hOQHuy2jUqeLURGtWqHXpZtZt6i6_mYWeqXusa_zsbJ-vcgBoWbQ50mzjeWTz1PtItRdXHNaqOOqhO1h5xDTyuOFE8X_ns6qQMaZMypKrWNjgUOj4CDrxWzZ3_rrCgBnYDFuAcQz0AQzuqbO0VkGPBrLYfxdcrTVy5pjTRMzg8vFF9EuNz1zf2oJoEUE2ID6dXU4C6KL45mTJ9Y6NWhKObW09qzRgEFTSMbj1D7z7XhOVniaxqwtR3tGzCQFi1Jkz7N5qwb8_6dr5uG5adbMMUqZ-c6L4-7-TH3ReEVKGK_isM_wZLA2JA"
