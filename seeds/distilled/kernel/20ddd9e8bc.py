import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*i16", "x_1": "*fp8e5"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 128)[:, None] * stride0_0 + tl.arange(0, 64)[None, :] * stride1_0)
    v1 = v0.to(tl.float32)
    v2 = v1.to(tl.float8e5, fp_downcast_rounding="rtz")
    tl.store(x_1 + tl.arange(0, 128)[:, None] * 33 + tl.arange(0, 64)[None, :], v2, tl.arange(0, 64)[None, :] < 33)


SPEC = "643f6c8d:eJydkb1y1DAUheWEiooXYJi8wW4CDFBR8QShSSMU69rWrC0ZXTm7k2ozVFDtOiEz1GvvTyaZAMMDeOSGgvRUPAddkHeXhRAYGCpdHV3pXJ3v5fb2k6c7Ozc90gEtISbkI_0qXp9EIn0UBr2HdzdfzWSW0C7TKd44aUo0LARcewuS7cZAg5QGGQol7TtkUhixD1TtgQ5i1a1KDrtZWJ122R4gTUFTyKoPCTNa9KiQaDSVSna4SKqykzK_U71nsbtIgzjDiHKQSifVGfoR8MyZRUKa6tDzvIvnnw8HR8dFrBgf5iQfifb9_FP_8eALuT3pamEMSFsmbhA8JIQUrOeKy8vLWTNaxGTYqlZluyqV5qBz4k3QDSFkuD5JGeeuICVGIjBkjCAR2t5ibTnZMG3IBHrOyGBjPXG_ERwwJ-vuFNK58bnOpBEJ0GVjvRKW3fVp1y1UBQGCQTvNZPNH4HbsR0r4YAvODCsxcbmUMdMh1LNMsliE0jVNGGKWANpzE2mVhRFtLoeg7Xj5TKFVF-2Zr5I0c3uaMOzYYp7ji9lihhZtHY3RZ-51Uo_E1uZSb__Q1-f6qEdbb8a7WRCAbgK_eEbsYrLaVtXguPAZmmHu5UWQbm02mQxJv7_S1_IySB_AvfmBdzB1A8sm45E2-67LhaY0DIZrPyGs_xXhnWsIvb8g9K4j3Fgh3PD-jND-itBeRXgVHG_M_gfcFCMXdOyqEngI7aIh91uOB45L-zuXRcQXt_r1wnpOZvANYAu7kw=="
