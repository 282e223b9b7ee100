import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16", "n3_3": "i32", "x_3": "*fp16", "n0_4": "i32", "n1_4": "i32", "n2_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, n3_3, x_3, n0_4, n1_4, n2_4, x_4):
    v0 = x_0 + tl.arange(0, 2) * 1
    v1 = v0 + 64
    index0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 2 + tl.arange(0, 2), 2), 2) + 16
    v2 = index0
    v3 = v1 + (v2 & 12)
    v4 = tl.load(v3)
    tl.atomic_add(x_1 + tl.arange(0, 2), v4, tl.arange(0, 2) < 1, sem="release")
    index1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4) + -1
    v5 = tl.broadcast_to(index1[None, None, None, :].to(tl.uint32), [2, 16, 4, 4])
    v6 = v5 % 32
    v7 = v6 % 48
    v8 = v7.to(tl.uint64)
    v9 = v8.to(tl.float16)
    v10 = x_2
    v11 = v10 + 16
    v12 = tl.load(v11)
    v13 = v9 + v12
    offsets2 = tl.program_id(0) * 4 + tl.arange(0, 4)
    v14 = tl.atomic_add(x_3 + tl.arange(0, 2)[:, None, None, None] * 512 + tl.arange(0, 16)[None, :, None, None] * 32 + tl.arange(0, 4)[None, None, :, None] * 8 + offsets2[None, None, None, :], v13, offsets2[None, None, None, :] < n3_3, scope="gpu")
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 4 + tl.arange(0, 4), 4), 4)
    tl.store(x_4 + 4 + offsets3[:, None, None, None] * 992 + offsets4[None, :, None, None] * 32 + offsets5[None, None, :, None] * 8 + offsets6[None, None, None, :], v14, (offsets3[:, None, None, None] < n0_4) & (offsets4[None, :, None, None] < n1_4) & (offsets5[None, None, :, None] < n2_4))


SPEC = "c83aa345:eJy1VU2P20QYHidpm2631XIH2gNcOOVjVQlOnPgFRUi9WBP7tWPVHlsz427KaVkVIW6xd1mJG1LsOLulAv6BZR847T9AKw78AX7B8jp2YmfJQovEaZ7MvHk_5nme8bdPnnz2-dOnOwp5BpyBTcjrX9__4rtE83X6yce9b86Y76gHlHuidV5AIakJIl0UWJNUpIlDJ4yDmf4MjI5sUA1PNXxhuSz_RVBmSetLUN3nwA3bPchiHUa-mR63FOVCffd4-ht55zTxXItJ4EFIwvgjw-s_DlrTl-eSUyY8V4CeRTqVdIEYsz2H2KbchOzMZ9S2TIbnX80mau_7-cg3DOBRkeHih1a2_kOep-n0dO4ahgAZhMq6SkCOXllC1VyGYzGZL3SrABp8ejg9jS2mwyQIW-HMGg6wpa8jOrEEqfLsnY9eqB53TU6dPOHgAZVCmY-LUfT8sFGvva4XKq2NglnkUPFsF4Nf6cABmwcsHoSdMKoabB_NdYuDJvN5EYqzYvA5la5jaSrV9WnQuSTvJQfckhJYHnPXhl4aO3jh4pgQgi0juLq6OisoGFNm9pTY5VgtIInwqGYxU0k8zISAxGJsGZLMBTABGIhNckkSmGBuKQIlEZJbOiDCI_CWFX7iPpOWA2oVla03quD8xwNc1PI2RDbXxq6lQclpLBxq2yWheYPQhArhO4DJ5Ji7vjlWi2s1gWfVBWcLMUa2bUQx6Cb0ljf5WnMdz8djtfiVzQQ4yIwNVEAsNNeDtFBKf0MpSl42kWeFSFak3wpn_nBw0trrdCre2xWfVw3es628O66ujl4E4e06R3DrKLEt1Di1Hy1cQ0Vpo4KbwXcawbfXwb2N4EijAvXUxdDH-2XoncN6_26pmvKgWxzUztqpNDjdYqwmCdddNbjmKiWrbmvTUvdW6YOdGxy19zeR75btToN72zQ-Q0kG4f3GSOHd3cNN8Qfhg-bI9y_JB9ec0K6c0Fk5od10QrqG_RoOajgkpVVOiNJq_4tbhkq5Dqq1r9zgoqLX7spIJxct8qj7D27Kr7sp23TTwmeV8jZ8dfNbmb-1tYY3WSstPTUzPf8oYkN1eDIXGsWC3ax4MVE9w031dEi-bixbCggHdzlMgweX5MO3ok6pqfuzpo7U1KVvQF3nzajrrKlTHjapa__-f1CHX0is_R-exHzrk7iE_RoOtrEZFRnSlxHrqfsrEpUliRHr11sPq61BvdVZUb2_SXX7j7wcZPmsTv8CmSah1w=="
