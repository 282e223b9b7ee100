// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f32>, #blocked>, %arg1: !tt.tensordesc<16x16xf16, #shared>, %arg2: tensor<128x16xf32, #mma>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>) {
    %0 = scf.for %arg7 = %arg5 to %arg4 step %arg3 iter_args(%arg8 = %arg2) -> (tensor<128x16xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %arg1[%arg5, %arg5] : !tt.tensordesc<16x16xf16, #shared> -> tensor<16x16xf16, #blocked1>
      %3 = ttg.local_alloc %2 : (tensor<16x16xf16, #blocked1>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %4 = ttng.warp_group_dot %arg6, %3, %arg2 {inputPrecision = 0 : i32} : tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<16x16xf16, #shared, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %4 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    %1 = ttg.convert_layout %0 : tensor<128x16xf32, #mma> -> tensor<128x16xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJylk81u00AQx9f9EuKUM-LCC6CkkUDwADxBufSy2thjZ1V719pdN1FP7QlxQEocqMQ5cZyWVAFu3Kz1lb5CXwVmk6YpAi7gy85-zM7__5v124ODV68PDx965AiUgJiQJ_o5-1D6WcBevmi-uRBZQntMpXrn0oXasAh0NXOxb5iuyoT1hYKo-gyCdWKgYUrDTHMp6i-aCW74CVB5DCqMZc8WAXSyqBp5nkdGg9H5zJcCrxRmmJN8Eqbt_fz7aWNwVhyzOINx82nzdHA-DqUa5nub_SF5VygmIhiRLW-K-Yb79jIFpbk2IIy9UpkwPAEnVxk730whvT-Tqb3v6mssZUozoWQc05D5RqrqW8A1i1E7Zb5Pkyw2nHayMARlyzBmBuvZhQNEdQo-ZzH6recuycGIuZ_Y0mdKcQjI6XCU514-5u39Qb618fMLh2233nr2Bw6LALSveIqyaCxZMMx3bs82GoMb8qiUgnalNrbsKb4UVqATaE86TEORYBP0e4LfhPUx-oHfhWtMF0k2q7uwVZU6ZT4XkVemLAgwIIXu8tCQqQahoeWtxqZXLPGSEvqOukYZpTaKo8y84TYhXRa89shizfz2qF1smrBMsPMeDlSGoQbcnvpdyX2wk4AZNkulxnd0DEXMVATW-XSW6jXYeh4Dc0Kpc0bGKHtyAkqejfu0-XG6ateS1PUWsXfX1XVV4esKJFLf3XQj3945-4TNzrDZzKC008Fw9xztSAWD4d4NebzmW6-gjtZMR39FWkgVgMqJ989sUdhvcF3h_yKLvyMWu8V6kQl8vZGAwJZM6yzB3IXpKplFXcqFgQjf_LTrosDOdBepxhhd-TJJM1yjCdNHduIOVI586x759v71A1Kvyi2xD34CVuX3EQ==
