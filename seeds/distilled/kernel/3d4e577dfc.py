import triton
import triton.language as tl

TARGET = "cuda:75"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*fp16"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, n1_2, stride1_2, x_2, x_3, x_4, n0_5, x_5):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 2177 + i1 * 6531 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0)
        v4 = tl.load(x_2 + i1 * 1090 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v5 = tl.load(x_3 + tl.program_id(1) * 128 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(x_4 + tl.program_id(1) * 32 + tl.arange(0, 32)[:, None] + tl.arange(0, 1)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e5m2", None, fast_math=True)
        v8 = tl.minimum(v9, v7)
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_5, [n0_5, 32], [32, 1], [128, 32]).store([tl.program_id(1) * 128, 0], v10)


SPEC = "4a103f28:eJzNlk9v2zYYxqk4adOc2sOA7TDAAXbebKfZih172GHn7tILx0iUJUQiBZKKg14aL6cVGGbLWYAdN8t2nCVIVgwYdhOoa72PUOybZC9ty_aaFE2Dbph88CtS_Pf8npfkt48effHV48drFtqmgtEAoeTDPx_-MLBjh3z-2eazIYtD3CAiksvHJpSK1KnMBiHZZYLWs3PKyFZAsRthN5Y-Z_mvkjBf-U8o5jtUuAFv6J5Dt-J6NpS2R537ptnzaTNB3YDaCrvqSfabz6QScUiZIgp6wiF3aPa7G0GH2OMh_ETk-Ta2iVQy61gla9QodVoHh0c2h6aEqXaCktSNNmrJi71yq9nbIUFMu5WPK3utw67LRTu5M69vo-96grA67aAV6ziiQvpSweD6VMRM-SE1ixVKn8xfabT4xqP8KGaezxR19II6pecB5xGOmeBBgF1iKy6yPxxfkgDUwMS2cRgHysdbsetSoQduQBSMrM-M0FhG1PZJAArqE9PI6BT4dqgHNhHCpw5q9s3guHLQlzYJiFjJu_5Grd1JEisxUStZmi_z8DANOHHaSSn5OX4AJXdbL9FHg4bwx2P2YJK0mm4RScfhxiQMAZ48QPCkZBeiC3iGBqgHilWyWVhFPS4cKhJkDWREbJ_VrUFEHMcEPen5rkJ9SZmkVWvyX4Fioysa0F0jtzRTGgB536EyuWdqaQRDj1abaPTB_lmh9_Tr_GwOYNwkP2nAH-auK6mSek6kb3vct6lOHaIIWBDG7oFYdZoPYwb61hl18gH4zCw4L8TVAyIlmFDqM-UJHtc9bLqrA6f-tONU8IbUPerUQbiQyO1Tm4dRDFXYvOnUfJelrh8EuseVR8VPlf3hZLoVXC2o3RtTS1l1XnR3XNTdxdUf-xNzALLR0-_1ZPpaZ1mrwLmc9NzoAd1MyuUrgGY3gnkxhWmhN8CsWAXUV2GW12csrfWCJUKj5YfviORRxCXsLztTmHoOU_9HMKv7BlqtgLY-hjble6kcYNYKmBNgo_e-1LNF5PkC0pVphloAtPz6DM2uDzR7fXaia2enNSc6y84Xewi9ClS_Aeg_MA7pbsSZaXaJ4ywp9VtzvBJeExhsLCaUtafnw-tFArfGBMr_KwDlq_QvX0N-fTP59b8g__0F-b9eEH9i_2OHK2yShgKC2_Oj66C0vHLrGex9kfLK3cCTKa2F1XMIMGi5LeEoFVxK3RWmajOsDU3VuKP8ZBZiopaGYl4hFipKv8BpHMNpTBSsbujCzQKmrrwcLgyD0Gd-GIftZHU-pWTpdvM0EjwidWiCGWF6r9VePUzNpaSdrJkvq5-Orxd3mkegFTOoM-juHIjYwo_gMmDuDoK22msv0ftGbI9LpQu75RO7oYnHOibTxh7rXKAFi1kLFruxs0bW0_LMW-WptzrosrUubdX67Q_dk4ASMzlsFoO-SVkFbxZbJUyk2Cw3C6eMhRx98lc-6SU3Z1_rbyBUviE="
