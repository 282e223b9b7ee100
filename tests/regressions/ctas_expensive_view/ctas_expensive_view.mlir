// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion !isExpensiveView(op.getSrc().getType(), op.getType())

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.reshape
// CHECK: llvm.return
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1], [0]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0], [1, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2xi32, #blocked>) {
    %0 = tt.reshape %arg0 : tensor<2xi32, #blocked> -> tensor<2x1xi32, #blocked1>
    tt.return
  }
}
