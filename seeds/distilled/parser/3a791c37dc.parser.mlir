#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [8], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<32x!tt.ptr<f32>, #blocked>, %arg1: tensor<32xi1, #blocked>, %arg2: tensor<32xf32, #blocked>) {
    %0 = tt.load %arg0, %arg1, %arg2 {isVolatile = true} : tensor<32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
