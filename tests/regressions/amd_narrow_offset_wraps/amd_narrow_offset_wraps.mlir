// RUN: triton-opt %s --tritonamdgpu-canonicalize-pointers=enable-large-tensor-ptr-canon=false | not FileCheck %s

// TritonAMDGPUCanonicalizePointers: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V3:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<64> : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V4]], [[V3]] : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.trunci [[V5]] : tensor<64xi32, #blocked> to tensor<64xi8, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 129 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.extsi [[V6]] : tensor<64xi8, #blocked> to tensor<64xi32, #blocked>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V7]] : i32 -> tensor<64xi32, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V9]], [[V8]] : tensor<64xi32, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V11]], [[V10]] : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi32, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.load [[V12]] : tensor<64x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V14]], [[V4]] : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi32, #blocked>
// CHECK-NEXT: tt.store [[V15]], [[V13]] : tensor<64x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) {
    %c128_i32 = arith.constant 128 : i32
    %cst = arith.constant dense<64> : tensor<64xi32, #blocked>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32, #blocked>
    %1 = arith.addi %0, %cst : tensor<64xi32, #blocked>
    %2 = arith.trunci %1 : tensor<64xi32, #blocked> to tensor<64xi8, #blocked>
    %cst_0 = arith.constant dense<1> : tensor<64xi8, #blocked>
    %3 = arith.addi %2, %cst_0 : tensor<64xi8, #blocked>
    %4 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
    %5 = tt.addptr %4, %0 : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi32, #blocked>
    %6 = tt.addptr %arg0, %c128_i32 : !tt.ptr<i32>, i32
    %7 = tt.splat %6 : !tt.ptr<i32> -> tensor<64x!tt.ptr<i32>, #blocked>
    %8 = tt.addptr %7, %3 : tensor<64x!tt.ptr<i32>, #blocked>, tensor<64xi8, #blocked>
    %9 = tt.load %8 : tensor<64x!tt.ptr<i32>, #blocked>
    tt.store %5, %9 : tensor<64x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
