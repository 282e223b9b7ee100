import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i8[64, 32]>", "x_1": "*fp16", "x_2": "tensordesc<fp32[64, 8, 8]>", "stride0_3": "i64", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, stride0_3, n1_3, x_3):
    v0 = x_0.load([0, 0])
    v1 = v0.to(tl.float16)
    v2 = tl.make_tensor_descriptor(x_1, [32, 8], [8, 1], [32, 8]).load([0, 0])
    v3 = x_2.load([0, 0, 0])
    v4 = tl.sum(v3, 2)
    v5 = tl.flip(v4, 0)
    v6 = tl.dot(v1, v2, v5)
    offsets0 = (tl.arange(0, 64)).to(tl.int64)
    offsets1 = (tl.arange(0, 8)).to(tl.int64)
    tl.store(x_3 + offsets0[:, None] * stride0_3 + offsets1[None, :], v6, offsets1[None, :] < n1_3)


SPEC = "b847b3ec:eJytk71u1EAQx9eXSzhRUSDo4JB4gPtAEaIhFU8QmjTWxh77VrF3rd11ElElSoHo7nwQQUNBfF8hKPAASNa6zivkKejDOPdBTkpIiKh2vDs7_5nf_v1udfXV67W1uxbZAMkhIOTzz9LLD0MndumLeq32dsTj0N6iMlKVwyJUmvqgysMidjRV2SCk21yCn30HTtcDsL3I9mLFBM9_KMqZZm_AFpsgvUBsmZ4L67GfdS3LOvn1tNv-uH_sgnIki7SQdiCo20lI8oU9T1aq7VNyfyC43RJK54MtybQGbnohFlNdQkhKtzE4OzsbFeVblPu1x7Owng1URB3GfWsQUdfFgPRUi3ma9BVwBXVrvNasHs4kNRnANtbXKnlSHSgtGfaVVItDiM7l-k5LMAdM6lJNh5FQONom9AIqfciPAqCFhl30RA5QMX0DUuwebNu1T_312PNA4lQn5aqZXc1NF7VQA2fN2vupQ5XuJFaSelF9Gfc6ZGenfQmf0iSjWkFCD6eEzM0IZf-DULUyI1S5QOhYxlyzEOxJXj7bmGSboy1cbOF5CrQytyVanxI953BikYtMs-wyZgsFs2aju1IpoD34R1tdhDYLG9Y1_BrWNRyxmztTkBhf5bWeCmkQjLGYv2BpXMDSbJzcI2Z8M8-7hVKhUMyPfA4luLGDzxKHnaQ8RpOsVDoLe6MNgMh2WagMcmCq1HdipUVo0ImpF7Cokyz-yS_vnicRPDxwBZp3aXbWtUqLu1-p48RhHFANKsckHFBIaHeWTsmjKfn8puRJT0gXZEKu4361b1du6dt8zrf5MOYtxjW4-fw7uYXq5J1GMacB8zm4ZkAVgkb3H-uWFLHfsovLPkjTH5cxQ9XChwsw6oHrQz0Nqdr45ogwivHYLr5MWuRme6NxSzW7-b6vHIpiFXPAlp-lvD6_1WygJZrzliiRfNxknuNv0v4N5EOR4w=="
