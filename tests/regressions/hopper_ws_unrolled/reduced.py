import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 8], [8, 1], [128, 8])
    for i1 in tl.range(0, 8, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.full([8, 8], 0.0, tl.float32)
        v5 = tl.dot(v3, v4, v6, input_precision="tf32")
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 8], [8, 1], [128, 8]).store([0, 0], v6)


SPEC = "8b6883c6:eJy9ks9uEzEQxr1tWkU8AAceAqXNCR6AJyiXXixndzax6rVXtreJekq5ICQO-wciceKQbLYtQSncuK28V3iF3ngOsJO2CfSIhC8ea2zPN79v3hwdvXh5fPzIQycgOTCEfrY_eu8rPwnI82ed15c8ifCQyFi1rlyoNOmDqi9c7Gui6ioiIy6hX18DJz0GOIxxmCgqePNFEU41PQMsTkGGTAxNGUAv6deF53moSIvJhS-4_ZLrLEf5LIy7h_n3cTs9L08JS2DaedoZp5NpKGSW72_yGXpbSsL7UKC2dxWDVFRp4Np8lgnXNAInU2qz2Bwh3j6J2Gx385UJEeOES8EYDomvhdz5FlBFmNWMie_jKGGa4l4ShiBNFTKibT2zdGCwisGnhNk-m4V75CAw6kem8omUFAI0zoo89_Ip7R6m-c6mj2KyDED5ksa2ImaCBFm-u4XhBj2pBMcDobSphpKuipZWJXTrMrJQ1Ttk14yMbPTLrksHemDJdOr78KCuVEx8yvteFZMgsAEq1YCGGs0VcAUH3nrveOUKG6pg5Ggqp6FSWlIrMm-7LMTriss7lLc3zXLDdnXdLIZ2wyIMFdj03B8I6oOZBUSTUkUWbMmI7INx_fWIgntYZsGAOJHYdYWmVvLsDKQ4n45w58N8bcEK0Y8WMuu_mqau0-1Zat1CbD8YpUDY9N6WBbutnVeXsbQWupmd6bB7-Mk6nljHiQbVjNNsb3K9ZZOdHglptn-DHj8wp1m7UtyZUvwfT4p_tiRwxW4t-dMAx_3gb-7N-sGKe_obDYPcXw=="
