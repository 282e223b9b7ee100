import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "n1_1": "constexpr", "x_1": "*fp64", "n0_2": "i32", "x_2": "*fp64", "x_3": "tensordesc<i32[32, 16]>"}
CONSTEXPRS = {"n1_1": 1}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "enable_reflect_ftz": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, n1_1, x_1, n0_2, x_2, x_3):
    v0 = tl.full([32, 16], 0.0, tl.float64)
    v6 = v0
    address0 = x_1 + tl.program_id(0) * 66
    descriptor1 = tl.make_tensor_descriptor(x_2, [n0_2, 16], [16, 1], [32, 16], padding_option="nan")
    for i1 in tl.range(0, stop_0, 1, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, n1_1], [stride0_1, 1], [32, 32], padding_option="nan").load([0, i1 * 32])
        v4 = descriptor1.load([tl.program_id(0) * 32 + i1 * 96, 0])
        v5 = tl.dot(v3, v4, v6, out_dtype=tl.float64)
        v6 = v5
    v7 = tl.where((v6 > -2147483648.0) & (v6 < 2147483648.0), v6, 0.0).to(tl.int32)
    x_3.atomic_min([0, 0], v7)


SPEC = "6b97edd3:eJytlL9u3DYYwKk7JwE6XYduRXt9gUBnB0XRsUOfIF2ysDT16Y6IRAokFRuZ7KBLOxQ6nWugQLaTTnHqwk1QoOgmUECn-hWydujSN7iSknXn_EHhoTjgRFEkv-_7_Uh-e__-l189ePCehx6C5BAh9NHfT57-UNE0IJ9_5n93xtMYHxCZqJ3nrqk0mYLaqWJyyCVM61-Ak_0IcJjgMFVMcPNCEc40ewxYPAIZRuLAlAHsp9P6TNEZBPfctJdX0ySEEVCNQ_3Y_Mq40jKNgWui7Uo4FgGUYWLX-639xzMR259MZoxiSpRW9WLoeZejvxbZyekzKux8wvU8R3kRJp_ey8ej7Lh8RKIUlv5d_yg7XYZCzvPbm89z9H0pCZ_CAg29lXJxqXmegFRMaZuH-VmmXLMYXN1Sm_PtKyTX30TSPEv5jHENQXMNVP0yEiLBKZciinBIqBay_j1gikQWDCaU4jiNNMP7aRiCNFUYEW0jmwvHHKsEKCORhdmcu0kOWcRobCpKpGQQoOOVC479k5WiJCJyaJZsb3e-yHMvd60sH2yqXZxeBKCoZInNAkeCBPN82H8dZ6_Qh5VwkJU21YFkbR6lTRz8Yp8oaJt7Xhlbr-oEITQuyKFtrddr78y5nlmSPto0J7hSCaGMT70qIUHgGqWasVCjlQKuYOJ1T992O7yogkNHXeVjr7Jbgdls84H7CIk6-cJGvOiJXw1sLrYK2uHN-YF9YBGGCrQyGydmRWeCUTBFQDSprriWFtgUjKvaFbih2pxHQFy-2BWIljb7JSf8m4L7eNKTHjeO71kX-Fr_oO0v-GTb5bVdy0M8-XHViW6h__mH6TNpmrrO3qFnZ7uT_0MP6tSgKzVjhL7u1KD1euvD31qa1G-pQTdUc-l9PNrIGfVy0E3kmBvJKULG4Q0zTW_GvNvME2dmt8dtU-yB774G_PL9f0y7fId7GQh7Wdzano_hzuD4J3smU3smiba76Sib3zot3FUzz--058ldGreP7FXy4porCUFKIZvfeYU-KB4yHixjxntZTS-r6WTVnaWFJdZKWtjzs3W0_j8cffK2IRfuNcyliu0d1HF-Y78fW3B7PThX9OVg1HTjG7Owq9tVLYc6y_4F14KwMw=="
