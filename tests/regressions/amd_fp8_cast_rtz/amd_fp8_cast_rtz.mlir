// RUN: triton-opt %s --convert-triton-amdgpu-to-llvm='ftz=true gfx-arch=gfx950' | FileCheck %s

// ConvertTritonAMDGPUToLLVM: assertion numElements && "number of elements must be greater than zero"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.fp_to_fp
// CHECK: llvm.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: f32) {
    %0 = tt.fp_to_fp %arg0, rounding = rtz : f32 -> f8E5M2FNUZ
    tt.return
  }
}
