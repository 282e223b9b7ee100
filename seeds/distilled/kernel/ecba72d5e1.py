import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<fp32[128, 32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    for i1 in range(1, 4, 1):
        index0 = (tl.arange(0, 32)) // 8 + 32
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint8), [128, 32])
        v4 = ~v3
        v5 = v4.to(tl.float32)
        v6 = tl.full([32, 32], -0.25, tl.float32)
        v7 = tl.dot(v5, v6, input_precision="bf16x6")
        v8 = v9 + v7
        v9 = v8
    x_0.store([0, tl.program_id(0) * 32], v9)


SPEC = "c2579b39:eJxNkr1uE0EQx_cS54uagtIvQHRORISoUvEEoUlzrPfmzivWu6vdvcRQOUgIIRrfnWKJFvt8cQgi0NGdzi1pKaGg4iFQ2HUgdrWzM5r_zPxm3hwcPH5yeHjHQ89AcWAI_Tn9-ev0jCQhftTy_ddTnnSDY6ykbpw7Uxscg_bOnE0M1lXZxT2uIK4ugeM2gyCSQZRoKvjss8acGvoCAnEEKmLiuC5CaCdxla943tXv7_kgH54Rwa0oN2mGsnEkd3eyb_3m4KQ4wiyBkb_t9wfDUSRUmm0t4il6WyjMY8i9hvdRJdzQLrjmlKkvFl-Qyz8h66UZqi9MCBkkXAnGgggTI1T1NaQaM9tpgAkJugkzNGgnUQSqLiOGjQFef3I4Ai2BUMzsdPWFS3KjM0q6dUmwUhRC1E_zLPOyEd3dGWQri96Hw4LyEHpptpq9Tx7Ox301xj2qvYmIIg2med5-HkglYoWtngIJ2OjNSYdyA2HteHBheTX-p6erfescE6ytd22JUsP5lwiv_4s1bwEX9_3tnQdOMnSSG4vkbG395VQqO6Vb5qQdtfZ6ex8slsRiwQb0vBEchmm2uZS1smFrppvDyxA0UVRaqg69gkG69QPdLQUPOkKbWXmsqMM5Kyx_8L2ia49E502ELApreNfXU3c2Hbtlv3lrtqpSS0woj71S2uLWQIXu0MigiQauoeXdvFZxfg6ohJ4tY3T2dL_URlHbV7bvgiB1jhCakI6gBOpxiA2292lzC4ZVbPfKALsCgWsInYx6gf9ucnMN83mv7qHZTcJsllt5K-sQVIPBX2GFc9g="
