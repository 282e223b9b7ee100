import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.make_tensor_descriptor(x_0 + 16, [16], [1], [16]).load([0])
    tl.make_tensor_descriptor(x_1 + 16 + tl.program_id(1) * 16, [16], [1], [16]).store([0], v0)


SPEC = "8622ce81:eJyVkjGP0zAUx11xE1MW7gMgZpQC001MLKyHkG6xXOc5sUjsyM-5Vt0YkRiSVpzE3KZpTyfdgZBYo2TmK9xH4AOwFJtWp0M3VZae_7bfe_77J386PX3z7uzs8YB8AKMgJeTpn_fPv6x5EbGTYRh-3qgio2NmcgwuvUTLYsB27TW3DI-ajE2Ugbi9AcVGKVCRU1Gg1Kr_hkxJK6dA9TkYkepxV0cwKuJ2wVPebpAnEL3ytd_3tQZECtxSYaftD6nQmiIDZZl17WimI1hxrVzXnyJ3kSY6c8PkieSUM7TYzgePBr_e_p6Xs4vrCJAbmVttaKpZVM3IbCFfvqiC8pYcN9qXo-2asZHWgupqo1MYtnXmzOKcELJkEye22-3G20-YisO2wZxxqeJBk7Mo8qLGRAp7tEJQCKFbWmZs0MDE9bRYBY17hHRWKn8E-b_O16ZQVmZA91n93cY-ub8au4lqIRAsdiueaMmhW0bMsnWu0VE9hzplJob-KgXmnVBvlyycr-UUjP64mNDw62pUCAHGv_tZd1fZd21bXtzcA4QuQFmRW_LkAZl-R2Y5YggH0iGH0wke0OkOoeM-mLtph6b7H40nMrxP5HW_y-57h6P8C4vOVqA="
