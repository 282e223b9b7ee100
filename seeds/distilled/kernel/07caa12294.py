import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*u8", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*fp8e5", "x_2": "*i1", "x_3": "*i1", "x_4": "*u8", "y_4": "*u8", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, stride0_1, stride1_1, x_1, x_2, x_3, x_4, y_4, stride0_5, x_5):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v10 = v0
    offsets0 = tl.max_contiguous(tl.multiple_of(32 + tl.arange(0, 32), 32), 32)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    address2 = x_0 + offsets0[:, None] + offsets1[None, :] * 128
    address5 = x_2 + tl.program_id(1)
    for i1 in tl.range(1, 7, 3, num_stages=3, flatten=True, disable_licm=True):
        offsets3 = tl.max_contiguous(tl.multiple_of(i1 * 32 + tl.arange(0, 32), 32), 32)
        v3 = tl.load(address2, offsets3[:, None] < 127, 0)
        tl.assume(stride0_1 > 0)
        tl.assume(stride1_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = tl.program_id(1) * 128 + tl.arange(0, 128)
        v4 = tl.load(x_1 + i1 * 36864 + offsets4[:, None] * stride0_1 + tl.arange(0, 32)[None, :] * stride1_1)
        v5 = tl.load(address5)
        v6 = tl.load(x_3, v5, 0)
        tl.assume(tl.program_id(0) >= 0)
        if v6:
            address6 = x_4 + tl.program_id(1) * 417 + i1 * 1251
        else:
            address6 = y_4 + tl.program_id(1) * 417 + i1 * 1251
        v7 = tl.load(address6 + tl.arange(0, 32)[:, None] * 13 + tl.arange(0, 4)[None, :] * 3)
        v8 = tl.dot_scaled(v3, v7, "e2m1", v4, None, "e5m2", None)
        v9 = v10 + v8
        v10 = v9
        address2 = address2 + 3 * 32
    tl.make_tensor_descriptor(x_5, [32, 96], [stride0_5, 1], [32, 32]).store([0, tl.program_id(1) * 32], v10)


SPEC = "dc115180:eJy1ls9v3EQUx8fZtGkjuCPEYSmc0e6mKxVOPfEXlEsvk4k9XluxPdbMOJtwYVtOhYvXW4KQuLS7zmbTRAkVQuJmja9Z_gGkCIl_gP9gmbFj749kIaXi5PnlmTffz3tv3rNHjz7_4vHjdQ1sY-phB4Aff7_3y3dHlu1_1jJ3P73f-GbkBS5sI-qz1SPVZBy1MEvOsIe2HAxNH5oBs4mX_sSQZ3P7SwzJDqamQ9oiNvBW0EqO22gHM-hjCnGQ_OwiTu1daHuMU-gRb9uw3STe9pG-nbxGjvwRmk7ALGhgj1A3PWG6hY1AHmbZHk96WkUb_9Hshb39Q53ITZDHuxGIBqa_0Yiq1fBJvIOcAPdrn9Q64X7fJLQbrZfTXfBtTJHXwj1trXJCA4_bLla3olwcT7vYn-0RX8xcvvLaIcSHgUeJ40AT6ZzQ5FfDZrnxSNehGzjchluBaWIqhqaDOMdeeqp0hMzHuo0cqZQ4Vj8pGR1bd9Ohjii1sQE63V4UaVHf3miE0Upp-vf7A4cgoxtVopfBg6j6MLwAHw3b1Fabi1hag-tJ9tkAsSspsOcAgOoA7crWZDIBI0XGkpevobIp_yDUwDTSwJBJBrbX0oY-MgzViJllmxwcMOwxXNPyb10OK7nAEO_KgzmLvno4lCxtA7NIO-_ESr3saHBaSHi5UpxONc3Wi-O2_EBimgzL6QPdIraOxcBAHEnvkafFDqItLEaBJyVredgQQ-LBLcSwKPRKh4ixwJW7nXKLkqBlSefiuCWlP1AuI1cMKGkzEWOjhWsDF7HtE524fiCnoOqJQeZaA9N2HBETbmH6ovakvwtrPxzkEKXg46omcpvSNEnCAsZqFJv-A9yMzjtVCeTDBSAgBzJQFhdQzjsAXFIBk8mUSnKVCtAKKpWCCpijUtcKOotUxlqnWnLZrEyxjMMrYNJFMOk8mMPAy5VcQMRc6fPLEZUuLQpE6TJEIkd0LZevR7lVNVh_fsB0JM_bTFV0XI7Xp-OVbFySqxfkcjq_gcpfQOT2zuG7Fb2066EE9_4CuJxYBi-ZRhMoo2mSEwqvRE3BZ4FHWLAICxLa1QC5wuGfAuTQJ0xm3J23jJFrJVfO3yid365XRHnanHy3M_m6ty7AB9dnov9JuzdPLumcdjLUvZvoJm6qW3o214WIg1zJ2XSyMaOoJjIb5tRcyxP7avf2Bfh4uT_OJZM5Xd80l2g3zCXV1TKTvFtmkrH2AoxX__yPST4d5d9MKYVkhHd94qkdci7pDJcDtQDuZYoNs1m4l74q5-GeOJW7SePh1h5sS73xTA56m9TzVFK7P_sI3GuKqaGpSJL-3pUFOVihwB4ZhEOVmrDEe6d8ynuV1bVn8jHxuXXe6TsWG-CGWz-TDajqICaLCEoYE32qpppuY6Smsn3S47IppVsZ0aInXsnKI5CVB-JS85GJGJc34ZZQVZDE3Y3uludHK3c6nbB7d_9M8tGp7csSRtU5FIfd9QvwnhJP6slF4YRp7oRa7nU9UM2drjfRlvjc0tD-V1fbnD5aWu5qvWui_cYvVrq8qDh2MFKmQXUV8LR8ZZrlKyMuX5NmQTgTcPwOSGcqgfBvJsADRg=="
