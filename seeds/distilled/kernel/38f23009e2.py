import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "tensordesc<fp16[128, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "schedule_hint": "attention"}


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, x_3):
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(1) * 16384, [512, 32], [32, 1], [32, 32])
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.full([128, 32], 0.0, tl.float32)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_1 + i0 * 14336, [128, 112], [stride0_1, 1], [128, 32])
        for i2 in range(0, stop_0, 1):
            v4 = descriptor0.load([0, i2 * 32])
            v5 = descriptor1.load([i0 * 32 + i2 * 128, 0])
            v6 = tl.dot(v4, v5, v7, input_precision="ieee")
            v7 = v6
        v8 = v7.to(tl.float16)
        x_3.store([tl.program_id(1) * 128 + i0 * 384, 0], v8)


SPEC = "192c01fe:eJydlb9v20YUgI-x4xidunVpAY2ZCslug6JTpwLd0yXL4Uw-SgeTvMMdaRmZ5GxZApJSDHTWT8cOnLoBiqILcVytfyHon9ChUxf3HWVJlJGgQaiBB53u3nvf9-70_PHjH39-8uQzhxyCiiAg5J_f_v3p5XmHy-_b_nFr79vmi7MoCWmXKal3X9mhjlkb9NbMjt2Y6eINROwgAOpL6ieai6j8VbOIx_wpUHEEyg9E14w9OEjaxUWXHYGmEhSFpHgbsljxY8ojHSsaiejQ42ExPpTMPSyuWIALqR8kukM9iIQKi9fa7YCXYLAOj-IzFscQxRjxvNuW1E1oKDwo3lbbJSFOMTu5-PZ3X2JWtCNC_CjZ4S51mY510Xe2nPmfV_00Ox36QqXp87FiURv6ZNt5hYlqrm2U8kIlGCsEBCCkqaHYvgqEkDSJlAgC6jM3Fqr4w-N6UQBzXRomQczpQeL7oMzUD6rEy0tLlWoJLmcB0iov7CKLMuBuaHpZP8tJPuT7e-ngdOYKLItFcZY7-ciX-3v5da-RnoyPWJDAsPl1s5dWBWT5g_V85ryoVYOwcZwETJlaZeb1ujKmYlMrFKTZKLucJZElD14dQPGJAMxdAGYTwNRlSnHwyMnEBqfNwUS7DLPfLi2UrJ_n9xZ48q11yf3TSw-0q7jENGggmJfl2zVi78hXU2EbQcdm2lW8ymSMqUOrqF77owOmoRp-44xDbGH9kuDTGLFjHN7g45zZxu4gzGaxGrY-n2rsXB61nalknocDMtYd7sdkoiHS0HIW76YzrkiTKRxbARrzklPsWY6J59LOgqxizr8j5HIp4PbH5nJtpFpRXnTxRYXva8DplaJy4nYEd8GMPBazmRQaz-QRjBFgG0rLwNZZLimbiwCYTZraMskQSxg9BSWenS3iNGlryV8aS314TFu_TBZOK7zzv4hZhSlNUaTvUXH_VkXDmvjyQybWCvbJwgRZm2hc91YqCHmviuKTVczvkcbKRWPlYv6DbYG7Lsq7Lsymiw0DI59Ht_TNkr75P_onSHlvk3JBTLVVWVrCQ0_glbBT6__t-1vPzqTCQ2Uv4xEHgHM8gwmeQRZju_TSbOd0ZC-_LN-161qPqqviwclMiSSySRR4l7ypqcPjpyDNdt-RL5bGyqWxcmGMLG1VmgbkukfmzsLT4IbcfKwm52M17dQ0PbzVNLCONpjj3w4uv9PyH4JuWe_XWLcezf_eLRdblKZfxcRYFlaRpul_i5gs6A=="
