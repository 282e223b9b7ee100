import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "n1_2": "i32", "x_2": "*bf16"}
ATTRS = {"stop_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 5, "maxnreg": 24, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, n1_2, x_2):
    index0 = (tl.arange(0, 2)) // 2
    v0 = index0
    index1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2) + -64
    v1 = index1
    v2 = tl.inline_asm_elementwise("or.b32 $0, $1, $2;", "=r,r,r", [v0, v1], tl.int32, is_pure=False, pack=1)
    v3 = -v2
    v4 = tl.sum(v3, 0, False, dtype=tl.int32)
    v5 = v4 > 32
    if v5:
        for i6 in tl.range(3, stop_0, -1, num_stages=1):
            index2 = (tl.arange(0, 16)) // 2 + 1
            v7 = index2
            index3 = tl.arange(0, 2) + 2
            v8 = index3.to(tl.int64)
            v9 = tl.gather(v7, v8 & 15, 0)
            v10 = tl.gather(v3, v9 & 1, 0)
            tl.atomic_add(x_1 + 4 + i6 * 2 + tl.arange(0, 2), v10, sem="release", scope="gpu")
    v11 = tl.full([16, 16], 1.0, tl.bfloat16)
    tl.atomic_add(x_2 + tl.program_id(0) * 1008 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * 32, v11, tl.arange(0, 16)[None, :] < n1_2, scope="gpu")


SPEC = "af7b4862:eJyVlL9v20YUx0nZrhOng8ds9l9QWE6QoQU6FR07pUuWw-n4SB5M3hF3R0vOZKfNkKIDSTkGMtYSRclw4DYoUHQjqNlo_4Kgf0L7F7iPlGQ7ttEf1MAT7-69d9_P992rp0-__PrZszXb2gElILCsh1998dnrMYsd-ml7e-v7iYhD0qUq0q2TeqgN9UCvjOsxM1SXRUh7QoH38EcQtBMAcSPixppLMf1JU8ENfw5E7oJyA9ktcwc6sVcOWMDKiWY-OI9xb_luvleBGwAzxDXPy5-50EbFIQhDDYYjoXSg_MWNMCrxZYg_FfmcEUa10WW_ZdvnF7_1kzdHORcO9NLMygb80XbaSl4OaY9rayRdV4OxTjp7JFLSUzSsCgURUKNbI58LA061n1zut-_e_3t5VwB7HmCKAU64CLgAQnWYZq15lMyyvx1xTSLTm05kBKo51bFURf0xVlCd-VQT05Uog44Do-taRgI8aiDNluZh0tZ-nUGBEzMgOsYMy81Uki69HNMgILQHuprsAETE4aGu5sWzWBuJ9eo9IcVemDtmLwIMdcpkGFEFpMuNn2Yr2TFvJ-nyN2MFQVPiD58XATdYb7A5li5RVHhQn_KYu0m68iIXgHSrcV08BBqq_bSfpEcDV6ok-S5vlveXrIu3KhaGh1BbSJnq9OqvjKbjWMz1v-Yy-10gZURioSQey6XMSFX-6nCNp5RdQhkjIerESSd2XSyhcLFgA6I6qw1LdASM0wD9V53Wm2qDBZyF1cGozkm2Dkea0YAqa9pI20-zj2ZKvr60wOpM9fUbFrD_q4Xu4f4nj29ZqPVPDmqwI3QfVJrdX7hn9d7BLMT12bXF7NL9q9kTipyxL6jjJOnae2uj6Cpe6zLNUUjYKpvXo2GHashDbE19aOEzrH1zeIHPpG5XH7nhUqkcTGQVOqKMC88uIgyLAyvXPnfN8kiD0LBl5w3V5QJ6mMjotFVg83IHdFpPQdTkaJ0toM-XVWdXLmhWV6ddfJGZSroaMV9yBtXQoYYOBRU6R14eVJNYIFlPYL8VeDXUR6kKRpXiqF9BNfYFBjszvpKx55NaVw8dslB4rH20TICjt7X7Y_xGQqp3qoGGEHkEUGujGbbpwIvig0GPtN-MZjarFf942hRTTcsySZKjMZN4V1Fh0uxBNuy47SfZ-npykO_SIIZB-5Otm1QevLc2b1C5hqO_oNH_EMblsP3XjEtm3wazPgNjLcDM3u05IGsBKFvfWBDK7M0Zov750p-WdZPR9F8YXbXuB7TGkdR4-e_CLWL_i08OjgftYQ3nDlTlFaMXQ9Em24uW3mhaGrFtL7A1WM5X_5heFjZt6P0N1kgbRA=="
