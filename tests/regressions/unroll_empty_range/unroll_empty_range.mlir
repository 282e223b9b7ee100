// RUN: triton-opt %s --triton-loop-unroll | not FileCheck %s

// TritonLoopUnroll: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG1]], [[ARG3]] : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG4]], [[V6]] : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG5]], [[V8]] : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V7]], [[V9]] : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.divui [[V10]], [[ARG5]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 4 : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.remsi [[V11]], [[V12]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V11]], [[V13]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V14]], [[ARG5]] : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V6]], [[V15]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG5]], [[V12]] : i32
// CHECK-NEXT: scf.for [[ARG18:%[-a-zA-Z0-9_.$]+]] = [[V6]] to [[V16]] step [[V17]]  : i32 {
// CHECK-NEXT: tt.store [[ARG2]], [[ARG18]] : !tt.ptr<i32>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG5]], [[V19]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG18]], [[V20]] : i32
// CHECK-NEXT: tt.store [[ARG2]], [[V21]] : !tt.ptr<i32>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG5]], [[V22]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG18]], [[V23]] : i32
// CHECK-NEXT: tt.store [[ARG2]], [[V24]] : !tt.ptr<i32>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.constant 3 : i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG5]], [[V25]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG18]], [[V26]] : i32
// CHECK-NEXT: tt.store [[ARG2]], [[V27]] : !tt.ptr<i32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.for [[ARG28:%[-a-zA-Z0-9_.$]+]] = [[V16]] to [[ARG4]] step [[ARG5]]  : i32 {
// CHECK-NEXT: tt.store [[ARG2]], [[ARG28]] : !tt.ptr<i32>
// CHECK-NEXT: } {tt.num_stages = 1 : i32}
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
module {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: i32, %arg4: i32) {
    %0 = arith.addi %arg0, %arg2 : i32
    scf.for %arg5 = %0 to %arg3 step %arg4  : i32 {
      tt.store %arg1, %arg5 : !tt.ptr<i32>
    } {tt.loop_unroll_factor = 4 : i32}
    tt.return
  }
}
