import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "clc": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(2, 23, 3, num_stages=1, warp_specialize=True):
        index0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 64 + tl.arange(0, 64), 64), 64)
        v3 = tl.broadcast_to(index0[None, :], [64, 64])
        v4 = v3 % 16
        v5 = tl.load(x_0 + v4)
        v6 = tl.dot(v7, v5, v7, input_precision="bf16x3")
        v7 = v6
    tl.make_tensor_descriptor(x_1, [192, 64], [64, 1], [64, 64]).store([tl.program_id(1) * 64, 0], v7)


SPEC = "bcfe3831:eJxVk7-P2zYUx6m7SwJ0ui1A_4jCzhUdOnnqX5AuAQqCph5t4iiSIKmzkykJ0KE_BktODyg6-mTZqYO7BgWKboK0Nkv_gE79P9JH-eJLoYGPIt-vz_fxu8ePv_r6yZNPEnIOToMiZPvvN7_8tOF5yr4cDgY_bnWe0Rlz1p-8jqYPbAI-2USbB-abOmNz7WDS3IBmYwVUWCpyL43ufvNMyyCfATUX4IQys7ZKYZxPuhVXvNt6PoX08-j79tbXgVDAAxXhWfO71D64PAMdWMBwNDMpNH8Ii1Hp1GT4OTuVnHLmg2-WyXHy7tO_l4vl5YYbdGU6FCUpr4Q9e1SORosX1QVTOawGnw2eLy5XwriifHA4LsgPlWN6Asujh8dvXK6DzCB260K7u9uC_XhnbPsxlLfKGEtz7YxSVDAejGv-TKVnClunjHOa5SpIOs6FANfWQrEQQLfXkS_1FrhkCnF1u-gUeSjJs7bmzDkJKXleLMsyKVfy7NGiPDqU_uqykjqFeVEe92ex2W-v2Fz6ZG2E8BDI6_FTap2ZOJZ1tQMLLODhVOoAaYc01siWjp8W5cmHCMXxy1rJAI6p040RtGcTr-76XJBSZVhalPfuCJ58X0tNnZn5dp0xfw5p-wYV5ueejk2uU9_esDT1e6hUSOdDd5WywDbWeJyTC6gUcxNot7lGDhONAar-MrnyiOW07sPg3xerOR38vN5z7POftocgXdc0qG9qUP77h-qWR_eOXm6tQ8ZxNtdjMfxifvYripKjKCyAx-aK-5c3KXjupEXtosAOFsWDf8jD2sSZ86GtZ05G0boKVYYhqTKcbb8kI4LE0XhP3m_jtE-R16A5mMOm9pZxqSdJbZECGqTyUykCWXvQHobJfh0kty3XMMc0wZd_NaMaH4LEwspRPAWL-Qi5_jCHtxfb67vB7G-3uxkudD8CqAmfGsmh7ZHjO8Rkt7x3ClisiMYOSIQ7_B_cdwPS7R16tov_AJ951sA="
