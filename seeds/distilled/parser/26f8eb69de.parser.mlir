#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<1x32x!tt.ptr<i64>, #blocked>, %arg1: tensor<1x32xi64, #blocked>, %arg2: tensor<1x32xi1, #blocked>) {
    %0 = tt.atomic_rmw max, relaxed, gpu, %arg0, %arg1, %arg2 : (tensor<1x32x!tt.ptr<i64>, #blocked>, tensor<1x32xi64, #blocked>, tensor<1x32xi1, #blocked>) -> tensor<1x32xi64, #blocked>
    tt.return
  }
}
