#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: tensor<1x32xf32, #blocked>) {
    %0 = tt.bitcast %arg0 : tensor<1x32xf32, #blocked> -> tensor<1x32xi32, #blocked>
    tt.return
  }
}
