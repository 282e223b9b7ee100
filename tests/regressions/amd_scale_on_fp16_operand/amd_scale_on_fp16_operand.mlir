// RUN: triton-opt %s --tritonamdgpu-accelerate-matmul='gfx-arch=gfx950 kPack=1 matrix-instruction-size=0' | not FileCheck %s

// TritonAMDGPUAccelerateMatmul: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG6:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG7:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG8:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG9:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG10:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG11:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG12:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<16x1xf32, #blocked>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<16x1xf16, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V14]] : tensor<16x16xf16, #blocked1> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V15]] : tensor<16x1xf16, #blocked> -> tensor<16x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.dot [[V16]], [[V17]], [[V13]] : tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked}>> * tensor<16x1xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked}>> -> tensor<16x1xf32, #blocked>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V18]] : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG12]] : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V19]] : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked2>
// CHECK-NEXT: tt.store [[V20]], [[V21]] : tensor<16x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: !tt.ptr<f16>, %arg2: i64, %arg3: i64, %arg4: i1, %arg5: i1, %arg6: i32, %arg7: i32, %arg8: i64, %arg9: i64, %arg10: !tt.ptr<i8>, %arg11: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x1xf32, #blocked>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x1xf16, #blocked>
    %0 = tt.splat %arg10 : !tt.ptr<i8> -> tensor<16x1x!tt.ptr<i8>, #blocked2>
    %1 = tt.load %0 : tensor<16x1x!tt.ptr<i8>, #blocked2>
    %2 = tt.dot_scaled %cst_0 scale %1, %cst_1, %cst lhs = fp16 rhs = fp16 {fastMath = false} : tensor<16x16xf16, #blocked1>, tensor<16x1xi8, #blocked2> * tensor<16x1xf16, #blocked> -> tensor<16x1xf32, #blocked>
    %3 = tt.splat %arg11 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked3>
    %4 = ttg.convert_layout %2 : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked3>
    tt.store %3, %4 : tensor<16x1x!tt.ptr<f32>, #blocked3>
    tt.return
  }
}
