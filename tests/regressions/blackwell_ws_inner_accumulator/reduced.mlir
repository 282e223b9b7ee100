// TARGET: cuda:100
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 8]], warp = [[16, 0], [32, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<64x16xf16, #shared, #smem>, %arg1: !ttg.memdesc<16x16xf16, #shared, #smem>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i1) {
    %false = arith.constant false
    %cst = arith.constant dense<0.000000e+00> : tensor<64x16xf32, #linear>
    scf.for %arg6 = %arg4 to %arg3 step %arg2  : i32 {
      %result, %token = ttng.tmem_alloc : () -> (!ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %0 = ttng.tmem_store %cst, %result[%token], %arg5 : tensor<64x16xf32, #linear> -> !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %1:2 = scf.for %arg7 = %arg4 to %arg3 step %arg2 iter_args(%arg8 = %false, %arg9 = %0) -> (i1, !ttg.async.token)  : i32 {
        %2 = ttng.tc_gen5_mma %arg0, %arg1, %result[%arg9], %arg8, %arg5 : !ttg.memdesc<64x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
        scf.yield %arg5, %2 : i1, !ttg.async.token
      }
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzNk71u1EAQx9f5_mjyADwD8iUSBRUVTxCaNNZmPfatst619iN3orpUiAJk-yAS9Z3Pl5DogI7O2qt5BahpeATC-hLuTgpKTbWzM7Oemd9__Prw8PmLo6MdD52A5MAQ-vn714_3Y2JC_LTl-68uuEmCDpapWrtsTKVxDKoeNzbRWNVVgrtcQlx_Ao6PGQRRGkRGUcGnnxXmVNOXEIhTkBETHVuGcGziuu95Hupn_fMxEdx9kuu8QMUwSg_2i2d72Vl5ipmBgf_Y72Xng0jIvNidh3P0ppSYx9BHK97IvdaU2MsUpKJKA9f2WhquaQJNs1Lbq8UV0uWbSO3yTF-YEGlguBSMBREmWsj6a0gVZq7zABMSJIZpGhybKAJpq4hh7erZSYMnUCkQipmbdnrVPGpQMEoSWxEsJYUQ9fJ-UXjFgB7sZ8XKfJxiGcLqwxB2FhBW3_4DgpbU-QzD8n8CYh8CsnYHZH0-2rtlIBuNu_XkPpClnM27nL170ELhwlsL1BubZx9d38b1jTUo2-TgMMyL7UXO-lavl-Xb-c556YhIyPLd7-hR1ZG0GW5aJm6ZVR8hNMRdZ9zc3Fw069124P16brbqUsgQZIG8SqWYUB57VepqOQOVqk0jjUYKuIKWd3v6XjmTB1XQbVRTrplKOUVDUMVeE4R0VnfyV7C7PDtZKDjLtlcddwQiihS48Ii0BSVghyHW2P2ArlbpNiQGe2G4EyjmENoKK2US93ai21KYuB1QriF2so7ajRXasWo7nZmzrolIUuN8QYLViR02CfXZoBv4H0a3uzCD-W0NTW_LTad1nWV_ADf77sI=
