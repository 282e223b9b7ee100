// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion (getType().isIndex() || getType().isSignlessInteger()) && "must be signless integer"

// CHECK-NOT: Assertion
// CHECK: error:
#a = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#b = #ttg.nvidia_mma<{versionMajor = 2, instrShape = [16, 8]}>
module attributes {"ttg.num" = 4 : ui8, "ttg.threads-per-warp" = 32 : ui8} {
tt.func @f(%x: tensor<16x16xf8E5M2, #a>) {
%0 = ttg.convert_layout %x : tensor<16x16xf8E5M2, #a> -> tensor<16x16xf8E5M2>
}
}
