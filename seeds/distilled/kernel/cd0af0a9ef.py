import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "constexpr", "x_1": "*u8", "x_2": "tensordesc<fp8e4nv[32, 32]>", "x_3": "*u8", "x_4": "*u8", "x_5": "*fp32", "x_6": "tensordesc<fp16[128, 32]>"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v10 = v0
    for i1 in tl.range(start_0, stop_0, 1, num_stages=2):
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        v3 = tl.load(x_1 + tl.program_id(0) * 2048 + tl.program_id(1) * 4096 + offsets0[:, None] * 16 + offsets1[None, :], cache_modifier=".ca")
        v4 = x_2.load([0, i1 * 32])
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (tl.arange(0, 128)).to(tl.int64)
        offsets3 = (tl.arange(0, 1)).to(tl.int64)
        v5 = tl.load(x_3 + 1 + tl.program_id(0) * 384 + tl.program_id(1) * 768 + i1 * 1536 + offsets2[:, None] * 3 + offsets3[None, :] * 3)
        offsets4 = i1 * 32 + tl.arange(0, 32)
        v6 = tl.load(x_4 + tl.program_id(1) * 32 + offsets4[:, None] + tl.arange(0, 1)[None, :], volatile=True)
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e4m3", None)
        v8 = v10 + v7
        offsets5 = tl.program_id(0) * 128 + tl.arange(0, 128)
        offsets6 = i1 * 32 + tl.arange(0, 32)
        v9 = tl.atomic_max(x_5 + tl.program_id(1) * 20496 + offsets5[:, None] * 80 + offsets6[None, :] * 2, v8, sem="release", scope="cta")
        v10 = v9
    v11 = v10.to(tl.float16)
    x_6.store([0, tl.program_id(0) * 32 + tl.program_id(1) * 64], v11)


SPEC = "b41b49c3:eJy1lr9v20YUx4-S4zjJ4qVDN7l_QCBZSZB2aabOGdIlKHA4k0fxYPKOuDtaQoCicjulQyFRrotuRfXLcm04Dbp0I8g1-hey969I34mSKEdpGjiJFj7xdHzvvp8v39PTR4---vrx45sW2qeSUx-hH_759pufTz0WftFwW5_frT6d8CjATSJDtXFqQqVJg6rkGeVkz6fYDbEbKSZ49qcinGn2hGJxQKXri2Y6dOhe1EjOmuSAKhxSiWmU_BUQLVkLM660xFzwfYcFyXPiww7s-pHysEO5kEFyrmyPOhFk8RjXSa9UsqbB3V7n6PjEFrCbcN2NUTxww_pu_KJd6RwOD4gf0X71drXdOe67Qnbjm8V6F_00lIQ3aA9Z1gj2a2anp1CWYkpTrtNzGXHNAmoOKXV2EnGTmDrpWbFAw9VvIsxWVCk994UIccSl8H3sElsLmfztMJUfjtg2DiJfM7wXuS6V6dj1iYbM6YURGKuQ2oz4IGF6ZjYZfX1mB-nYJlIy6qDvx7PKcPVopGziE4myPqvvjkwhxU1rdrPbi2MrNlEnLhUi_HI88AVxunE5_j26D3e2Oy_Rzrgp2aySIZROq4M9ougsrBVhPRkGgFYdIfgMSAuiV_CZGNweyFpNlmEtGQrpUBkja6xCYjPesMYhcRwI0FB5zNVopChXtGbl16o1nB0NjWnLsFCmMjitZA5V8bZZpaE6mm6h6Takv1ggmP86vSiYzLakZ024YOG6isLyyPYEs2k6cIgmYEvIOASlGjSdRBwkb3CgPBYcm9Mu9U7HRKkooCq70J4UUcPDxg8NQDfKnZENpGiq9NwWQRjBdxwQtZ8OzGL_tk0O-y1c-3WU4wa5pxWU5tmzLEk6xxdQqS1ZCD7BOZWNeOyG9-kdfhBXKkDmU1OUJ5TOXkOU5HjyS90q0FSWaKwCTUGp9urKRHZ2lkCqCyDGC5fFVQG4fS7umqLZmU-JyYlNkagPFQyeUCmMULsLoRYKTDeraf64LOtBdsgKooBscwdfmzvYemcH5-F7uLj8mmbWmzWzVlxsLUUrlxcuttrTMkLTzTUfZ2_3cXZJ6glthYKbbR_Ey-l_ezkxfOqrRt600iJ9buY5lc0ZlcqboCRrQNCbfIs-VkupFCyspYEr693kfyikH4BCegUKJwcC5gXzqaFxZ4XGgzUWp47Q2EwDCkSuF93_qLxxbfNHaEGh9ip931MDuhvUnkGAQdN9BTNKCqXSvjRLd4L6xCzNHgSv7iLERJcmsliQKwvlP2DMRTDmiIZTTlyiNBxBe6mZyICrG28V5cSl6224f0q0CBgMR9LqxjdWBvbWS_TZwkNZ7iG05qFF73vRXpoIXWp-bzVRaWGi7Xc00dRClaWNHpYWNpo-3H7PsTRwGV-fStlVPHSiPPAGwH_dR31Fg7Gk0IRBPWWLkPZtPRtTdxd-mqk__a2SzepJjZ26N44HNoDsxrcMnNq9GZybhyeQnRvtEoD4bGWWwf8RSTvdWy_RJ2vza87RyjnO4fUqD_Jm3LOslV5srZC78lv_3Yv2khe04xxYb21urf4puDyljDz3VuSp3Zt-2c4Wc7xnEpgHG1GSTudf9qH8Uw=="
