// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = true, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !ttg.memdesc<8x8xf32, #shared, #smem>, %arg2: i64, %arg3: i32, %arg4: i64, %arg5: i32, %arg6: tensor<128x8xf32, #mma>, %arg7: i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_tensor_descriptor %arg0, [%arg5, %arg3], [%arg4, %arg2] : <f32>, <128x8xf32, #shared1>
    %1 = scf.for %arg8 = %c0_i32 to %arg3 step %arg7 iter_args(%arg9 = %arg6) -> (tensor<128x8xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %0[%c0_i32, %c0_i32] : !tt.tensordesc<128x8xf32, #shared1> -> tensor<128x8xf32, #blocked>
      %3 = ttg.local_alloc %2 : (tensor<128x8xf32, #blocked>) -> !ttg.memdesc<128x8xf32, #shared1, #smem>
      %4 = ttng.warp_group_dot %3, %arg1, %arg9 {inputPrecision = 0 : i32} : !ttg.memdesc<128x8xf32, #shared1, #smem> * !ttg.memdesc<8x8xf32, #shared, #smem> -> tensor<128x8xf32, #mma>
      %5 = ttng.warp_group_dot %3, %arg1, %4 {inputPrecision = 0 : i32} : !ttg.memdesc<128x8xf32, #shared1, #smem> * !ttg.memdesc<8x8xf32, #shared, #smem> -> tensor<128x8xf32, #mma>
      scf.yield %5 : tensor<128x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJy9ks9uEzEQxr1tWkU8AAceAqXNCR6AJyiXXixndzax6rVXtreJekq5ICQO-wciceKQbLYtQSncuK28V3iF3ngOsJO2CfSIhC8ea2zPN79v3hwdvXh5fPzIQycgOTCEfrY_eu8rPwnI82ed15c8ifCQyFi1rlyoNOmDqi9c7Gui6ioiIy6hX18DJz0GOIxxmCgqePNFEU41PQMsTkGGTAxNGUAv6deF53moSIvJhS-4_ZLrLEf5LIy7h_n3cTs9L08JS2DaedoZp5NpKGSW72_yGXpbSsL7UKC2dxWDVFRp4Np8lgnXNAInU2qz2Bwh3j6J2Gx385UJEeOES8EYDomvhdz5FlBFmNWMie_jKGGa4l4ShiBNFTKibT2zdGCwisGnhNk-m4V75CAw6kem8omUFAI0zoo89_Ip7R6m-c6mj2KyDED5ksa2ImaCBFm-u4XhBj2pBMcDobSphpKuipZWJXTrMrJQ1Ttk14yMbPTLrksHemDJdOr78KCuVEx8yvteFZMgsAEq1YCGGs0VcAUH3nrveOUKG6pg5Ggqp6FSWlIrMm-7LMTriss7lLc3zXLDdnXdLIZ2wyIMFdj03B8I6oOZBUSTUkUWbMmI7INx_fWIgntYZsGAOJHYdYWmVvLsDKQ4n45w58N8bcEK0Y8WMuu_mqau0-1Zat1CbD8YpUDY9N6WBbutnVeXsbQWupmd6bB7-Mk6nljHiQbVjNNsb3K9ZZOdHglptn-DHj8wp1m7UtyZUvwfT4p_tiRwxW4t-dMAx_3gb-7N-sGKe_obDYPcXw==
