// RUN: triton-opt %s > %t && triton-opt %t | diff %t - && FileCheck %s < %t

// stage reparse: the printed text does not parse: integer value too large

// CHECK: module
module attributes {ttg.a = #ttg.shared_linear<{offset = [[0, 1], [0, 2], [1, 2]]}, alignment = 2147483648>} {}
