import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n2_0": "i32", "x_0": "*fp8e5b16", "x_1": "*fp8e5b16", "n2_2": "i32", "x_2": "*fp8e5", "n1_3": "i32", "x_3": "*fp8e5", "n1_4": "i32", "x_4": "*fp32", "x_5": "tensordesc<fp32[32, 8, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(n2_0, x_0, x_1, n2_2, x_2, n1_3, x_3, n1_4, x_4, x_5):
    offsets0 = tl.program_id(0) * 8 + tl.arange(0, 8)
    v0 = tl.load(x_0 + 1 + tl.arange(0, 32)[:, None, None] * 792 + tl.arange(0, 8)[None, :, None] * 99 + offsets0[None, None, :] * 3, offsets0[None, None, :] < n2_0, 0.0)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v1 = tl.load(x_1 + offsets1[:, None, None] * 7 + offsets2[None, :, None] * 224 + offsets3[None, None, :], offsets3[None, None, :] < 7, 0.0)
    offsets4 = tl.program_id(0) * 8 + tl.arange(0, 8)
    v2 = tl.load(x_2 + tl.arange(0, 32)[:, None, None] * 184 + tl.arange(0, 8)[None, :, None] * 23 + offsets4[None, None, :], offsets4[None, None, :] < n2_2, 0.0, cache_modifier=".cg")
    v3 = tl.load(x_3 + tl.program_id(0) * 6032 + tl.arange(0, 32)[:, None, None] * 23 + tl.arange(0, 8)[None, :, None] + tl.arange(0, 8)[None, None, :] * 752, tl.arange(0, 8)[None, :, None] < n1_3, v2)
    tl.assume(n1_4 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets5 = tl.minimum(tl.arange(0, 8), n1_4 - 1)
    v4 = tl.load(x_4 + 4 + tl.arange(0, 32)[:, None, None] * 112 + offsets5[None, :, None] * 16 + tl.arange(0, 8)[None, None, :] * 2)
    v5 = tl.dot(v3, v3, v4)
    v6 = tl.dot(v0, v1, v5)
    x_5.atomic_add([0, 0, 0], v6)


SPEC = "90e2f3af:eJyt1s-O2kYcB_AZIAFVURWpB3rMtvcKvJsq7QPkCdJLLqPBHtsj7LE1Mw6op6bqJT2x0ETtscKGbLpRkqqHHC37urxC1Beo1FuP2zFr8890oWgveICx58fvw3fsZ48ePfzm8eOPIOgSzogDwCcXfz14_sqm_teW2f_qRPvxjAUu6mHui8arbCgktoiI3xKGOw5Bpo_MQFCPpe8EZlTSbwnynhBuOl4viQzSCaz4vIefEIF8whEJ4j9cLDntI8qE5Ih5rGtQN466Pta78e_YUSci0wmEjQzCPO6mr4VuEyNQi9mUyXhUhXD2_t5o8POL0PGwcToEw5em_4Dc77S_HN1rNAYfwOfTHqdSEpZE3HNIqxK5qigxagAQ4r4aVC4vz7IybcysVrwYtpdD7Z_I4wbhIwArU6GKo8yqTn1sGGoAImFTU8KJIEwQLT-282MLRqpLXMIp6asapFBVHU3Vr6WGWnpW_VSvqgnEFyMAwBseMEldgvK56eKD_ITkvKcOyDNNQaRIXgYsawMxkolue1QnSWhgiVWJRKfYiRzMLZKcBQw71GJq2hQLEbjqOm-kzb3AslF2ukV4MskvFHKvJ5KIGBbRQheL7mvdc_1AfYWyd0k473toUsdJIk_ahP_a-j5kGmr9NBE6VisepWN6rI37qPXLpBOYJuELkZkOk6K4NI3jQaEGS2qfbajFuRoo1C53q8FcDYKFGtxQA-tqrYXelRpYUasv1OoXf8L_Rkt2oK1RqVSo5Q6ASg-BeqpU2mWVOkiu6lgzqQyj-YwbjBEsx2gHyGaMVkGaC5CL981rQPZOUbpGo1rHDpHZL0LjL3RrS4q0IkXNJE-RVnhdacyaIJlXtmZVXbE6rZSxwg5W_7I9EwSXYHEOVgGwBHZ3Day9kSCtDFZvLMCacFb5OxebNQc3tvMdHKdVtPaOOKXT7BVhCRRZGx0XZPVi4zveIHv4dlu-asPQ9I-1PF5Hh-53W7RW4lXZiFft-njVtmr5dys3fo_aka50L6hId7Drb5Wa05yUaE4KmnnvZx_XVsM0Njx5Ory1dBlVq7Wnv2FdD9zAwVKV9V0x6_bKLABvlWa9U53QOfWlxxFXTyw6GZze_gCaYZcyY6xMph5DtidkWsCn-8CDrftqXAon_N-76ZLbuLOymV73YHHuEJwthrI6QXZzub_e3js_pMvb_WjeK3Xx7BgPBv8CSzWGIQ=="
