// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x16x!tt.ptr<f16>, #blocked>, %arg1: !ttg.memdesc<16x64xf16, #shared, #smem>, %arg2: tensor<64x64xf32, #mma>, %arg3: i32, %arg4: i32, %arg5: i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi sge, %arg4, %c0_i32 : i32
    scf.for %arg6 = %c0_i32 to %arg5 step %arg3  : i32 {
      %1 = tt.load %arg0 : tensor<64x16x!tt.ptr<f16>, #blocked>
      %2 = ttg.local_alloc %1 : (tensor<64x16xf16, #blocked>) -> !ttg.memdesc<64x16xf16, #shared1, #smem>
      %3 = ttng.warp_group_dot %2, %arg1, %arg2 {inputPrecision = 0 : i32} : !ttg.memdesc<64x16xf16, #shared1, #smem> * !ttg.memdesc<16x64xf16, #shared, #smem> -> tensor<64x64xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJy9lDFv1DAUx522E1NXBgSfAF17EhJMNyA-QVm6WL7kJWc1sSPb6VVM7YSQGJIcnMR8l8u1XNXCBFvkzF34AP0qYF-u7VUVoLYIL3nOc_x_7_d3_G5r69Xr7e0HDtoBwSBE6MfLb9OPpZt45MXz1ttDlkS4T0Qs145sKBUJQFZTG7uKyKqMyB4TEFSnwEg3BOzH2E8k5az-Igmjir4BzHdB-CHv68KDbhJUA8dx0CDNhiOfizR9XwjCAhigFWdiBBR19VEMQlKpgCl9LBKmaARWXCg9u5pCvDzjsV6u8WvIeYwTJngYYp-4iovqu0clCU0lmLgujpJQUdxNfB-ELv2QKKOnT2y7WMbgUhKa6uuZ_ci2FlI30vvZIMtRPqLtzXQ4HIeceFnu5GM_3niWd9bTc_S47As636ow2tCuisgAkB-QGWOyZ6KfZhxaKD3Td6u6DDeqggsPRI6cUsbEpSxwyph4nglQIXvUV2gigUnYcJpnyynmVFAJexaWNCWUUgnqgczXbRLiRvnkAtRioT65Ijdfrmd988Dc9yWY9MTtceqCHntEkUJGBlsREhGAPkyYARMw8HTJGe4SCbp0iRDUviFSJpHZ7UT1BE-CHqZMQWAAT3o28vRY8L7Uxy6P4sTMcUTkjh7bZHUw2sOtT5PGkTnRszWkG_G6rqp0OHU5Mw0zleUrC-brnfSg2CVhAqPW09Z-Ohx53KRXbbq9mXc6ubNy8Nn4nRi_iTKlmTUL39aaPTLH2PbotrY1XmXoL1bdsChzLhzK_mRQfRuDpjGX5l_bhRse1Rce1Tc8qu_q0cY1jxx9qa7nJpmmuIA0W1uCWjdQx7aS_wvWud_J96zUvzn5U9kz1EIT_Zbs5jWyK3Uj35z9U1OqK2hs4OIF4dVz9NBW0uNS6bugXrp67n7jdC5vnM4S97P1e945y-Rv4p6FQGyV2LaFLLv2Erv25tkTtEwvTX8BbiMUgw==
