import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "tensordesc<i8[64, 32]>", "stride0_3": "i32", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 1, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, x_1, x_2, stride0_3, x_3):
    v0 = tl.full([16, 32], 0.0, tl.float16)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [31, 127], [128, 1], [16, 64])
    for i1 in tl.range(0, stop_0, 1, flatten=True):
        v3 = descriptor0.load([0, i1 * 64])
        v4 = x_2.load([i1 * 64, tl.program_id(1) * 32])
        v5 = v4.to(tl.float16)
        v6 = tl.dot(v3, v5, v7, out_dtype=tl.float16)
        v7 = v6
    v8 = tl.full([16, 32], 0.0, tl.float16)
    v9 = tl.maximum(v7, v8)
    tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 512, [16, 32], [stride0_3, 1], [16, 32]).store([0, 0], v9)


SPEC = "4fbed882:eJytlM9v2zYUxyknTdvtsGKXDdhh_gsGuQGGYaec9hd0l144WnqyiUikQFKx18vs3bbDoB9pgF1ny25aB8mKXXYTqGvzL-x_2F-QkVas2EUHFMNOfBLJ9-PzfY8_PXnyzbdPn37goGMQDEKEPux___HzV0Mafz0Ixr2e6_58zpIIj4iI5f5La0pFBiD3r4CRfgg4iHGQSMqZ_l0SRhV9BpifgAhCPtKlD_1kUK1G5AQkjkFgSJw_IqIEHWPKpBKYcXbs06gqj2PiHVevSWgu4iBM5BD7wLiI6gvpDcFPTLAhZaoqnD3n-pOrIn1-9sLjxglhKstRPg_i3pf5o246LU9ImMDM_cKdpGezgIssv99uZ-iXUhA2gAJ1nIW5rainX5rcJJUKmNIXImGKRmArFUqv7j4h3v7icf0iYTYl8PUWmup1yHmMEyZ4GOKAeIqL6k-fyqY04nk4SkJFcT8JAhB6GYREmcj1paWMZQweJaHhqFf2koUcUi_SS48IQcFH04UNjt3ThfRISESnntHDx1mR505urTTvtNWenl36ID1BY5MFDjnxs3xvs3uU_oU-W3KGh1wqvRwJavPQpUkcetV6OXTKyMgpTxFCR3MyNtbNzY1zbiUeGoru363Zc5bSaEjZwFnGxPeNgUo5pIFCCwlMQs9pVtcp12jREsaWuMw__2FpeoGaTPM3E7sL8Toiutzgvj2pL-_4r8_r1cgsmAeBBLO98IaceqDnPlGklJFBXhpCA9C2zD6R0GLUqxCITRLbqtDMpDx_BoJPZ2Pc-3XRiLMGdf3RRDe-6rqq0ncQ3c9_o1_lR13D89MNz_otnk7DE214dluezg2641n9HzzfTHAL9Lttnjt85gFl8Bae-n3wPN7gMVVfu0ivHdV1YeOaeAaEoTT3iDRzee-22Y662f7EjqPPzd-DtkGLvXud6SszFIkZCqJA1pM0O9ie7Af_NtnLiIxplERZ_rA9kt9_ML2IBY_JwDjDjDBtTl5tKWZmR0CaPdySqm39upFqbkk0OhUG2lqmwrT9O1Wq_rNKj7qtSN1bkQp03XmPrq93u759hurd_vdt3FuBd-X88bzx5OLDzSvS1fbtMOoe7jb_AaobR-vmT_8BEZOtOA=="
