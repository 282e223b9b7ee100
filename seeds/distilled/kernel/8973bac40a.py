import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*u8", "x_2": "*u8", "n0_3": "i32", "stride0_3": "i32", "x_3": "*u8", "stride1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "stride1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(x_0, stride0_1, stride1_1, x_1, x_2, n0_3, stride0_3, x_3, stride1_4, x_4):
    v0 = tl.full([128, 128], 0.0, tl.float32)
    v12 = v0
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    address5 = x_3 + tl.program_id(0) * 512 + offsets3[:, None] * stride0_3 + offsets4[None, :]
    for i1 in tl.range(0, 4, 1, num_stages=2):
        v3 = tl.load(x_0 + i1 * 8192 + tl.arange(0, 64)[:, None] * 128 + tl.arange(0, 128)[None, :])
        v4 = tl.reshape(v3, [8, 1024])
        v5 = tl.reshape(v4, [64, 128])
        tl.assume(stride0_1 > 0)
        tl.assume(stride1_1 >= 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.program_id(0) * 128 + i1 * 256 + tl.arange(0, 128)
        v6 = tl.load(x_1 + offsets0[:, None] * stride0_1 + tl.arange(0, 64)[None, :] * stride1_1, tl.arange(0, 64)[None, :] < 64, 0)
        offsets1 = tl.max_contiguous(tl.multiple_of(i1 * 128 + tl.arange(0, 128), 128), 128)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 4 + tl.arange(0, 4), 4), 4)
        v7 = tl.load(x_2 + tl.program_id(0) * 4240 + offsets1[:, None] + offsets2[None, :] * 528)
        v8 = tl.load(address5, offsets3[:, None] < n0_3, 1)
        v9 = v8 * 4
        v10 = tl.dot_scaled(v5, v7, "e2m1", v6, v9, "e2m1", None, lhs_k_pack=False, rhs_k_pack=False)
        v11 = v12 + v10
        v12 = v11
        address5 = address5 + 1024
    v13 = tl.full([128, 128], 0.0, tl.float32)
    v14 = tl.maximum(v12, v13)
    offsets6 = tl.program_id(0) * 128 + tl.program_id(1) * 256 + tl.arange(0, 128)
    tl.store(x_4 + offsets6[:, None] + tl.arange(0, 128)[None, :] * stride1_4, v14, tl.arange(0, 128)[None, :] < 128)


SPEC = "31c9afb7:eJytls1u20YQx5eKkjjOB_wIyaHXQrLTou3Jpz5BesllsSaXImFyl9hdRnJPcnIKmoNIJQYC9NJKMi3HhtMgQNEbsbzKfYS8QI99AHdIUTLlD9hBKh245H7M7Pzmv7Mvnzz58aenT5cNtEkFox5C39J7_77Zd9zgh5bd-f6bxqsxC33cJiKQS_t5UyrSojJ9TxnZ8Ci2A2yH0uUs-0MS5ir3Z4r5Mypsj7fTkUU3wlZ60CbPqMQBFZiGtY8-UcLtYJdJJTDjbNNy_fQD8WAGtr1QOtiijAs_PZSmQ60QrDguU-m7divAZoh9btH0YzE99ClTRIH56dc_7QC8wA734S8CxzWxSaSSab9WM47_-bXfe7OzZ3KYSpiKYhQP7WBtNZ50J93e9ugZ8UI6aHzd6PZ2BjYXUXyvMiBCr0aCsBbto7qxD5uRrlRgXh-KkCnXp3lohNIHp680qL7xQFciWPvgcR7gkAnuedgmpuIi_cty5TQQxDSxH3rKxRuhbVOhE9sjCuzpoxwGlgE1XeJBuPVBPiln4bmmrxOTCOFSC3Wjfhwb8cBdW-3FtcpG3u4MPU6sKL4R_x5-F6_D3j-hR0lbuMX6I3CINtLi0Zw-1oYbRNKRD2DlawS_IelA6wR-4xy2A2FppPMmzOLCoiJGRiIDYrqsZSQBsSxooJF0XFuhXUmZpE1j-mwYoyJ4KKGdPKYy9yoBwK5FJTidd9OgsH38EB3NYloOzo5Og1zM0AdteGBu25IqqXdNh7sm1UOLKAI5CQZHHhEtqschgxi2GLV0AjmU73IeQJ0QKSHBpD5SjuBhy4GUVbQFLHbzfIQRQ8HbUh-a3A9CeMc-kZt6WCTr9qCDG293p_AgzMddpKemsyxNezuJoNIhAY3iekFh6biOohvbidwCRWz5abc65OYMVFRfGFFyvFV0T7rrwPGrMxzRAkdUMpx0IZBGiRGdnKALMaJrY0SXYYRdrc85rqNTjOcg6rMQs0WIeyGbRj37LJzZOZzZFThH1GrR5jBneSHZoe16nh5x5VDxW-PFeOpuAzdf70qTgCPrOtdc-b15-h0V3yEvmpW8-BsZaDEzSqi3S6j1C8Q5lWMB1lgEi-po0i3VaVyCdaZOA53DurKAtWHMVHoOaw0tzbEax7WVEuzxSu8CtJ-lzzHtBJzl06ZQsy_TaHaFRlerGn30UJ-az3SFxlKFxlmJVWh8xnGJ_tfjEjyb86jPTkugBDKvX83jelKDxGfnlZadg5JdF0qhtMY1ldZ8MWQNvDYT06RbVVmloz5T2VqV7ArShfu6kNi7orIG3hbe2IriOzO20dLzxHMVFcSr73EbF9Vewzm7b3GF8-UppMJypZS-vnnr9p1fQL2BcibdgefIIV31m--hgYHkpoQ6LriU2UDMusTZrnE-uFg8O5g3MVG1sTjtEJWOG-_gchDCFoiCGI9tuOBA1JSTezqAtIniuxUX49pytWZEd6sXoPuXX4ASn3RcP_Sj-EF1tXv3tw8DwQPSAuuYEZZbhXzjgvaiB5_Qw5k4soX6U55P_UkXys5UD32ELr49oMvPJ3T986lyf4ADqqw8_S8pPJffIxbOqCtvDXvSgbyEXLqy1DyfF5HHs_SGrWRlgj-eJXiBpygkWVlI8qOr9x94C0L7"
