// RUN: triton-opt %s --convert-triton-gpu-to-llvm='compute-capability=120 ptx-version=94' | FileCheck %s

// ConvertTritonGPUToLLVM: assertion roundingMode.has_value() && "Rounding mode must be specified for convertsions to fp8"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.fp_to_fp
// CHECK: llvm.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: f8E4M3FN) {
    %0 = tt.fp_to_fp %arg0 : f8E4M3FN -> f8E5M2
    tt.return
  }
}
