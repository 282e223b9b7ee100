// RUN: triton-opt %s --tritonamdgpu-pipeline='use_async_copy=false use_pingpong=false' | not FileCheck %s

// TritonAMDGPUPipeline: it strays outside a buffer
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 100000 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG4]], [[V10]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG5]], [[V11]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG14:%[-a-zA-Z0-9_.$]+]] = [[ARG3]] to [[V12]] step [[ARG4]] iter_args([[ARG15:%[-a-zA-Z0-9_.$]+]] = [[V7]]) -> (i32)  : i32 {
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG15]], [[V9]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V16]], [[V10]] : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.select [[V17]], [[V16]], [[V8]] : i32
// CHECK-NEXT: scf.yield [[V18]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG4]], [[V8]] : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.select [[V19]], [[V9]], [[V7]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG5]], [[ARG3]] : i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V21]], [[ARG4]] : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V22]], [[V20]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.divsi [[V23]], [[ARG4]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V24]], [[V9]] : i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V24]], [[V10]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V13]], [[V9]] : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V27]], [[V10]] : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.select [[V28]], [[V27]], [[V8]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.andi [[V25]], [[ARG2]] : i1
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = scf.if [[V30]] -> (i32) {
// CHECK-NEXT: scf.yield [[ARG3]] : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V6]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.load [[V32]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[V33]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.select [[V25]], [[V29]], [[V13]] : i32
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V34]], [[V9]] : i32
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) {
    %c100000_i32 = arith.constant 100000 : i32
    scf.for %arg5 = %arg2 to %arg4 step %arg3  : i32 {
      %0 = scf.if %arg1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        %1 = tt.addptr %arg0, %c100000_i32 : !tt.ptr<i32>, i32
        %2 = tt.load %1 : !tt.ptr<i32>
        scf.yield %2 : i32
      }
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
