import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp8e4b15", "stride0_3": "i32", "x_3": "*fp8e4b15", "n0_4": "i32", "stride0_4": "i64", "x_4": "*fp16"}
ATTRS = {"stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(stop_0, stop_1, stride0_2, x_2, stride0_3, x_3, n0_4, stride0_4, x_4):
    descriptor0 = tl.make_tensor_descriptor(x_2, [864, 64], [stride0_2, 1], [32, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=2):
        v1 = tl.full([64, 8], 0.0, tl.float32)
        v9 = v1
        for i2 in tl.range(0, stop_1 + i0, 2, num_stages=2, loop_unroll_factor=1):
            v4 = descriptor0.load([tl.program_id(1) * 32 + i2 * 96, 0])
            v5 = tl.trans(v4, (1, 0))
            offsets1 = i2 * 32 + tl.arange(0, 32)
            offsets2 = i0 * 8 + tl.arange(0, 8)
            v6 = tl.load(x_3 + offsets1[:, None] * stride0_3 + offsets2[None, :])
            v7 = tl.dot(v5, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = v9.to(tl.float16)
        tl.make_tensor_descriptor(x_4 + i0 * 8, [n0_4, 8], [stride0_4, 1], [64, 8]).store([tl.program_id(1) * 64, 0], v10)


SPEC = "58bee74d:eJy1lU9v2zYYxqn8ad18hWGAMew82LFbDDv5tE_QXXphGYmyhUqkQFJJmlPTnTZ0mKQkLnq2ZTlZinTFgGGnCdR1ue_Uz7DzLt5Lyf_arBg2dPZBLySK5PP8npf65v79L7968GDHQo-oYNRH6O6fz8_OpnbkkC_ardazcxYF-ICIUG5dmFIq0qdyc2pqWxFZ5AE5ZIL2i1eUkT2fYjfEbiQ9zvSPkjBPeUcU830qXJ8f6Myhe1G_GNm-XZxLe0Cdrnn39fxdQV2f2gq76kj_5DGpRBRQpoiC6XDAHVr87IYwKx7wAP4iHHg2tolUsjixNq3rP74_iZPhyOUijr_NBGF9eoK2rIuQCulJBVOVlyJiygsoKOFhOY3YwGOKOuWauuK1z3mIIya472OX2IqLjV8cTxIfNGBi2ziIfOXhvch1qdC56xMFk-srYxSWIbU94oNufWleMsJ8zw708cSsiVunE2kTn4gtPfI6u8lJkqLUVPHpcGpzUE2YSlIrHbthZzftNeLjbJ_4ER21Pms9iSt5SXpn-TixvltI3d64UMKDOoLpy5crqUQovaachvo9Pug1Hzb-xgfrA_iQ20QIjzpobkh7Ych2WRuSphu1IenmUuXZ8Mqh0hZeCLvAPidOkm6lUzf8nHb32nfTZi9-gz7OucmGVDo_EF61lww2T9uounSK6tJFWQCJlGeoidDDMTmEcoZmM3RucjoA-1rFsmwXuQyJ7bG-lYfEcaBAmRx4rkITSZmkbau-tqys8hnl9NAkTabXmw97OWTYg42nPfOYhrCo-V0t3J-PLa9WOKrx5eUBXDB3XUmV1Cs-E3vAPZvqsUMUmYZcQoft0wzc69PSyN8jEoq5xfrSp8TsGRuVaAQKxkdU8Kfn9TotvLswv1eZPzrEuy8mNdClude_I71cqtRFEQ9zaKkgUjRJt9cg9JrJ1tOMC4eK1EK5fMw4exxkCuIpIbnjGtutdWwNwPbJO7RqTB3rHVoINZpzWrOZ9R5a89WR9d-xWc3mElvz_8CWyQBaqGamzyMGTdJnMOgmvpxICUeg1FdqIHjUH2AzXR-abTKfeCz4gdQvbR6EgMPBAZGP9Ng8LFaQOwvIzQXkzk3InyJdb6wsDeGRw-EUur1swHT71vEP0PMR9DxRsCVzFIGzSdpYjdm8fbygXjyJk8ZwbE7nJN0xQ9r3zGl153gKSpghAkOGr9a6Gk4DQeNk5w366EYjl2818tjYVOfiFPUQqmJxapp4lYrffv0QTWw1lllozLNwapL4L6Ow9qV5OwqOWXYehX9q36_HrIW7C5ZW9flYMl7eb8D9e11g3F0wrrxvlvVaFd04_gsl8nX5"
