#blocked = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1, 2], threadsPerWarp = [16, 2, 1], warpsPerCTA = [1, 4, 1], order = [2, 0, 1]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<32x32xf64, #blocked>, %arg1: tensor<32x32xf64, #blocked>) {
    %0 = tt.join %arg0, %arg1 : tensor<32x32xf64, #blocked> -> tensor<32x32x2xf64, #blocked1>
    tt.return
  }
}
