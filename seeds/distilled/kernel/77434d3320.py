import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp16[64, 16]>", "stop_1": "i32", "x_2": "tensordesc<fp16[1, 1, 16, 16]>", "x_3": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = x_0.load([tl.program_id(0) * 64, 0])
    v1 = tl.full([64, 16], 0.0, tl.float32)
    v8 = v1
    for i2 in tl.range(0, stop_1, 1, flatten=True, warp_specialize=True):
        v4 = tl.reshape(x_2.load([0, 0, i2 * 16, 0]), [16, 16])
        v5 = tl.dot(v0, v4)
        v6 = v5.to(tl.float16)
        v7 = tl.dot(v6, v4)
        v8 = v7
    tl.make_tensor_descriptor(x_3 + 16, [1, 128, 16], [2064, 16, 1], [1, 64, 16]).store([0, tl.program_id(0) * 64, 0], tl.reshape(v8, [1, 64, 16]))


SPEC = "650f21a0:eJytk89v2zYUx6ksbY2edCm2v2Jw4mJAe-qpwO7dpReCoZ5sYhQpkFQd5BQftwKFJXsBdrZlJV2GdMWAYjdBujb_Qv8V99GxnaQ_sEthAXy09H5-P--3Z8-e_vL8-f2A_ApGgSSkU5nf_6h4FrHHj7ovz1SW0CEzqd197U3rWB9sfept7pitq4QdKgP9-g0odiCBximNMyu0av-xTAknjoDqF2BiqYd1GcFB1q_PLB9A9NC7vV27GYglcEdjd1T_K5R1JktAOeYwEk10BPW7OMWAdKAT_Jl0IDjlzDpbT3aC4JL9PBlPTy4isNyI1GlDpWZRXpBiHqd7PxVPwvEH8qDSPoB1bTU0wjlQTWm0hC4pE6zRTp4QMmeHaJDl8sxXPWCq36235l5d2ZRxofpBlbIoQoOUdiBiRxYWlIW94OrsBiWOyjhSwSGmcbZ4fxxW2JXACovQv4UU0xCy4AMtODTziDlW2oRJWUpm-tCcS2A-A_UVkRnmmx-B0aPZIe3-uTjI4hjMqrnLDmmuPNt24hNhAmy4Hp-cco2jZMrlReAH0dv3gxiVL5jMYNb9sXs8PpnF2uRFZ_s6D16VBnsFrA678RLw5nUKxgrrW2n-NplyIgG66rA5v75CevOm0_Y0UwOhHETtTXreSq1TmikcvaQx46hW_V8kLDagh5RxTpNMOkGvWmyqWDKvVXvhQaQ2BS6YRK7ac-_k6ZGCJ03FmTECIjJa-OR0b7qwnOEsSTMTvf18UhQ7hbfGxXfbbr_EzO6amdAz88PXmKlXR2-NzhSlDFfsTJfLJfnG8ISfs-MTfgJP5J3X8PiqD5iF7VTaWzjt3MJp_zZOAeK0ioU4TYMgDKf4Fz5hsLohV7NII1J3tlMsyO7oLxQuQ-GYA9sgV3O_nXlxd7uA-Z3RqdGZ8kXUx5sg966D3P0sSH7v5M0NeVBWA-O884F8v1Gl2ajSfqtN3v2yGOH_bvLFBv31h83F9S6svm7Oh3hQHccWnG2_Lt4tqQKvUO-GQr39y07YbhSq6_H4Iwa3ee4="
