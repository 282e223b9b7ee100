// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionLoops: operation destroyed but still has uses

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: f32, %arg2: !tt.tensordesc<8x128xf32, #shared>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: f32) {
    %0 = scf.for %arg7 = %arg5 to %arg4 step %arg3 iter_args(%arg8 = %arg6) -> (f32)  : i32 {
      %1 = tt.descriptor_load %arg2[%arg5, %arg5] : !tt.tensordesc<8x128xf32, #shared> -> tensor<8x128xf32, #blocked>
      %2 = tt.reshape %1 allow_reorder : tensor<8x128xf32, #blocked> -> tensor<1024xf32, #blocked1>
      %3 = "tt.reduce"(%2) <{axis = 0 : i32}> ({
      ^bb0(%arg9: f32, %arg10: f32):
        tt.reduce.return %arg1 : f32
      }) : (tensor<1024xf32, #blocked1>) -> f32
      scf.yield %3 : f32
    } {tt.warp_specialize}
    tt.store %arg0, %0 : !tt.ptr<f32>
    tt.return
  }
}
