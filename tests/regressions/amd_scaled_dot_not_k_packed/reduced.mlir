// TARGET: hip:gfx950
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx950 kPack=1 matrix-instruction-size=0}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: tensor<64x64x!tt.ptr<f32>, #blocked>, %arg1: tensor<32x32xi8, #blocked1>, %arg2: tensor<64x1xi8, #blocked2>, %arg3: tensor<64x32xf16, #blocked1>, %arg4: tensor<64x64xf32, #blocked3>) {
    %0 = tt.dot_scaled %arg3, %arg1 scale %arg2, %arg4 lhs = fp16 rhs = e2m1 {fastMath = false, rhs_k_pack = false} : tensor<64x32xf16, #blocked1> * tensor<32x32xi8, #blocked1>, tensor<64x1xi8, #blocked2> -> tensor<64x64xf32, #blocked3>
    %1 = ttg.convert_layout %0 : tensor<64x64xf32, #blocked3> -> tensor<64x64xf32, #blocked>
    tt.store %arg0, %1 : tensor<64x64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJx1UrFuE0EQ3XOoqPgAkPwFyA4KAipXNLShIM1qfTd3u_Ld7mln17aoSJnOOStIlGCfHYdESRAfcLqr-QV-xYztYNFQ7dO-N_N238zZ8fHb9ycnjwM2AKshZezDu2f3F1dS5W-SePz6qHO20j7jI2FzfHS1gehEAljdgRb9FHic89ijMrq5R6GVUx-BmyHYODWjuoyg75PqeiSGgDwHy8FXPzPhrBpzpdFZro0eRCqrfoiUKnicepQ8Am1sVt1gKCHy5CKVdtU0CAI2nVx8vgwN1QrtzgtWfPOvinZ7cloORerha-fT5F8-2PK94H98q5jHefdl0dt3mHWebzRXkXEcQ5FCdF4cbFQvDoteb9piwRl9K3eyPUslbqtnlgAcZt07AjwX4QC5CK1BbFak2bWpV_YvbK73kAvX-i7C0Gc-FQ6wXsUCHaeIZE2vKNEZC5Pzg9_s6XJklXOgmzKjgHHKGJuLMYH1er3aRC6FTjrVHnar0tgIbMGCJdKjlE6CZS6iiAArUarYsQWCRugGu7MTkJ-wji1hTEYO6cNLGpKKgOCGhHzre2u9dioD_qCr9xcP6vp6RAc3cYxA9CKURoVQzyPhBKVHXmUqbEKheC1SlWiI6qVA9BnV3jppjU8kbYiDBGy92IyfFJcofRzTROqb0GS5pztKCgf1fLsfp7Mx73xZ9EkDdjuwX09Ys7NrmqqaTP4AVu9H0w==
