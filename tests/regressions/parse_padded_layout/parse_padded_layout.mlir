// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion ctaLayout.getNumOutDims() == rank

// CHECK-NOT: Assertion
// CHECK: error:
module attributes {ttg.a = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [0, 64]}>
