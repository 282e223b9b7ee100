// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: SIGSEGV in pipelineForLoop

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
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
