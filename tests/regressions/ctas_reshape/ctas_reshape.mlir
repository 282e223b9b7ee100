// RUN: triton-opt %s --convert-triton-to-tritongpu='enable-source-remat=false num-ctas=4 num-warps=4 target=cuda:90 threads-per-warp=32' | FileCheck %s

// ConvertTritonToTritonGPU: Expected result encoding #ttg.slice<{dim = 1, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1],

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module {
  tt.func public @kernel(%arg0: tensor<2x1xi32>) {
    %0 = tt.reshape %arg0 : tensor<2x1xi32> -> tensor<2xi32>
    tt.return
  }
}
