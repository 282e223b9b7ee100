import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<u32[1, 1, 4, 4, 4]>", "x_1": "*bf16", "x_2": "*fp32", "x_3": "tensordesc<fp32[1, 1, 4]>", "y_3": "tensordesc<fp32[1, 1, 4]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, y_3):
    index0 = tl.program_id(0) * 4 + tl.arange(0, 4) + 4
    v0 = tl.broadcast_to(index0[None, None, :].to(tl.uint16), [4, 4, 4])
    v1 = v0.to(tl.float64)
    v2 = tl.where((v1 > -1.0) & (v1 < 128.0), v1, 0.0).to(tl.uint8)
    v3 = v2.to(tl.uint32)
    x_0.atomic_max([0, 0, 0, tl.program_id(0) * 4 + tl.program_id(1) * 8, 0], tl.reshape(v3, [1, 1, 4, 4, 4]))
    v4 = tl.load(x_1 + tl.program_id(1) * 3, eviction_policy="evict_first")
    v5 = tl.where((v4 > -1.0) & (v4 < 128.0), v4, 0.0).to(tl.uint8)
    v6 = v5.to(tl.int1)
    if v6:
        for i7 in tl.range(0, 3, 1, num_stages=2, disable_licm=True):
            for i8 in tl.range(0, 3, 1, num_stages=2, warp_specialize=True, disallow_acc_multi_buffer=True):
                v9 = tl.load(x_2 + tl.program_id(1) * 3 + tl.arange(0, 4), tl.arange(0, 4) < 3, 0.0)
                v10 = tl.flip(v9, 0)
                v11 = i8.to(tl.int1)
                if v11:
                    address1 = x_3
                else:
                    address1 = y_3
                address1.atomic_add([0, 0, tl.program_id(1) * 4], tl.reshape(v10, [1, 1, 4]))


SPEC = "7dec7c0b:eJy9Vctu4zYUpWxN6sksui3Q7voDtjMI2qJAd_2C6WY2BC1RNhG9QFJxMqvMAEVRYApIch1glo0tK0kzSKe77gSqu6a_MPvu8gfppeRXnrMoUG1IXZG6POfec_jjs2fffvf8-aaBdij3qYvQP3-m34xzK7LJV1-2fzjxIw8PCQ-FeaqnQpI-FeaxnluSiCL3yJ7Pab_4jfqk51LshNiJBAv88p0gPpPsBcXBLuWOGwxVZtNe1C9GjYbx91-fjeI3hxnzbbqXpCidRJ3tkWma8fdTssdEYxY4jqDSPO3t45AHfU68Muc0pEQKYzZgvqS2OogPpxYRMkmNdOqE20_1HxJ0sIo30qPoiypqrEWbkG6rW4UbOvzOpsLiLJQBx5zakUXjpPkefTLdgfNNAGMe-HgQCFnmQ86kpH6Z8cClbaMaOkbmAUgxMlsITg8Tw7g60bAHxO-30XLaMZbTbpGLkFjM7xt5SGwbJigTA-ZINBPUF7Rr1GNnPkIuoJ9LlNM9OICEbB-buZCcweFHX5v6Mw3FCCE0swYBs6ia2kSS4zAQUIddmrmE96k6cynR2bA-aOPlZA-338x6keNQrkm5uCyXO8pyNDYMSDO-uLy4hBT6zTQL4NENiJ2kZjrtOZ3tOAauFsyompmiZmbaI4LO2YGT1excXV1lAbcpjxccNG9ycANrvAAaL1A20TmPfMk8iudrymVgvladDWHAdSMJ9SArJ5FPXNb3oalyIkTkwfZzOeBB1B9g3Wx9ytVbK_DCCBoPe0TsqKnuwl_pLrMkdhgXUpPZWZBZMbOh1sgsimUDPtJtGSfmWk9upEesEyePdOiIOXGy8SrzKXSLOh4QgakrqDpIRnFyOHECHsevMw5tRIEJaBBJJLPUaUi5YEKzod6uyAAi1dnqlYbrb0Go1qTd-N0NghBHPhTPxQ6xQBHFHzYTxAUBY2JZ2ItcyXCNUeWOS6qin2uXwCKkFgMeX0Cb6U3aEVxmeSUcPEk_Sidsq7sE8NMdAKBwEIugJv8_mPJeMOU1MKoC06rB_LyQwmNtQFvdxAQtfP6QFvR0q448LWpljBFaaGN8pZ-Vdxi1UBL0Abe45Q5JcyGZZO4MY9AMuqUa9R9UU66rBhxS4ytzi3DOHtTRwr6nPBgKlVG7T9tTLam7BFZMHea6KgvkgPJf2lpj3aXGNOXrGlOVxhyXhUm6uahI8vhldaegldie1GJr3WP-6eaT9-jT2v2B7fvcf15XdHdNzVVN0bWafsj5b9eydbuWaOXz5Uk9YiKNqkyZ8KDF58420xG8Dyz6NK9CeF-dww7IheFyHQKtdFW-69fDK2B76xrbrbL-O9wNcMu1Rq2WAaNZTPZvLaxS3lwX6-dfP4qwwA=="
