#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [2, 2], order = [0, 1]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<64x32xf64, #blocked>) {
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f64, %arg2: f64):
      %1 = arith.addf %arg1, %arg2 : f64
      tt.reduce.return %1 : f64
    }) : (tensor<64x32xf64, #blocked>) -> tensor<32xf64, #ttg.slice<{dim = 0, parent = #blocked}>>
    tt.return
  }
}
