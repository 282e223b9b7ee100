import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "stop_2": "i32", "x_3": "*fp16", "x_4": "*i1", "x_5": "*u16", "x_6": "*i32", "n0_7": "constexpr", "n1_7": "constexpr", "x_7": "*u16", "n0_8": "i32", "x_8": "*fp32", "x_9": "tensordesc<i32[1, 32]>"}
CONSTEXPRS = {"n0_7": 1, "n1_7": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, x_4, x_5, x_6, n0_7, n1_7, x_7, n0_8, x_8, x_9):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=1, flatten=True):
        v1 = tl.load(x_1 + i0)
        v5 = v1
        for i2 in tl.range(0, stop_2, 1, num_stages=2, loop_unroll_factor=2, flatten=True, warp_specialize=True):
            v4 = tl.load(x_3 + 4 + i2, volatile=True)
            v5 = v4
        v6 = v5.to(tl.uint16, bitcast=True)
        v11 = v6
        for i7 in tl.range(0, 1, 1, flatten=True, disable_licm=True):
            v9 = tl.load(x_4 + tl.program_id(0) + tl.program_id(1) * 2 + i7 * 4)
            v10 = tl.load(x_5 + tl.program_id(0) + i0 * 2 + i7 * 8, v9, 0)
            v11 = v10
        v12 = tl.load(x_6)
        v19, v20 = v12, v11
        offsets0 = (tl.arange(0, 1)).to(tl.int64)
        offsets1 = (tl.arange(0, 1)).to(tl.int64)
        address2 = x_7 + tl.program_id(0) * 33 + offsets0[:, None] * 17 + offsets1[None, :]
        for i13 in tl.range(tl.program_id(0), 1, tl.num_programs(0), num_stages=4, disable_licm=True):
            v16 = v20.to(tl.int32)
            v17 = tl.load(address2, (offsets0[:, None] < n0_7) & (offsets1[None, :] < n1_7), 0, cache_modifier=".ca")
            v18 = v17.item()
            v19, v20 = v16, v18
            address2 = address2 + tl.num_programs(0) * 33
        index3 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 1 + tl.arange(0, 1), 1), 1) + -1
        v21 = tl.broadcast_to(index3[:, None], [1, 16])
        v22 = tl.where((v5 > -32768.0) & (v5 < 32768.0), v5, 0.0).to(tl.int32)
        v23 = tl.broadcast_to(v22, [1])
        v24 = tl.reduce(v23, 0, combine_sum)
        v25 = tl.randn(v24, v21, 3)
        v26 = tl.full([16, 32], 3.0, tl.float32)
        tl.device_print("value", v20, hex=True)
        offsets4 = ((tl.arange(0, 1)) % n0_8).to(tl.int64)
        offsets5 = (tl.arange(0, 32)).to(tl.int64)
        v27 = tl.load(x_8 + 32 + i0 * 32 + offsets4[:, None] + offsets5[None, :] * -1)
        v28 = tl.dot(v25, v26, v27, input_precision="bf16x6")
        v29 = tl.where((v28 > -2147483648.0) & (v28 < 2147483648.0), v28, 0.0).to(tl.int32)
        x_9.store([tl.program_id(0), tl.program_id(1) * 32 + i0 * 64], v29)


SPEC = "b18d8312:eJy1l8lu20YYx2cUpXWWNnaafSkc9NBbIMWpk_bSnvoEKVDkMhiRQ4kwN8yQltJTnCKHFkFBUrGBHltrsR0HSYMCRW8EeeileYMiz9A3cL_hIsmpFMt2Ih9mTA5n-X-_7z8zP9y58_U3d-8ex2iJcYsZCH0ZfquuPmnozhd1rVWtViqPNi3PJE3KHTGzJavCpXUmoufMojWDEc0hmid020p-E9TSXf07RuxlxjXDbkZdldW8erTdpMtMEIdxwrzod5O6XG8R3RIuJ5ZtLam6GXWXHKosRS-oAR8SzfBEg6jMsrkZPRVKg6keDNbQLTd60qw7RPGIaass-kNzYFjSsE34405DV4hChSuidqmEX_77V9sP1tY1m_v-j11OrTprozLegpkIXbjMcpNt7lmubjJYl-0kG54lx2BqPLrWF4ZtO8SzuG0YRKOKa3P8p6qLbK5UUYjpGa5Oap6mMR73NYO60HnyTMpGhMMUnRogTLwtP5KqGbpixis9OSapPO4JhRqUl5N1feFG0A5CFMqa_w-aW-sYNlWDEIcdzaku-v4rdLnf5LrsP-7ChFglSotqVix0alSwrgkhEI8R_Dq0BbUd-HVtrjLu9wUIrVt13HeoqkIFdUVD11woXMpd1GctKYyAhhAmlQkfXjAn7Q0_K9TKGyXPhvKljePtJhTE1jTBXBH3lIatKyzuqNSlG44tAJBl1oXF1lm86VkgS90Ctfu2ReTE475COdflEyqEZ0KHz9wGt716g8i41EHep4ptOh7EiJhULMWdFIqV9Rap_tzLIpBKVY4H4yVJFPkpBkF4NBcywD8VQMzgLZg81D2YVzwCR_x0uDqQJh5hhTnxFOSUxpBTOgg5yW5yCpVQjtCNAqGZHKEwLGUIhUeK9RYklYckXXkjSVlxcwSoVTQganXnTUjNZkiVM6TKk5BK-9svU8kupjqabr0DnjaWbYiEbjDJ1cIurk7G6ZgpU0F5rV_TXek4QfheuO5JoY_ev1_AdiJ_9N6ANYwhYtCzEh-eub08Kjq8RyUD0u5LqN7PoZrJ1hUWTB0Lf9Wr44jK4EmpGlYPQ9aUZrWKSwiVXycr3o9bdYUJ2mVoJW_bqm4WSIFu5TgbKomlS-WKHs_JOfYKfTxZ012ef2BN8bSaIlSa2VPTZEpNR9I1KTRN9q1p8nzXv4S6KFO5a7sNxn-pSLU_K9SWms7kcsdpAh8vBD-Zob3n_hq9q70VvTVaxxnh_pUdoXVxoB9IhAtcB5tqGH6U-8KZ3BdOnng0teElEz2tfEBPi6f0NAye1g4_yOf-YV6eytbQXutktj6bPQ9OSVvPYZlL24QYAy6fHnYT3ZTH5QYoU0GDahVlRIUIT9pcUU8wS7AqzsoKfo0xmF1BWTiHRzbca_vdcIdHm93IqXLcKQwymYxcL--4w-2miLtMrYO_SfrSajWtjsNy_boit37I4iLPv-9YFXKrOAfh9BzUsaqvPwKab426wbU4W0ZuvrrLzCA8nZvvHIQ8nD291tUtlbWC8GyKQohn_YcQP12gXibRzlbtHnG4XecU6OLMYdQVOF9bIrHJUDqXo5SeEDZrHFjKXpxPXwQ4OCffbHG47SgQDQ_mciH_5vzDDcCeSGzizSXGHAK3JhHn81A8SB4YW9yD-9Q9M4JeZAKqVhBelOe9dNbhhbMPeqC_pYojoy03FBuuYtSCiVzKG8_O-yvdZWp4bH3hegXabKtsGSIPq4RF-cGZlfUGayXDjLhcjDIPKfHJAW8oYzMhyjMBo0nuOsiAPCN2skyYH2bC_CAT8M7QcecPnAjJfu8109jv2FxocuqM9eUHkvfbA7jjHO7bI2fVhRt_r_zvEqTaEOYrg2i1L166_GDT4WCV8hLfq2nVxdbiE_BWD7yVurCfD_m9mvM_H1yRnD4HhRSuO2DL0rs584Orr9AFueaGLdykoCDJKEAZBTijAOcE4Hn0VUYAwjt4PAETt9W9LLD0UlKThx7qeGS7nehlYwxs22BUjpumH5Jb4uejW-LLEkpyG0na6aDpYCBU5Pv-f32et-c="
