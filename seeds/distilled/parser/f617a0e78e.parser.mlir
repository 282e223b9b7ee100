#linear = #ttg.linear<{register = [[0, 0, 16]], lane = [[0, 0, 1], [0, 0, 2], [0, 0, 4], [0, 0, 8], [0, 0, 0], [0, 0, 0]], warp = [[0, 0, 0], [0, 0, 0]], block = []}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: tensor<1x1x32x!tt.ptr<f8E4M3FN>, #linear>, %arg1: tensor<1x1x32xi64, #linear>) {
    %0 = tt.addptr %arg0, %arg1 : tensor<1x1x32x!tt.ptr<f8E4M3FN>, #linear>, tensor<1x1x32xi64, #linear>
    tt.return
  }
}
