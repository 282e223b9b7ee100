import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[32, 128]>", "x_2": "tensordesc<fp16[32, 64]>", "x_3": "tensordesc<fp16[64]>", "n0_4": "constexpr", "n1_4": "i32", "x_4": "*fp16"}
CONSTEXPRS = {"n0_4": 1}
ATTRS = {"n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "kpack": 2, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, n0_4, n1_4, x_4):
    v0 = tl.full([128, 64], 0.0, tl.float16)
    v8 = v0
    for i1 in range(0, stop_0, 1):
        v3 = x_1.load([i1 * 32, tl.program_id(0) * 128])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_2.load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, out_dtype=tl.float16)
        v7 = v8 + v6
        v8 = v7
    v9 = x_3.load([tl.program_id(0) * 64])
    v10 = tl.expand_dims(v9, 0)
    v11 = v8 + v10
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 48, [n0_4, n1_4], [48, 1], [128, 64]).store([0, 0], v11)


SPEC = "8bba1a8f:eJyd1D9z2zYUAHDQdv45S--65Dp57JSj4lyHTpr6CdIlCwyTjxLOJMADQFuXpdJ1aTv0SMrRXWeJUhwr5yTXpRsPXOWv0LHfoLMKSKIkN7V7Fy0ERfx5-OHh_fzixXffv3y576ATEAxChP76qnfx-rJN429bQafRcN1fLlgS4TMiYrn31jalIi2Q5Xtg5DgEHMQ4SCTlTH-QhFFFXwHmpyCCkJ_pwofjpFVOz8gpSByDwJCUv0dECdrBlEklMOPsxKdRWZzExDvZ-UhCMxAHYSLb2AfGRVS9k14b_MQs1qZMlf0dx7n---t-Ohi88biZhDCV5SgfBXHjm3zWbaa94pSECQzdp243HQwDLrL84eZ7hn4tBGEt6KNdZ2zGK-rptyY6SaUCpvQ7kTBFI7B7FUpPN68Qb7_xuHqTMBsU-Hob52PIeYwTJngY4oB4iovyD5_K5eaI5-EoCRXFx0kQgNCTICTKrKyvrDOWMXiUhEZST-0gyxxSL9ITjwhBwUe9sV0cu-dj6ZGQiN1qSA-fZf08d3LbSvOdzXZfD658kJ6gsQkDh5z4Wb67-nww66Z_oicTznCbS1VNzgRdRFKY0MF1Fo9DVETmSOX5rIvQwYh0TNOZz9GFPee2gXTLdbPhTKQ5SMpaziQmvm8aqJBtGig0lsAkNJzl08y90EUT6Fh0mR_N5hOTEdQEm187yH6HWJ4j8xt7bU490COfKFLIyDgWZtstqGzkx0TC2qaahkDsstjGiYYmiNErELw37ODGb-Ol-GLz10dIL-eqdN-uvljVkpTpYGLSIUoUZPneWvIg2-0VXPggcgeZxPqU9V7N2rxLtbypitao89tQy89Hba5Nm7eL-nbwUlTXolUtqu8QfXZT9AnSy7mqyog2zZKGwmgOfW6u6P1NTuZ793qX5h4k5h4QBVLbe2p2luUPtjrt3O920-zBf0A_WvbKrPOXtzmvgPtNhBa-fTSfb3jn_2P6iWU269WW2Yqyf1du3uV2eMNt9lOdiFXfrJI5mUW7hE5MmI9NdZRZvr9ycZrZo57ZDpVobfZ4y-zhvjEbvN8SM6VCQJo93spIXUtVS6mRPfCVFqq15ttaP2yS8YvPTkbHXSejWwu6CF3VFXXVr7ralNhFbz09Mw_Mg0CCknpTc2_N4n9VgR9HzMXP62rpLKrliDU2f7mLv8zBPL9xMEfVKp11WabpP8_oIKk="
