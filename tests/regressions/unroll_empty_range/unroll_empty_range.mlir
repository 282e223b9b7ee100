// RUN: triton-opt %s --triton-loop-unroll | not FileCheck %s

// TritonLoopUnroll: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V3:%[-a-zA-Z0-9_.$]+]] = arith.constant 3 : i32
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 16 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 8 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG2]], [[V8]] : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V4]], [[V9]] : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V3]], [[V11]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V10]], [[V12]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.divui [[V13]], [[V3]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant 4 : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.remsi [[V14]], [[V15]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V14]], [[V16]] : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V17]], [[V3]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V9]], [[V18]] : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V3]], [[V15]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG22:%[-a-zA-Z0-9_.$]+]] = [[V9]] to [[V19]] step [[V20]] iter_args([[ARG23:%[-a-zA-Z0-9_.$]+]] = [[V7]]) -> (i32)  : i32 {
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V6]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V24]], [[ARG22]] : !tt.ptr<i32>, i32
// CHECK-NEXT: tt.store [[V25]], [[ARG22]] : !tt.ptr<i32>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG23]], [[V5]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V3]], [[V27]] : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG22]], [[V28]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V6]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V30]], [[V29]] : !tt.ptr<i32>, i32
// CHECK-NEXT: tt.store [[V31]], [[V29]] : !tt.ptr<i32>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V26]], [[V5]] : i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V3]], [[V33]] : i32
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG22]], [[V34]] : i32
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V6]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V36]], [[V35]] : !tt.ptr<i32>, i32
// CHECK-NEXT: tt.store [[V37]], [[V35]] : !tt.ptr<i32>
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V32]], [[V5]] : i32
module {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: i32) attributes {noinline = false} {
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0_i32 = arith.constant 0 : i32
    %c8_i32 = arith.constant 8 : i32
    %0 = arith.addi %arg1, %c8_i32 : i32
    %1 = scf.for %arg2 = %0 to %c2_i32 step %c3_i32 iter_args(%arg3 = %c0_i32) -> (i32)  : i32 {
      %2 = tt.addptr %arg0, %c16_i32 : !tt.ptr<i32>, i32
      %3 = tt.addptr %2, %arg2 : !tt.ptr<i32>, i32
      tt.store %3, %arg2 : !tt.ptr<i32>
      %4 = arith.addi %arg3, %c1_i32 : i32
      scf.yield %4 : i32
    } {tt.loop_unroll_factor = 4 : i32}
    tt.store %arg0, %1 : !tt.ptr<i32>
    tt.return
  }
}
