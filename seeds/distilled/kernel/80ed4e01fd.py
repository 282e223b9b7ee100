import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1200"
SIGNATURE = {"x_0": "*fp8e4b8", "x_1": "*u64", "x_2": "*u64", "x_3": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@gluon.jit
def kernel(x_0, x_1, x_2, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([1], [32], [4], [0])
    layout1: gl.constexpr = gl.DistributedLinearLayout([], [[0], [16], [0], [4], [2]], [[1], [8]], [], [32])
    layout2: gl.constexpr = gl.BlockedLayout([2, 2], [32, 1], [2, 2], [1, 0])
    shared4: gl.constexpr = gl.SwizzledSharedLayout(2, 1, 1, [1, 0])
    layout6: gl.constexpr = gl.BlockedLayout([4], [32], [4], [0])
    v0 = gl.load(x_0 + gl.program_id(0) * 48 + gl.arange(0, 32, layout0))
    v1 = v0.to(gl.bfloat16)
    gl.device_print("value", v1, hex=False)
    v2 = gl.load(x_1 + gl.program_id(0) * 64 + gl.arange(0, 32, layout1) * 2, eviction_policy="evict_last")
    offsets3 = gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(0, layout2))
    v3 = gl.load(x_2 + 48 + gl.arange(0, 16, gl.SliceLayout(1, layout2))[:, None] + offsets3[None, :] * -16)
    buffer5 = gl.allocate_shared_memory(gl.uint64, [16, 2], shared4, v3)
    v4 = buffer5.reshape([32]).load(layout6)
    moved7 = gl.convert_layout(v4, v2.type.layout)
    v5 = v2 - moved7
    moved8 = gl.convert_layout(v5, layout6)
    offsets9 = (gl.arange(0, 32, layout6)).to(gl.int64)
    gl.atomic_and(x_3 + 16 + offsets9, moved8, sem="release", scope="gpu")


SPEC = "f93647f8:eJy9lT1v20YYx0lFWTrpCxRVhwIpYBSUYhhGp6AoOhQZCiQdmsC4HsmH5MHkHXF3lFRP8dZsIg0Y6VjozbacpO3QdhSoNf4AXTp07dIvULh3fAkkGUia1CgkHO8d_7vf_3nu8f37n3354ME7prEPnEJoGIO_f_3-eB6Q-GPfG3S6lvX4lCYR6mMei-YPQLEdAvJi5CWCMLr8UWBKJDkAxHrAvZD184kLduIvzvu4BwLFwBEkzZ9wqMaQFyYiQC5QxqPFU-EE4CZqv4BQuZj3_Rg5CYqYC4tfvFjtjAIWqR-PA-IgBwspFkcN07z4_M-j4ZPjcciwm2ZGNvPiXdi2d9P28HfjvVmfEymB5hPOQrDGNhYwiZQ8cWQYxhgPVOXy8vJUCw4w9a3FhHEXeGrMRIwdQn1zFmPXVZXWRATEk8ZUABVgmRMhMZfGDAZqfynS9kxITlwQqR6CWBxZhvGcJ1SSCFA1K3_ZUU3Oz_vqg5jnCVDDUydgxIF87GKJJyJSNzUJMfdheZpQHBKfgpvPsBBJpNY-lwFniR8gdWXgA8-n-vLUjDFnfZE_dVgUJ6qNIiz283Fxs9MQf8MSObND5uyD-6xsoh7mBFNpzKu2VIJ_-8APP_qknHe36L71sLO31X54u6vLbV1Yex9OCfWAi_xwNEDWd1M78VSzxvB1Xp5imS8Ww-Ox5pZmZja2vc5O2k6Nw3r1o-HxuQs9dXgUcyV0mJqHowAGeqCC28hGyc72dYFt1GCNfw22UYG9cxXs8k3AKgngEHzNaM_07UkUqiuuIE9DQgHzDcYv_liD_IWC_CnRqm294d1iSY1bI1aMVdnZKXHX4Lt7xVjhh92iXjljzQ-d2g-a3ItHeX3yyg4l1xsF16zVUGDf3wBrVlAbNVRzDerLaqfim5lXI3cTcPntXJagrRp01mrWpDPzrwq18R9Rr8Zw_v_E8FdreDtXY7i71e6WsLbaBb-6o7PV3ojn7iq_O3UsLzW8ZyLAXOnioCoxpFmzCs_0xrdzoh8CdVYB7nJaTjwRfXJwECq51cJK7oX5ZF71FIJvKcH3qqn3iv5Kt1Zb_Gudr7yFC_Pd1-Wy7au57IwInX56WIJOPCcisSXHjspZN6vTZY3mas46w5JF6kHC1B2mN1cS07L07-ItX5vKs631pNR6xWvz5k5dXpNTT0SgPKJwbbp1JCCacQhBJ2fhsBhGfpy8jtvPb8FNe_X2qlet5YpXhxM_TBj9BzGsz9E="
