import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    for i0 in tl.range(0, 2, 1, num_stages=4):
        v1 = tl.full([2, 16], 0.0, tl.float16)
        v2 = tl.full([16, 2], 0.0, tl.float16)
        v3 = tl.dot(v1, v2)
        v4 = tl.load(x_0 + tl.arange(0, 4))
        v5 = tl.reshape(v4, [2, 2])
        v6 = v5 + v3
        tl.store(x_1 + i0 * 4 + tl.arange(0, 2)[:, None] * 2 + tl.arange(0, 2)[None, :], v6)


SPEC = "097aa2f4:eJytkc1u1DAUhZM0rRCrvgBixRbNtBISPABPUDbdWJ7kJrHq2JHtdEas2hVCYpFkoIj1JJNpaTX8rNhFHvEafRWwZ_ozIFVdgDe5zr3JOfd8b_f2Xr7a33_oOgcgGFDH-fl9-8mHNshD_OJ5780py1M0xCKT_pktpcIxyG5m60Bh6bUpHjEBcfcFGB5QQFGGolwSzhZfJWZEkdeA-CGIiPKhbkIY5HE3dl3XGRflySTioijeNQKzGMaO506NgCKBPstASCIVMKUvRM4UScGKC6XPb6-Qrd94ptc8-t8o5xnKmeCUoggHiovuR0gkpsYJwkGA0pwqggZ5FIHQbUSxMnp6btdFMoOAYGrc63P7kV2NkiDVR-W4rJxqQnZ3io8ns4Azo8dUWblVHWX9Z5W3XRw3h5jmMOk97R0V6zPe1cy299fMJOSmvWHbuzuV51Wud_zZeMyNR6xAajNTU47DsvJXQ6VfXDqP2qEgS9eNWRN2uyY1Wcv3jjk1HpnqlzmnNv_ERNzrGi5CEKXTygwHhMVum-EwNIXTyIREyplKYBJ6brMM22lhZBnI0m-lEiQEWdoWZCuN-XX6V2N6fotjOa3Ph-aBeBRJMO1pkHASgK5DrHAjU8OioVjEoE9zZtKOGYS65QwNsATdBlgIYt9gKfPU_G2uEsHzOEGEKYgNtWliq1DXgg-lvgh4muXmjlIsD3Rtm93xZIR6n6YrzMvofL2SXiy6rjhpBcgEZ1BWmzfxl_6RhWKiKautWyibG_a12Z8LKMqtS-fxdf6LVf619X0fg5uyf4Wjctx7ePTdO7gYV9dgKm-NjP9vZEIr9n_IzGRikqemupNO_w86DxYr-SWdovgNth4I2w=="
