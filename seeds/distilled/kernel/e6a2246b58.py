import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "enable_reflect_ftz": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0)
    v1 = tl.floor(v0)
    v2 = tl.broadcast_to(v1, [16])
    v3 = tl.softmax(v2, 0, keep_dims=True, ieee_rounding=True)
    tl.store(x_1 + 4 + tl.program_id(0) * 13 + tl.arange(0, 16), v3, tl.arange(0, 16) < 12)
    v4 = tl.full([], 3, tl.int64)
    v5 = tl.broadcast_to(v4, [64])
    tl.store(x_2 + v5, (v5 & 127).to(tl.float16))


SPEC = "30312fcf:eJyNk71u1EAQx-3EaRBIdDQoT0Bxl0QpqKioKUKTZrXnHdur2LvW7jp3SZXQgSjsizgFOhT7fIeICAiJ1rJrXiGvEsb3EYWPoMiSPfLMzuz8fzOvd3aev9zdvWdbe6AEhJa1_uHFk3cTN2H0abfTeTsVSUT6VMXa-dSa2lAftD1pbddQXZURHQgFfnUBgvZCIF5MvERzKZqvmgpu-CEQuQ_KC2W_Khj0Er86c0O3mmo3ALbVnv22OKvAC8E1xDOH9XcutFFJBMJQg-lIJBkUXoxJf8zeJJARPioOuEtcqo2uTlZs--dInKSnozyUlGVDa5h78eZGml5aj8q-4saAqAslQ-hURYT30ieWZeV0gMbV1VUhFQOVljqmLhe-XcaUsdYodMA9YxXYvzJWCQPMYzQGGsUZ6BQdEM9yfVGJMDwCsoipr38sYuvPffwQ6Xka0D12A8ldqHNGDc09LqAIqfKhniaChtwXwOqSao1KYC4TKJn4AeHCgA-qPndlFCcGGImo3qvzAB3V8dmAdN6Pe4nngZr1b9ezzE1TVemoQBRSZUN7oU1mHR2lo2lPoWKtjtlwZe7JHmZ26yq19Axyzoar146VVyga11apD4QUB1HOAQBjUQipIM1WL63HS8GbueB5j2r4h-jTdjwCKvyOM9c_s24D4Iw1CA0dew7CWYLI7i9JZPYCxYM7oGj-gwJHFSvNWTR3YjFuxceIiQ5Q-RCtApiPfbdobgXV_Q3UejOv29QtqYkrcQmoQCTO8Ixvb6XpcbFPwwQ-bv6BbG3mz55lTkvsnAsGAyy2oLH2pmDmIAas0d0etzfA253j_rl7mvRkIpiuL1BpTWa6Eo8rbZq_dLg5k4tVyDUuuFPOcuDftqONGx11t51lR-3spb8Ak3X5zA=="
