#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [8, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: i1, %arg1: tensor<32x32xf64, #mma>, %arg2: tensor<32x32xf64, #mma>, %arg3: tensor<32x32x!tt.ptr<f64>, #blocked>, %arg4: tensor<32x32xi1, #blocked>, %arg5: tensor<32x32xi32, #blocked>) {
    %0 = scf.if %arg0 -> (tensor<32x32x!tt.ptr<f64>, #blocked>) {
      %1 = arith.maxnumf %arg1, %arg2 : tensor<32x32xf64, #mma>
      %2 = ttg.convert_layout %1 : tensor<32x32xf64, #mma> -> tensor<32x32xf64, #blocked>
      tt.store %arg3, %2, %arg4 : tensor<32x32x!tt.ptr<f64>, #blocked>
      %3 = tt.addptr %arg3, %arg5 : tensor<32x32x!tt.ptr<f64>, #blocked>, tensor<32x32xi32, #blocked>
      scf.yield %3 : tensor<32x32x!tt.ptr<f64>, #blocked>
    } else {
      scf.yield %arg3 : tensor<32x32x!tt.ptr<f64>, #blocked>
    }
    tt.return
  }
}
