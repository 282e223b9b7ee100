// TARGET: cuda:90
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f64>, %arg2: !tt.tensordesc<1x4xf32, #shared>, %arg3: i64, %arg4: i64, %arg5: i1, %arg6: i32, %arg7: !tt.ptr<f64>, %arg8: i1, %arg9: i32, %arg10: i32, %arg11: !tt.tensordesc<1x4xf64, #shared1>, %arg12: i32, %arg13: i64) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #mma>
    %c1_i64 = arith.constant 1 : i64
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = scf.for %arg14 = %c0_i32 to %arg9 step %arg12 iter_args(%arg15 = %c-1_i32) -> (i32)  : i32 {
      %2:2 = scf.if %arg8 -> (!tt.tensordesc<1x4xf64, #shared1>, i32) {
        %11 = arith.addi %arg15, %arg12 : i32
        %12 = tt.addptr %arg1, %11 : !tt.ptr<f64>, i32
        %13 = tt.make_tensor_descriptor %12, [%arg12, %arg10], [%arg13, %c1_i64] : <f64>, <1x4xf64, #shared1>
        scf.yield %13, %11 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } else {
        scf.yield %arg11, %arg15 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } {loop.cluster = 1 : i32, loop.stage = 0 : i32}
      %3 = scf.if %0 -> (tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
        scf.yield %cst_0 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } else {
        %11 = tt.descriptor_load %2#0[%c0_i32, %c0_i32] : !tt.tensordesc<1x4xf64, #shared1> -> tensor<1x4xf64, #blocked>
        %12 = ttg.convert_layout %11 : tensor<1x4xf64, #blocked> -> tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
        scf.yield %12 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } {loop.cluster = 1 : i32, loop.stage = 1 : i32}
      %4 = tt.splat %arg7 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked1>
      %5 = tt.broadcast %4 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x1x!tt.ptr<f64>, #blocked1> -> tensor<4x4x!tt.ptr<f64>, #blocked1>
      %6 = tt.load %5 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x4x!tt.ptr<f64>, #blocked1>
      %7 = ttg.convert_layout %6 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<4x4xf64, #blocked1> -> tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
      %8 = tt.dot %3, %7, %cst, inputPrecision = tf32 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<1x4xf64, #mma>
      %9 = arith.truncf %8 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #mma> to tensor<1x4xf32, #mma>
      scf.if %arg5 {
        %11 = ttg.convert_layout %9 : tensor<1x4xf32, #mma> -> tensor<1x4xf32, #blocked>
        tt.descriptor_store %arg2[%2#1, %c0_i32], %11 : !tt.tensordesc<1x4xf32, #shared>, tensor<1x4xf32, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 1 : i32}
      %10 = arith.cmpi eq, %c0_i32, %arg12 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : i32
      scf.yield %2#1 : i32
    } {tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
// ORIGIN: spec:eJytlM9v2zYUx6nU_ZWTT7vssP0FgxMHA7ZTT_sLuksvBEM92UQlUiOpOsipxk5DgUGSUwO7zpaVpCnSFQOG3QTq3H-hx_0b26Mdxw5SYEA26SBSJB_5_Xzf409Pn373_bNnuwF5DlpCTMgXf_1w_LrmWci-_ab36kxmCR0xnZrOuW8aywZgmlPf5paZpk7YkdQwaN6BZIcx0CilUWaEku1vhklhxTFQ9QJ0FKuRq0I4zAbNmeFDCA_8svdXyzREMXBLI3vc_C6ksTpLQFpmMRJNVAjNH1GKAelQJfjqdCg45cxY00yCICCTvJjOIqXz_FWlmRzAhHSC8xS0EcZiIPdWZ9KKBLwEbd3Fpgvpdk-lbkvpzvtYqZRmUqs4phHjVunmz1AYFqMeyjinSRZbQQ-zKALt6ihmFvdrLz00alLggsXIwF34RV5pLHjiXhaToiTlTPT388n0lCtUzKQtyqCcR2l_vwy6-bh6weIMZr2vei_zpbii3L0eLoKf10J3goXxpLg7t1rgvyxm2v138c0dxbt_EV9zprWAkCCFstxZUSjvXUs7mf4qoqJ84H98feBR_FhJwBxqTzM5FNJCuIkxrpdDtHeyMJyhcNL6eKVPiC2unU2wG1yLjp94GYLhWqQokMaKhUV5fzP_I_m8Vj7xjHX1SIulxAqZQH9-yAwsmwdNlWCam9fEP3N2hM2__XPmk3-IpvSa6-ZeU5uUcSEHQZ2yMMQGqcxQRJYsDEgDe8Hq2wuqpWOkhiNvpMHz1FgbAs9bdv0gpMstu-Ry7eLVTHe5sXU5312M8ENVFBnA4QUfKsHBzUNmWWUS9LRCegNovViv65qxu4iB-UNSL4vM8MjzY9BqPDuie78sVu4vcT1xq0ita5q8uD-dr2A-vILZ9TC__L8YVkqHoEsS3Blm99MwPwTkFs72rjjdWSaxCAbSJ-0tsjUzBi86dMsOtcoGQ-rTe4DFtLhK9LlWI-PecpWkGfZpwsxzN_eDjee_f4P_hw5ZO9CiA9NZqDD3H13ncvng4fgN1m2GdcssbosXy9zfokX5eHOzPBqf4lmkJ9lghTyevtsqD7wkNOTF7kfy2boq2rWj7cpRsrLxBFEGSxdP0EPySRPJnb3r3PbOb0huGhH6xVdG3KLf3sxrj7O_hbO__6RdBWjbCe6H-yCdJs_zfwAEeiO4
