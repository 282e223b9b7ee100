import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride1_0": "i32", "x_0": "*fp16", "step_1": "i32", "stop_1": "i32", "x_2": "*fp16", "stride0_3": "i32", "stride1_3": "i32", "x_3": "*fp16", "n0_4": "i32", "x_4": "*fp8e5", "n0_5": "i32", "x_5": "*fp8e4nv", "stride0_6": "i32", "n1_6": "i32", "x_6": "*fp16", "n0_7": "i32", "stride0_7": "i32", "n1_7": "i32", "x_7": "*fp32"}
ATTRS = {"stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stride1_0, x_0, step_1, stop_1, x_2, stride0_3, stride1_3, x_3, n0_4, x_4, n0_5, x_5, stride0_6, n1_6, x_6, n0_7, stride0_7, n1_7, x_7):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2)
    v0 = tl.load(x_0 + offsets0[:, None] + offsets1[None, :] * stride1_0)
    v6 = v0
    for i1 in tl.range(0, stop_1, step_1, loop_unroll_factor=2):
        offsets2 = (tl.arange(0, 2)).to(tl.int64)
        offsets3 = (tl.arange(0, 2)).to(tl.int64)
        v3 = tl.load(x_2 + i1 * 4 + offsets2[:, None] * 2 + offsets3[None, :])
        v4 = tl.load(x_3 + i1 * 96 + tl.arange(0, 16)[:, None] * stride0_3 + tl.arange(0, 2)[None, :] * stride1_3)
        v5 = tl.dot(v6, v3, v4, out_dtype=tl.float16)
        v6 = v5
    offsets4 = tl.minimum(tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32), n0_4 - 1)
    v7 = tl.load(x_4 + 1 + offsets4)
    v8 = tl.reshape(v7, [2, 16])
    v9 = tl.make_tensor_descriptor(x_5, [n0_5, 32], [32, 1], [16, 32]).load([0, 0])
    v10 = tl.load(x_6 + tl.arange(0, 2)[:, None] * stride0_6 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_6, 0.0)
    v11 = tl.dot(v8, v9, v10, out_dtype=tl.float16)
    v12 = tl.dot(v6, v11)
    tl.store(x_7 + tl.arange(0, 16)[:, None] * stride0_7 + tl.arange(0, 32)[None, :], v12, (tl.arange(0, 16)[:, None] < n0_7) & (tl.arange(0, 32)[None, :] < n1_7))


SPEC = "964a9cfe:eJy1VjFv20YUJmXFcZwA0dihhZV_IFm202brUqBbh3TJcj2TR_Fg8o64Iy3Dk5N2yVBApFwDGQOTku3acBt06SYcZ_-F_oOiP8G9I0WKMuJYUZuJx8cj33vf973v-Pr582--f_FiVdd2ECPI0bS_3559-8uZjb1nXWvvq83W61MSuKAHmcfrZ2rJfdhFfPwbInDbQcDygBVwTIn4nUOCfbyPAN1FzHJoTyQm2g664_Me3EUceIgBFIz_cKHP8B7AhPsMEEp2TOyO30FHvgEsJ-A2MBGhzB1fcMNGZiCz2Jj444Gu61dfjwb9N0exQ6EZRloUW157K2rU-n9pX4x6DPs-IiJxZQV8oGlaDPfk4vr6-lTVZEPSbY3LZXucUGYiFunaiHvQwKSrjzxomnKhJdzGlq8NOSIctfT82tYT2T7ztRHak4l8LjOPZBfYRDzSG_Ih8rK8lywgPnYRmOwTZWCyOz3vyQuglsWRfHwSENUiMsXQsCk2kIhN6MPYwgQlDmRdlJ4GBDq4S-SeEeQ8cJH8qm8zGnRtoN7tIiaG-VfSmNEeFxcGdb1A3gMX8h0RZyi-Os1LaIPW4ZAbUH69kR7jzvrxHmi9GW4HloVYBmtTZPlTMR73j44tysJouQQ81H5OmAQRDbS6fiap5ZirVsXFtFOJlDif3iIvLftMK3HqpVVlvXMo9UBAGHUcYEHDp6z2p4l5LhBoGMANHB-DvFIxshyYsX6pRAq4hwwsgdpH4ly9pDTqYMMVIwMyhpGpvRqqUkC76F4XqvuhqmMarGfBcBBFeqRW_ahWtj4o5Lc0CdWU_Nam8pOVo068DTnKlXioFVI8vL5Li5p-hxbbeqHJm1qsTbVY03Mtqsz1O8UoZsSYzkgw4a4EPtegqGqQEqA6LHG9W5XiA6p8KdW3PqO-hshTp6mS3wTxenXgm_834ksfi3hl-peXpoj_cBPxdLHxP_Eol466iz45_D9OTKEFOsUELGemUJpFGV8qzKIzQ9eVfiDKenPOjk3qh9G96dzUluovf5UDHMgBhr5E4aAf3iuovR8llvcl2gybktrP5_NyPacwvNW_bzCnF8yFawVxoX67ay9IW8W1xQKunSCzi1qJ4UDXe7-Dx6QFNgo-1go-Ngo-chwL986oGDHEbeihMFqZwBzVGuH9g4P-0aXsy2DYkzYLciYeRCO1ZYPsRg1FxmdKbDblvpiPlZXKjC1sZivNcrSaH0ORmIuiGVc7dxBUpQHVinYsC433EaMZzJsFzCsFzJsFzAVIV7r2PqtaLQ6H5qxVzflv0rj9PGjMex40FoPwNpXPdTCk8_pQJvN2rHT9XpVL9TqOSKhvI_a2NTWorYKRZnZEx6Q9DTXEhKStGW_6bsKPqNjSw5KewcqD1Zu2NNn0SG3qrMsxiJYfzuwRco-ElDLUDx9VDv_0w3415ff6v_P7-EnJb_sT8GuqrAv8fIoTbkvsHbnKrSzj-C66f1LT9rQg8rGoHD6VeLvkvAw9KTh_WuG8s35V-yfNW8j-X_v_As8erHs="
