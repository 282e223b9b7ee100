// RUN: triton-opt %s --tritonamdgpu-pipeline='use_async_copy=false use_pingpong=true' | not FileCheck %s

// TritonAMDGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 3 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG4]], [[V10]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG1]], [[V11]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]]:2 = scf.for [[ARG14:%[-a-zA-Z0-9_.$]+]] = [[V6]] to [[V12]] step [[ARG4]] iter_args([[ARG15:%[-a-zA-Z0-9_.$]+]] = [[ARG16:%[-a-zA-Z0-9_.$]+]], [[ARG17:%[-a-zA-Z0-9_.$]+]] = [[V8]]) -> (f32, i32)  : i32 {
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG17]], [[V9]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V18]], [[V10]] : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.select [[V19]], [[V18]], [[V6]] : i32
// CHECK-NEXT: scf.yield [[V7]], [[V20]] : f32, i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG4]], [[V6]] : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.select [[V21]], [[V9]], [[V8]] : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG1]], [[ARG4]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V23]], [[V22]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.divsi [[V24]], [[ARG4]] : i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V25]], [[V9]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V25]], [[V5]] : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V25]], [[V10]] : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V13]]#1, [[V9]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V29]], [[V10]] : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.select [[V30]], [[V29]], [[V6]] : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = arith.select [[V26]], [[V31]], [[V13]]#1 : i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V32]], [[V9]] : i32
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V33]], [[V10]] : i32
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = arith.select [[V34]], [[V33]], [[V6]] : i32
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = arith.select [[V27]], [[V35]], [[V32]] : i32
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V36]], [[V9]] : i32
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V37]], [[V10]] : i32
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = arith.select [[V38]], [[V37]], [[V6]] : i32
// CHECK-NEXT: tt.store [[ARG2]], [[V13]]#0 : !tt.ptr<f32>
// CHECK-NEXT: tt.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32>, %arg2: f32, %arg3: i32) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %0 = scf.for %arg4 = %c0_i32 to %arg0 step %arg3 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
      scf.yield %cst : f32
    } {tt.scheduled_max_stage = 3 : i32}
    tt.store %arg1, %0 : !tt.ptr<f32>
    tt.return
  }
}
