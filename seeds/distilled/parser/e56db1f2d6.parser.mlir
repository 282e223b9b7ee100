#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [4, 1], instrShape = [32, 32, 16], isTranspose = true}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: tensor<64x32x!tt.ptr<f32>, #mma>, %arg1: tensor<64x32xf32, #mma>, %arg2: tensor<64x32xi1, #mma>) {
    tt.store %arg0, %arg1, %arg2 : tensor<64x32x!tt.ptr<f32>, #mma>
    tt.return
  }
}
