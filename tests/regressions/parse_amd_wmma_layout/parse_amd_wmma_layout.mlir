// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: SIGABRT in gpu::AMDWmmaEncodingAttr::parse

// CHECK-NOT: Assertion
// CHECK: error:
module attributes {ttg.a = #ttg.amd_wmma<{ ctaLayout = {isTransposed = [[0, 1], [1, 0]]}}>
