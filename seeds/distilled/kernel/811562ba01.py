import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([8, 256], 0.5, tl.float16)
    v1 = tl.full([256, 2], 0.0, tl.float16)
    v2 = tl.full([8, 2], 0.5, tl.float32)
    v3 = tl.dot(v0, v1, v2)
    v5, v4 = tl.split(v3)
    v6 = tl.interleave(v4, v5)
    v7 = tl.full([16], 3.0, tl.float32)
    v8 = v6 / v7
    offsets0 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_0 + offsets0, v8)


SPEC = "2ba1e041:eJxdkr9u2zAQxinnn9Epe9fOhZK0HfoAfYJ0yUIw5EliI5ECj7KNTPFYoIMlowUy27LsNEXaokBXQZ6zd-oD9BG6pFTiGEnBgR94v7v7wLv3h4dv3h4dPfHICRgFMSF_fu2_-zjnmWCv93z_w0JlCe0zk-LmRSvRshCwnreaW4Z1lbCBMhDWX0Gx4xhokNIgQ6nV8hsyJa08Bap7YIJY95tSwHEW1hMe83qBPALxos39vso1EMTALQ3saf1DKrQmS0BZZl05mmgB9c8gdVVppBN3TBpJTjlDi_XY2_Cun_0dj84_zbl2qUzZvCDFNEj3XhXda4-MhmWPxRlM_Ocvz0YPKW9FOajzgPIfU52WOtgvup3_Kk2EduGNdXhMvM7wM-M8S7KYWcClg0pMY2mLYvMOy7vF1r3KN4aXCK6RoIE0aFv8QioLJgbWg7zYXpG7xebW2WNTO_ehtaeDW98zIXtSuNzuOnd75-zWh9UGRnn3N3la9Y20FtSyNDqGPVImblA4JrtkygZO3JCbRTu6iKnQr0ttBJicVJgyLlXoVSkTwglSYiQDS2YICsH3XAtmLKlg4GpbzP3KDdKZwbwNQeo6EHJlMmVlAnRFLdcPK7i57LuL6iBAsNjMeKQlh2YqmGVujVynMmYmhGaRKRbLUIFoKoboNgabKxsZnYURbb8xBNPMolaJZo5RFrglE80XrpM0c280YXjSTFugHk4G1D-fHTsGzO3H-cu7ZstlXY9G_wBteWEi"
