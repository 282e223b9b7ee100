// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionLoops: assertion newResultIndices[i] && "A valid index is expected."

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i64>, %arg2: tensor<1x!tt.ptr<i64>, #blocked>, %arg3: !tt.ptr<i64>, %arg4: tensor<1xi64, #blocked>, %arg5: !tt.ptr<i64>, %arg6: i32, %arg7: !tt.tensordesc<1xsi64, #shared>, %arg8: i32, %arg9: tensor<1xi64, #blocked>, %arg10: i32, %arg11: i32) {
    %0:2 = scf.for %arg12 = %arg10 to %arg6 step %arg8 iter_args(%arg13 = %arg9, %arg14 = %arg1) -> (tensor<1xi64, #blocked>, !tt.ptr<i64>)  : i32 {
      %2 = tt.descriptor_load %arg7[%arg10] : !tt.tensordesc<1xsi64, #shared> -> tensor<1xi64, #blocked>
      scf.yield %2, %arg5 : tensor<1xi64, #blocked>, !tt.ptr<i64>
    } {tt.warp_specialize}
    %1:2 = scf.for %arg12 = %arg6 to %arg0 step %arg11 iter_args(%arg13 = %0#0, %arg14 = %0#1) -> (tensor<1xi64, #blocked>, !tt.ptr<i64>)  : i32 {
      scf.yield %arg4, %arg3 : tensor<1xi64, #blocked>, !tt.ptr<i64>
    } {tt.warp_specialize}
    tt.store %arg2, %1#0 : tensor<1x!tt.ptr<i64>, #blocked>
    tt.return
  }
}
