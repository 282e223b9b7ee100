// RUN: triton-opt %s --tritonamdgpu-move-up-prologue-loads | not FileCheck %s

// TritonAMDGPUMoveUpPrologueLoads: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+02> : tensor<1xf32, #blocked>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG4]] : i1 -> tensor<1xi1, #blocked>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = tt.load [[V6]], [[V7]] {amd.pipeliner_part = "prologue"} : tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: scf.if [[ARG3]] {
// CHECK-NEXT: tt.store [[V6]], [[V5]] : tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: ttg.barrier all
// CHECK-NEXT: }
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.store [[V9]], [[V8]] : tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i1, %arg3: i1) {
    %cst = arith.constant dense<1.000000e+02> : tensor<1xf32, #blocked>
    %0 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    scf.if %arg2 {
      tt.store %0, %cst : tensor<1x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %1 = tt.splat %arg3 : i1 -> tensor<1xi1, #blocked>
    %2 = tt.load %0, %1 {amd.pipeliner_part = "prologue"} : tensor<1x!tt.ptr<f32>, #blocked>
    %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %3, %2 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
