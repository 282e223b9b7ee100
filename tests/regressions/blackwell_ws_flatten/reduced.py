import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "tensordesc<fp16[16, 16]>", "x_1": "*fp32", "x_2": "*i32", "x_3": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([1, 16], 0.0, tl.float16)
    v1 = tl.full([1, 16], 0.0, tl.float32)
    v13 = v1
    for i2 in tl.range(0, 2, 1, flatten=True, warp_specialize=True):
        v4 = x_0.load([0, 0])
        v5 = tl.dot(v0, v4)
        offsets0 = i2 + tl.arange(0, 1)
        v6 = tl.load(x_1 + offsets0)
        v7 = tl.expand_dims(v6, 0)
        v8 = v5 - v7
        v9 = v8.to(tl.float16)
        for i10 in range(0, 2, 1):
            v11 = tl.full([16, 1], 0, tl.int32)
            tl.store(x_2 + i2 * 16 + i10 * 32 + tl.arange(0, 16)[:, None] + tl.arange(0, 1)[None, :], v11)
        v12 = v9.to(tl.float32)
        v13 = v12
    tl.store(x_3 + tl.arange(0, 1)[:, None] * 16 + tl.arange(0, 16)[None, :], v13)


SPEC = "91f34861:eJzFlcuO2zYUhsnp5J6g3hUBUiBPUPhSdNFVV32CZJONQEuUTEQiBZKKjazGq6KLApacCdplYcvyJBO47a47gVr3FWbfp0gPLVv2xJ2mV1QbHYqUDvn9_zn6-tGjLx8_eXIbo6dUchoi9Ot9X5wu3cQjn3e67a_OeBI5QyJjdfzKhkqTgKpyaWNXE1UWERlxSYPyB8pJP6SOHzt-opjg1Y-KcKbZc-qIZ1T6oRia3KP9JCinGGM0nbx4uXQFh09ynWYom_tx57MMtybj_BkJEzprf9I-meyvwXZNr3u4ZuYLmWb3mukUf5NLwgM6RUd4AW9r5ppXMZWKKU25Nm9kwjWLqD2Q1OZ8N6Tx_kjEZv_cP4VCxE7CpQhDxyeuFrL82WOKhHA6h7iuEyWhZk4_8X0qTeGHREO-amUROiqmLiMhEKnO7UsWV8jcyBQukZJRD52k0yw7ymas151kHzTH-fblyqPKlSyGhE4oiJdmxxterdbkAn1UCO4MhNJVMZTMpjQ57JH2yjwC-OoFgmtORhC9hevMCjIAPu2yCTu4UDFxGQ9wERPPgwDlasB8jRaKckU7uL63cb6Ghgo6sixV1vqwUFoy2GLWspM0rhMu3IFgLjVzj2iSqwgo5SGRATV2u32iaLU9uTkPKbE5HbtJNIMdzJ9TKcazkdP-blHzXB_4F4xM_a2qmkJqSAkMSvCAJ8Ai1xpoGToevwZJEpCEaKoM-GRes7teL0oxoPv4HWJoRww3xNAesVxIj8oUvQfXAab0aEsp3Ye02ppts8ysdu5br67Oh3BzhO8rCtNXQz1LOJgr4NSrDvkWRKkkAgorPZAiCQYO45oGYNLFwEaemUsxVOaNK6I4gbETEfXUzO1kaVXo7KnQ6x5tNDBVCehf01FMuOd4LFJpdmMrAU6vjwEhU8iWsUr6WkLJpNnNnUbXbpxYWVyi4PmtpgWkN8dL2CW3WMtNfU8mv1fTwAiegcLyf6xv8259m8v1DWWdZrc3Zb3f0O6sn4GFt_3se9vNwB1C0kl65wI93Lqzqt05t6quw0_rcG3WU9TU9-nbKwt849wM_YNKx02l442Jbe7Ww_e62PyRiz2b7cDFTZcwf8HFSzUAbUKIrnRyd-tky_6Lqs5eWSM3Try7-5PcAoOmdxtN7l2gBztN1vSnW_bT_5A8bh302Omf6R5_i_u_Qbl3qV-0LmH-DZ3is74="
