import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "x_1": "tensordesc<fp32[32, 64]>", "x_2": "tensordesc<fp32[128, 64]>"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, x_2):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 5376, [n0_0, n1_0], [56, 1], [128, 32])
    for i1 in tl.range(tl.program_id(0), 2, tl.num_programs(0), num_stages=4, warp_specialize=True):
        v3 = descriptor0.load([0, i1 * 32])
        v4 = v3.to(tl.float32)
        v5 = x_1.load([tl.program_id(0) * 32 + i1 * 64, 0])
        v6 = tl.dot(v4, v5, v7, input_precision="bf16x3")
        v7 = v6
    x_2.store([tl.program_id(0) * 128, 0], v7)


SPEC = "77a005ee:eJydlL9v1DAUx53SH4iJAaQODCexMaBcK6GKhZuYGcrSJfUlzp1Fzo5spz11usKAEEsuKScxX3JpoVKBjS1K1vZfYOEfYGQ7nu9X-mNA6pQn28_v-z7f53zY3n75emfnnoHeEMGIh1D77-NXn47twMHP66b5_oQFHWsfC18uf9GhVLhFZH6sY1thmWcd3GWCtPJvhOGmRyzXt9xAUs6K7xIzqugBsfgeEa7H94vUIc2glcdLhnHx53ccxoNjmzO4lKl-hKLE9Tc3ovNeIzxM97AXkKH51OyFg6HLRT9aq_b76GMqMGuRGC0ZI8hX1C6--ERIKhVhqjwVAVO0Q0Aw94tL0pd_eJz7VsAE9zzLxbbiIv_pUIk9EGhh27Y6gaeo1Qxcl4gicz2s4MriTFOwpE9sij1oqjzVSbpjj9qdIrOxEJQ4qNePo8iIhnRzI4yWKslHgzOHSFtQHypaHsdOP7oTJU23_gy2a-Ev9CjjzGpzqYpsX9BJ0RRUEjNpYkkm4aaRdgCmPEII1RLchWg8HhsnGnAbeJi1RVi_m0kf25S1jMzHjgMBSmWbugqNJGGS1I3p1zRSQCMUykhXs5PR7lYmlaAgN9rSm8SXRxcPoSQ6m2OdHS3PKs6ThOJ0Hz4Wd11JlCyOA9amTBGnGNltTm1SJA5WOJthTD0sWqTQfesWFxCLU49grdjSLaIh6E8OiODvEmZa5tFI2hgyd0sNOWH1amlrsjTsWubn0dTACeCLJ6iY1yzLPA8HiY0ljNzywp9a_04PJu2mRyuzI7UGWLQ-t6i8ZhGa2oNm9tQQakztQeMxquypwvr9W9tz3jMX_phzf7Q7VxinsgMjfY1w-T_Ch8CuvmCnG79YR8X0rrKMdW2oCTCA4dDhgHC1GvF4eWXp7YkvgLP-AYw0-u7mV3hTAbwprIgse2F_dfDtEmR4n4KE_bVf6MENtuWc7QRqfN5DaAI1BqgV02r66_ntmY4bC6aNGdP4BlJHJ8-QXgWouW1c5fYiL6cJE27jBtyrIeVh-A831F2c"
