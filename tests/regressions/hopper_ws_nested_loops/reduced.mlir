// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<64x64xf32, #shared>, %arg1: tensor<1x!tt.ptr<i32>, #blocked>, %arg2: tensor<1xi32, #blocked>, %arg3: !ttg.memdesc<64x8xf16, #shared1, #smem>, %arg4: tensor<64x8xf32, #mma>, %arg5: i32, %arg6: i32, %arg7: tensor<1xi32, #blocked>, %arg8: i32) {
    %0 = scf.for %arg9 = %arg8 to %arg6 step %arg5 iter_args(%arg10 = %arg7) -> (tensor<1xi32, #blocked>)  : i32 {
      tt.store %arg1, %arg10 : tensor<1x!tt.ptr<i32>, #blocked>
      scf.yield %arg2 : tensor<1xi32, #blocked>
    }
    %1 = scf.for %arg9 = %arg8 to %arg6 step %arg5 iter_args(%arg10 = %arg4) -> (tensor<64x8xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %arg0[%arg8, %arg8] : !tt.tensordesc<64x64xf32, #shared> -> tensor<64x64xf32, #blocked1>
      %3 = ttg.convert_layout %2 : tensor<64x64xf32, #blocked1> -> tensor<64x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %4 = arith.truncf %3 : tensor<64x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> to tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %5 = ttng.warp_group_dot %4, %arg3, %arg4 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<64x8xf16, #shared1, #smem> -> tensor<64x8xf32, #mma>
      scf.yield %5 : tensor<64x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzNlc9v2zYUxym3a9OuP3Lbpd2fMDhJMWA7BRuwv6C99EIw1JNFVBIFkqqDnJJjMWyw5MRAj4MtK-lSpC0GDL0J9Hn_Qv6LnbdH23JcZF6BtQMqA9aTKPLxfd73Kz17-PCHR48f3_TIE1AJRIR8__a7P48qnvns22_aP54kWUy7TKX66gsXasM6oOtjF3PDdF3FbDdR0KlfQcJ2IqBBSoNMC5lMXmuWCCP2gMqnoIJIdm3pw07WqU80D8F_4Ka9mU9TEETADQ3MXv2bSLRRWQyJYQZXorH0of49SHFBGsoYfyoNBaecaaPrvud5pN87GhxziRNZYvKCFEOxtZl7vYPyKYsy-KW93xsMA6nyYm0-lJOfSsWSDvRJyxtrl4rbFykoLbTB1PalyhIjYnBFK2NPLy4hXb6SqV1m8yaSMqVZomQU0YBxI1X91heaRUiAMs5pnEVG0J0sCEDZKoiYwXz2zGGmOgUuWITU7Kmb5NhEgse24kwpAT7Zz_tF4U2L6BWteTH95eKvrC7-elP8lZ__oXijBN7LIqY-XRCTd0FcnYP4rClsMIok8_PiWgPhnHxZdZWYLl3iXmCrnp4e1GWMwtRHxB0jtovhX-44cXINEUS7LqXyQeWk0injIul4Vcp8HwNS6lAEhow1JBraXjlFQyrYdcR07lWoYOEDRqXDNM9y1sCaP2fPLuhNH7enXTxRGQQacHjMQyk42JHPDCt1jOhK7E4H7EmWIJxOAr6t0CE7TMNCIrZiWqN9cHkTKpl1QioSAx2EPA5d5NuRkl1tX3IZpxle05jpJ3bkBuuD4S5tPx_PuuIYenaWeTKp615-bYAFSQW9vHVO7jdkJzOyI7ePGdbDBdXD_w2qy-F9GFPfpfo4TI91iMwijFZy3Vjm2prMss-4Xl928I1iFKRbm8X2WuPhYfurCxevL4bzG5_2S2zyby-xm3Pvfr4o53Bwhg3jSqSYkM6MfKsZ3UYrf-EaE0ptJpc8_R7VLcKN-j3C2_BWCBC30Ciw2F6SIFlt08s6Oo2AuZzUbZIMcQejPVDSqWOzUce04D_WycJ4fUyNKfG_7g1G7rOXF7cdl42v8V5-6-AYJZm4ZWsUyZKQ7jQPXRKSL3H47oJ8cfvOwa_Y1wz7ygzKfL-X311Yff2c3Luw-pR0vwHdX8l5ZvSCeP8d-NoC-NoceP-DX6OrLP8xDL71bgtbZNnjvb8Bzocqcw==
