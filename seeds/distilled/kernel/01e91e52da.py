import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<i32[1, 32, 8]>", "stop_1": "i32", "x_2": "tensordesc<i32[32, 8]>"}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, stop_1, x_2):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [32, 8])
    v9 = v0
    for i1 in tl.range(1, stop_1, 3, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        v3 = v9.to(tl.float16)
        v4 = v3.to(tl.float8e5, fp_downcast_rounding="rtne")
        v5 = v4.to(tl.float32)
        v6 = tl.ceil(v5)
        v7 = tl.where((v6 > -128.0) & (v6 < 128.0), v6, 0.0).to(tl.int8)
        v8 = v7.to(tl.int32)
        v9 = v8
    x_2.store([0, 0], v9)


SPEC = "0e7d4dcf:eJytk79O3EAQxm0OOJOKKOnhDXKAiEgeIE9AGprVYo_PK-zd1e6aO1FBGYnizk5OSpMi98dADkEQUpQmsuyWvAJVHoKO7J4FHIoUpYhceHe838x8sz-_29x883Zr64lt7YCgEFrWjxdrvz6cBIS_bvrtV-uNw2MaR6iFBZezJ2YpFW6CzM-B4u0QkM-RH0vCaPlVYkoU2QPEdkH4IWvlQw-242Y-buFdkIiDQBDnlxFWgrQRoVIJRBnd8Ui0eIFDrUB-GMsAeUCZiMpT6QbgxbpKQKjKv7SaHLkxipgH-eVEHkdAFVa6fBX95nPdBQpYpB_BA-IiF0sl89S27Z-fnqadtHfmgXQF4YoJFDLsdRMr6ZO11WTZ6VxbzzNm9FKVWUsQpYAWw0gbkqllWQPc1ovb29tjYzHAtNmw75creSY5dglt2hnHnqcX1lAGxFfWSAKVsGJX74Y91EMUysqgrfMrmSw5mTZDdGOJYz4Cn5QbuQEjLhQDDys88AmFYYhFE8pxCNjkR6Yfu6-rDfZAsIN-GzU-jrZj3wdhLF3dFBNZWaSpveSkVzeOndrLTt7p9X0musnCnfOudTgU2gSkdr12KmKqSARo0mYxftgCn94xXh7F1NwNeOUUHLWLkDGOYipYGCIfu3rU-XePyOqOseuiKA4VQVWnZeaH2Ey6PDOcIcnBJTjUJBVjIzKYhcSNiszFQhDwrIORKY5W3o-ki_VI6oWx0U2TxJ4Y6iQzd8Z6vYEhoJvUkoHPV14arzP7-5278Gwy9PkGrJt47eBIsJiayQ6EovBwas6Iq0HNVmIgYTeZfwjPTeWsJ5_JhgnOTwWd-1HXdbTr9M6nONR2BHS6C9fWsz_4K__K3-L_4G_xH_jT_7LWVgAWjwC0DHerj7jbL6vjZZnq5DppYqDr_AaE4-Re"
