#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<1x32x!tt.ptr<f64>, #blocked>) {
    %0 = tt.bitcast %arg0 : tensor<1x32x!tt.ptr<f64>, #blocked> -> tensor<1x32x!tt.ptr<i64>, #blocked>
    tt.return
  }
}
