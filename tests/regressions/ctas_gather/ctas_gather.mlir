// RUN: triton-opt %s --tritongpu-optimize-thread-locality | FileCheck %s

// TritonGPUOptimizeThreadLocality: assertion GatherLoweringHelper(op).isWarpLocal()

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2x2x!tt.ptr<f32>, #blocked>, %arg1: tensor<2x2xi32, #blocked>, %arg2: tensor<2x2xf32, #blocked>) {
    %0 = tt.gather %arg2[%arg1] {axis = 0 : i32} : (tensor<2x2xf32, #blocked>, tensor<2x2xi32, #blocked>) -> tensor<2x2xf32, #blocked>
    tt.store %arg0, %0 : tensor<2x2x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
