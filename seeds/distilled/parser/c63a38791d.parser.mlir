#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [8, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<32x32xi8, #blocked>) {
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg1: i8, %arg2: i8):
      %1 = arith.ori %arg1, %arg2 : i8
      tt.scan.return %1 : i8
    }) : (tensor<32x32xi8, #blocked>) -> tensor<32x32xi8, #blocked>
    tt.return
  }
}
