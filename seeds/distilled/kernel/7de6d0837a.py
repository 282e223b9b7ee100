import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "x_1": "*bf16", "n0_2": "i32", "x_2": "*i1", "n0_3": "i32", "n1_3": "i32", "x_3": "*bf16", "stop_4": "i32", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*bf16", "x_6": "*bf16", "x_7": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "stride1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "enable_reflect_ftz": False, "instrumentation_mode": "gsan"}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit(noinline=True)
def function4(n0_0, n1_0, x_0, x_1, n0_2, x_2, n0_3, n1_3, x_3, stop_4, stride0_5, stride1_5, x_5):
    v0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 128, [n0_0, n1_0], [16, 1], [8, 16]).load([0, 0])
    v1 = x_1 + tl.arange(0, 8)[:, None] * 16 + tl.arange(0, 16)[None, :] * 1
    v2 = tl.full([], 8, tl.int32)
    v3 = v1 + (v2 & 511)
    v4 = tl.load(x_2 + tl.program_id(0) * 137 + tl.arange(0, 8)[:, None] * 17 + tl.arange(0, 16)[None, :], tl.arange(0, 8)[:, None] < n0_2, 0)
    v5 = tl.load(v3, v4, 1)
    v6 = v0 - v5
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    v7 = tl.load(x_3 + offsets0[:, None, None] * 112 + offsets1[None, :, None] * 16 + offsets2[None, None, :], (offsets0[:, None, None] < n0_3) & (offsets1[None, :, None] < n1_3), 3.0)
    i8, v11 = 0, v7
    address3 = x_5 + tl.arange(0, 16)[:, None, None] * stride0_5 + tl.arange(0, 8)[None, :, None] * stride1_5 + tl.arange(0, 16)[None, None, :]
    while i8 < stop_4:
        v10 = tl.load(address3)
        v11 = v10
        i8 += 1
        address3 = address3 + 2048
    v12 = tl.reduce(v11, 0, combine_sum)
    v17, v18 = v12, v6
    for i13 in tl.range(0, 2, 1, flatten=True, warp_specialize=True, disable_licm=True):
        v16 = tl.full([8, 16], 0.0, tl.bfloat16)
        v17, v18 = v17, v16
    v19 = tl.sum(v17, None).to(tl.bfloat16)
    return v19


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, n0_2, x_2, n0_3, n1_3, x_3, stop_4, stride0_5, stride1_5, x_5, x_6, x_7):
    v20 = function4(n0_0, n1_0, x_0, x_1, n0_2, x_2, n0_3, n1_3, x_3, stop_4, stride0_5, stride1_5, x_5)
    tl.assume(tl.program_id(0) >= 0)
    v21 = tl.load(x_6 + 4)
    limit5 = tl.abs(v21)
    v22 = tl.clamp(v20, -limit5, limit5, tl.PropagateNan.ALL).to(tl.bfloat16)
    tl.atomic_add(x_7 + tl.program_id(0), v22, sem="relaxed", scope="sys")


SPEC = "03b8e09e:eJy1lktv20YQx0nFrt3EbZVn22PRnnooJDtJH6ee-gmSSy7EmlxKi5C7xC4Z2T7ZTnoIigIi5Rgo0ENTk6LkJHAbFCh6E5anAvFXyL2fwp0VRVKyk9hAWggQl9zX7H9-MzsPb9367vadO-d17S7mFDua9vCfv5uPUjOw0DdfN34Y0sA1Ooh7Ym5fNYWPWliMBqpt-kiMUhetUY5bo98wRasONmzPsANBGM1-F4gSn2xgg93D3HZYRyYWXg1ao6Ew29i6rqY9n0zj2Haw6Ru2vyH_IFT4PHAx9ZEPKxkus3DcguX-tD34N9rMhR_32sQ0TCR8MerVdP3w0e1ed2c3NpHjhNGVKF61mze73e3URJwTbGkDygh1CMXZZtjr_rx7YGFhcuL5jBsOQ1YYafmkaLHefal9nDK1lfBl2uHE9zGVCWcObsSrSODEhVOJnqZpMVqDxtHR0VCds41oq6GVzeZcKjxkEtrSUw9ZFjS0RLSJ7Wt9ganATT1_NvQExOW-luI12MoX0eJSCjIQMDKqq07sid6LTU074AH1iYuNycCs_DAZLp924GEw2xbYF3IQ0DahPrayvtlmxMQytpCPYhuUSBzEWzh76mCkTDPUUbQ9MDTewJzdj2nDaOz0BUiK-KLcIyvLMW1Wn5bGn_bWjMZP_dXAtjEf63eoa3K8fCZHo-5u6jG1Pw8jPUo-LwR-sO9zRIXHBLZyixLhgutyk-QwoMghLQqdW7BBc3aDXzZlPjrL1A4DkwEyiPphVIuUSd3uVnIPOQF-_NVmd7efSxFG56r9I722_YQIo5gpYxeJu4f6EYyPcxrmol9JM2fhk7dBYJQwbmEeafoJFvSzslAvWbhYsvDwLViQMyxMK59NKZ8iISAOhTzw25wFrbahJrcwl_3JMjFnHSETbLVAFKXgM5O5XgBdhnqTsRo3AhgcRybMb2P-uLGtsFouscomDC0XLgbVD_VLhYPHCD0B_TB0YWriMJovwzQ6N3e_bxEOqSPrqw2B8mH-NJCvgy8HIlgF0Ezw_jvVNG1-KxXrlNF1d1Q5fCEf0KuPff7ZMZ-P3ujvucrfetlcnri-p-m1U_LAsn4KA72lhRKCnldmBO0_g2AAoQj5-h4-GYGncpCd4GDcbJ4RiZVxplkp00pWZJry00JBycpsIpj_VpZ257kg6bSJA5BcqJwZLjyIhc-8WnXyJ-pdGBhxZ12WN8RWX302rhe71sa7hr0oWszTSvTu1KoFNudnsPn0BDbqsTKVMXa0AqGdoxmGRlM54_9hqF4lErhLCoiUQYeLp3OUnYmjmEJafwVDcJsqDUq1s7Nml1fyc3-YG9UwbhTeerE5dteko1l11At4bszCU4drShk7Bic8v7vPsRWYcNzADaOlMluEFx4M72LsGRZxhQTHEaH1zQBQcbPpLLJnMx5FF6ssc6lqLr3zYwLXXQv3tBp4RxU2ptz3MBdEKLHls0pr8Jh8Wr1ib_qNeXK6EnvuMAA2oMCYY9iQ5hgf_WURAZmTdQxkmoYbOD4x8mPL1HaQYjM7UEWdITxsEnDQBpQAapKqxBxiwrEmPtKhUupF703gf786zweVOtO3b70qoCYX8F7ji8YmTK3Pqnt5Up6FF78fgK3jwiMbSzua0nqispxSObxchN3VosJ7qX14hlSdR1H3dSE0l4fKXBEq3SJOuq9PtPKURDsTFulE7NffstmJOHgl-aocujkD8rwsFs9vy8R0kOuF0bWJQtGVq9vPPM481EI-NgD5bCjWXReD1WYG5O4jUBmKaVCkG157qX1U6Jm9udw5RVPtWPo5oan-lpoeu7LOVrocE3VPYDfl2IEzWYkwmYf3xLpQIn85I3Itqy4apXL3X4zj0u0="
