// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<128x16xf16, #shared>, %arg1: !tt.tensordesc<128x16xf32, #shared1>, %arg2: !ttg.memdesc<16x16xf16, #shared, #smem>, %arg3: i32, %arg4: i32) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #mma>
    %0 = scf.for %arg5 = %c0_i32 to %arg3 step %arg4 iter_args(%arg6 = %cst) -> (tensor<128x16xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %arg0[%c0_i32, %c0_i32] : !tt.tensordesc<128x16xf16, #shared> -> tensor<128x16xf16, #blocked>
      %3 = ttg.local_alloc %2 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %4 = ttng.warp_group_dot %3, %arg2, %cst {inputPrecision = 0 : i32} : !ttg.memdesc<128x16xf16, #shared, #smem> * !ttg.memdesc<16x16xf16, #shared, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %4 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    %1 = ttg.convert_layout %0 : tensor<128x16xf32, #mma> -> tensor<128x16xf32, #blocked1>
    tt.descriptor_store %arg1[%c0_i32, %c0_i32], %1 : !tt.tensordesc<128x16xf32, #shared1>, tensor<128x16xf32, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJydkz1vEzEYx330RRVi6ICAT4GSRkKCgZFPUJYulnP3XGLh2Cfb10Sd0gkxIN0LRGJOLteWoBQ2tpNvpV-hX4QB7LyQVCwIL358j-3___n5uXfHx69en5zc99AbkBwYQi9_Dh5-LP04IC-eN95e8riH-0RGavfKhUqTDqjqwsW-Jqoqe2TAJXSqa-CkzQCHEQ5jRQWvvyrCqaZngMUpyJCJvikCaMedKvc8D-VJPrrwBbdXcp1mKJuEUeso-zE8TM6LU8JiGDeeNobJaBwKmWb7m3yK3heS8A7k6J43tec19c1VBFJRpYFr80XGXNMeOLtSm9lmCdH2SkRmu6pvTIgIx1wKxnBIfC1k9T2gijDrHRPfx72YaYrbcRiCNGXIiLZ6Zu4AYRWBTwmz9dYzd8jBYNTvmdInUlII0DDNs8zLxrR1lGT3NvXko3kAypc0soqYCRKk2Y5LN58tcNyix6XguCuUrsu-pAvRwrqEVlX0LFz1AdkxIQMb_bLj0gHvWkKN6k_YrEoVEZ_yjldGJAhcUKguDTWaKuAKmt5ybtjPDhsqYeBoKuehVFpSazJ74rIQLRWnfldQH8wkIJpMQsqhYER2wDi7baKgXtduZgyI08TOJBpbB5MzkOJ8PMCNT9Ml0UXFNw8OzOKqus6dslV0U5VsN8vuis7hX70SCJve27DNdnbPP9uni-3TEQ3KDJN0b3S9xdu2gYQk3b9Fj9aUzZpyvcSbr-nm_w4X_QfcwxVcpzdft-lqo5lv-nax28z6dsIiDBXY9J23sP-ZFVs9xl30jnhzi3jr6OYA1csDdV1VSfIbDBjIpg==
