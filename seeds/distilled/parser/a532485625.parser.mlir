#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [8, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 2], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [8, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @kernel(%arg0: tensor<64x32xf16, #blocked>, %arg1: tensor<32x32xi8, #blocked>, %arg2: tensor<64x64xf64, #blocked1>, %arg3: tensor<64x1xi8, #blocked2>) {
    %0 = tt.dot_scaled %arg0, %arg1 scale %arg3, %arg2 lhs = fp16 rhs = e2m1 {fastMath = true, rhs_k_pack = false} : tensor<64x32xf16, #blocked> * tensor<32x32xi8, #blocked>, tensor<64x1xi8, #blocked2> -> tensor<64x64xf64, #blocked1>
    tt.return
  }
}
