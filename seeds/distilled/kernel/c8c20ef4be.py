import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "tensordesc<fp16[1, 1024]>", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp8e5"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2):
    v0 = tl.reshape(x_0.load([0, 0]), [1024])
    v1 = tl.load(x_1 + tl.program_id(0) * 1040 + tl.arange(0, 1024))
    v2 = v0 + v1
    v3 = v2.to(tl.float8e5)
    offsets0 = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    tl.store((x_2 + offsets0).to(tl.int64).to(tl.pointer_type(tl.float8e5)), v3, offsets0 < n0_2)


SPEC = "fbd8f1ec:eJyVkstu00AUhsdpKlWsKrFESDxCGi4CHgBeoGy6GU3sY3sUe8aaGTdRVy07WMUOrcQ6dpJWrQoIsbbsdV6hr1KOcwFCC4WF5WPPnMv__efd7u6rN3t79yzSBSUgIOSb2N48PvN59NJz-y-etN-fijikPaYi3TyrQ22YB3rzEwjWCYC6EXVjzaWoPmsmuOEHQOU-KDeQvTJ3oBN7xXmP7YOmESgKcfE1ZEbxPuVCG0WFFF2Hh0XejZjdbXxhASZSN4i1Tx0QUoXFhbZ9cGJs5nNhimHDsmavreHg-OTSAW0rHhmpaCCZk6Qkzdxo51kya5LBFbk_kYL6Uptq0lPcGBBlrmQArSIPcUg9JIRkrI_B9fX1aT22z4TXmjXIROM4XHjWJGKOgwHJtc9dQ8YahIaWlSMHZcgE-ljV6GSeg7pwoqQ-hGhefWz7kttQZg4zLNchyssDpjyozgNgdWFa97dG2CY7ACWPRn3a-jjuxK4Laq4FK5eLzKocphZ-pvhYGDVJMTjJFsKtNeEPftObdZiGv2oucqkcUMlN5dt3KW_eVD5rbhNyqWJheAh0ebP68WN5vTzv4YtK19VgdLnGKnO5gCWq01iwgHsCnHLCtI5DTL00vpKx5-MaGfBAleN6OfBGpmRPlxe2DKMYv2nIdLfM5ptTs91ZZ7v1qJx3qsoCWY5QcZI2fqJMiXV4iIxtpk2SbqS5Gz2Hp_VJ0jia4gCiJlTgFRQuFQySjSvycAW_WsAnS_CYtUJPfkVP_oj-zqXbunXp_hf8NBYLeNX6ujp114UH5b94UK08mGofGQcY5eB4uH61Cbda8jYTLdr-MNY2wz6opxzxx230qb3yaYEcT6rFPFWFTg2-A6OoDa0="
