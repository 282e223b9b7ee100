#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 1 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @kernel(%arg0: tensor<256xf32, #blocked>) {
    %0:2 = "tt.reduce"(%arg0, %arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32, %arg3: f32, %arg4: f32):
      %1 = arith.minnumf %arg1, %arg3 : f32
      %2 = arith.maxnumf %arg2, %arg4 : f32
      tt.reduce.return %1, %2 : f32, f32
    }) : (tensor<256xf32, #blocked>, tensor<256xf32, #blocked>) -> (f32, f32)
    tt.return
  }
}
