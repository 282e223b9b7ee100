// RUN: triton-opt %s --tritonamdgpu-move-up-prologue-loads | not FileCheck %s

// TritonAMDGPUMoveUpPrologueLoads: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<256xf32, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<256> : tensor<256xi32, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+02> : tensor<256xf32, #blocked>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V10]], [[V9]] : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V5]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V12]] : i1 -> tensor<256xi1, #blocked>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.load [[V11]], [[V13]] {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V8]] : i32
// CHECK-NEXT: scf.if [[V15]] {
// CHECK-NEXT: tt.store [[V11]], [[V7]] : tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: ttg.barrier all
// CHECK-NEXT: }
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V8]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]]:3 = scf.for [[ARG18:%[-a-zA-Z0-9_.$]+]] = [[V5]] to [[V16]] step [[V8]] iter_args([[ARG19:%[-a-zA-Z0-9_.$]+]] = [[V20:%[-a-zA-Z0-9_.$]+]], [[ARG21:%[-a-zA-Z0-9_.$]+]] = [[V22:%[-a-zA-Z0-9_.$]+]], [[ARG23:%[-a-zA-Z0-9_.$]+]] = [[V14]]) -> (tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>)  : i32 {
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG19]], [[V6]] : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.load [[V24]] : tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.addf [[ARG21]], [[ARG23]] : tensor<256xf32, #blocked>
// CHECK-NEXT: scf.yield [[V24]], [[V26]], [[V25]] : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>
// CHECK-NEXT: } {tt.num_stages = 2 : i32}
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[ARG3]], [[V8]] : i32
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.addf [[V17]]#1, [[V17]]#2 : tensor<256xf32, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.select [[V27]], [[V28]], [[V17]]#1 : tensor<256xf32, #blocked>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V30]], [[V9]] : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: tt.store [[V31]], [[V29]] : tensor<256x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<256xf32, #blocked>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<256> : tensor<256xi32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+02> : tensor<256xf32, #blocked>
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
    %3 = arith.cmpi sgt, %arg2, %c1_i32 : i32
    scf.if %3 {
      tt.store %2, %cst_1 : tensor<256x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %4 = arith.cmpi sgt, %arg2, %c0_i32 : i32
    %5 = tt.splat %4 : i1 -> tensor<256xi1, #blocked>
    %6 = tt.load %2, %5 {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<f32>, #blocked>
    %7 = arith.subi %arg2, %c1_i32 : i32
    %8:3 = scf.for %arg3 = %c0_i32 to %7 step %c1_i32 iter_args(%arg4 = %2, %arg5 = %cst, %arg6 = %6) -> (tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>)  : i32 {
      %14 = tt.addptr %arg4, %cst_0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
      %15 = tt.load %14 : tensor<256x!tt.ptr<f32>, #blocked>
      %16 = arith.addf %arg5, %arg6 : tensor<256xf32, #blocked>
      scf.yield %14, %16, %15 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xf32, #blocked>, tensor<256xf32, #blocked>
    } {tt.num_stages = 2 : i32}
    %9 = arith.cmpi sge, %arg2, %c1_i32 : i32
    %10 = arith.addf %8#1, %8#2 : tensor<256xf32, #blocked>
    %11 = arith.select %9, %10, %8#1 : tensor<256xf32, #blocked>
    %12 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>, #blocked>
    %13 = tt.addptr %12, %0 : tensor<256x!tt.ptr<f32>, #blocked>, tensor<256xi32, #blocked>
    tt.store %13, %11 : tensor<256x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
