import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([16, 16], 0, tl.uint8)
    v1 = tl.full([16, 16], 0, tl.uint8)
    v2 = tl.dot_scaled(v1, None, "e2m1", v0, None, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v2)


SPEC = "4e8dbe10:eJxtkc9u00AQxtdVT5z6ABx4ApSUC_AAPEG59LKa2OM_ir1r7ew2ESd6Qr0gxwEkjpA4Tgqo5Q2szZknQOJVwjgtEUKc9qf5vt1vZvbq7OzFy_PzB4EYo1GYCzH7-fbx-zZ0ETx_NnizUa6QEzAlHV_3SBYSpG7dc2iBjtsCpspg0t2iglGOMi5l7CjTavudQGU2e4VSX6CJcz3xTYQjl3TzIAjEvHr3YR1qxU8qO6tF_dk9rU9OqsvmAnKHnwavq7_14H_6daStpBByjGb1Ub2Myyen7KkDccVRpU0fLfKUlnhaDG8ZZAnhmCSERhP5hfkjmX-lTW_ev-s35oBfIAxd4XKwyJYYyMoCbOq5kYasNljNjn6Jh-3EZNai2jYFD05zIcQSpgy73W7TryIFlQy6Aw67RpsITS2ClriNTCVBW0IUMYiG0iy2YkWoCIfB3TkIOA-MFS1OOcgSz9ySNVmEjL2I5T73xjhlswLlvc8fCvdu_3XCh9RxTMjyKkx1FqJfRmCBN8hZTQ4m4TU4BXmWKIx8C0Su4Ls3NjXaJanMlMUEjV-lPUV-TamLY_4U_y3URem4xpuisV_2hu5yMZWDj6sRe9Ds_-xHILZ3cdtt11XVb7MJIZM="
