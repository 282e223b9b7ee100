import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<i32[4, 32]>", "x_1": "tensordesc<fp32[32]>", "x_2": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = x_0.load([tl.program_id(0) * 4, tl.program_id(2) * 32])
    v1 = v0.to(tl.float32)
    v2 = tl.full([], 0.5, tl.float32)
    v3 = tl.sum(v1, 1)
    v4 = v3 * v2
    v5 = tl.expand_dims(v4, 1)
    v6 = v1 - v5
    v7 = v6 * v6
    v8 = tl.sum(v7, 1)
    v9 = v8 + v2
    v10 = tl.rsqrt(v9)
    v11 = x_1.load([tl.program_id(0) * 32])
    v12 = tl.expand_dims(v11, 0)
    v13 = tl.expand_dims(v10, 1)
    v14 = v6 * v13
    v15 = v14 * v12
    v16 = tl.where((v15 > -2147483648.0) & (v15 < 2147483648.0), v15, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 256, [8, 32], [32, 1], [4, 32]).store([tl.program_id(2) * 4, 0], v16)


SPEC = "9b4ebdca:eNqdlMtu00AUhmfSNE3vFUKoyzwBSotYwIYdT1A2ZWFN7HFi1Tdmxk3oKhFIiJ3HEZVYJ47bUqntE2A521Zii4Qq8Qw8QJiJYydtgUqs5mjOmXP-8fePP-7svHy1u7sEwR4mNjYB-P7658WnSPU09PxZ9cOx7VlKExGXlk9kSBmqYwqPZKwyROPIQi2b4Hp8jm1UM7Giu4ruUcOxhxcU2QYzDrDi7GOim04zCTVc8-pxtwALV7-Wu_4P8ODwTMNUJYbLHKKYDtJ4AIKe8WQ7KFb8a_Aocmyl4VA2jJrEYAzbSUgcE1fBeNmGoSW6024RVPqoJQIwgsdyXgPZ9WohD7deRNRFqmHXYeQiTRMBCGnD0BkYUGxTvAXTtQpDcUnCQIRbYhqjQQlGlBFDyAyKMoldMQWAgdpwDBUnfQ0xFFILmWZoIlLHyamJkRygSEGgJ8b1DzBxOr2WUv08qHm6jom84WaSHhsOu2KIaC6uHPuHfRVRxgMY9HV3_Bk4aLf9wyPVsYUyW6QKacr3O-E-Mj3cqz5-KipOCNY8FSvUs3gwl9bwIofvjvcwdhXNsGgiPpJB4UD1KHOsRLa1PJMZrvmWB8XsSDBXkBO_4JaLbG18kAfzmR7Ii520jTxOvRojSBWqSrngAM63b7ZemOZKpfZtreVc68I_tfYEOB4s5jLLY5khoW-ImL-Ud1mU23d9tTwpkL56eI-v4omvKgBkvhpNffXt6z1uuuMiftnJXMT_ZqIj16Hiwezj-320lflofKPL90l-VphJzOKQSyvdJLgygQArfDklCO5QXp1SXpqhPCW5NkNy9Rbl9WlubUXmJlbeyB40X5e75zNkBFqCfb5xDTYzIklGZJgS6dcQxSkVMKECQDGlMhqBKZV4-trj_37t5Ur-2isZqCsoUJ0Rz2aGhZVJZZJvTOqT06ZYFEfXKRbpm_8HTU77I1eJc3v2t3BVAMO0fjiMY9__DetcY0Y="
