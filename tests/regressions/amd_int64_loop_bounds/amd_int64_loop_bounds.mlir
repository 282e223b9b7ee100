// RUN: triton-opt %s --tritonamdgpu-fold-true-cmpi | not FileCheck %s

// TritonAMDFoldTrueCmpI: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 16 : i64
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG2]], [[V7]] : i64
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG10:%[-a-zA-Z0-9_.$]+]] = [[ARG1]] to [[V8]] step [[V7]] iter_args([[ARG11:%[-a-zA-Z0-9_.$]+]] = [[V6]]) -> (i32)  : i64 {
// CHECK-NEXT: tt.store [[ARG4]], [[ARG5]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[ARG3]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i64, %arg1: i64, %arg2: i32, %arg3: !tt.ptr<i32>, %arg4: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i64 = arith.constant 16 : i64
    %0 = arith.muli %arg1, %c16_i64 : i64
    %1 = scf.for %arg5 = %arg0 to %0 step %c16_i64 iter_args(%arg6 = %c0_i32) -> (i32)  : i64 {
      %2 = arith.cmpi sgt, %arg6, %c0_i32 : i32
      %3 = arith.select %2, %c1_i32, %arg4 : i32
      tt.store %arg3, %3 : !tt.ptr<i32>
      scf.yield %arg2 : i32
    }
    tt.return
  }
}
