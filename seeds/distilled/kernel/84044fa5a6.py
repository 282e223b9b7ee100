import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i1", "x_2": "*i8", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "waves_per_eu": 4}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, n0_3, n1_3, x_3):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v13 = v0
    for i1 in range(0, stop_0, 1):
        tl.assume(stride0_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.minimum(tl.program_id(0) * 8 + i1 * 16 + tl.arange(0, 8), 31 - 1)
        v3 = tl.load(x_1 + 4 + tl.program_id(1) * 513 + tl.arange(0, 16)[:, None] * stride0_1 + offsets0[None, :])
        v4 = tl.reduce(v3, None, combine_xor)
        if v4:
            v5 = tl.full([32, 32], -1, tl.int8)
            v7 = v5
        else:
            v6 = tl.full([32, 32], -16, tl.int8)
            v7 = v6
        tl.assume(tl.program_id(0) >= 0)
        v8 = tl.load(x_2 + 3972 + tl.program_id(0) * 4096 + tl.arange(0, 32)[:, None] * -128 + tl.arange(0, 128)[None, :])
        v9 = tl.dot(v7, v8, out_dtype=tl.int32)
        v10 = v9.to(tl.float32)
        v11 = tl.permute(v10, (1, 0))
        v12 = tl.dot(v11, v10, v13, input_precision="tf32")
        v13 = v12
    offsets1 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_3 + tl.program_id(1) * 224 + tl.arange(0, 128)[:, None] * 224 + offsets1[None, :], v13, (tl.arange(0, 128)[:, None] < n0_3) & (offsets1[None, :] < n1_3))


SPEC = "45c433de:eJytlc9u20YQxklFcRwnQQ30Aaqi5xSiXRRpHqBPkAJFLos1uRQXIneJXdJSepLd9tBDC5FyjfZqkZLl2HAbBCjaQ0FQVwnoEwR-E3eW1L-4MnypdOBwOcvZne-3H3948eLLr16-3NK1JhGMuJr217Xx4c9nDvWfN-z2F5_t_DhioYdaWPiyeqZCGeAGkdXfCMN7LkG2j-xQUs7y3yVmNKDfEMT3ibBd3spSi-yFjey8hfeJRD4RiITVtx4OBG0jymQgEOOsaVEvS5s-NpvZG-zCRGS7oXSQRRgXXnYhTYdYIRRzKAuy162Gj8wQedwi2dviLaFHWIADWEU5-oftw2KQwz34C9-hJjKxDGTWq1T06dd_97q941OTw1TMgijW4sT2d3fiSWfS6R6k-9gNSb_-ab3TPe7bXETxk5WESPspFZg1SE-r6AOpypr5GexNUhnAMvILEbKAekR1SgT5-fKW-Kt33B-fhkxtiVj5SmuzNy7nPgqZ4K6LbGwGXGR_WlSWrcGmibzQDSjaC22biHxouziAyvmlUglJn5gUu6BDfq4mKZFcanr50MRCUGJpBwNVHNWPBtLELhaVcZ_u7kS9ONZjFXXjysp-fzlOXI6tKL4Xn1Aj3t7svtM-GbYELWqmsEhS14uLkexhSYpwV089oEAebWradoLbEOnX1_pIkeFA8-rZIjT0lAuLiFjThxIYoKyhD31sWSpIpUPtoDqQhEli6OUVyhWtrQ5JW3VcxtsfDYECahEZ19RD4ssjbVrRNe1y3u9Zan65FKCYMD5vwQVx25YEHi8VGZgOpybJEwsH-NTnEtjeJyn0q0HyUcigxQ0GeUOATu170d98iKUEIuX4MnAEDxsOUm9sgFSD2bsTwVsyT4nVIEZqutjzL0zu-SE8Qx6WzTwpSD8clYusI2OuVa3Qqt9Gxq-DUn8QZVrdyBcrHI-zrHt8JuDEmAS1Fb5VpVw3uvf9KSCElBpj0ITKbNQkxEdw_CRsNwQqgBL5Co7kKy8D-E-oHcUPYPKzuFaLqocpI_sKuDlInbjXjVYP0v1Z7vwQnTw1Ot3o_o2sjRtZ_afG55C2MQdts3wOZ_Gd9vEN0paIGVlJWjYjTYNfSdo1_NaSlt1OmraetOuStOkH3y1Yg3UtYPunM6dtuq3q30lb_j5t7zGWSg_k-T8BWwvVAcCzs4Tn2bRWzcvSJTl9i4NGDwsnUJuNH2wevAbTCcF0cABbADAS5aZRvDWzCciKHnZgfAg26EHBKH60cJBatHU467uurdJVFnq8YjW9R1uVw5EvwMDUFyUJ7N2d1dJjoOTxMXScC9KNnqzQMV7jQwUWvUlnhkVPX6Vi0lliUbsTC229AWkLKLTJ1QKKydUMih6M_geJ8R1I3GJA8CWFwmvgmKGQ34rCqXRAaheiwm_qiWKhtJ4iXAvJtwmro9256WiF6STMWA5NruZGtDtnqdBxqmfjcq0FTd1_ASubvCo="
