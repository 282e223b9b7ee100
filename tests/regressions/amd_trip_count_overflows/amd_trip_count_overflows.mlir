// RUN: triton-opt %s --tritonamdgpu-fold-true-cmpi | not FileCheck %s

// TritonAMDFoldTrueCmpI: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG6:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 16 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG3]], [[V8]] : i32
// CHECK-NEXT: scf.for [[ARG10:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[ARG1]] step [[V8]]  : i32 {
// CHECK-NEXT: scf.for [[ARG11:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[ARG2]] step [[V8]]  : i32 {
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG13:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[V9]] step [[V8]] iter_args([[ARG14:%[-a-zA-Z0-9_.$]+]] = [[V7]]) -> (i32)  : i32 {
// CHECK-NEXT: tt.store [[ARG5]], [[ARG6]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[ARG4]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: !tt.ptr<i32>, %arg5: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.muli %arg2, %c16_i32 : i32
    scf.for %arg6 = %c0_i32 to %arg0 step %c16_i32  : i32 {
      scf.for %arg7 = %c0_i32 to %arg1 step %c16_i32  : i32 {
        %1 = scf.for %arg8 = %c0_i32 to %0 step %c16_i32 iter_args(%arg9 = %c0_i32) -> (i32)  : i32 {
          %2 = arith.cmpi sgt, %arg9, %c0_i32 : i32
          %3 = arith.select %2, %c1_i32, %arg5 : i32
          tt.store %arg4, %3 : !tt.ptr<i32>
          scf.yield %arg3 : i32
        }
      }
    }
    tt.return
  }
}
