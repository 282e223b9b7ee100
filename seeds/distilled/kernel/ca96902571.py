import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "n1_1": "i32", "x_1": "*i64", "n0_2": "i32", "stride0_2": "i32", "x_2": "*i64", "n0_3": "i32", "stride0_3": "i32", "x_3": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def add_thrice(a, b):
    for _ in range(3):
        a += b
    return a


@triton.jit
def kernel(x_0, n1_1, x_1, n0_2, stride0_2, x_2, n0_3, stride0_3, x_3):
    index0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v0 = tl.broadcast_to(index0[:, None], [32, 64])
    v1 = v0 <= 0
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v2 = tl.load(x_0 + offsets1)
    offsets2 = tl.program_id(0) * 32 + (v2 & 31)
    v3 = tl.load(x_1 + offsets2[:, None] * 64 + tl.arange(0, 64)[None, :], tl.arange(0, 64)[None, :] < n1_1, 0)
    v4 = tl.cumsum(v3, 0)
    tl.assume(n0_2 > 0)
    tl.assume(stride0_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v5 = tl.load(x_2 + tl.program_id(0) * 1024 + tl.arange(0, 32)[:, None] * stride0_2 + tl.arange(0, 64)[None, :], tl.arange(0, 32)[:, None] < n0_2, 3)
    v6 = tl.map_elementwise(add_thrice, v3, v5)
    v7 = tl.where(v1, v4, v6)
    tl.make_tensor_descriptor(x_3, [n0_3, 64], [stride0_3, 1], [32, 64]).atomic_or([tl.program_id(0) * 32, 0], v7)


SPEC = "a22520d0:eJyllD9v20YUwI-xkwBBBo8tOtTtlk2yjAAtWsBTP0G6ZDmfxEfyIPKOuDuaapf8MTK0k0i3ATLWISXZcOCk6NCROM7-CgY69FsUcB8lS7bbNFbShTzy_rx3v9-9--HBg2--ffjwjkP6oASEhNz768_ffz4MePyl7w2-2Nz48UAkEU2ZivXqYdPUhvmgq9cgWDcE6sXUSzSXwr7RTHDDvwcqd0B5oUxt6UI38aujlO2ApjEoCkn1W8SM4gPKhTaKCin6Lo-qsh-zXr_6lYU4kXphogPqgpAqql7pXgBugsECLky1t-I4J0_TveGL5yUXLgyynOQveWcjX98aPivYgGsykp6nwZDD7nc0VtJXLKrHCmJgRjujZhlw7ePh86OejGKmgKbcBFnu5Pu8jctkZHeiIGQG97X_1dfjkBtQLCQT6VHFhA81zi1CydwsvzGNna0PT8kn41RxY0DYUskQWqSMEIXeWycE08IGOTs7aOAEuEarKqVyQWVkrHHrXPjOOGauiw1S6oB7how0CA0tp0TmypAxDHBto7PtMZLjLuis6YIYFybkWCXC8Ajo-Si7-HE-2B6l-KIzMtqOeoHkPbCFywxDURipDJnywR4kgoXcF4hozLROIpx7bAIlEz-gDToflJ1DLJRMtX3VcEzwm0ZM920xFfXk5YC2Xoy6ieeBaiBt21mcuq6qBb8V5Hd_s4F-45R8_n4EF802mcHMiXMNzbbzH1Tz7a051nzrHVzra7hOEnGO5iphHeHRnhGu358wnl58UmZICa4P7aLh_FbqhcfD0JbSBKB-aT0tRJu2fxrpHsPQW3WjAbW0L7Tc3zz5iNhZerVtxExwsKCYVZavLuSs7M4qC6sImWvA3SXayMheVMLN-WAshc_-IbLoMjxfM5lkLvPsssy1C5nV_5e59haZJ6vL6KyX0jmJpcbLbucdNVNfUzNTka0lRXZ2C9GiG3ORa1ORB7OUL_1fCN64IvgusYuEZ8V3HLGYQggRMki5hiy_NbeXr9x8UoZSxrq55coUw2P37Xn3nrN66zF2vEFWPcVjIxVVeD33YJjdPiUfF328lPelGktBA6mNnZ-EepmS_uPSKfhg-Y8-sJKXU3-5ku1RCKxJjTZbIVNJnbmMR1cldf4lqXNF0qdVfV6FjaHh3-XMV8w="
