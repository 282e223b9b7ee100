// RUN: triton-opt %s --tritonamdgpu-convert-buffer-ops='allow-buffer-atomics=true analyze-small-tensor-ofst=false gfx-arch=gfx942' | not FileCheck %s

// TritonAMDGPUConvertToBufferOps: it strays outside a buffer
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<1xi64, #blocked>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 32 : i64
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.shli [[ARG3]], [[V6]] : i64
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V7]] : i64 -> tensor<1xi64, #blocked>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.maxsi [[V8]], [[V5]] : tensor<1xi64, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG4]], [[V7]] : i64
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V10]] : !tt.ptr<f32>, i64
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.trunci [[V9]] : tensor<1xi64, #blocked> to tensor<1xi32, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = amdg.buffer_load [[V11]]{{\[}}[[V14:%[-a-zA-Z0-9_.$]+]]] : !tt.ptr<f32> -> tensor<1xf32, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.store [[V15]], [[V13]] : tensor<1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i64, %arg3: i64) {
    %cst = arith.constant dense<0> : tensor<1xi64, #blocked>
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shli %arg2, %c32_i64 : i64
    %1 = tt.splat %0 : i64 -> tensor<1xi64, #blocked>
    %2 = arith.maxsi %1, %cst : tensor<1xi64, #blocked>
    %3 = arith.subi %arg3, %0 : i64
    %4 = tt.addptr %arg0, %3 : !tt.ptr<f32>, i64
    %5 = tt.splat %4 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    %6 = tt.addptr %5, %2 : tensor<1x!tt.ptr<f32>, #blocked>, tensor<1xi64, #blocked>
    %7 = tt.load %6 : tensor<1x!tt.ptr<f32>, #blocked>
    %8 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %8, %7 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
