// TARGET: hip:gfx942
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx942 kPack=1 matrix-instruction-size=0}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f8E5M2>, %arg1: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32, #blocked>
    %cst_0 = arith.constant dense<-128> : tensor<16x1xi8, #blocked1>
    %0 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<16x16x!tt.ptr<f32>, #blocked2>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x16xbf16, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<f8E5M2> -> tensor<16x16x!tt.ptr<f8E5M2>, #blocked2>
    %2 = tt.load %1 : tensor<16x16x!tt.ptr<f8E5M2>, #blocked2>
    %3 = ttg.convert_layout %2 : tensor<16x16xf8E5M2, #blocked2> -> tensor<16x16xf8E5M2, #blocked>
    %4 = tt.dot_scaled %cst_1 scale %cst_0, %3, %cst lhs = bf16 rhs = e5m2 {fastMath = false} : tensor<16x16xbf16, #blocked>, tensor<16x1xi8, #blocked1> * tensor<16x16xf8E5M2, #blocked> -> tensor<16x16xf32, #blocked>
    %5 = ttg.convert_layout %4 : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked2>
    tt.store %0, %5 : tensor<16x16x!tt.ptr<f32>, #blocked2>
    tt.return
  }
}
