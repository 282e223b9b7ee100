// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 1, 4], threadsPerWarp = [1, 1, 8, 4], warpsPerCTA = [1, 1, 4, 1], order = [3, 2, 1, 0]}>
#linear = #ttg.linear<{register = [[0, 0, 0, 1], [0, 0, 8, 0], [0, 0, 0, 8], [0, 0, 64, 0]], lane = [[0, 0, 0, 2], [0, 0, 0, 4], [0, 0, 1, 0], [0, 0, 2, 0], [0, 0, 4, 0]], warp = [[0, 0, 16, 0], [0, 0, 32, 0]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32, rank = 4}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: !tt.tensordesc<1x1x128x16xf32, #shared>, %arg2: !ttg.memdesc<16x16xf16, #shared1, #smem>, %arg3: i32, %arg4: i32, %arg5: i64, %arg6: i64, %arg7: i32, %arg8: i32) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #mma>
    %0 = tt.make_tensor_descriptor %arg0, [%arg3, %arg4], [%arg5, %arg6] : <f16>, <128x16xf16, #shared1>
    %1 = scf.for %arg9 = %c0_i32 to %arg8 step %arg7 iter_args(%arg10 = %cst) -> (tensor<128x16xf32, #mma>)  : i32 {
      %4 = tt.descriptor_load %0[%c0_i32, %c0_i32] : !tt.tensordesc<128x16xf16, #shared1> -> tensor<128x16xf16, #blocked>
      %5 = ttg.local_alloc %4 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared1, #smem>
      %6 = ttng.warp_group_dot %5, %arg2, %cst {inputPrecision = 0 : i32} : !ttg.memdesc<128x16xf16, #shared1, #smem> * !ttg.memdesc<16x16xf16, #shared1, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %6 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    %2 = tt.reshape %1 : tensor<128x16xf32, #mma> -> tensor<1x1x128x16xf32, #linear>
    %3 = ttg.convert_layout %2 : tensor<1x1x128x16xf32, #linear> -> tensor<1x1x128x16xf32, #blocked1>
    tt.descriptor_store %arg1[%c0_i32, %c0_i32, %c0_i32, %c0_i32], %3 : !tt.tensordesc<1x1x128x16xf32, #shared>, tensor<1x1x128x16xf32, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJy9ks1uEzEQx739EuLUEwceAiWNhAQPwBOUSy-W451NLLz2yvY2US-kJ8QBabMLkTgnm-1HUAqcuK2cK7xCxRPwCmAnbRPUIxK-eKzxeP7z-_vt4eGLl0dHDwP0CpQAjtDPr79ef6hoGpLnzxpvzkUa4x5Rid658KE2pAO6PvMxNUTXVUz6QkGnvgJB2hxwlOAo1UyKxWdNBDPsBLA8BhVx2bNlCO20UxdBEKAiK0ZnVAr3pDDDHOWTKGkd5N8H-9lpeUx4CuPGk8YgG40jqYb53jo_RO9KRUQHCrQVTF29YdReJKA00waEsZ9UKgyLwctVxs7WR0g2TzKxm1N94VImOBVKco4jQo1U9beQacKddkwoxXHKDcPtNIpA2SrixLh-du4BYZ0AZYS7eRczX-RhcEZjW1GiFIMQDYZFngf5mLUOsnxrPU8xmoegqWKJ64i5JOEw3_bp5tMljmv0uJICd6U2tuoptmxaOpXQqsvYwdXvkVsT0nfRb7fOPfCuI9So78JmXemEUCY6QZWQMHQBKnWXRQZNNQgNzWC1N4JyiQ1V0Pc0tddQaaOYE5nv-ywkq47zW5Q3N-18zXZ53c56bsMyijS49JR2JaNgJyExpNSxA1tyojpg_XxtouEOlp1xIF4k9lOhsZM8OQElT8d93Pg4XVmwRPTjAbKrtxaLus42_9TODcT9e18qlC69u7Yg3945vXQOp85hYpzwQTbcHV1t2OJ-i4JsuHeNHt0zY7Fyobg1ofg_HhT_bEHom91Y8BfwLc-5ucG5deA4L1YFS87ZH3CG3IY=
