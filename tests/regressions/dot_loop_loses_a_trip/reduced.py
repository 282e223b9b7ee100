import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([64, 64], 0.0, tl.float16)
    v6 = v0
    for i1 in range(0, 4, 1):
        v3 = tl.load(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :])
        v4 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :])
        v5 = tl.dot(v3, v4, v6, out_dtype=tl.float16)
        v6 = v5
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v6)


SPEC = "fe464204:eJztk01v0zAYx529CXHaFQmJb4DaTUKC0058gnHZxXLjJ4k1x45sZ604oO00IXFIE6jEuU3TjU0Fbtwi98xX2FcBp6XthHg5gDjhi__W4zwvv3_88vDw6bOjo7seOgYlgCO0--L83pvKTyl58rh1fiHSGHeJSvSdy0ZqQ0LQ9aTRviG6rmLSEwrC-j0I0uGAgwQHqWZSzD5oIphhzwHLE1ABl11bUuikYV14noeKrBhMfClcSmH6OcpHQdJ-lB8cZGflCeEpDFsPW6fZYBhI1c93VuE-elUqIkIo0JZ3mYDSTBsQxl6rVBgWQ9OkMvZqfYTk9kkm9vYsH7mUCU6FkpzjgPhGqvoTZZpw1zEmvo_jlBuGO2kQgLJVwIlx9ey0wYJ1Aj4j3E1pr5qPGgSc-bGtfKIUA4pO-0Wee_mQ7e9l-cZqjGIw4pLQfr65HvwGPai6is3Tl64f2K_L2MHTr5FbI9Jz6otbFw3QyDFo1SvZrkupKKgceZVOiM9E6FUJodQJVOqIBQaNNQgNbW-xt7xyTgpV0GsAatdCpY1iFJxsgpAsKk-X8L5dtNM1zfl1e9V1G5ZBoMGFx34kmQ92RIkhpY4dypITFYK9SIWDFQqgtpICd4iGFSlbEa3T2GWbmkjJNIwwEwZCB30cNYrakZJdba99GSepO-OY6GM7aoL12bCHW2_HC5fmRD_vIrsoPpvVdbbkvfWf99_i3f4l7yGV7l1vr__4za2Ns3fuQaXuQREDenaa9bcHbm6pIOvv3KD7SzdmCxuKpQvFvzWh-GMPaFPrBx78lvhER44od-qn1Pe-pz5blJtTz74CJciSKw=="
