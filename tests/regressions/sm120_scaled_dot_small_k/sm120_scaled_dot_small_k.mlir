// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=120 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion Index < Length && "Invalid index!"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.dot_scaled
// CHECK: llvm.return
#linear = #ttg.linear<{register = [], lane = [[8, 0], [0, 0], [1, 0], [2, 0], [4, 0]], warp = [[0, 0], [0, 0]], block = []}>
#linear1 = #ttg.linear<{register = [], lane = [[0, 0], [0, 0], [1, 0], [2, 0], [4, 0]], warp = [[8, 0], [0, 0]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<8x1xi8, #linear>, %arg1: tensor<8x8xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>, %arg2: tensor<8x8xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>, %arg3: tensor<8x8xf32, #mma>, %arg4: tensor<8x1xi8, #linear1>) {
    %0 = tt.dot_scaled %arg2 scale %arg0, %arg1 scale %arg4, %arg3 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<8x8xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>, tensor<8x1xi8, #linear> * tensor<8x8xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>, tensor<8x1xi8, #linear1> -> tensor<8x8xf32, #mma>
    tt.return
  }
}
