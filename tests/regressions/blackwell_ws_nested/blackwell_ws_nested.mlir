// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionLoops: assertion hasWarpSpecializeTag(op)

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1xf32, #shared>, %arg1: !tt.tensordesc<1xsi32, #shared>, %arg2: i32, %arg3: tensor<1xf32, #blocked>, %arg4: i32, %arg5: i32) {
    scf.for %arg6 = %arg2 to %arg4 step %arg5  : i32 {
      %0 = scf.for %arg7 = %arg2 to %arg4 step %arg5 iter_args(%arg8 = %arg3) -> (tensor<1xf32, #blocked>)  : i32 {
        %1 = tt.descriptor_load %arg1[%arg2] : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
        %2 = arith.sitofp %1 : tensor<1xi32, #blocked> to tensor<1xf32, #blocked>
        scf.yield %2 : tensor<1xf32, #blocked>
      } {tt.warp_specialize}
      tt.descriptor_store %arg0[%arg2], %0 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
