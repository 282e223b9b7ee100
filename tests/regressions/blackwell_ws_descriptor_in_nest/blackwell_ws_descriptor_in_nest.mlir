// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUAutomaticWarpSpecialization: assertion !NodePtr->isKnownSentinel()

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1x8xf32, #shared>, %arg1: !tt.ptr<f32>, %arg2: !tt.ptr<f32>, %arg3: i32, %arg4: i64, %arg5: i64, %arg6: i32, %arg7: i32, %arg8: i32, %arg9: tensor<1x8xf32, #mma>) {
    scf.for %arg10 = %arg6 to %arg8 step %arg7  : i32 {
      %0 = tt.make_tensor_descriptor %arg2, [%arg3, %arg3], [%arg4, %arg5] : <f32>, <8x8xf32, #shared1>
      %1 = scf.for %arg11 = %arg6 to %arg8 step %arg7 iter_args(%arg12 = %arg9) -> (tensor<1x8xf32, #mma>)  : i32 {
        %3 = tt.make_tensor_descriptor %arg1, [%arg7, %arg3], [%arg4, %arg5] : <f32>, <1x8xf32, #shared>
        %4 = tt.descriptor_load %3[%arg6, %arg6] : !tt.tensordesc<1x8xf32, #shared> -> tensor<1x8xf32, #blocked>
        %5 = tt.descriptor_load %0[%arg6, %arg6] : !tt.tensordesc<8x8xf32, #shared1> -> tensor<8x8xf32, #blocked>
        %6 = ttg.convert_layout %4 : tensor<1x8xf32, #blocked> -> tensor<1x8xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
        %7 = ttg.convert_layout %5 : tensor<8x8xf32, #blocked> -> tensor<8x8xf32, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
        %8 = tt.dot %6, %7, %arg9, inputPrecision = tf32 : tensor<1x8xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<8x8xf32, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<1x8xf32, #mma>
        scf.yield %8 : tensor<1x8xf32, #mma>
      }
      %2 = ttg.convert_layout %1 : tensor<1x8xf32, #mma> -> tensor<1x8xf32, #blocked>
      tt.descriptor_store %arg0[%arg6, %arg6], %2 : !tt.tensordesc<1x8xf32, #shared>, tensor<1x8xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
