// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | not FileCheck %s

// TritonAMDGPUCanonicalizePointers: it strays outside a buffer
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 515 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<512> : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<i16> -> tensor<64x!tt.ptr<i16>, #blocked>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V8]], [[V7]] : tensor<64x!tt.ptr<i16>, #blocked>, tensor<64xi32, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.load [[V9]] : tensor<64x!tt.ptr<i16>, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.ori [[V10]], [[V6]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG4]], [[V5]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.trunci [[V12]] : i32 to i16
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant 64 : i16
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V13]], [[V14]] : i16
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : i16 -> tensor<64xi16, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V14]] : i16 -> tensor<64xi16, #blocked>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V11]], [[V15]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V17]], [[V15]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V11]], [[V18]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V19]], [[V20]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V22]], [[V21]] : tensor<64xi16, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.extsi [[V23]] : tensor<64xi16, #blocked> to tensor<64xi32, #blocked>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.extsi [[V16]] : i16 to i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V25]] : i32 -> tensor<64xi32, #blocked>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V26]], [[V24]] : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V28]], [[V27]] : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi32, #blocked>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.load [[V29]] : tensor<64x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG3]] : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V31]], [[V7]] : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi32, #blocked>
// CHECK-NEXT: tt.store [[V32]], [[V30]] : tensor<64x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<64> : tensor<64xi16, #blocked>
    %c515_i32 = arith.constant 515 : i32
    %cst_0 = arith.constant dense<512> : tensor<64xi16, #blocked>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<i16> -> tensor<64x!tt.ptr<i16>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<64x!tt.ptr<i16>, #blocked>, tensor<64xi32, #blocked>
    %3 = tt.load %2 : tensor<64x!tt.ptr<i16>, #blocked>
    %4 = arith.ori %3, %cst_0 : tensor<64xi16, #blocked>
    %5 = arith.subi %arg3, %c515_i32 : i32
    %6 = arith.trunci %5 : i32 to i16
    %7 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
    %8 = tt.addptr %7, %0 : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi32, #blocked>
    %9 = tt.splat %6 : i16 -> tensor<64xi16, #blocked>
    %10 = arith.addi %4, %9 : tensor<64xi16, #blocked>
    %11 = arith.muli %10, %cst : tensor<64xi16, #blocked>
    %12 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>, #blocked>
    %13 = tt.addptr %12, %11 : tensor<64x!tt.ptr<f32>, #blocked>, tensor<64xi16, #blocked>
    %14 = tt.load %13 : tensor<64x!tt.ptr<f32>, #blocked>
    tt.store %8, %14 : tensor<64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
