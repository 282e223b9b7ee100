// RUN: triton-opt %s --convert-triton-to-tritongpu='enable-source-remat=false num-ctas=2 num-warps=4 target=cuda:90 threads-per-warp=32' | FileCheck %s

// ConvertTritonToTritonGPU: tt.cat result encoding requires 1 non-broadcast register values, but operands provide 2

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module {
  tt.func public @kernel(%arg0: tensor<1xi32>) {
    %0 = tt.cat %arg0, %arg0 : tensor<1xi32> -> tensor<2xi32>
    tt.return
  }
}
