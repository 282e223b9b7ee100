// RUN: triton-opt %s --tritonamdgpu-accelerate-matmul='gfx-arch=gfx942 kPack=1 matrix-instruction-size=0' | not FileCheck %s

// TritonAMDGPUAccelerateMatmul: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<32> : tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V6]] {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V7]], [[V5]] : tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V9]] {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x32xi32, #blocked1>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V8]] : tensor<32x1xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V10]] : tensor<1x32xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V11]], [[V12]] : tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG3]] : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V14]], [[V13]] : tensor<32x32x!tt.ptr<f32>, #blocked1>, tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<bf16> -> tensor<32x32x!tt.ptr<bf16>, #blocked1>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V16]], [[V13]] : tensor<32x32x!tt.ptr<bf16>, #blocked1>, tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.load [[V17]] : tensor<32x32x!tt.ptr<bf16>, #blocked1>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V18]] : tensor<32x32xbf16, #blocked1> -> tensor<32x32xbf16, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f8E5M2> -> tensor<32x32x!tt.ptr<f8E5M2>, #blocked1>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V20]], [[V13]] : tensor<32x32x!tt.ptr<f8E5M2>, #blocked1>, tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.load [[V21]] : tensor<32x32x!tt.ptr<f8E5M2>, #blocked1>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V22]] : tensor<32x32xf8E5M2, #blocked1> -> tensor<32x32xf8E5M2, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V19]] : tensor<32x32xbf16, #blocked> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.fp_to_fp [[V23]] : tensor<32x32xf8E5M2, #blocked> -> tensor<32x32xbf16, #blocked>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V25]] : tensor<32x32xbf16, #blocked> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V4]] : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #mma>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V24]] : tensor<32x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V26]] : tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.dot [[V28]], [[V29]], [[V27]] : tensor<32x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<32x32xbf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<32x32xf32, #mma>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V30]] : tensor<32x32xf32, #mma> -> tensor<32x32xf32, #blocked>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V31]] : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V32]] : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked1>
// CHECK-NEXT: tt.store [[V15]], [[V33]] : tensor<32x32x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [64, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<bf16> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f8E5M2> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #blocked>
    %cst_0 = arith.constant dense<-128> : tensor<32x1xi8, #blocked1>
    %cst_1 = arith.constant dense<32> : tensor<32x1xi32, #blocked2>
    %0 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<32x1xi32, #blocked2>
    %2 = arith.muli %1, %cst_1 : tensor<32x1xi32, #blocked2>
    %3 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %4 = tt.expand_dims %3 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x32xi32, #blocked2>
    %5 = tt.broadcast %2 : tensor<32x1xi32, #blocked2> -> tensor<32x32xi32, #blocked2>
    %6 = tt.broadcast %4 : tensor<1x32xi32, #blocked2> -> tensor<32x32xi32, #blocked2>
    %7 = arith.addi %5, %6 : tensor<32x32xi32, #blocked2>
    %8 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked2>
    %9 = tt.addptr %8, %7 : tensor<32x32x!tt.ptr<f32>, #blocked2>, tensor<32x32xi32, #blocked2>
    %10 = tt.splat %arg0 : !tt.ptr<bf16> -> tensor<32x32x!tt.ptr<bf16>, #blocked2>
    %11 = tt.addptr %10, %7 : tensor<32x32x!tt.ptr<bf16>, #blocked2>, tensor<32x32xi32, #blocked2>
    %12 = tt.load %11 : tensor<32x32x!tt.ptr<bf16>, #blocked2>
    %13 = ttg.convert_layout %12 : tensor<32x32xbf16, #blocked2> -> tensor<32x32xbf16, #blocked>
    %14 = tt.splat %arg1 : !tt.ptr<f8E5M2> -> tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>
    %15 = tt.addptr %14, %7 : tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>, tensor<32x32xi32, #blocked2>
    %16 = tt.load %15 : tensor<32x32x!tt.ptr<f8E5M2>, #blocked2>
    %17 = ttg.convert_layout %16 : tensor<32x32xf8E5M2, #blocked2> -> tensor<32x32xf8E5M2, #blocked>
    %18 = tt.dot_scaled %13 scale %cst_0, %17, %cst lhs = bf16 rhs = e5m2 {fastMath = false} : tensor<32x32xbf16, #blocked>, tensor<32x1xi8, #blocked1> * tensor<32x32xf8E5M2, #blocked> -> tensor<32x32xf32, #blocked>
    %19 = ttg.convert_layout %18 : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked2>
    tt.store %9, %19 : tensor<32x32x!tt.ptr<f32>, #blocked2>
    tt.return
  }
}
