import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.full([1, 8], 0.0, tl.float32)
        v11 = v1
        for i2 in range(0, 2, 1):
            v4 = tl.full([1, 8], 0.0, tl.float32)
            v10 = v4
            address0 = x_1 + i0 * 64
            for i5 in range(0, 2, 1):
                v7 = tl.make_tensor_descriptor(x_0 + i5 * 8, [1, 8], [8, 1], [1, 8]).load([0, 0])
                v8 = tl.make_tensor_descriptor(address0, [8, 8], [8, 1], [8, 8]).load([0, 0])
                v9 = tl.dot(v7, v8, input_precision="tf32")
                v10 = v9
            v11 = v10
        tl.make_tensor_descriptor(x_2 + i0 * 8, [1, 8], [8, 1], [1, 8]).store([0, 0], v11)


SPEC = "fd893e30:eJzdlM1u00AQx9el0LS9cEXiGVA-4IKExIknKJderI09TlY4Xmt33UQ9tVwQCCHbKZE4J47bEpTCjZu1vvIMfRIk2LXTJKWhEkKqEL7srD92_v_fzPj1zs6z57u7WwZ6AcwDF6H8zfcn74-twMaPa9XqqxMv6JhdzHy-fqpDLnALeHasY0tgnqUd3PMYtLIz8HDTBdPxTSfghHr5Z449Isg-mHQPmOPSrkxsaAatrG8YBuqH0WDoUBaGbxOGvRb00ZoxVgkEseSpD4wTLsAT8hMLPEE6oJMzISeLLfjLO-rLZY1fXEp9M_AYdV3TwZagLPtqE45dpcTElmV2AlcQsxk4DjCZOi4WKp-carsm98Ei2FXq84n-SFtzidWRB1E_ilE8JI162B8cW9RT-TwRxUY8cvxGPTYq4WGyh90AhtUH1YOwMBnF2_PHkfFuhWHBiLoXuJj9S-blZfOphRkjYCNFIY7XSgrxrbm1eBnI-vVAthZA1v8TILdnQO7MrfUHUxu4xYivEpouxXYUbyy4nKP7KfXMNuVCpl1GipSJ0giNrFgelsujURNzSDpqkPgAFdcI91T8o7hO9IC1Fa1qNg9rWcp9bBGvZaQ-tm0VoIS3iSPQmIPHoWaUa9VICpQohZ4mzJWwlCv6Snhc0Q_BnyWtTC_4zl7NpwvgxQdy0lWLSR2Hg-BybLUpsUCObCxwwjuKdqIK2oJc29ae8guCcuIC1ipNbQwNlebRPjB6OOyZ1Q_jsi4FuLuyPCmXWRau4FuZ8a1cy7ckusw4uym-ldV8nyL0V3zTWZeWhOUVwvk1hGuXCH87kBeH5bmGPLSpGujNxZxvVF6e-Ey9of_0I-E06h_VDAVqhrBQKg_CaDPaGpwt1UZNJIMw2j5H966UJF8uSVGEo3kJjm6mwY9Wtbf8o_a2dbJf4MvftLdmXr_c1Xl5QAE8DH8C7exUXw=="
