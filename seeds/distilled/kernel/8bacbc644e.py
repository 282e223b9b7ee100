import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp8e4b15", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp8e4b15", "stride0_2": "i32", "x_2": "*fp8e4b15", "x_3": "tensordesc<fp8e4b15[16]>", "stride0_4": "i32", "x_4": "*fp8e4b15", "x_5": "*i1", "x_6": "*fp32", "y_6": "*fp32", "n0_7": "i32", "x_7": "*fp8e4b15", "x_8": "*fp8e4b15"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "y_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, n0_1, n1_1, x_1, stride0_2, x_2, x_3, stride0_4, x_4, x_5, x_6, y_6, n0_7, x_7, x_8):
    v0 = tl.load(x_0 + 23 + tl.program_id(0) * 16 + tl.arange(0, 2)[:, None] * 8 + tl.arange(0, 8)[None, :] * -1, cache_modifier=".ca")
    v4 = v0
    for i1 in tl.range(0, 1, 1, flatten=True):
        offsets0 = i1 * 2 + tl.arange(0, 2)
        v3 = tl.load(x_1 + tl.program_id(2) * 2 + offsets0[:, None] + tl.arange(0, 8)[None, :], (offsets0[:, None] < n0_1) & (tl.arange(0, 8)[None, :] < n1_1), 0.0)
        v4 = v3
    v5 = tl.reshape(v4, [16])
    v6 = tl.load(x_2 + 7 + tl.program_id(0) * 24 + tl.arange(0, 8) * stride0_2, volatile=True)
    v12, v13 = v5, v6
    for i7 in tl.range(0, 1, 1, disable_licm=True):
        v10 = x_3.load([tl.program_id(2) * 16 + i7 * 32])
        offsets1 = (tl.program_id(2) * 8 + tl.arange(0, 8)) % 15
        v11 = tl.load(x_4 + 14 + i7 * 15 + offsets1 * stride0_4)
        v12, v13 = v10, v11
    v14 = tl.load(x_5 + tl.program_id(2))
    if v14:
        address2 = tl.make_tensor_descriptor(x_6 + tl.program_id(2) * 132, [1, 129], [264, 1], [1, 16], padding_option="nan")
    else:
        address2 = tl.make_tensor_descriptor(y_6 + tl.program_id(2) * 132, [1, 129], [264, 1], [1, 16], padding_option="nan")
    v15 = tl.reshape(address2.load([0, 0]), [16])
    v16 = tl.where((v15 > -2147483648.0) & (v15 < 2147483648.0), v15, 0.0).to(tl.int32)
    v17 = v16.to(tl.int8)
    v18 = v17.to(tl.float8e4b15, bitcast=True)
    tl.store(x_7 + tl.program_id(0) * 15 + tl.program_id(2) * 30 + tl.arange(0, 16), v12, tl.arange(0, 16) < n0_7)
    offsets3 = tl.program_id(2) * 16 + tl.arange(0, 16)
    tl.store(x_8 + tl.program_id(0) * 32 + offsets3, v18)


SPEC = "ce95bfba:eJzNV0tv3EQcH2_TNrSlu-2lPUAVLhxhN0lpQUhw4hOUSy-jWXu8tmp7rBk7m-SUFi4IIdbeEgmJA7APJ1WqQIWEuFnjayvxCfpVlpn12utdb14NSChS9u_xY_7ze3n8zYMHX3z58OEVBTzC1MEWAB9-Nmj_EKm-hj75uP7tvuPbsI2oy5aeyZJ5qIXZhT1Zqx5iS5GNNh2KW_Fv2EFNC0PdhbrPTOIkvzPkmJ65jSHZwFS3SJsPNNz0W_E-Uw2srcvbXkxuo1i3sOpB3duO_zAd5lHfxo6HPPEkaBMND1XiiAf-qbviPzSILf6oa5gqVBHzWNytKJVXP7e6nZ92-xZBWhCCcE937-P1ZuNuWFnuvAZ3ojY1PQ87fECJhev9JmJ4XK7GA1s0yboAgD7aFMVoNNqXbRvIadXjvGzEA0I1TEOgRMxFqum0lMhFmiYKMGCGqXu1IcMOw41R-ltXBgI06t2K8KaY2mOil0gsz9QwC5dH4iR2WbcGwCH1Hc-0MZxcl-QDk6v5QVv8QKLrDHuMD1WDmCrmfQ15aMBsZFkDC9EW5vu-gyyz5WCNR4gxASTjh55Bid8yoOl4uIUpHxqy0nifkjbjz1Viu744hjZij3hfnux9oKLHvU1Y_3HY9HUd0xzOOk_nS5I47uz2dEKDcGkG7QB8N6ACL9wFijJkkkeVP3MxZSaTq-PPp4sT4PCD6SF2i0fE5QXhxS8sQlzoO4I0C-pI9QiN_9JMJpohbYhUFdq-5ZkwbZhHuoUk4cmh1DBkLlZNAc025gfyJik8y1RtHqmIUhNrYCfohqES9sy11U5YmV1SpqsL87p6f05XcaqpqbzWQCqvp0JelbG-ngp9ganApmVj-USBgYnAlFmBganAQC4wRUkFJmaunFlhe74zEcmM1vZcwoSvN_ACuQmzylXngJ5agAOstYQjpfrGZWNcLpJl3NdNy-ID4hmY_lL_qu_UYePpkKlItFNJJHV9pzEdAuMhoeNGScdLPF_LWMrBhd2IYmYgFwfhxSnNQS1YehyxLYc4W3a808mUcKlwiRTCu28cMCnpAShxXpvhvD5Kub6ccR3kWRJkUXL7FFGSnJPo5Dy5srdBhCtNCz_ZT9upw9WMrFFG1uqC0Mn74XnuhOG1Ik3h20VGwouX_lcpxI9PoSQzjSJSqBtenqTQ8swC35pZ4O6hIFOlpis6gKkmrxQvF5q8JT1pEOYli1MKzCdUbSVLKFBIqPiENCqlULCSK3OaQQAcK7ByfBxYGMnJoGwJ9MTU_W1MiXwtrZUUslK0czdYCZSgFudmvTpn1veOxSO1bobJMsgxKbhWOdK1YKFrr-fYVOddK7GpztuWv5ltxSZLTPofhHObIndhIk-NvF4y8nqJpipPOxxHbnjlakbQ9fBXs9ERzNw-7n1ajtGUhc6R0TknzE6GfWcSmAAo59p7ifeRswjuI8FdiKGU9N0MKwFEhY-fm26xyjavhn3dXVsVb6brr8E7mcf52ZCbSvnv78_s75eP5w0unv3y6xNFvBjKZD_9hcgDZRUP5Qjcyu0djYfhVnIo7hL9weYWbIvtAE5ykc8khyKTo-cg54lA-aMM5TGCr5Tlgh57WwtOT1OFSzL68oMjCGvjfBYEVHd28sEbQsP3xVhNjkVN00uHb87sJW7IkwIyQnEnuFb4LklK24aTmTt1CJUIrJb4q4I7_9LWochecqbvkT1mCPQtURW2hItTR-787mWBU80C514pcD5NJgSP6cuAvyl9cyTwIAe9loEOTrNfO_Nbsbty3k-_o-L-DFAfmUj3S2B-nhTSu_MPW0UqBg=="
