import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i8"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([4], 0, tl.int8)
    v1 = tl.full([4], 0, tl.int8)
    v2 = tl.inline_asm_elementwise("v_xor_b32 $0, $1, $2", "=v,v,v", [v0, v1], tl.int8, is_pure=True, pack=4)
    tl.store(x_0 + tl.arange(0, 4), v2)


SPEC = "3ca642f7:eJxtUUGO00AQHK9y4gm8gYMvSMADeMFy2cuoY7ftUewZa3omtjixEpe92QkgcYSN4020qwDiAZb9Cw58JXR2V4gDpyl1VXf1dF2dn79-c3HxJBALtBpzIZ4Fvw4f95kqX6VJ_fJ5eLXTvpAV2JJm-xMkBynS8A01zHOUSSkTT8ro6TuBVk69RWmWaJPcVGMX49ynw20FSyRZopXoh58FOKtqqTQ5K7XRi1gVww_IuUMmuadMxqiNLYY7ijKMPbtkSrthHQSBWDcfPt1EhntBu3YlVl_Vi3bWXHZLyD1-Cd81_9LBf-i90rnSKIGKdnX2IFiJ4P1W8YquHneGFwXHX7quje1PVW9xOmRA0lVGWiSfOxp5VEfOWGzas9_iaV9Z5RzqqSv4_7QWQmygZnA8Hneni2Sg03DojI3RtqKnEiKl06AvIY4ZiI4ylTixJdSEYcCzwTrRY81DHbWzns-lYqT2RGF573CwXjtVoHxUjX8Lj-LxtuJHmiQhZHobZUZFOG5icMDpsFOXg01x3HkNuUo1xmMPRL7g3oPLrPFpxlE5TNGO21MOrLihzCdJzuguMkXpuSYLoMW4uQ_q8rqW4eftnDVo-b6z6cFqmoahaf4ASvAWNQ=="
