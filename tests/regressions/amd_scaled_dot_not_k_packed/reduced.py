import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([32, 32], 0, tl.uint8)
    v1 = tl.full([64, 1], 0, tl.uint8)
    v2 = tl.full([64, 32], 0.0, tl.float16)
    v3 = tl.dot_scaled(v2, None, "fp16", v0, v1, "e2m1", None, rhs_k_pack=False)
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v3)


SPEC = "22916b54:eJx1UrFuE0EQ3XOoqPgAkPwFyA4KAipXNLShIM1qfTd3u_Ld7mln17aoSJnOOStIlGCfHYdESRAfcLqr-QV-xYztYNFQ7dO-N_N238zZ8fHb9ycnjwM2AKshZezDu2f3F1dS5W-SePz6qHO20j7jI2FzfHS1gehEAljdgRb9FHic89ijMrq5R6GVUx-BmyHYODWjuoyg75PqeiSGgDwHy8FXPzPhrBpzpdFZro0eRCqrfoiUKnicepQ8Am1sVt1gKCHy5CKVdtU0CAI2nVx8vgwN1QrtzgtWfPOvinZ7cloORerha-fT5F8-2PK94H98q5jHefdl0dt3mHWebzRXkXEcQ5FCdF4cbFQvDoteb9piwRl9K3eyPUslbqtnlgAcZt07AjwX4QC5CK1BbFak2bWpV_YvbK73kAvX-i7C0Gc-FQ6wXsUCHaeIZE2vKNEZC5Pzg9_s6XJklXOgmzKjgHHKGJuLMYH1er3aRC6FTjrVHnar0tgIbMGCJdKjlE6CZS6iiAArUarYsQWCRugGu7MTkJ-wji1hTEYO6cNLGpKKgOCGhHzre2u9dioD_qCr9xcP6vp6RAc3cYxA9CKURoVQzyPhBKVHXmUqbEKheC1SlWiI6qVA9BnV3jppjU8kbYiDBGy92IyfFJcofRzTROqb0GS5pztKCgf1fLsfp7Mx73xZ9EkDdjuwX09Ys7NrmqqaTP4AVu9H0w=="
