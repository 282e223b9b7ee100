#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [32, 32, 16], isTransposed = true}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func @kernel(%arg0: i1, %arg1: tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 8}>>, %arg2: tensor<16x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>, %arg3: tensor<64x32xf32, #mma>) {
    %0 = scf.if %arg0 -> (tensor<64x32xf32, #mma>) {
      %1 = tt.dot %arg1, %arg2, %arg3 : tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 8}>> * tensor<16x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>> -> tensor<64x32xf32, #mma>
      scf.yield %1 : tensor<64x32xf32, #mma>
    } else {
      scf.yield %arg3 : tensor<64x32xf32, #mma>
    }
    tt.return
  }
}
