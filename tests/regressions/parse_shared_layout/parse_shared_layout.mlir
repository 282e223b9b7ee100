// RUN: not triton-opt %s 2>&1 | FileCheck %s

// stage parse: Illegal shared layout

// CHECK-NOT: Assertion
// CHECK: error:
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 32, CGALayout = [[1, 0]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32} {
  tt.func @kernel(%arg0: !tt.tensordesc<4x32xsi32, #shared>, %arg1: i32, %arg2: i32, %arg3: !ttg.memdesc<4x32xi32, #shared, #smem>) {
    ttng.async_tma_copy_local_to_global %arg0[%arg1, %arg2] %arg3 : !tt.tensordesc<4x32xsi32, #shared>, !ttg.memdesc<4x32xi32, #shared, #smem>
  }
}
