#blocked = #ttg.blocked<{sizePerThread = [1, 1, 4, 16], threadsPerWarp = [1, 1, 2, 32], warpsPerCTA = [1, 1, 4, 1], order = [3, 2, 1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: tensor<1x1x64x32x!tt.ptr<f16>, #blocked>, %arg1: tensor<1x1x64x32xf16, #blocked>, %arg2: tensor<1x1x64x32xi1, #blocked>) {
    tt.store %arg0, %arg1, %arg2 : tensor<1x1x64x32x!tt.ptr<f16>, #blocked>
    tt.return
  }
}
