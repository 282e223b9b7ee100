import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i1", "n0_2": "constexpr", "x_2": "*i1"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2):
    v0 = tl.full([1, 1], 0, tl.int1)
    i1, v5 = 0, v0
    while i1 < stop_0:
        v3 = tl.load(x_1 + 16)
        v4 = tl.broadcast_to(v3, [1, 1])
        v5 = v4
        i1 += 1
    v6 = tl.broadcast_to(v5, [16, 1])
    v7 = tl.expand_dims(v6, 0)
    tl.store(x_2 + tl.program_id(1) * 16 + tl.arange(0, 1)[:, None, None] + tl.arange(0, 16)[None, :, None] + tl.arange(0, 1)[None, None, :] * 16, v7, tl.arange(0, 1)[:, None, None] < n0_2)


SPEC = "f94a6680:eJyVk8tu1DAUhm2mF4nVsGXHG2SmG4RY8wRl003kSU4Sq4kT2U5nYNVBSIgNyqUdiSU0mcxQqsIbRMmaV-irgN1MBiouEt6c3_6tY5_z2W8PD589Pzq6j9ExcAY-QuXjq6fnKyu2yZORYbxZszgwp4RHYueTlkISF8TuSmtLElFXAZkxDm79BRiZ-GA6kenEgoas-SoIo5K-BDM8Ae744bQpbZjEbp3jAf62fpcn54uVFTKVlMk0Q9lHOsowTublCfFj-GCcJoty6lEf0mx3Y6bodSFkGA1WMfMok2A3l3ouTCDcf9FUFuGcgo3mS71sGmdLYRGf8EF7QQ_GaZ5lONMqye5tUmaLwg-JnWYDvZAkN-hhNeVUSmBNyUMfRvVtOKjLQFUizpAaBZkp9V2NMuQ28KQSEbEoc3EVEdtWApXCo44clqo8LocVzFRCKdRGyakNIlEGRF22ax4zSQMwN5va7cJmc_N5qoIZOo4AZS8tL6QWNIVNJFEng0WJX6oqXWjWMSM-dRnYbRUyc0IEbLvSVESIOFD5rqXHw9j1TN1DF3hzZYVBFKt-mgERx02hm1vPL2bm6P1yEjsOcNWcB01_WNPWdbJYT7jqnEWEwrfTExqcnibpzh1v79Yb4nRXeYtLmEWE2aZNA5Fm-9rLsTL35qqrVCCNXcHjkKT7N-hRD6PtYBS6oo5E3oPIFYe1fmUeYa6BtnJUb-W47kDl9zD6Gyu0FMAEGLiLo00c444h6hnq2_YYc4yHHckcDf8XZPPzFd9Bqv6JOvc3oP_At9ykWQlPwfKVKsF2wSg0zT-yfVUwwxz33wPffg-Fe_wLbqPtLtJq2MkPmhjS8w=="
