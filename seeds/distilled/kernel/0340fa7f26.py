import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp64", "x_2": "*i32", "n0_3": "i32", "stride0_3": "i32", "x_3": "*fp64", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp64", "stride0_5": "i32", "stride1_5": "i32", "x_5": "*fp64", "x_6": "*fp64", "n0_7": "i32", "n1_7": "i32", "x_7": "*fp64", "n0_8": "i32", "stride0_8": "i32", "n1_8": "i32", "x_8": "*u64"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, n0_3, stride0_3, x_3, n0_4, n1_4, x_4, stride0_5, stride1_5, x_5, x_6, n0_7, n1_7, x_7, n0_8, stride0_8, n1_8, x_8):
    v0 = tl.full([32, 16], 0.0, tl.float64)
    v16 = v0
    address0 = x_1 + tl.program_id(0) * 2048
    address4 = x_4
    descriptor8 = tl.make_tensor_descriptor(x_6, [128, 16], [16, 1], [32, 16], padding_option="nan")
    for i1 in tl.range(1, stop_0, 1, num_stages=2, loop_unroll_factor=3, flatten=True):
        v3 = tl.make_tensor_descriptor(address0, [128, 16], [stride0_1, 1], [32, 16], padding_option="nan").load([i1 * 32, 0])
        offsets1 = tl.program_id(0) * 32 + i1 * 96 + tl.arange(0, 32)
        v4 = tl.load(x_2 + offsets1)
        offsets2 = (v4 & 31)
        v5 = tl.load(x_3 + 496 + i1 * 496 + offsets2[:, None] * stride0_3 + tl.arange(0, 16)[None, :], offsets2[:, None] < n0_3, 0.0)
        v6 = v5 * v5
        limit3 = tl.abs(v6)
        v7 = tl.clamp(v3, tl.zeros_like(limit3), limit3)
        v8 = v16 + v7
        offsets5 = tl.minimum(tl.arange(0, 16), n1_4 - 1)
        v9 = tl.load(address4 + tl.arange(0, 16)[:, None, None] * 113 + offsets5[None, :, None] * 7 + tl.arange(0, 2)[None, None, :] * 3, tl.arange(0, 16)[:, None, None] < n0_4, 0.0)
        offsets6 = tl.program_id(0) * 16 + tl.arange(0, 16)
        offsets7 = i1 * 16 + tl.arange(0, 16)
        v10 = tl.atomic_min(x_5 + offsets6[:, None, None] * stride0_5 + offsets7[None, :, None] * stride1_5 + tl.arange(0, 2)[None, None, :], v9, sem="relaxed")
        v11, v12 = tl.split(v10)
        v13 = descriptor8.load([i1 * 32, 0])
        offsets9 = i1 * 32 + tl.arange(0, 32)
        offsets10 = tl.program_id(0) * 16 + tl.arange(0, 16)
        v14 = tl.load(x_7 + offsets9[:, None] * 40 + offsets10[None, :], (offsets9[:, None] < n0_7) & (offsets10[None, :] < n1_7), v13, cache_modifier=".ca")
        v15 = tl.dot(v8, v11, v14, out_dtype=tl.float64)
        v16 = v15
    v17 = tl.where((v16 > -1.0) & (v16 < 4.611686018427388e+18), v16, 0.0).to(tl.uint64)
    tl.store(x_8 + tl.program_id(0) * 465 + tl.arange(0, 32)[:, None] * stride0_8 + tl.arange(0, 16)[None, :], v17, (tl.arange(0, 32)[:, None] < n0_8) & (tl.arange(0, 16)[None, :] < n1_8))


SPEC = "263a53ea:eJzFlz1v20Ycxo-SHStJEzPoUqBFY6AtmimQ7Ly1U6d-gnTJcj2TR4kI33JHWnY7RE66BMggUq6BAl0KiZad2HAbBCi6ESS6RUC7dfJnyNbRvSNFUpSsKIkDFAKkI8XjHX_P83_ho9u3v_7mzp1zAriLiYE1AP78_pP1H580VOvLurL-xfXq4z3D0WETEYtWnvAhtVEd0-BXbKBVDUPFgopDVdOIfqPIUG31OwzNNUwUzWyGvoxXnXqw30RrmEILE4id4LmObKKuQ9WgNoGGadyVVV18hjQ2AyqaQxtQxoZJ9OCASg0sO2yVhmrYwdNm3YKSA3VTxsHzeLqjY8NGNls-Ofu7YrFdwIapsw-xGqoEJURtGnTKgjD4d6nT3trelUw2FRm26wGvp1g3rnlLYnvTX0Oag7vVq9VWe7urmMT1xOxvFzz2CTLquCPMCQfEMWxVxxwFscP9_BBbo0emFe06Bt86lsMRdqVnmmla0DGIqWlQQZJtkvIfskoTBEiSoO5otgpXHUXBJOwrGrJtbESHXAZILSypSGOgw30-iaugqZIe9iVEiIplsLnDF4fVrR0qIQ2Ruairriy7Hc8TPD5qe6XsyX7ePpQxlYhqsV1AzUSy65VzLEfgo77JgVI77DeJyvcR-mzjuNpbRRTHwxXg60xzugUAWOqhdTY6Pj4Ge9wHDUatGmTDWtCnFpJUoy70LSTLbAB82lAVG-xQbFBcE5LfquDHeEEfr7M1beq9aIl9JrnKtuuJ_F9s0a1Bha0JDlPow2ujw1yFeEK032Q_0FQUim0aZrJEO1LDVCUc9mRko13LpMzBa9hn0Oo45E_OHzJKyUb7GkZ8z5A_JOiyJ-gayHiwlyxThbUUuRhy0N11WPtpJ5ExRjr4AITZKlEUBO3tXsJ8LlbGXWLEPx4DDYqQlwD4NoEMipB9k8iYuGAG4Qmy7kBopWTdFOxJWMMZWAswWeyzxRKS0Z5jMMfWDRYIE1DDPqKUBTK7vd0gplNvQK5NnTl_Zxg8PWI2aXggmbrlsGOoI3o37MVJYZMxXk4Zc4TsYcJk7Sgc4Tufx_LcEfhsDHGQIE4snXkZZF4-zjELI15OiHtAmIZcHDP1cYJ-ILzMbH05d_XLEfjskrd2dfhKV5-gRfimWkR9_g2RDXws11ku4IqcqE9PUTUt9E27gckv1Yc9owpX0iC5HOelLHiy8y-jYfCsFINn4a_x4NmNE6WlbbjemUxgb35-s083WGXZ0AOWzH1JQ7rlegv5FeUzDw4sYlqojmwMWQiHe3RD1zHbiRTy_M9UdL1KPqG0ULjl0FRnkws6olhicfv5yaYKZhiqkhsqj-blobc6QCil5iqn5hIK8bwszMicnYpYSj3WubdQfkWET1gsfOcWi1433EecFQ9riY6v67JrqZsqsZt6Ri0_JaYGu1Y0WPnRuMGeINvUWRehq4brncvlds8egU9TvaNCnhaGeosAiFmeFk4uhq_Ue0r-nq139atc7xet0mlS-pRK6VOdNSvvJrnv0gaTQGOjMWm7FOt9gjXGUPapZFo4eJgli-upli9a4UgWqeV_lNISfH28BEfJ9pP64FNLU23POz8MdlH03suG7rnNfYpZwyhDRSWsB2KxP9kvXRjtlz6c1i8F_3ev9DYBX1CdRZmRVvRJpU_ujXh9vlEUoALC-E6F-nwxr88XJuuzUGQnZuyEAruR2lyZWZtnQrx_JWN45TQMpyTN0Rh6J0V5MmNOLcvdqxKKc2bU59-8kMdJ82YaPPezpJmdupImzZtFOd__JxzGU5wxu7LJ3qwWMzk7lfMXN5-ylxqH1WpWbWnUaruL2z3-XuZ6l7yuk6gutnipZi8uBLfdS0dgaSy7jvRmnbSSdqZ1ZsLp1b-8mKm_OFS_MxD-PsXLxvT-uCD_GyTM1xc8-IHLe2tK55WdX8xkHzvFZL-VddlMscE8jYZdNle9_R_tYB3c"
