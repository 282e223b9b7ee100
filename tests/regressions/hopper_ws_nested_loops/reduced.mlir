// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [4, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [1, 16], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 32, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !tt.tensordesc<64x64xf8E5M2, #shared>, %arg4: tensor<64x32xi1, #blocked>, %arg5: tensor<64x32x!tt.ptr<f32>, #blocked>, %arg6: i32, %arg7: tensor<2xi1, #blocked1>, %arg8: tensor<2x!tt.ptr<i32>, #blocked1>, %arg9: tensor<2xi32, #blocked1>, %arg10: tensor<2x32xi32, #blocked2>, %arg11: tensor<32x2xi32, #blocked3>, %arg12: tensor<2xi32, #blocked1>, %arg13: tensor<2xi32, #blocked1>, %arg14: !ttg.memdesc<64x32xf16, #shared1, #smem>, %arg15: tensor<64x32xf32, #mma>, %arg16: i32, %arg17: i32) attributes {noinline = false} {
    %0 = scf.for %arg18 = %arg16 to %arg1 step %arg17 iter_args(%arg19 = %arg12) -> (tensor<2xi32, #blocked1>)  : i32 {
      tt.store %arg8, %arg19, %arg7 : tensor<2x!tt.ptr<i32>, #blocked1>
      scf.yield %arg9 : tensor<2xi32, #blocked1>
    } {tt.flatten, tt.num_stages = 1 : i32}
    %1 = scf.for %arg18 = %arg17 to %arg2 step %arg17 iter_args(%arg19 = %arg15) -> (tensor<64x32xf32, #mma>)  : i32 {
      %3 = tt.descriptor_load %arg3[%arg6, %arg16] : !tt.tensordesc<64x64xf8E5M2, #shared> -> tensor<64x64xf8E5M2, #blocked4>
      %4 = ttg.convert_layout %3 : tensor<64x64xf8E5M2, #blocked4> -> tensor<64x64xf8E5M2, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %5 = tt.fp_to_fp %4 : tensor<64x64xf8E5M2, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> -> tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %6 = ttng.warp_group_dot %5, %arg14, %arg19 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<64x32xf16, #shared1, #smem> -> tensor<64x32xf32, #mma>
      scf.yield %6 : tensor<64x32xf32, #mma>
    } {tt.warp_specialize}
    %2 = ttg.convert_layout %1 : tensor<64x32xf32, #mma> -> tensor<64x32xf32, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJy9WMtz20QcXikJpGlp09InfTl93hg7jz44-cSZQ5lhehEbaWWLSlqNVmpCuTgtMwwMA5acuMOxxI8kpBPgxnDxSNfmX8g_wgxhV9JKdhJTJ03ri1a7snZ_3_ft9_utvn_w4NPPHz4cE8AjZJtIB-DvlX--WWrLrgI_uZ__btV0DWkO2hYZXmNN4sASIp0V1pYdSDptA86bNip1fkcmnNWRpFqS6hINm-EfBJqaoz1BEn6MbFXHc0FTQbNuqVMTBAHUqs_r6-w9lo1LNjSI5wN_WZuarFYXGnBeI2KlWl-RsUnnNB3PF_hg8zHUXfRr4Q4db3yFNdPzxWjME30gVGjvsoptz7-adHrij00bmiVUE4aFl7ZrOpqBWCS2E6xnt8jqvsNWuOKaZc10kBJ2h_6njrEluaaNdV1Soexgu_OXohGo0wAlKMuS4eqOJs26qorsoK3q0HGQGWwwFCViIVmDOgUlWGd_YojpmmwEbRnatoYUsNBik0v5xRaRoQ7t4SCKoub7QzEA_nAS1_N6Q8dQ8fyRpKO6BS6352wtmq9JF4imGrOQoKZBCSCLgP4osLS1TX-rjJQyhSXfaWJbQbYH2sSCsmaWhLYFFYU2xpukrKnOeIsgk6C80IxAG2-jeTqDQzyxTRxbUxDx2BCyojlObXAUk8fCjQzW6OlgfY5eJKyqBDkkaMllrMkoaCjQge0EoSYNvYTCVdekaJVMpARtbEosmhSqoA0JcQ36vg2nbGO3VJYYXSWKeismLmjYeI4EL2VsWC69lwxIHgUNNthZWJ6XCr-0YpoYfl8EfO4w6HS4iEa5iEZ-TkQERIFSBB1NDtZoPLTPpWsN1ixkE42wiIODiCzoEtnQOxLZJBeZGHKRvZeI7H2uKW-Yy-xI1OXnmM6u7dCZkGlMTDUmZBrL5FZI5Ea36i69gVhvINZbQejVHeC68ydGufD80S7lgZ3KC_ajvBULE2pXj1F_6YUcwHBQ6TWRUkL5BtPdnipsqJquB03slJH9Yoppcqpbk5vCaJCuK5ZlQsZYTIaYo2Rc709Gbi8ywEBkjA9IhviqkrLxqvp_dLzOCLK9cGBiBvaEfRGTf9ow89J0726hXE33cpXfyVVX9jqa8pXkrxfTNFGtaaaumUiCxPD8Y_wRf-zoty2NSJYzH65i6ivUbLC5DE2lzXpdG4UbZUgkZw5LNiLUCUiQZL2af4mnwst8u_pX-Itro0eOpTY29NZtTDigjYUD2piY2NgMJ2YosbFF_4PExo5zNE6kaIxzNJa6-TnJ_Y7TczetI87wFHDyJ47diHCYmL2D-iLcaf13OGYjaX1xKsHsQ45Zfc1GiisjyWA11mkOw_iz1UcIWZKiGSSIKjWhJbv0rQZTId3_2EZV78QWmOC-FMa-BKLLdFyTsOZM4lR15lRJ4qhTrwLdbtU51NTxqjKWutVYYlZserA5sn_D6rEpWtvSGQ-nblkhZUqvTlt9a5e7Pd5zAoTx_JHxeKd5mjgbkVbL7ZknxJiPTkzCUkRCxMES5UDc3puCtDmZsFET90FHfJ0EO2ihC8yySE0UQEwMW9IArIQDpRHq6GZCT_D2yspnq_Gi8tK93nSR9E9m_YCnkXs9VOZAEC01DLMq9KOURu_sD4kJDW__299ssBW8y0NLhfnHucQ_zqeL9estAyvS7NeefyGL4PzTtq45NKvpuRWsSlE03c5xfAvk9naO-DIDMtcQR89nrgGywoZu_B2HmiEuTaFHmrscwptLDzVDXfbwhsVltzkMpr5wAHN4XRHDfOJ-b42icp9g6vIudKfAi2l9z3NgvlKtnbl41LvU_VjOb6gWfa6YljLL-Y_zaba8nQ57uTc8d78VCYf9jkTtKC8WsoN3eiaaSIR9LQ1tsb5BCZdtzaLLkGKrve43VesemvGLReq15xizZUyccIfpgqw4L6bFOdjbaw-c5TYFUEzTXLG7Ju9VJTEofIkqd0txXUeQzSqxZYJluobGE2TjhQY9OadH5zjozSII4reFYS2ank5LkWAHFhkSKpsbDLzCHdrnXa_0ftm5yYd2KUrBdPhWCnvtxs1rC79Rrl3KNXToJqlUvVupcdzeAlcy44hgrvFvHrXeTx4ZyNtJTSH0_fwBepNXYRfaxYkUa-GzGOva4R1_-tYV-6giIqMo9DeKp02zIBXSzwETkfQZzZOc5oiCzbEvu8uM6n-FCd08
