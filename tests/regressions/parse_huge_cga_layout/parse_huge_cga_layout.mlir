// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: assertion numRows <= 64 && "LinearLayout too large"

// CHECK-NOT: Assertion
// CHECK: error:
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 65536, CGALayout = [[1, 65536, 65536, 65536, 65536]]}>
