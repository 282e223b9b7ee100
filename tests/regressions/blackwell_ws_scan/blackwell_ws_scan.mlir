// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionScheduling: assertion detail::isPresent(Val) && "dyn_cast on a non-existent value"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1xf32, #shared>, %arg1: f32, %arg2: tensor<1xf32, #blocked>, %arg3: i32, %arg4: i32, %arg5: i32) {
    scf.for %arg6 = %arg5 to %arg4 step %arg3  : i32 {
      %0 = "tt.scan"(%arg2) <{axis = 0 : i32, reverse = false}> ({
      ^bb0(%arg7: f32, %arg8: f32):
        tt.scan.return %arg1 : f32
      }) : (tensor<1xf32, #blocked>) -> tensor<1xf32, #blocked>
      tt.descriptor_store %arg0[%arg5], %0 : !tt.tensordesc<1xf32, #shared>, tensor<1xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
