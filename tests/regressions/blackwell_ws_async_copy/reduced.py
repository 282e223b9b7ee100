import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i32", "x_2": "*i32", "x_3": "tensordesc<fp32[16, 16]>", "x_4": "tensordesc<fp32[16, 4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4):
    for i0 in tl.range(0, 2, 1, flatten=True):
        v1 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
        for i2 in tl.range(0, 2, 1, warp_specialize=True):
            offsets0 = i0 * 16 + tl.arange(0, 16)
            v3 = tl.load(x_1 + offsets0[:, None] * 4 + tl.arange(0, 4)[None, :])
            offsets1 = i2 * 16 + tl.arange(0, 16)
            tl.atomic_and(x_2 + offsets1[:, None] * 4 + tl.arange(0, 4)[None, :], v3, offsets1[:, None] < 31)
        v4 = x_3.load([0, i0 * 16])
        v5 = tl.full([16, 4], 0.0, tl.float16)
        v6 = v4.to(tl.float16)
        v7 = tl.dot(v6, v5, v1)
        x_4.store([i0 * 16, 0], v7)


SPEC = "4a21eac2:eJzFls9v2zYUx6nWaYFhB5-2Y4P9AYOdBDvstNP-gu7Si8BQTxJRSRRIqg6CHZzjgA6Q5SbDzpZsJ0uRrhgw9CZQ1-4v2JB_pXv078Q5DEWGygdRIvke-fl--eSfnj79_odnzz5zyHOQCUSE7Pz9z7vTKcs8-m13r_PyPMlit0dlqloXtqk0DUDVU9tmmqp6EtOjREJQv4GEHkbg-qnrZ4qLpPld0YRrfgyueAHSj0TPVB4cZkE9YhGrzxULwTuwc98u5krwI2Da9fVx_QdPlJZZDImmGsO5sfCg_tNPMaobihh_Mg05cxlVWtVDx3HIMB-cjXwh8_xlJWkSwJA8cMbKBmDmIgWpuNIY0LyWWaJ5DHY_UpvL9SOkm08iNZvbfhsJkbpZIkUUuT5lWsj6nccVjXBzLmXMjbNIc_cw832QZuJHVGO-5soSdFUKjNMIgZhLO8nuOOIsNv3BcFCQYsT39_JfzspIUG9QOEXpp_t7RbuVX5Mnk57kNpSpMDfs11WMTNUrgldJj7D1Aa9zyznEfXfqVbNbV0J6IAviTFRKGU8CZ5JSz8MGqVTIfU3GChIFXWd-7zjVjAqZwJGFpXAJE5SCe6CKlu2EdJ75aglqMdBcrcnNhpvLHt5c4fsKsHvMQsEZmNKjmlYqRmxVRGUA5jxLEEyQgGcmKPUhVWAmjErJ7RuqFPoAw-tQiiwIXZ5oCBDwOLQtz5RS9JR5zUScZvjsxlQ9N6XtrE9GR27n1_FckRnR78w8ddPUdb6wy8932AW3gO8yXOAntI65bZ3mDus8mFunWFrn4ex57pzdW84hs9vBwkCnqGJ77qBTNBD53yy0u20hm3vbQ83Heqi5w0PN_Xmou_SQRfu-v_SQsR66oFrEWIlo4uWDh9fkqyXzZnlaZ8zJmjlpr5h_IGvmzr0yf_JfmX-ycztVITKNsFWBF0CntNBvSTBSENeVYiKFmRB7m0L82Gyc5fzsCtfOJE_xcLnzo9BaVtE2noUv7RpDoXRz61A463LaXpXTtRid1oYuHy3H57srOXY3q-gNuqXPE1jA3SZ6GQG1KV27RjLCBZTHIIXFsn-jxv3l9M0sVNMMMTEmRALo1CkT-FWliR4UO5ZM9xtbJU6qFzTKYNT5utPPz0r7QR0Uj5b97UHrZIr6JTZzjQNGnsD-x6vv0_DRjnPyG5awDEsY1aAaHPRmQwoshhLyweNr8sWWAs2yLN2hALm7Gt1nEdpWAP-i4ORFTdkuJDclsOQPbpB_32_mERozxISYCAmhN_N_AaghIHs="
