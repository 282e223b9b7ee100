// RUN: triton-opt %s --tritongpu-fuse-nested-loops | not FileCheck %s

// TritonGPUFuseNestedLoops: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 500000000 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V5]], [[ARG1]] : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V6]], [[V4]] : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG1]], [[V4]] : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V7]], [[V8]] : i32
// CHECK-NEXT: scf.if [[V9]] {
// CHECK-NEXT: scf.for [[ARG10:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG1]] step [[ARG3]]  : i32 {
// CHECK-NEXT: } {tt.flatten}
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG1]], [[V5]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V11]], [[ARG3]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V8]], [[V7]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V13]], [[V4]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.maxsi [[V16]], [[V14]] : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V15]], [[V17]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V18]], [[V19]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V12]], [[V20]] : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG23:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG1]] step [[ARG3]] iter_args([[ARG24:%[-a-zA-Z0-9_.$]+]] = [[V21]]) -> (i32)  : i32 {
// CHECK-NEXT: scf.yield [[ARG24]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V5]], [[ARG3]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]]:5 = scf.for [[ARG31:%[-a-zA-Z0-9_.$]+]] = [[V28]] to [[V22]] step [[V29]] iter_args([[ARG32:%[-a-zA-Z0-9_.$]+]] = [[V33:%[-a-zA-Z0-9_.$]+]], [[ARG34:%[-a-zA-Z0-9_.$]+]] = [[V35:%[-a-zA-Z0-9_.$]+]], [[ARG36:%[-a-zA-Z0-9_.$]+]] = [[V37:%[-a-zA-Z0-9_.$]+]], [[ARG38:%[-a-zA-Z0-9_.$]+]] = [[V39:%[-a-zA-Z0-9_.$]+]], [[ARG40:%[-a-zA-Z0-9_.$]+]] = [[V27]]) -> (i32, i32, i32, i32, i32)  : i32 {
// CHECK-NEXT: [[V41:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V42:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V43:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V41]], [[V42]] : i32
// CHECK-NEXT: [[V44:%[-a-zA-Z0-9_.$]+]] = arith.cmpi eq, [[ARG32]], [[V43]] : i32
// CHECK-NEXT: [[V45:%[-a-zA-Z0-9_.$]+]]:4 = scf.if [[V44]] -> (i32, i32, i32, i32) {
// CHECK-NEXT: [[V46:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG34]], [[ARG3]] : i32
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i32>, %arg2: i32) {
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg3 = %c0_i32 to %arg0 step %arg2  : i32 {
      %0 = arith.subi %c0_i32, %arg0 : i32
      %1 = arith.muli %0, %c500000000_i32 : i32
      %2 = arith.muli %arg0, %c500000000_i32 : i32
      scf.for %arg4 = %1 to %2 step %c500000000_i32  : i32 {
        tt.store %arg1, %arg4 : !tt.ptr<i32>
      }
    } {tt.flatten}
    tt.return
  }
}
