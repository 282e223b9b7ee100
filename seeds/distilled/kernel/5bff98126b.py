import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    for i0 in tl.range(4, stop_0, -2, flatten=True):
        for i1 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True, disable_licm=True):
            v2 = tl.full([4, 64, 16], 0.0, tl.float32)
            v10 = v2
            for i3 in range(0, 4, 1):
                v5 = tl.make_tensor_descriptor(x_1 + i3 * 40960, [320, 127], [128, 1], [16, 64]).load([i0 * 16 + i1 * 80, 0])
                v6 = v5.to(tl.float16)
                v7 = tl.reshape(v6, [4, 16, 16])
                v8 = v7.to(tl.float32)
                v9 = tl.dot(v10, v8, v10, input_precision="bf16x6")
                v10 = v9
            tl.make_tensor_descriptor(x_2 + i0 * 4096 + i1 * 20480, [4, 64, 16], [1024, 16, 1], [4, 64, 16]).store([0, 0, 0], v10)


SPEC = "738c5c01:eJy9lMtu20YUhoeOnDhe6QH6DIUkx0bTldFF11mkKJDNYEQeigOTM8TM0FKyqdxdi6AQqVpAdwUkir4ocBoEaLNjyG0U9An6KFVnyNhykLTuoii1mCPO5Zz__87wu4cPv_zq0aNtCx2AYOAj9MVvX98_Pvdo-HnPHbQ7u60fTlkU4D4Rodw6M6FUpAdy88TEtiIyfw6MdH3AbojdSFLOyl8kYVTRJ4D5IQjX5_0idaAb9fJFnxyCxCEIDFH-MiBK0AGmTCqBGWcHDg3y9CAk9kH-gvh6I3b9SHrYAcZFkD-TtgdOpJN5lKn8vN8LsR3hgDuQv6xOiQJgiihdRf32VzfUxWCPB_onQo_a2CZSyXxsWdayaY9H8WTqcjEafZ8Kwnowbqz-fCYipmgARqtQxWL9l4flScRMcnCKa3bkL3zOQxwxwX0fu8RWXOSvHCprEcS2cRD5iuJu5Logisz1iVLAygvjLJYh2JT42rFiYTYZO31qB8XR3OTErR_n0iY-EatySnc68ThOUGKiD6pHDetMe6rjSC8vzrTTkkqdSZXvyfgfii-Hpk6rrnM8ObG5BkSYipONZOaGO51xY785OkoPiR_BtPVpaziqxMTJ9no-3nh6TdlaTfH3jCAs_nOpxQ2cMpsIQcFBWnOS3Ko1J421juPJhQPSFjTUGbHPiRMnm0nqhp_BbtLcH_2BPsm46VOpiqwvaJU01VXCDqqGe_WwO-sSCWmgL5acIISaD9CMDHS8Wq0QWp2aC-dpv1r5Vdj-_XUm9ZWirGdlIXEcHaBUetRVaC6BSWhb9diy0spNlMHAmCyTpbX_TaavFdXFJ2-GZh7CKjFCy5_RxaXP79YXF2vjqz3Foq8HzF1XgpLl3PY4taGYOUSRVAba9VS3aQ8KI94ou3KyWPhATKnYyENTXfjsCQh-NB3g9k_zmk_t31u0MURFfVxZ5vloMjN3PE5uG__be9rfeHOouysTID0SQpzcqWfGjWYzvn2Uycf64_M4yIdXW7cu0ekFd8zeqcP167trouPGVuPb01DojjAfvXnXbe8N9s51C0W6hYgCWQ5H8d3J82vcdTsKGMXbH6Nd1rRrvhXxa6iPK8cr0scr83wU9Drs5Dcg71g3oDcSL8mPlw3UfMfeVLJsouWDD-CX_wy_eB--Y7L-S_iGeeeSeQXgLbL2UVkfUiHXz19a5_e6"
