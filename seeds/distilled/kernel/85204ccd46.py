import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i64[512]>", "n0_2": "i32", "x_2": "*i64", "x_3": "*i64", "x_4": "*i64"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, x_3, x_4):
    address0 = x_2 + tl.arange(0, 512)
    for i0 in range(4, stop_0, -2):
        v1 = x_1.load([tl.program_id(0) * 512 + i0 * 1536])
        v2 = v1 >> 1
        tl.assume(n0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(address0, tl.arange(0, 512) < n0_2, v1, cache_modifier=".cg")
        v4 = tl.atomic_cas(x_3 + tl.program_id(0) * 512 + tl.program_id(1) * 1536 + tl.program_id(2) * 1536 + i0 * 1536 + tl.arange(0, 512), tl.full([512], 0, tl.int64), v2, sem="acquire", scope="gpu")
        v5 = tl.associative_scan((v4, v3), 0, combine_steps)[1]
        offsets1 = i0 * 512 + tl.arange(0, 512)
        tl.store(x_4 + tl.program_id(0) * 2576 + offsets1, v5)


SPEC = "8deebf44:eJyVU01v40QYnqRZDj3tiRsrxA9Aoa2QgDu_YLnsZTQZv7ZHtWfMzHiTXQmJ7QWBhBQnu5U4J47b0lJYrYTgZNnnHPgDvfIr2PCOnbTNfojFieyx_Xqe532e5_3-_v0vv3rwYLdDDkFLiAiZ_PnBN8_OQpF8Hvijzw72fjyVaUyHTCemd-aWxrIATPdXkGwQAfUT6qdGKFn_ZpgUVjwGqh6C9iM1rHIPBmlQng_ZQzA0AU0h7b2ImdViRIU0VlOp5KEn4g_zw4Txw_I5i_BD6kepCakHUum4vDA8BC9FsFBIW_48DBLKUxorD8oXzS5pDNIyiyzap7_7CZKhoYrxp5NQcMqZsaac7nQ6yy_-no6z45mv9Hj8Q66ZDGDaW7280Km0IgbXobbV-c2tSuqTVDpw8KpbIpTPI6USmkqtooj6jFulyz88YdomGOc0TiMr6CD1fdBV4UfMWpDVpdOTmgS4YBEqVp27j5yckeBx9WThMGn_6cJwFjG9qmdify-bZhMycavx8fGlB4ZrkSAijRTzskkHX316kC27ZHxF3i-Ua9_Yuhhq0WDmSBL6pLnskzxGk8xTrCZk-R6ZsxHekdWKnDrzQtSkXxYGLREy6BQJ8zxckNyEwrdkYUAa6HfyRilSwAgBrMmW90iBbgjklrmXkOCeeCx4qASHau4xy-a-kJBjVwHUjuWAGVxwprVAdc8jYA6KOkJkhsDzx6DVk9mIfvLTotXR9YlQVbNTXU0dbtZxnZfj418ailSLILR08CibdK91yTpHRSQsaBZ1TpRPG-erb8fH81bBnVuVV-SjV5QrW-XKtXKur1a1FR43qv31cidX2gOdkf-v384_b9TvchPFdWF9eZPNpro6H-KFKt83YE11HdZ6S_ncxBjMtfSnqcToBRI137hQbVyoC2YMzhQC2VCrNAip2y7ACC_WUzDXamiqHLwA-vOYmcMLruIkxVfU3VVzVzf7mAdoUhTVhTtTZsnRXPbp3ibY2HDlAo3u7m25i89btnVVoqlnzKq4HeJs0ruxqfvdCYxwihCWzAzEBeNfp0JDbrhKYBYk6VpFLMaUt_9Gi8VASKYfvS6GS9r-K0mr19UtmUvkLqkGnmoNkkM2uXPNaNLbOcJUCEMKDRgJ0-QLSSgN4-zOFbm3SVXdpmruhN-eSTeR3Zts3Z7Itybr7n8la_f1yVzu3n2XbNXb2dpOlOfg3iFR1SZR1VsTdWJC1DzC1ZuiVDpfDrZ96dctfmPLePwvnqwAMw=="
