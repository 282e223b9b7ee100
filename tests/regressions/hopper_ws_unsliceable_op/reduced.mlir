// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 4], instrShape = [16, 8]}>
#mma1 = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 128, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x128x!tt.ptr<f32>, #blocked>, %arg1: tensor<16x128xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>, %arg2: tensor<128x16x!tt.ptr<f16>, #blocked1>, %arg3: !ttg.memdesc<16x128xf16, #shared, #smem>, %arg4: tensor<128x128xf32, #mma1>, %arg5: i32, %arg6: i32, %arg7: i32, %arg8: tensor<16x128xf32, #mma>) {
    %0 = tt.load %arg2 : tensor<128x16x!tt.ptr<f16>, #blocked1>
    %1 = scf.for %arg9 = %arg7 to %arg6 step %arg5 iter_args(%arg10 = %arg8) -> (tensor<16x128xf32, #mma>)  : i32 {
      %3 = ttg.local_alloc %0 : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared1, #smem>
      %4 = ttng.warp_group_dot %3, %arg3, %arg4 {inputPrecision = 0 : i32} : !ttg.memdesc<128x16xf16, #shared1, #smem> * !ttg.memdesc<16x128xf16, #shared, #smem> -> tensor<128x128xf32, #mma1>
      %5 = ttg.convert_layout %4 : tensor<128x128xf32, #mma1> -> tensor<128x128xf32, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
      %6 = tt.dot %arg1, %5, %arg8, inputPrecision = tf32 : tensor<16x128xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<128x128xf32, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<16x128xf32, #mma>
      scf.yield %6 : tensor<16x128xf32, #mma>
    } {tt.warp_specialize}
    %2 = ttg.convert_layout %1 : tensor<16x128xf32, #mma> -> tensor<16x128xf32, #blocked>
    tt.store %arg0, %2 : tensor<16x128x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJy1k01u00AUgMf9ocCqB0DiBig_EhIcgBO0m25GE_vZGXU8Y82Mm4hVygYhhOTYJRLrxHFTWgXYsbMm23CFXgXGSZpEqIgFwhu_yZvxe_N9L--Ojl4dn5w8dtApSA4MoeNHzvuPhRt75OWL2tsJj0PcITJSe1dVqDQJQJWXVexqosoiJF0uISi_ACctBtiPsB8rKvjsqyKcavoasDgD6TPRMbkHrTgoM8dxUJZkg0tXcPtJrvspSkd-1Gykh_Necp6fERbDsPas1ksGQ1_IfnqwyffRh1wSHkCGdpyxPa-pa64ikIoqDVybGxlzTUOo2pXaXG-WEG2vRGS2b_WNCRHhmEvBGPaJq4Usv3tUEWZ7x8R1cRgzTXEr9n2QpvAZ0baemVaAsIrApYTZ-86uq0MVDEbd0BQukZKCh3r9LE2ddEibjSTd2dznYjBignj9dLf6rf48nfcOk1v0tOhIuiiQ246gWeahBakukH1GpGujn_aZVHDblkatXIf1MhfSA5kip1ARcSkPnCIinmcDlKs29TUaK-AK6s7yXXPyBStUQLdCqKoeCqUl9UClh1UWomXp6R2_1U4z3QBdbDfXHfvCwvcV2PTYbQvqghl5RJNchZZmzogMwExibnkFHDxTCI5bRMEalimIUnFovzbVbSnioI0p1xBY7uN2FXlmJEVHmRtXhFFs1zgk6tSMqmR5Puzi2qfxUtSC6Y-HyCyLz2ZlmWxP3t6K-j2T5wmb31-ZmvfmvXR37_yznYTYTgLRtrv1rgcbn-nO_ptJJO04VP-Dkfabjd_O9B8MLFEhIekf3KInd6JnS8PZneDsP_q1fa79znsrwdk_-_Wqavf4_avNS9W2tpiN_mi0vmW02bBGZ8tyC6PJL8xGIDE=
