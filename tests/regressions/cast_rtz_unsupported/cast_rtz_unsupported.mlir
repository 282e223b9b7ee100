// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=80 ptx-version=88' | FileCheck %s

// ConvertTritonGPUToLLVM: Unsupported rounding mode for conversion.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.fp_to_fp
// CHECK: llvm.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: f64) {
    %0 = tt.fp_to_fp %arg0, rounding = rtz : f64 -> f32
    tt.return
  }
}
