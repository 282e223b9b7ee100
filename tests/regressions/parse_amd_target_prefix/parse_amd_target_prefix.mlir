// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion targetName.starts_with(kTargetPrefix) && "expected target attribute to be prefixed with \"hip:\""

// CHECK-NOT: Assertion
// CHECK: error:
#mma = #ttg.amd_mfma<{version = 4, instrShape = [32, 32], true}>
module attributes {"ttg.num" = i32, ttg.target = "", "ttg.threads"} {
  tt.func @kernel(%arg0: tensor<32x32xf8E4M3FN, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>, %arg1: tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>) { amdg.scaled_upcast_fp8 %arg0 scale %arg1 : tensor<32x32xf8E4M3FN, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>, tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 8}>>
  }
}
