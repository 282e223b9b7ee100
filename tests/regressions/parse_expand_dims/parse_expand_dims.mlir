// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: SIGABRT in ExpandDimsOp::inferReturnTypes

// CHECK-NOT: Assertion
// CHECK: error:
tt.func @f() {
%0 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
%1 = tt.expand_dims %0 {axis = -1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
}
