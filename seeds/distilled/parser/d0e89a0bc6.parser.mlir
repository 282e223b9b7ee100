#blocked = #ttg.blocked<{sizePerThread = [16, 1], threadsPerWarp = [2, 16], warpsPerCTA = [256, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 256 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @kernel(%arg0: tensor<32x!tt.ptr<f32>, #ttg.slice<{dim = 1, parent = #blocked}>>) {
    %0 = tt.reshape %arg0 : tensor<32x!tt.ptr<f32>, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
