// RUN: triton-opt %s --tritongpu-optimize-partition-warps | FileCheck %s

// TritonGPUCoalesce: source and result must both have an encoding, or neither

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 64, blockN = 64, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<64x64xf8E4M3FN, #shared>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: !ttg.memdesc<64x64xf32, #shared1, #smem, mutable>, %arg6: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg7: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg8: !ttg.memdesc<1x64x64xbf16, #tmem, #ttng.tensor_memory, mutable>, %arg9: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg10: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg11: !ttg.memdesc<3x64x64xf8E4M3FN, #shared, #smem, mutable>, %arg12: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg13: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg14: !ttg.memdesc<2x64x64xf32, #tmem, #ttng.tensor_memory, mutable>) {
    %0:4 = ttg.warp_specialize(%arg12, %arg14, %arg13, %arg5, %arg6, %arg8, %arg7, %arg10, %arg11, %arg9, %arg0)
    default {
      ttg.warp_yield %arg1, %arg2, %arg3, %arg4 : i32, i32, i32, i32
    }
    partition0(%arg15: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg16: !ttg.memdesc<2x64x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg17: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg18: !ttg.memdesc<64x64xf32, #shared1, #smem, mutable>, %arg19: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg20: !ttg.memdesc<1x64x64xbf16, #tmem, #ttng.tensor_memory, mutable>, %arg21: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg22: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg23: !ttg.memdesc<3x64x64xf8E4M3FN, #shared, #smem, mutable>, %arg24: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg25: !tt.tensordesc<64x64xf8E4M3FN, #shared>) num_warps(4) {
      ttg.warp_return
    }
    partition1(%arg15: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg16: !ttg.memdesc<2x64x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg17: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg18: !ttg.memdesc<64x64xf32, #shared1, #smem, mutable>, %arg19: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg20: !ttg.memdesc<1x64x64xbf16, #tmem, #ttng.tensor_memory, mutable>, %arg21: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg22: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg23: !ttg.memdesc<3x64x64xf8E4M3FN, #shared, #smem, mutable>, %arg24: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg25: !tt.tensordesc<64x64xf8E4M3FN, #shared>) num_warps(4) {
      %1 = ub.poison : tensor<32x64xi8, #blocked>
      %2 = ttg.fp4_to_fp %1 {axis = 0 : i32} : tensor<32x64xi8, #blocked> -> tensor<64x64xbf16, #blocked1>
      ttg.warp_return
    }
    partition2(%arg15: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg16: !ttg.memdesc<2x64x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg17: !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, %arg18: !ttg.memdesc<64x64xf32, #shared1, #smem, mutable>, %arg19: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg20: !ttg.memdesc<1x64x64xbf16, #tmem, #ttng.tensor_memory, mutable>, %arg21: !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, %arg22: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg23: !ttg.memdesc<3x64x64xf8E4M3FN, #shared, #smem, mutable>, %arg24: !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, %arg25: !tt.tensordesc<64x64xf8E4M3FN, #shared>) num_warps(4) {
      ttg.warp_return
    } : (!ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, !ttg.memdesc<2x64x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<2x1xi64, #shared2, #smem, mutable>, !ttg.memdesc<64x64xf32, #shared1, #smem, mutable>, !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, !ttg.memdesc<1x64x64xbf16, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1x1xi64, #shared2, #smem, mutable>, !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, !ttg.memdesc<3x64x64xf8E4M3FN, #shared, #smem, mutable>, !ttg.memdesc<3x1xi64, #shared2, #smem, mutable>, !tt.tensordesc<64x64xf8E4M3FN, #shared>) -> (i32, i32, i32, i32)
    tt.return
  }
}
