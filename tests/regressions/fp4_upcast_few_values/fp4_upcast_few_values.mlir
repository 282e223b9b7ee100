// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion xVals.size() % 4 == 0

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: ttg.fp4_to_fp
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x16xi8, #blocked>) {
    %0 = ttg.fp4_to_fp %arg0 {axis = 0 : i32} : tensor<16x16xi8, #blocked> -> tensor<32x16xbf16, #blocked1>
    tt.return
  }
}
