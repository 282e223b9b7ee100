// RUN: triton-opt %s --tritongpu-fuse-nested-loops | not FileCheck %s

// TritonGPUFuseNestedLoops: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V5]], [[ARG3]] : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = scf.if [[V7]] -> (f32) {
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG10:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG3]] step [[V6]] iter_args([[ARG11:%[-a-zA-Z0-9_.$]+]] = [[ARG4]]) -> (f32)  : i32 {
// CHECK-NEXT: scf.yield [[ARG11]] : f32
// CHECK-NEXT: } {tt.flatten}
// CHECK-NEXT: scf.yield [[V9]] : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V5]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V12]], [[V6]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V5]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.ceildivsi [[V14]], [[V6]] : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.maxsi [[V17]], [[V15]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V16]], [[V18]] : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V19]], [[V20]] : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V13]], [[V21]] : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG24:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[ARG3]] step [[V6]] iter_args([[ARG25:%[-a-zA-Z0-9_.$]+]] = [[V22]]) -> (i32)  : i32 {
// CHECK-NEXT: scf.yield [[ARG25]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V5]], [[V6]] : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]]:7 = scf.for [[ARG33:%[-a-zA-Z0-9_.$]+]] = [[V30]] to [[V23]] step [[V31]] iter_args([[ARG34:%[-a-zA-Z0-9_.$]+]] = [[V35:%[-a-zA-Z0-9_.$]+]], [[ARG36:%[-a-zA-Z0-9_.$]+]] = [[V37:%[-a-zA-Z0-9_.$]+]], [[ARG38:%[-a-zA-Z0-9_.$]+]] = [[ARG39:%[-a-zA-Z0-9_.$]+]], [[ARG40:%[-a-zA-Z0-9_.$]+]] = [[V41:%[-a-zA-Z0-9_.$]+]], [[ARG42:%[-a-zA-Z0-9_.$]+]] = [[V43:%[-a-zA-Z0-9_.$]+]], [[ARG44:%[-a-zA-Z0-9_.$]+]] = [[V45:%[-a-zA-Z0-9_.$]+]], [[ARG46:%[-a-zA-Z0-9_.$]+]] = [[V29]]) -> (i32, i32, f32, i32, i32, i32, f32)  : i32 {
// CHECK-NEXT: [[V47:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V48:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V49:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V47]], [[V48]] : i32
// CHECK-NEXT: [[V50:%[-a-zA-Z0-9_.$]+]] = arith.cmpi eq, [[ARG34]], [[V49]] : i32
// CHECK-NEXT: [[V51:%[-a-zA-Z0-9_.$]+]]:5 = scf.if [[V50]] -> (i32, f32, i32, i32, i32) {
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: f32, %arg2: i32, %arg3: f32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg5 = %arg3) -> (f32)  : i32 {
      %1 = scf.for %arg6 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %arg5) -> (f32)  : i32 {
        %2 = arith.addf %arg5, %arg1 : f32
        scf.yield %2 : f32
      }
      scf.yield %1 : f32
    } {tt.flatten}
    tt.store %arg0, %0 : !tt.ptr<f32>
    tt.return
  }
}
