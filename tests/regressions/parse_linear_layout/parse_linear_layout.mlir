// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: Layout is expected to be surjective, i.e. every `out` coordinate can be reached by some `in` coordinate, but was not:

// CHECK-NOT: Assertion
// CHECK: error:
module attributes {ttg.a = #ttg.linear<{register = [[0, 1]], lane = [[1, 32], [2, 2], [0, 4]], warp = [[8, 0], [0, 0]], block = []}>
