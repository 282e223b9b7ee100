// RUN: triton-opt %s --triton-combine | FileCheck %s

// TritonCombineOps: 'tt.splat' op requires the same element type for all operands and results

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module {
  tt.func public @kernel(%arg0: tensor<16x16x!tt.ptr<f16>>, %arg1: tensor<1x1x16xf16>, %arg2: tensor<16x1x1xf16>) {
    %0 = tt.broadcast %arg2 : tensor<16x1x1xf16> -> tensor<16x1x16xf16>
    %1 = tt.broadcast %arg1 : tensor<1x1x16xf16> -> tensor<16x1x16xf16>
    %2 = arith.mulf %0, %1 : tensor<16x1x16xf16>
    %3 = "tt.reduce"(%2) <{axis = 1 : i32}> ({
    ^bb0(%arg3: f16, %arg4: f16):
      %4 = arith.addf %arg3, %arg4 : f16
      tt.reduce.return %4 : f16
    }) : (tensor<16x1x16xf16>) -> tensor<16x16xf16>
    tt.store %arg0, %3 : tensor<16x16x!tt.ptr<f16>>
    tt.return
  }
}
