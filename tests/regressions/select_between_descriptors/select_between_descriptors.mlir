// RUN: triton-opt %s --triton-nvidia-optimize-descriptor-encoding | FileCheck %s

// TritonNvidiaGPUOptimizeDescriptorEncodingPass: 'arith.select' op failed to verify that all of {true_value, false_value, result} have same type

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1x8xf32>, %arg1: !tt.tensordesc<1x8xf32>, %arg2: tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg3: i1, %arg4: i32, %arg5: tensor<8x8xf32, #blocked1>) {
    %0 = arith.select %arg3, %arg0, %arg1 : !tt.tensordesc<1x8xf32>
    tt.descriptor_scatter %0[%arg2, %arg4], %arg5 : !tt.tensordesc<1x8xf32>, tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, tensor<8x8xf32, #blocked1>
    tt.return
  }
}
