// RUN: triton-opt %s --tritongpu-fuse-nested-loops | not FileCheck %s

// TritonGPUFuseNestedLoops: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 4 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V5]], [[ARG3]] : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = scf.if [[V7]] -> (i32) {
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG10:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG3]] step [[V6]] iter_args([[ARG11:%[-a-zA-Z0-9_.$]+]] = [[V5]]) -> (i32)  : i32 {
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG2]], [[ARG10]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V5]], [[ARG11]] : i32
// CHECK-NEXT: tt.store [[V12]], [[V13]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[V5]] : i32
// CHECK-NEXT: } {tt.flatten}
// CHECK-NEXT: scf.yield [[V9]] : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V5]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V14]], [[V6]] : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V5]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V16]], [[V6]] : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.maxsi [[V19]], [[V17]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V18]], [[V20]] : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V21]], [[V22]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V15]], [[V23]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG26:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG3]] step [[V6]] iter_args([[ARG27:%[-a-zA-Z0-9_.$]+]] = [[V24]]) -> (i32)  : i32 {
// CHECK-NEXT: scf.yield [[ARG27]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V5]], [[V6]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]]:7 = scf.for [[ARG35:%[-a-zA-Z0-9_.$]+]] = [[V32]] to [[V25]] step [[V33]] iter_args([[ARG36:%[-a-zA-Z0-9_.$]+]] = [[V37:%[-a-zA-Z0-9_.$]+]], [[ARG38:%[-a-zA-Z0-9_.$]+]] = [[V39:%[-a-zA-Z0-9_.$]+]], [[ARG40:%[-a-zA-Z0-9_.$]+]] = [[V41:%[-a-zA-Z0-9_.$]+]], [[ARG42:%[-a-zA-Z0-9_.$]+]] = [[V43:%[-a-zA-Z0-9_.$]+]], [[ARG44:%[-a-zA-Z0-9_.$]+]] = [[V45:%[-a-zA-Z0-9_.$]+]], [[ARG46:%[-a-zA-Z0-9_.$]+]] = [[V47:%[-a-zA-Z0-9_.$]+]], [[ARG48:%[-a-zA-Z0-9_.$]+]] = [[V41]]) -> (i32, i32, i32, i32, i32, i32, i32)  : i32 {
// CHECK-NEXT: [[V49:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V50:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %c0_i32) -> (i32)  : i32 {
      %1 = scf.for %arg5 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg6 = %c0_i32) -> (i32)  : i32 {
        %4 = arith.muli %arg3, %c4_i32 : i32
        %5 = tt.addptr %arg0, %4 : !tt.ptr<i32>, i32
        %6 = tt.addptr %5, %arg5 : !tt.ptr<i32>, i32
        %7 = tt.load %6 : !tt.ptr<i32>
        %8 = arith.addi %arg6, %7 : i32
        scf.yield %8 : i32
      }
      %2 = tt.addptr %arg1, %arg3 : !tt.ptr<i32>, i32
      %3 = arith.subi %1, %arg4 : i32
      tt.store %2, %3 : !tt.ptr<i32>
      scf.yield %1 : i32
    } {tt.flatten}
    tt.return
  }
}
