#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [1, 16], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 4], warpsPerCTA = [16, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 16 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: tensor<4x2xi16, #blocked>) {
    %0 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<4x2xi16, #blocked> -> tensor<2x4xi16, #blocked1>
    tt.return
  }
}
