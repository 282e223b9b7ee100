// TARGET: cuda:100
// PASSES: tritongpu-pipeline{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: !tt.tensordesc<16x16xf16, #shared>, %arg3: i32, %arg4: i32, %arg5: !ttg.memdesc<64x16xf16, #shared, #smem>, %arg6: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg7: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg8: !ttg.memdesc<3x16x16xf16, #shared, #smem, mutable>, %arg9: !ttg.memdesc<1x1xi64, #shared1, #smem, mutable>, %arg10: !ttg.memdesc<1x64x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg11: i32, %arg12: i32) {
    %0:2 = ttg.warp_specialize(%arg1, %arg6, %arg8, %arg10, %arg5, %arg7, %arg11, %arg12, %arg9, %arg2, %arg0)
    default {
      ttg.warp_yield %arg3, %arg4 : i32, i32
    }
    partition0(%arg13: !tt.ptr<i32>, %arg14: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg15: !ttg.memdesc<3x16x16xf16, #shared, #smem, mutable>, %arg16: !ttg.memdesc<1x64x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg17: !ttg.memdesc<64x16xf16, #shared, #smem>, %arg18: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg19: i32, %arg20: i32, %arg21: !ttg.memdesc<1x1xi64, #shared1, #smem, mutable>, %arg22: !tt.tensordesc<16x16xf16, #shared>, %arg23: !tt.ptr<i32>) num_warps(4) {
      %1 = ub.poison : i32
      %2 = ub.poison : i32
      %3 = ub.poison : i32
      %4 = ub.poison : i1
      %false = arith.constant false
      %5 = ub.poison : tensor<16x1x!tt.ptr<i32>, #blocked>
      %6 = tt.broadcast %5 : tensor<16x1x!tt.ptr<i32>, #blocked> -> tensor<16x64x!tt.ptr<i32>, #blocked>
      %7 = scf.for %arg24 = %3 to %2 step %1 iter_args(%arg25 = %arg19) -> (i32)  : i32 {
        %8 = tt.load %6 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<16x64x!tt.ptr<i32>, #blocked>
        %9 = ub.poison : tensor<16x64x!tt.ptr<i32>, #blocked>
        tt.store %9, %8 {loop.cluster = 0 : i32, loop.stage = 3 : i32} : tensor<16x64x!tt.ptr<i32>, #blocked>
        %10 = ub.poison : !ttg.memdesc<16x16xf16, #shared, #smem, mutable>
        %11 = ttg.memdesc_index %arg16[%arg25] {loop.cluster = 2 : i32, loop.stage = 1 : i32} : !ttg.memdesc<1x64x16xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
        %12 = ttng.tc_gen5_mma %arg17, %10, %11[], %false, %4 {is_async, loop.cluster = 2 : i32, loop.stage = 1 : i32} : !ttg.memdesc<64x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem, mutable>, !ttg.memdesc<64x16xf32, #tmem, #ttng.tensor_memory, mutable>
        scf.yield %arg25 : i32
      } {tt.scheduled_max_stage = 3 : i32}
      ttg.warp_return
    }
    partition1(%arg13: !tt.ptr<i32>, %arg14: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg15: !ttg.memdesc<3x16x16xf16, #shared, #smem, mutable>, %arg16: !ttg.memdesc<1x64x16xf32, #tmem, #ttng.tensor_memory, mutable>, %arg17: !ttg.memdesc<64x16xf16, #shared, #smem>, %arg18: !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, %arg19: i32, %arg20: i32, %arg21: !ttg.memdesc<1x1xi64, #shared1, #smem, mutable>, %arg22: !tt.tensordesc<16x16xf16, #shared>, %arg23: !tt.ptr<i32>) num_warps(4) {
      ttg.warp_return
    } : (!tt.ptr<i32>, !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, !ttg.memdesc<3x16x16xf16, #shared, #smem, mutable>, !ttg.memdesc<1x64x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x16xf16, #shared, #smem>, !ttg.memdesc<3x1xi64, #shared1, #smem, mutable>, i32, i32, !ttg.memdesc<1x1xi64, #shared1, #smem, mutable>, !tt.tensordesc<16x16xf16, #shared>, !tt.ptr<i32>) -> (i32, i32)
    tt.return
  }
}
// ORIGIN: spec:eJzNlD9v1DAUwJ3-oYjpNhYkvgG6ayUGpk58Ali6WG7ykrNI7Mh2ehVTOyEGpFwClZBY0F0uLbQ6YGOLnJkvwMBXgee79npVxUJBwkPyrGf7vfd7f14-efL46c7OHY88AyUgJuT7--rdm2M_C9ijXrf74kRkCR0wleq1D07UhkWgm2Mn-4bppk7YvlAQNZ9AsN0YaJjSMNNcivazZoIb_hyo3AMVxnJgqwB2s6gpPc8jZV4eHftS4JPCDAtSjMN0a7PY7uSH1R6LMxh1H3QP8qNRKNWw2Fioh-RVpZiIoCQr3gRvG-7bDykozbUBYeyZyoThCThnlbGnl1tIl3cytUsxrXyJpUxpJpSMYxoy30jVfA24ZjF6Tpnv0ySLDae7WRiCsnUYM4P27NThoToFn7MYo21P3SWHIuZ-YmufKcUhIAfDsii8YsS3NvNiZRHOm6NxLFkwLFZnqqKznf8g9-uB4rPXK3QHtpoqQYb6NcE1Zvso_cR14rj2EUW3WYi9ppIqAFUQr9Yp87mIvDplQYACqXSfh4ZMNAgNPW_-73rVDBSpYd_x0-hCrY3iAehi2ykhnVueXrA7P2inlzBnx-3pAH9UhqEGVE_8vuQ-2HHADKvPCVUxUxHYk0wgrUhAYGsp6C7TsEBla6Z1luB7U9NXMov6lAsDEVKf9J0U2LGSA23PfJmkGe5pwvQzO3bK5nC0T7tvJ_M0OaTf1oi9sN62TZMfYUxSQT5cXSLdzkmPnSf_A230-ka8sdXQ3N-hfaz7SDNG6bfEe1eI3ybt3P6c91Kbr7nC7z283uZTjMdXPMXM0HlDrJ8f7XSwI-46v_tSm_YGrfHnOeosctRZ7oirxHWCs-Kc-HXMpzEwZ5M6J8kIPRg_ByUdvM0LeLOAv3nEzt9q2xJNo0n8IsZRIJHgrcXoKNbWDz_iYMpwMDGDCTzIh7cWxb3xg9y7LO4ZpPKCUfkP63n7OqvypsPjt8X8N0p3a4n-bFos127-C7jwIWE=
