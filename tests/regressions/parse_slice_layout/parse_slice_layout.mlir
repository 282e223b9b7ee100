// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion detail::isPresent(Val) && "dyn_cast on a non-existent value"

// CHECK-NOT: Assertion
// CHECK: error:
module attributes {ttg.a = #ttg.slice<{dim = 1, order = []}>
