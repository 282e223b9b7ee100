// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<16x16xf16, #shared>, %arg1: !tt.ptr<f32>, %arg2: !tt.ptr<i32>, %arg3: tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg4: i32, %arg5: i32, %arg6: tensor<1x16xf32, #mma>, %arg7: tensor<16x1xi32, #blocked1>, %arg8: i32, %arg9: i32, %arg10: tensor<1x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>) {
    %0 = scf.for %arg11 = %arg8 to %arg5 step %arg9 iter_args(%arg12 = %arg4) -> (i32)  : i32 {
      %1 = arith.cmpi eq, %arg8, %arg8 : i32
      %2 = arith.select %1, %arg8, %arg8 : i32
      %3:3 = scf.if %1 -> (tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32) {
        %10 = tt.descriptor_load %arg0[%arg8, %arg8] : !tt.tensordesc<16x16xf16, #shared> -> tensor<16x16xf16, #blocked2>
        %11 = ttg.convert_layout %10 : tensor<16x16xf16, #blocked2> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
        %12 = tt.dot %arg10, %11, %arg6, inputPrecision = tf32 : tensor<1x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<1x16xf32, #mma>
        %13 = tt.addptr %arg1, %arg12 : !tt.ptr<f32>, i32
        %14 = tt.splat %13 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #ttg.slice<{dim = 0, parent = #blocked}>>
        %15 = tt.load %14 : tensor<1x!tt.ptr<f32>, #ttg.slice<{dim = 0, parent = #blocked}>>
        scf.yield %12, %15, %arg12 : tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32
      } else {
        scf.yield %arg6, %arg3, %arg12 : tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32
      }
      %4 = tt.addptr %arg2, %3#2 : !tt.ptr<i32>, i32
      %5 = tt.addptr %4, %2 : !tt.ptr<i32>, i32
      %6 = tt.splat %5 : !tt.ptr<i32> -> tensor<16x1x!tt.ptr<i32>, #blocked1>
      tt.store %6, %arg7 : tensor<16x1x!tt.ptr<i32>, #blocked1>
      %7 = tt.expand_dims %3#1 {axis = 0 : i32} : tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
      %8 = tt.broadcast %7 : tensor<1x1xf32, #blocked> -> tensor<1x16xf32, #mma>
      %9 = arith.subf %3#0, %8 : tensor<1x16xf32, #mma>
      scf.yield %3#2 : i32
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzFlcuO2zYUhsnp5J6g3hUBUiBPUPhSdNFVV32CZJONQEuUTEQiBZKKjazGq6KLApacCdplYcvyJBO47a47gVr3FWbfp0gPLVv2xJ2mV1QbHYqUDvn9_zn6-tGjLx8_eXIbo6dUchoi9Ot9X5wu3cQjn3e67a_OeBI5QyJjdfzKhkqTgKpyaWNXE1UWERlxSYPyB8pJP6SOHzt-opjg1Y-KcKbZc-qIZ1T6oRia3KP9JCinGGM0nbx4uXQFh09ynWYom_tx57MMtybj_BkJEzprf9I-meyvwXZNr3u4ZuYLmWb3mukUf5NLwgM6RUd4AW9r5ppXMZWKKU25Nm9kwjWLqD2Q1OZ8N6Tx_kjEZv_cP4VCxE7CpQhDxyeuFrL82WOKhHA6h7iuEyWhZk4_8X0qTeGHREO-amUROiqmLiMhEKnO7UsWV8jcyBQukZJRD52k0yw7ymas151kHzTH-fblyqPKlSyGhE4oiJdmxxterdbkAn1UCO4MhNJVMZTMpjQ57JH2yjwC-OoFgmtORhC9hevMCjIAPu2yCTu4UDFxGQ9wERPPgwDlasB8jRaKckU7uL63cb6Ghgo6sixV1vqwUFoy2GLWspM0rhMu3IFgLjVzj2iSqwgo5SGRATV2u32iaLU9uTkPKbE5HbtJNIMdzJ9TKcazkdP-blHzXB_4F4xM_a2qmkJqSAkMSvCAJ8Ai1xpoGToevwZJEpCEaKoM-GRes7teL0oxoPv4HWJoRww3xNAesVxIj8oUvQfXAab0aEsp3Ye02ppts8ysdu5br67Oh3BzhO8rCtNXQz1LOJgr4NSrDvkWRKkkAgorPZAiCQYO45oGYNLFwEaemUsxVOaNK6I4gbETEfXUzO1kaVXo7KnQ6x5tNDBVCehf01FMuOd4LFJpdmMrAU6vjwEhU8iWsUr6WkLJpNnNnUbXbpxYWVyi4PmtpgWkN8dL2CW3WMtNfU8mv1fTwAiegcLyf6xv8259m8v1DWWdZrc3Zb3f0O6sn4GFt_3se9vNwB1C0kl65wI93Lqzqt05t6quw0_rcG3WU9TU9-nbKwt849wM_YNKx02l442Jbe7Ww_e62PyRiz2b7cDFTZcwf8HFSzUAbUKIrnRyd-tky_6Lqs5eWSM3Try7-5PcAoOmdxtN7l2gBztN1vSnW_bT_5A8bh302Omf6R5_i_u_Qbl3qV-0LmH-DZ3is74=
