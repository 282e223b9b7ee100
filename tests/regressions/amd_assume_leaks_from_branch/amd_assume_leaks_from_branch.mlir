// RUN: triton-opt %s --tritonamdgpu-fold-true-cmpi | not FileCheck %s

// TritonAMDFoldTrueCmpI: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 7 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.cmpi eq, [[ARG3]], [[V5]] : i32
// CHECK-NEXT: scf.if [[V7]] {
// CHECK-NEXT: llvm.intr.assume [[V6]] : i1
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V4]] : !tt.ptr<i32>, i32
// CHECK-NEXT: tt.store [[V8]], [[ARG2]] : !tt.ptr<i32>
// CHECK-NEXT: }
// CHECK-NEXT: tt.store [[ARG1]], [[V4]] : !tt.ptr<i32>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: i32, %arg2: i32) attributes {noinline = false} {
    %c2_i32 = arith.constant 2 : i32
    %c50_i32 = arith.constant 50 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %c100_i32 = arith.constant 100 : i32
    %0 = arith.cmpi sgt, %arg1, %c100_i32 : i32
    %1 = arith.cmpi eq, %arg2, %c7_i32 : i32
    scf.if %1 {
      llvm.intr.assume %0 : i1
      %4 = tt.addptr %arg0, %c1_i32 : !tt.ptr<i32>, i32
      tt.store %4, %arg1 : !tt.ptr<i32>
    }
    %2 = arith.cmpi sgt, %arg1, %c50_i32 : i32
    %3 = arith.select %2, %c1_i32, %c2_i32 : i32
    tt.store %arg0, %3 : !tt.ptr<i32>
    tt.return
  }
}
