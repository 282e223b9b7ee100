#blocked = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 16, 2], warpsPerCTA = [1, 2, 1], order = [2, 1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 2 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @kernel(%arg0: tensor<2x32x2x!tt.ptr<i64>, #blocked>, %arg1: tensor<2x32x2xi64, #blocked>, %arg2: tensor<2x32x2xi1, #blocked>) {
    %0 = tt.atomic_rmw xor, relaxed, gpu, %arg0, %arg1, %arg2 : (tensor<2x32x2x!tt.ptr<i64>, #blocked>, tensor<2x32x2xi64, #blocked>, tensor<2x32x2xi1, #blocked>) -> tensor<2x32x2xi64, #blocked>
    tt.return
  }
}
