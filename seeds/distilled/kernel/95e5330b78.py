import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp8e4nv", "x_1": "*fp16", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(n0_0, x_0, x_1, n0_2, stride0_2, n1_2, x_2):
    v0 = tl.make_tensor_descriptor(x_0, [n0_0, 32], [32, 1], [16, 32]).load([0, 0])
    v1 = v0.to(tl.float32)
    v2 = v1.to(tl.float16)
    v3 = tl.arange(0, 32)
    offsets0 = (v3 & 31)
    v4 = tl.load(x_1 + offsets0[:, None] + tl.arange(0, 32)[None, :] * 32)
    v5 = tl.dot(v2, v4)
    tl.store(x_2 + tl.arange(0, 16)[:, None] * stride0_2 + tl.arange(0, 32)[None, :], v5, (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 32)[None, :] < n1_2))


SPEC = "12c449de:eJydk0tv1DAQx50-pIpLe0Higth-g2RbIcSNC2cOcOFiucnkoSZ2ZDvdqqcWcUHisJtCEefNbnZpUQEhcY2cc79CvwIfodi72W15lJciOaPxeGb8_3lePH788MnTpzcstA2cQowQv_no-PXIzTxy37Htl2OaJbhDeCqW3hlTSBKAqEbGdiURC2VCdimHoPoAlGzFgP0U-5mIGFUfBaGRjPYAsx3gfsw6auDBVhZUfTd2q7FwQ_A2zdlPzVkOfgyuxL7cqz5HVEieJUAlkTodTpgHRaBzfvFTveKQJfrjaRi52CVCiurQsqyzB-Vh983RqQfC5VEqGccxI14vR3npp_dgk-7ka63uObpVMpNDSFV2eCQlUDVIdKPiECFUkF1tXFxcjE3rIaGBvTI3naoUKXEjGlhlSjxPG2ggwsiXaCiACnCs6d-2BlovLlEJuzq_FPlKq9SXinRzectsQjopd8ozKqMEcBNXzx1NtDrp6B9mvi9ACjXKaBhRCZ4auiGLXFCFRyQZiITE8SAmPAB1EgMxrWFzFdTXjRZ7wNmzgtrYfjUULtFxK3U_2mj3d7H9driV-T7wmUhnFlLTfHVdVd2jwkjcy6288NONtpawh_b35-4F43buGrd1MOIso6Z0pQOGhGvJoJcv5qZUr9U9aEQxp6dolprTrVZv8Rzd_jse1RUeA8Y94LmF_gDGtmaAfgTTugRjtf4fzPc4PFOrwTHOKImjgGpmJRFCv2uhTmWopQpCbFgGwNWwoVpw1hF1aVZMJHrvsiTN9AZOiNhWhYmqDjQ1Z0Ztot_ZElLTmlNkfY9pNMtzYvnC0sExcd0syWIidX1NQF-Vcej2ls_RnZnu9W91ty51v2h0R9ZPuq_95UCsrs91d_5lIOprBqK-lkD9TwRGItTCxtoagBeAXRjlJ6YzMX-J5LmZrfZstlaVefDjacNX_M7EX1Dn0rWumjFsXwG60T5b-Fo3QJUG2v0GNLN6ew=="
