// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion Index < Length && "Invalid index!"

// CHECK-NOT: Assertion
// CHECK: error:
module attributes {ttg.a = #ttg.amd_mfma<{swizzlingByteWidth = 16}>
