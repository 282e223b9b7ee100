import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "n1_0": "i32", "stride1_0": "i32", "x_0": "*u8", "n0_1": "i32", "n1_1": "constexpr", "stride1_1": "i32", "x_1": "*u8", "y_1": "*u8", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*i32", "n0_5": "i32", "x_5": "*fp32", "n0_6": "i32", "x_6": "*fp32", "n0_7": "i32", "x_7": "*bf16"}
CONSTEXPRS = {"n1_1": 1}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride1_1": {"tt.divisibility": 16}, "y_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_5": {"tt.divisibility": 16}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stride0_0, n1_0, stride1_0, x_0, n0_1, n1_1, stride1_1, x_1, y_1, x_2, x_3, x_4, n0_5, x_5, n0_6, x_6, n0_7, x_7):
    offsets0 = tl.minimum(tl.program_id(0) * 32 + tl.arange(0, 32), n1_0 - 1)
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] * stride0_0 + offsets0[None, :] * stride1_0)
    v1 = tl.full([], 1, tl.int1)
    address1 = tl.where(v1, x_1, y_1)
    offsets2 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 2 + tl.arange(0, 2), 2), 2), n0_1 - 1)
    offsets3 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)) % n1_1
    v2 = tl.load(address1 + offsets2[:, None] + offsets3[None, :] * stride1_1)
    v3 = v0 + v2
    v4 = v3.to(tl.float32)
    v5 = tl.full([], 0.5, tl.float32)
    v6 = tl.sigmoid(v5)
    v7 = tl.full([], 3.0, tl.float32)
    v8 = tl.mul(v6, v7, sanitize_overflow=False)
    v9 = tl.maximum(v4, v8)
    offsets4 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_2 + offsets4[:, None] * 33 + tl.arange(0, 32)[None, :], v9)
    v10 = tl.load(x_3)
    v11 = tl.load(x_4 + tl.arange(0, 32))
    offsets5 = (v11 & 31)
    v12 = tl.load(x_5 + tl.program_id(0) * 48 + offsets5, offsets5 < n0_5, float("inf"))
    offsets6 = (tl.program_id(0) * 32 + tl.arange(0, 32)) % n0_6
    v13 = tl.load(x_6 + offsets6)
    v14 = v12 * v13
    v15 = tl.maximum(v14, v8, tl.PropagateNan.ALL)
    v16 = tl.maximum(v10, v15)
    v17 = tl.sin(v16)
    tl.store(x_7 + tl.program_id(0) * 25 + tl.arange(0, 32), v17, tl.arange(0, 32) < n0_7)


SPEC = "c2225194:eJy1lk1v2zYYxynHaZP0LQUCrMMw1D1swC6FnSzptlNP-wQdMPTC0RL1gkiUIEqxvUuSYT0M2EFStgI7rpbspG2QbiiwqyZdV2AfYMhXyahX26pdZ22GABZDPhTJ___H59EPDx58-dXDhysc2MYmwSoAnzSW-Z-fyorxhSR2P99s_nhEbA12kGnQ-tOkSS0kYRq-wAS1VQxFA4o2VXQS_UYRUSzlWwz1HWyKqt6JAgG3bSl83kE7mEIDmxDb4UsNWabShQqhlgmJTrYFRWv8jlQ2A4qqTWUoYKKbWnhMeRkLNltFVogVPutIBuRtqOkCDl-m020NEwtZbPm0NxANtok_0l8o6xr7Mw1Z4SGPqEXDgxrHvfro6wPnH7D22Fd1JLge8J7Yn3m1hnMKbg87pmJZmESBqau4yQUaOwk9aADgoy5rcGdnR8nZZESkZlg2WyDQTQGbHgeG1EC8QqTa0ECCwBqrAZUV0QIDigllr8yeLS5gMpoWGOIuW8-iXu3-kB1HETBrrrFBbNADAMCJaRNL0TDM4-KyI4-On3fYA-qiSLFFo0ObJFJhIRrwsq7wOPIFZKGAakzeQEWmhKMjmyBVkQgLGiJKmYQ0OrFkU7clGSaTJWxGg_w1vql3aBRgQcKtgFeRZhzzumbYbAxqiG5HfmrN90fZfpqw-dOA8oitVIv7ysa6T1qjrvtpVx461r-W9ve7sPnLoG2LIjaZJ68WV6Ns33Echs7jQ15njiNiuR7nPVFajrMf7CDVxr-29pzCzVrupsudgo8rdoLczlphJxi3E4zsvJ3bCbjCTq6wE0zY2SptrdpZ50o7OXCBdsZH2RMiC6TOHho6ZZduB2fmxiNz40EyDnuZhsN0GPaiZ2UA--eEvY2dALZ7sCNjE8dDdpHaiLLGPDLiMTKaGRkZJX7HRNMheeSTJmwVptdLPsoubpKPsh8UfLTG-KhH5dmjKAz7vcroODt95p7rLeRweKC2P6Q9lnl6Wpiwk2QH16t7vmhsrCf0LOztTQC3mA2VyPWbdzdZxJAqkqYr7NWX8gB3sTLzcnXmxt1mEqHZqqUYas_1lvII79LlcleHok34JKsli2ioq2i25nrL5Qa9-tL-sWHqBpKQhSFBJGKRjDPdxI67fAo-LNiPz8P-WCoLZ7PPTbLPzWS_UbJ_h_sP7EeT7E8mMCFZ620S2CGVGRMqa01lcp9RtV5wk8r716M4Wy1DJ08sK4WPp-C9Sl4Jc21Boe3Z2VmmolNouFAtBxXNnEIx54L0qqSF80k2U6CNCYEWRhdvQqIrXnJL3aSSfnAOicbwy9RywRzkXkPNLUlz3wBaNCfJXhBoWT6cqeGnhYaJSHeiKYhdzRBzG-6VU9CoKOgnWfmNKoKZKla_Qear2Py_vzzm15dMz3iY_CbVLis0fqLqVI19UVHVKNAtOZGYiN8lxWazqCCNooJsTqD8TV4lonEfrhU-OGN5tPIN0ZiaR__-c6YHYI4Hu-cheV4KmOGBz-oDfcePv-bssp4qvVUovVsovTWh9G6U7iL_lBtVv-uF2N7VaxNFeVT2bpQh16tVL54IXC0DV25MKY99qhDXu1nestWkVL9gpZrZZzGLYF4-bzLbfXYw3W-Lra1KIZ1_D5feOpvdeo2B99-BgfjCC-jsK5gicK9A4FaUI3CvRCBRcn28rjr_AphWZd4="
