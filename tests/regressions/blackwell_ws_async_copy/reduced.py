import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "stop_2": "i32", "n0_3": "i32", "stride0_3": "i32", "x_3": "*i32", "n0_4": "i32", "stride0_4": "i32", "x_4": "*i32", "n0_5": "i32", "n1_5": "i32", "x_5": "*fp32", "stop_6": "constexpr", "x_7": "tensordesc<fp64[16, 32]>", "x_8": "tensordesc<fp32[16, 8]>"}
CONSTEXPRS = {"stop_6": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function1(i0, i6, n0_3, stride0_3, x_3):
    offsets0 = i0 * 32 + tl.arange(0, 32)
    v7 = tl.load(x_3 + i6 * 1162 + offsets0[:, None] * stride0_3 + tl.arange(0, 8)[None, :], offsets0[:, None] < n0_3, -1, volatile=True)
    return v7


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, x_1, stop_2, n0_3, stride0_3, x_3, n0_4, stride0_4, x_4, n0_5, n1_5, x_5, stop_6, x_7, x_8):
    address3 = x_5 + 1
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        v1 = i0.to(tl.float32)
        v2 = tl.broadcast_to(v1, [16, 8])
        v3 = v2.to(tl.int1)
        v4 = v3.to(tl.float32)
        v5 = tl.load(x_1 + i0 * 128 + tl.arange(0, 16)[:, None] + tl.arange(0, 8)[None, :] * 16)
        for i6 in tl.range(0, stop_2, 1, warp_specialize=True):
            v8 = function1(i0, i6, n0_3, stride0_3, x_3)
            offsets2 = i6 * 32 + (tl.arange(0, 32) * 7 & 31)
            tl.atomic_and(x_4 + i0 * 1016 + offsets2[:, None] * stride0_4 + tl.arange(0, 8)[None, :], v8, offsets2[:, None] < n0_4, sem="acquire")
        tl.assume(n0_5 > 0)
        tl.assume(n1_5 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = tl.minimum(tl.arange(0, 16), n0_5 - 1)
        offsets5 = i0 * 8 + tl.arange(0, 8)
        v9 = tl.load(address3 + offsets4[:, None] * 32 + offsets5[None, :] * 0, offsets5[None, :] < n1_5, 0.0)
        index6 = tl.max_constancy((tl.arange(0, 8)) // 8, 8)
        v10 = tl.broadcast_to(index6[None, :, None], [16, 8, 32])
        v11 = tl.reduce(v10, 2, combine_sum)
        v12 = tl.gather(v9, v11 & 7, 1)
        v13 = tl.fma(v5, v4, v12)
        v14 = tl.maximum(v4, v13)
        v21 = v14
        for i15 in range(0, stop_6, 1):
            v17 = x_7.load([0, i0 * 32 + i15 * 128])
            v18 = v17.to(tl.float16)
            v19 = tl.full([32, 8], 0.0, tl.float16)
            v20 = tl.dot(v18, v19, v21)
            v21 = v20
        x_8.store([i0 * 16, 0], v21)


SPEC = "db840ef8:eJzNl01v2zYYx6nUbZ2-xX0bdpsx7LDLBrtJs2GnnfYJOgzoRWAk2hYqUSopNVkvtVEMwwoMs-Q0QC8D1li2k6VIt9tuAnVNvkKxfYvduoeS9eI4QbOiA-aLaVLiQz6___PiH-7c-erru3cvKOgeYZSYCI2-efbh04nm6fiL5q3G9zvUs9R1zBxe2ZVD7uI24dFEjjUX82hs4Q3KSDt6SSheM4nactSWxw2bxr9xTA3XeEhU-wFhLdNeF6FO1rx2NFAUBQ36_tZ2y2b9_pOQYdomA1RRdh3CuMFdQt14j3nUNSwCRm0nnni0Y1CX6HH5IL-btu2oHmW2aaotrLk2i_7QDY5NMKdiTVMtz3QNdc1rtQgT45aJXdg83pd3UrlDNAObcESxJ1-S5zcNzRK9kbSpNjZHXMMmZhWxbSzf8gd-gAI56v-8NdQwd_1ACYYtByZ81O32t3bWmI31dGUhXQlqVV-Ra9MXzgTPjaacXChNVopnzyTTJmzjB2fz6f4r9MF4nRny8CKE25Ll4RrmJLTAt3wTwWeIN2D0Gj470t8dcGkjyofNKLSZTligoDF3sGbQtjJ2sK7DAIW8Y7RcNOKEctJQ0u-mEoKTmYvGZEPy4HCMMXeZoRMeKDVYJE5i-aC7n5GaPhnvF-iS58XeOnypdqvFicvFSOvYhkbEUMcuHk8phODnNhE7HgUibUp0MbapKi8ZjzXMmCFnMOeeBfvtux1me-2OKiXRBrKjVBxiyOx1Ll5otuV48Fu1ML8nhnIx6m1vqM1no1QKiWMPF5DIzMdxFPWngvyxJEi4AIw9OJwoiVO8KG4IPhIlrRJHnKBc8Q6UK44qNz5Wubdy5caZcs-lyg2k5kzTD6rJ76Be7fcy_6KuL6Nyqr7z-QOv0EdHxIeSr5WSBp-CEuqpCJ-CBlFJha_nVYiUORUqMypsKpkaj6rwoFfIcFFJZSiNo8PKkzcKMZ4VYoFmRpIht8BFqSDjdyLIkOht0hhKNR6nzckDG_AaJhm2DNMUoe12CHv-SfPxkDbU5YzlQS-BuZPepbSwmMyDvJczecvfh9c-FulNYgHa9s9v7WLXtgxNxVTv-9US1bicUhKyqKCK6jnV16igqpyKKjol1UcF1GoJ6uGZv9F_APW4LCP-BdQJ74CbTShG4-no_MmEtzmxxli77xmMhFyzHRIlXFcyfI9msebz1QzrygzWpT_jKVaZsvJisVguFkfjVSkKRTUvFMqxMNEbYWYFAs3CVHKYS_UcZh0VheLNJMWpSEKQUHIKkHEGMj5VdIaaiS0nGTdPjNSoHKG_NBKQtzNgSwmwIW0WU_WM4e3ZyqP8JZJrpGUnNKhONvzgQpJyB7Vqvf8dYDK4Mkp9gXbXvlUdZrcZtsSYEYdgl1ent4ihY9hlRPc0cKRn-cHFNHNDN3Hh8c49QhxVNywukh0XRpoHJcKSL43aWF7DDy7l2gkWL_ZSy11ZDS3sB5fzxcHZyiXZnsimz7CkpSvFi5XLvRdwQgfDpkSlmIpuWk_94GbR3lz5KautCsjIhaSnif99jT3SHeblclpsVzPYyrTYBsHStNjW8ptvbu2DwDVmOHAKNQ3Zq3J1dSWo1SFk35f67djcjediN8nISqnOHnTzlKyUorhSSslvnYkvHXTz6D3olgssOjEK53PonkmwtKrKc6JtOMPwIWG27ME-K0XC6srhOZRFwkDaljbBIVHeG1-TTmquwpx_tTeBMKZy3wjENdFsCoen8ND16UOymwkfYNMj241PG1KAug3LNwoJX7te6_0K6D1AD0LlEAf-ja2XJTbAlJG-f_MVem8OSZy1P3k6reXpFB3fd781iC_nS-LmHAX4RwUvT1uV-f5kFoP0_udHO-A43SIWA7AIlsBJUFX6_wBo1CcK"
